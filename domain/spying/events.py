"""The events of weekly spying."""

from enum import StrEnum

from attrs import frozen

from spyledger.domain.core.events import Outcome, Plan, Result
from spyledger.domain.core.facts import Consequence, Event
from spyledger.domain.core.sheet import Modifier
from spyledger.domain.core.skills import Skill
from spyledger.domain.core.traits import Trait
from spyledger.domain.spying.actions import RollKind
from spyledger.domain.spying.state import Order


class Mode(StrEnum):
    NORMAL = "normal"
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"


@frozen
class Declared(Event):
    order: Order
    kind: RollKind
    slots: tuple[Skill, ...]
    cost: int


@frozen
class Withdrawn(Event):
    agent: str
    kind: RollKind


@frozen
class StandingOrderEnded(Event):
    agent: str
    reason: str


@frozen
class SlotsChanged(Event):
    agent: str
    slots: tuple[Skill, ...]
    identity: str | None
    real_identity: bool


@frozen
class PlacementPaid(Event):
    agent: str
    faction: str
    cost: int


@frozen
class Slot:
    """All that counts on the d20 if the d12 picks this skill. Each entry names its source."""

    skill: Skill
    modifiers: tuple[Modifier, ...]
    advantage: tuple[str, ...] = ()
    disadvantage: tuple[str, ...] = ()
    floor: str | None = None  # a d20 below 10 counts as 10
    automatic: str | None = None

    @property
    def bonus(self) -> int:
        return sum(modifier.amount for modifier in self.modifiers)

    @property
    def mode(self) -> Mode:
        if bool(self.advantage) == bool(self.disadvantage):
            return Mode.NORMAL
        return Mode.ADVANTAGE if self.advantage else Mode.DISADVANTAGE


@frozen
class CheckPlanned(Plan):
    agent: str
    target: str
    kind: RollKind
    order: Order
    slots: tuple[Slot, ...]
    dc: int
    twice: tuple[Trait, ...] = ()  # what lets the d12 be rolled twice
    softened: Trait | None = None  # what turns a capture into a failure


@frozen
class DcExplained(Event):
    """Apart from the plan, since players see a DC but not how it came about."""

    target: str
    dc: int
    basis: str


@frozen
class Checked(Result):
    outcome: Outcome
    target: str
    skill: Skill
    mode: Mode
    natural: int  # the d20 that counts, after any floor
    bonus: int
    total: int
    dc: int
    familiar_caught: bool = False


@frozen
class OperationSettled(Consequence):
    order: Order
    outcome: Outcome


@frozen
class HandoffArranged(Consequence):
    agent: str
    method: str
    assured: bool


@frozen
class HandoffEnded(Event):
    agent: str
    delivered: bool


@frozen
class PapersSeized(Consequence):
    agent: str
    target: str
    spared: bool  # nothing was on paper after all
    cipher_dc: int | None


@frozen
class NobodyRescued(Consequence):
    agent: str
    sought: str


@frozen
class CounterspyingBought(Event):
    faction: str
    pb: int
    months: int
    last_week: int
    cost: int
    renew: bool
    overlap: int = 0  # how many of its weeks were paid for already, at this bonus or a higher


@frozen
class CounterspyingLapsed(Event):
    faction: str
    pb: int
    last_week: int
    unpaid: bool  # it was to be renewed, and the purse could not


@frozen
class RenewalStopped(Event):
    faction: str


TYPES: dict[str, type[Event]] = {
    "spying.declared": Declared,
    "spying.withdrawn": Withdrawn,
    "spying.standing-order-ended": StandingOrderEnded,
    "spying.slots-changed": SlotsChanged,
    "spying.placement-paid": PlacementPaid,
    "spying.check-planned": CheckPlanned,
    "spying.dc-explained": DcExplained,
    "spying.checked": Checked,
    "spying.operation-settled": OperationSettled,
    "spying.handoff-arranged": HandoffArranged,
    "spying.handoff-ended": HandoffEnded,
    "spying.papers-seized": PapersSeized,
    "spying.nobody-rescued": NobodyRescued,
    "spying.counterspying-bought": CounterspyingBought,
    "spying.counterspying-lapsed": CounterspyingLapsed,
    "spying.renewal-stopped": RenewalStopped,
}
