"""The events of covert skills."""

from attrs import frozen

from spyledger.domain.core.events import Outcome, Plan, Result
from spyledger.domain.core.facts import Consequence, Event
from spyledger.domain.core.sheet import Modifier
from spyledger.domain.core.sightings import Watch, WatchResult
from spyledger.domain.covert.skills import Specialty
from spyledger.domain.covert.state import Degree, Effort
from spyledger.domain.covert.steps import Throw


@frozen
class NumbersSet(Event):
    who: str
    numbers: dict[str, int]  # ability scores, ranks, and 1 or 0 for each broad skill


@frozen
class CheckPlanned(Plan):
    effort: Effort
    skill: Specialty
    score: int
    basis: str
    modifiers: tuple[Modifier, ...]
    step: int  # with any resistance, whose parts are not here


@frozen
class ResistanceExplained(Event):
    """Apart from the plan, since players see a step but not the numbers of the other side."""

    who: str
    modifiers: tuple[Modifier, ...]


@frozen
class Checked(Result):
    outcome: Outcome
    degree: Degree
    throw: Throw
    ruled: bool = False


@frozen
class Look:
    """One observer's check."""

    observer: str
    name: str  # to tell one observer's dice from another's
    skill: Specialty
    score: int
    basis: str
    modifiers: tuple[Modifier, ...]


@frozen
class WatchPlanned(Watch):
    """Every observer's check against one result."""

    effort: Effort
    against: Degree
    hunches: tuple[Look, ...]  # a tail's Intuition checks, one of which must succeed for `looks`
    looks: tuple[Look, ...]

    @property
    def has_checks(self) -> bool:
        return bool(self.hunches or self.looks)


@frozen
class Watched(WatchResult):
    hunches: tuple[Throw, ...]
    looks: tuple[Throw, ...]
    suspicious: bool


@frozen
class Exposed(Consequence):
    effort: Effort
    by: tuple[str, ...]  # only those whom this event's audience has met


@frozen
class MarkGrewWary(Consequence):
    agent: str
    mark: str | None


@frozen
class SneakAttackEarned(Consequence):
    agent: str
    mark: str


@frozen
class EffortEnded(Event):
    effort: Effort


TYPES: dict[str, type[Event]] = {
    "covert.numbers-set": NumbersSet,
    "covert.check-planned": CheckPlanned,
    "covert.resistance-explained": ResistanceExplained,
    "covert.checked": Checked,
    "covert.watch-planned": WatchPlanned,
    "covert.watched": Watched,
    "covert.exposed": Exposed,
    "covert.mark-grew-wary": MarkGrewWary,
    "covert.sneak-attack-earned": SneakAttackEarned,
    "covert.effort-ended": EffortEnded,
}
