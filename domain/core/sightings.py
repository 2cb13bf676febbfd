"""What comes of being seen, in any rule system that has watchers."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from attrs import frozen

from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.events import Named, Outcome, Plan, Result, StoodIn, SuspicionDrawn
from spyledger.domain.core.facts import Event, Fact, Record
from spyledger.domain.core.fates import capture
from spyledger.domain.core.history import Roll
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.sides import Side


@frozen
class Watch(Plan):
    """Several watchers' checks as one secret roll, the last that its command makes.

    A public event must not point at it, so what it decides may bear another cause, or none.
    """


@frozen
class WatchResult(Result):
    outcome: Outcome  # a success is the watchers'
    seers: tuple[str, ...]


class Sighting(NamedTuple):
    """An agent is seen. The cause must be one that the agent's own side may know."""

    campaign: Campaign
    agent: str
    place: str | None
    seers: Sequence[str]
    cause: str | None

    @property
    def side(self) -> Side:
        return Side(self.campaign, self.agent)

    @property
    def named(self) -> tuple[str, ...]:
        """The seers whom the agent's side has met."""
        known = self.side.view
        return tuple(id for id in self.seers if id in known.targets or id in known.agents)

    def fact(self, event: Event) -> Fact:
        return self.side.fact(event, self.cause)

    def consequences(self, *, stand_in: bool = False, captured: bool = False) -> Facts:
        """Suspicion at the place, or else with each seer: in secret, if the seer is a stranger."""
        if self.place:
            yield self.fact(SuspicionDrawn(self.agent, self.place))
        for seer in () if self.place else self.seers:
            if seer in self.campaign.gm.targets:
                secret = self.side.secret or seer not in self.named
                yield Fact(SuspicionDrawn(self.agent, seer), secret, self.cause)
        if stand_in:
            yield self.fact(StoodIn(self.agent, Outcome.CAPTURED if captured else Outcome.FAILURE))
        elif captured and self.place:
            yield from capture(
                self.campaign, self.agent, self.place, secret=self.side.secret, cause=self.cause
            )


def require_captor(outcome: Outcome, place: str | None) -> None:
    if outcome is Outcome.CAPTURED and place is None:
        raise Refusal(
            "This roll names no place, so it has no captor.",
            f"Record the capture by itself.\n{attempt('fate', 'AGENT', 'held', '--at', 'TARGET')}",
        )


def announced(roll: Roll, records: Sequence[Record]) -> Iterable[Record]:
    """What came of a `Watch` under another cause, which a ruling on it must void."""
    for record, watch in _with_watches(records):
        if watch == roll.id and not (record.voided or record.copy or record.cause == roll.id):
            yield record


def under_their_watches(records: Iterable[Record]) -> list[Record]:
    """For telling: what a `Watch` decided belongs below its dice, if the reader has those."""
    return [
        record._replace(cause=watch) if watch else record
        for record, watch in _with_watches(records)
    ]


def _with_watches(records: Iterable[Record]) -> Iterator[tuple[Record, str | None]]:
    """Each record, with the watch whose result it follows in the same command."""
    watches: set[str | None] = set()
    latest: dict[str, str | None] = {}
    for record in records:
        event = record.event
        if isinstance(event, Watch):
            watches.add(event.roll)
        elif isinstance(event, Result) and not record.copy:
            latest[record.command] = record.cause if record.cause in watches else None
        yield record, None if isinstance(event, Named) else latest.get(record.command)
