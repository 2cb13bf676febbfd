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
from spyledger.projections.recap.diction import quoted, some
from spyledger.projections.recap.episodes import title
from spyledger.projections.recap.threads import Deed
from spyledger.projections.replay import Scope
from spyledger.projections.voices import Episode

GOALS_SHOWN = 3

_STATUSES = {TargetStatus.ELIMINATED: "dead", TargetStatus.KNOCKED_OUT: "knocked out"}


class Ending(NamedTuple):
    state: State
    scope: Scope
    names: Names

    def standing(self) -> list[str]:
        """A paragraph each for the agents, and for the targets and purses."""
        paragraphs = (self._whereabouts(), [*self._feelings(), *self._purses()])
        return [text for sentences in paragraphs if (text := " ".join(sentences))]

    def hanging(self, deeds: list[Deed], episodes: list[Episode]) -> list[str]:
        return [*self._perils(), *self._unfinished(deeds, episodes), *self._plans()]

    @property
    def _agents(self) -> list[Agent]:
        return [each for each in self.state.agents.values() if self.scope.agent in (None, each.id)]

    @property
    def _targets(self) -> list[Target]:
        return [t for t in self.state.targets.values() if self.scope.target in (None, t.id)]

    def _whereabouts(self) -> Iterator[str]:
        names = self.names
        for agent in self._agents:
            if agent.dead:
                yield f"{agent.name} is dead."
            elif agent.captor:
                yield stop(f"{agent.name} is a captive of {names[agent.captor]}")
            elif agent.away:
                yield stop(f"{agent.name} is away on a mission to {names[agent.away]}")
            elif cover := agent.cover:
                posing = guise(cover.identity, real=cover.real_identity)
                yield stop(f"{agent.name} is under cover at {names[cover.target]}{posing}")
        free = [a.name for a in self._agents if a.faction and a.status is AgentStatus.AVAILABLE]
        if free:
            yield f"{listed(free)} {_are(free)} at liberty."
        for agent in self._agents:
            drawn = sorted(agent.suspicion.items(), key=lambda each: -each[1].level)
            said = [
                f"{'from' if names.is_creature(target) else 'at'} {names[target]} ({each.level:,})"
                for target, each in drawn
                if each.level
            ]
            if said and not agent.dead:
                most = f"in several quarters, most of all {said[0]}"
                yield f"{agent.name} has drawn suspicion {most if len(said) > 2 else listed(said)}."

    def _feelings(self) -> Iterator[str]:
        for status, word in _STATUSES.items():
            if fallen := [target.name for target in self._targets if target.status is status]:
                yield f"{listed(fallen)} {_are(fallen)} {word}."
        living = [each for each in self._targets if each.status is not TargetStatus.ELIMINATED]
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
                yield f"{title(episode, self.names)}, {begun}, is not over."
        tried = [deed for deed in deeds if deed.order.goal and self._is_alive(deed.order.target)]
        met = {deed.order.goal for deed in tried if deed.outcome is Outcome.SUCCESS}
        unmet = {deed.order.goal: deed.week for deed in tried if deed.order.goal not in met}
        for goal in sorted(unmet, key=unmet.__getitem__)[-GOALS_SHOWN:]:
            yield f"A goal from week {unmet[goal]} is still unmet: {quoted(str(goal))}"
        for roll, by in self.state.disputes.items():
            yield f"{by} disputes {roll}, and awaits a ruling."

    def _plans(self) -> Iterator[str]:
        for agent in self._agents:
            hindered = {window.target for window in windows.open_for(agent, self.state)}
            for declared in self.state.of(Spying).declared(self.state.week, agent.id):
                order = declared.order
                if not declared.settled and self.scope.target in (None, order.target):
                    plan = f"Next, {agent.name} means to {act(order, self.names)}"
                    yield (
                        f"{plan}, with one aim: {quoted(order.goal)}" if order.goal else stop(plan)
                    )
            if hindered and agent.is_free:
                wary = sorted(self.names[target] for target in hindered)
                yield (
                    f"If {agent.name} tries the same again with {listed(wary, 'or')} in week "
                    f"{self.state.week}, it will be at a disadvantage."
                )

    def _is_alive(self, target: str) -> bool:
        known = self.state.targets.get(target)
        return not known or known.status is not TargetStatus.ELIMINATED


def _are(names: list[str]) -> str:
    return "is" if len(names) == 1 else "are"
