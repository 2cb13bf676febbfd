"""What the spying rules remember beyond the shared state."""

from attrs import Factory, define, frozen

from spyledger.domain.core.events import Outcome
from spyledger.domain.core.sheet import Modifier
from spyledger.domain.core.skills import Skill
from spyledger.domain.core.traits import Trait
from spyledger.domain.spying.actions import Approach, Operation, RollKind


@frozen
class Order:
    """What an agent is told to attempt."""

    agent: str
    operation: Operation
    target: str
    approach: Approach
    slots: tuple[Skill, ...] = ()  # empty for the best order
    using: tuple[Trait, ...] = ()
    without: tuple[Trait, ...] = ()
    prefer: Skill | None = None
    familiar: str | None = None
    versus: Skill | None = None
    dc: int | None = None
    repeat: bool = False
    goal: str | None = None
    handoff: str | None = None
    written: bool = False
    rescue: str | None = None
    advantage: tuple[str, ...] = ()
    disadvantage: tuple[str, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    identity: str | None = None
    real_identity: bool = False

    @property
    def from_cover(self) -> bool:
        """Whether it needs a deep cover that is already in place."""
        return self.approach is Approach.DEEP_COVER and self.operation is not Operation.PLACEMENT


@define
class Declaration:
    order: Order
    kind: RollKind
    slots: tuple[Skill, ...]
    week: int
    settled: Outcome | None = None  # by a scene or check, in place of the week's roll


@frozen
class Handoff:
    agent: str
    method: str
    assured: bool


@define
class Spying:
    declarations: list[Declaration] = Factory(list)
    handoffs: dict[str, Handoff] = Factory(dict)  # those still open, by roll id
    last_dc: dict[str, int] = Factory(dict)  # by target
    lapses: dict[str, int] = Factory(dict)  # the week that a faction's counter-spying last ran out

    def declared(self, week: int, agent: str | None = None) -> list[Declaration]:
        """Declarations outlast their week only until the next one is made."""
        return [
            each
            for each in self.declarations
            if each.week == week and agent in (None, each.order.agent)
        ]


PART = Spying
