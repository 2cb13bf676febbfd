"""What the rule systems with watchers share: who can look, and what comes of being seen."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from spyledger.domain.core import limits
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.dice import Dice
from spyledger.domain.core.events import Named, Outcome, Result, StoodIn, SuspicionDrawn
from spyledger.domain.core.facts import Event, Fact, Record
from spyledger.domain.core.fates import capture
from spyledger.domain.core.history import Roll
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.state import Agent, State, Target, TargetStatus

_SENSELESS = (TargetStatus.KNOCKED_OUT, TargetStatus.ELIMINATED)


class Sighting(NamedTuple):
    """An agent is seen. The cause must be one that the agent's own side may know."""

    campaign: Campaign
    agent: str
    place: str | None
    seers: Sequence[str]
    cause: str | None

    @property
    def secret(self) -> bool:
        return self.campaign.hides(self.campaign.gm.agents[self.agent])

    @property
    def named(self) -> tuple[str, ...]:
        """The seers whom the agent's side has met."""
        known = self.campaign.view(self.secret)
        return tuple(id for id in self.seers if id in known.targets or id in known.agents)

    def fact(self, event: Event) -> Fact:
        return Fact(event, self.secret, self.cause)

    def consequences(self, *, stand_in: bool = False, captured: bool = False) -> Facts:
        """Suspicion at the place, or else with each seer: in secret, if the seer is a stranger."""
        if self.place:
            yield self.fact(SuspicionDrawn(self.agent, self.place))
        for seer in () if self.place else self.seers:
            if seer in self.campaign.gm.targets:
                secret = self.secret or seer not in self.named
                yield Fact(SuspicionDrawn(self.agent, seer), secret, self.cause)
        if stand_in:
            yield self.fact(StoodIn(self.agent, Outcome.CAPTURED if captured else Outcome.FAILURE))
        elif captured and self.place:
            yield from capture(
                self.campaign, self.agent, self.place, secret=self.secret, cause=self.cause
            )


def able(
    campaign: Campaign, agent: Agent | None, watchers: Sequence[Agent | Target]
) -> list[Agent | Target]:
    """Refuses a watcher who is known to be out of it, and passes over one who secretly is."""
    limits.few("watchers", len(watchers))
    known = campaign.view(agent is not None and campaign.hides(agent))
    for index, watcher in enumerate(watchers):
        if watcher is agent:
            raise Refusal(f"{watcher.name} cannot be on both sides.", "Name someone else.")
        if watcher in watchers[:index]:
            raise Refusal(f"{watcher.name} is named twice.", "Name each watcher once.")
        _require_senses(known, watcher)
    return [each for each in watchers if has_senses(each)]


def has_senses(watcher: Agent | Target) -> bool:
    return not watcher.dead if isinstance(watcher, Agent) else watcher.status not in _SENSELESS


def takes_secret_dice(dice: Dice) -> bool:
    """For a command whose only roll is secret, so that --rolls serves as well as --secret-rolls."""
    return dice.table.hand(None, screened=False) is None


def require_captor(outcome: Outcome, place: str | None) -> None:
    if outcome is Outcome.CAPTURED and place is None:
        raise Refusal(
            "This roll names no place, so it has no captor.",
            f"Record the capture by itself.\n{attempt('fate', 'AGENT', 'held', '--at', 'TARGET')}",
        )


def announced(roll: Roll, records: Sequence[Record]) -> Iterable[Record]:
    """What came of a secret roll under another cause: it follows the result, in one command."""
    for record in _after_results(roll, records):
        if not (record.voided or record.copy or record.cause == roll.id):
            yield record


def _after_results(roll: Roll, records: Sequence[Record]) -> Iterator[Record]:
    command = None
    for record in records:
        if isinstance(record.event, Result) and not record.copy:
            command = record.command if record.cause == roll.id else None
        elif record.command == command and not isinstance(record.event, Named):
            yield record


def _require_senses(known: State, watcher: Agent | Target) -> None:
    believed = known.agents.get(watcher.id) or known.targets.get(watcher.id)
    if believed and not has_senses(believed):
        raise Refusal(
            f"{watcher.name} is {believed.status.replace('-', ' ')}.", "Name someone else."
        )
