"""Where things stand, and what hangs open."""

from collections.abc import Iterator
from typing import NamedTuple

from spyledger.domain.core.events import Outcome
from spyledger.domain.core.names import listed
from spyledger.domain.core.state import Agent, AgentStatus, Disposition, State, Target, TargetStatus
from spyledger.domain.spying.state import Spying
from spyledger.projections import windows
from spyledger.projections.core.wording import gp, stop
from spyledger.projections.names import Names
from spyledger.projections.recap.aftermath import guise
from spyledger.projections.recap.deeds import act
from spyledger.projections.recap.diction import aiming, quoted, sentence, some
from spyledger.projections.recap.episodes import Episode
from spyledger.projections.recap.threads import Deed
from spyledger.projections.recap.titles import episode_title
from spyledger.projections.replay import Scope

GOALS_SHOWN = 3


class Ending(NamedTuple):
    state: State
    scope: Scope
    names: Names
    cast: set[str | None]  # everyone whom the story has told of

    def standing(self) -> list[str]:
        """A paragraph each for the agents, and for the targets and purses."""
        paragraphs = (self._whereabouts(), [*self._feelings(), *self._purses()])
        return [text for sentences in paragraphs if (text := " ".join(sentences))]

    def hanging(self, deeds: list[Deed], episodes: list[Episode]) -> list[str]:
        return [*self._perils(), *self._unfinished(deeds, episodes), *self._plans()]

    @property
    def _agents(self) -> list[Agent]:
        return [
            each for each in self.state.agents.values() if self._matters(each.id, self.scope.agent)
        ]

    @property
    def _targets(self) -> list[Target]:
        return [t for t in self.state.targets.values() if self._matters(t.id, self.scope.target)]

    def _matters(self, id: str, chosen: str | None) -> bool:
        """One agent's recap keeps to the targets in it, and one target's to the agents."""
        return id == chosen if chosen else not self.scope.ids or id in self.cast

    def _whereabouts(self) -> Iterator[str]:
        names = self.names
        for agent in self._agents:
            if agent.dead:
                continue
            if agent.captor:
                yield stop(f"{agent.name} is a captive of {names[agent.captor]}")
            elif agent.away:
                yield stop(f"{agent.name} is away on a mission to {names[agent.away]}")
            elif cover := agent.cover:
                posing = guise(cover.identity, real=cover.real_identity)
                yield stop(f"{agent.name} is under cover at {names[cover.target]}{posing}")
        if dead := [agent.name for agent in self._agents if agent.dead]:
            yield f"{listed(dead)} {_are(dead)} dead."
        free = [a.name for a in self._agents if a.faction and a.status is AgentStatus.AVAILABLE]
        if free:
            yield f"{listed(free)} {_are(free)} at liberty."
        yield from self._suspicions()

    def _suspicions(self) -> Iterator[str]:
        """Agents who are under the same suspicion share a sentence."""
        sharing: dict[str, list[str]] = {}
        for agent in self._agents:
            drawn = sorted(agent.suspicion.items(), key=lambda each: -each[1].level)
            said = [
                f"{'from' if self.names.is_creature(target) else 'at'} {self.names[target]}"
                + f" (level {each.level:,})" * (each.level > 1)
                for target, each in drawn
                if each.level and self._is_alive(target)
            ]
            if said and not agent.dead:
                most = f"in several quarters, none more than {said[0]}"
                sharing.setdefault(most if len(said) > 2 else listed(said), []).append(agent.name)
        for where, who in sharing.items():
            yield stop(
                f"{listed(who)} {'has' if len(who) == 1 else 'have'} drawn suspicion {where}"
            )

    def _feelings(self) -> Iterator[str]:
        if fallen := [each.name for each in self._targets if not self._is_alive(each.id)]:
            yield f"{listed(fallen)} {_are(fallen)} dead."
        living = [each for each in self._targets if self._is_alive(each.id)]
        for faction in self.state.factions.values():
            foes = [t.name for t in living if t.disposition.get(faction.id) is Disposition.HOSTILE]
            if foes:
                yield stop(f"{listed(foes)} {_are(foes)} hostile to {faction.name}")

    def _purses(self) -> Iterator[str]:
        sides = {agent.faction for agent in self._agents}
        for faction in self.state.factions.values():
            if self.scope.agent and faction.id not in sides:
                continue
            if faction.gold is not None:
                yield f"{faction.name}'s purse holds {gp(faction.gold)}."
            if faction.counterspying:
                last = max(each.last_week for each in faction.counterspying)
                yield f"{faction.name} has counter-spies at work through week {last}."

    def _perils(self) -> Iterator[str]:
        for agent in self._agents:
            if agent.captor:
                yield f"Will {agent.name} get away from {self.names[agent.captor]}?"
        if placed := [each.name for each in self._agents if each.status is AgentStatus.PLACED]:
            yield f"How long can {listed(placed)} stay under cover?"
        for target in self._targets:
            if target.status is TargetStatus.SURPRISED:
                yield f"The fight with {target.name} is yet to be played out."

    def _unfinished(self, deeds: list[Deed], episodes: list[Episode]) -> Iterator[str]:
        pending = [h.agent for h in self.state.of(Spying).handoffs.values() if not h.assured]
        for agent in self._agents:
            if count := pending.count(agent.id):
                yield f"There is no word yet of {some(count, 'handoff')} from {agent.name}."
        for episode in episodes:
            if episode.last_week is None:
                begun = f"begun in week {episode.first_week}"
                yield f"{episode_title(episode, self.names)}, {begun}, is not over."
        tried = [deed for deed in deeds if deed.order.goal and self._is_alive(deed.order.target)]
        met = {deed.order.goal for deed in tried if deed.outcome is Outcome.SUCCESS}
        unmet = {deed.order.goal: deed.week for deed in tried if deed.order.goal not in met}
        for goal in sorted(unmet, key=unmet.__getitem__)[-GOALS_SHOWN:]:
            yield f"A goal from week {unmet[goal]} is still unmet: {quoted(str(goal))}"
        for roll, by in self.state.disputes.items():
            yield f"{by} disputes {roll}, and awaits a ruling."

    def _plans(self) -> Iterator[str]:
        for agent in (each for each in self._agents if each.is_free):
            for declared in self.state.of(Spying).declared(self.state.week, agent.id):
                order = declared.order
                if not declared.settled and self.scope.target in (None, order.target):
                    plan = f"Next, {agent.name} means to {act(order, self.names)}"
                    yield sentence(aiming(plan, order.goal))
            yield from self._hindrances(agent)

    def _hindrances(self, agent: Agent) -> Iterator[str]:
        """A failure played out in the open week hinders the week after it."""
        wary: dict[int, set[str]] = {}
        for window in windows.open_for(agent, self.state):
            if self._is_alive(window.target) and self.scope.target in (None, window.target):
                wary.setdefault(window.week, set()).add(self.names[window.target])
        for week, targets in sorted(wary.items()):
            yield (
                f"If {agent.name} tries the same again with {listed(sorted(targets), 'or')} in "
                f"week {week}, it will be at a disadvantage."
            )

    def _is_alive(self, target: str) -> bool:
        known = self.state.targets.get(target)
        return not known or known.status is not TargetStatus.ELIMINATED


def _are(names: list[str]) -> str:
    return "is" if len(names) == 1 else "are"
