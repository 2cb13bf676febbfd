"""What a story is made of: beats, strung on threads."""

from enum import StrEnum
from typing import TypeVar

from attrs import Factory, define

from spyledger.domain.core import events as core
from spyledger.domain.core.facts import Event, Record
from spyledger.domain.core.history import Roll
from spyledger.domain.core.state import Cover
from spyledger.domain.spying.state import Order
from spyledger.projections.recap.episodes import Episode

E = TypeVar("E", bound=Event)


class Kind(StrEnum):
    COVER = "cover"
    CAPTIVITY = "captivity"
    HUNT = "hunt"


@define(eq=False)
class Beat:
    """Something that happened, with what came of it."""

    record: Record
    place: int  # among all records, to keep the order when threads are joined
    came: list[Event] = Factory(list)
    notes: list[Record] = Factory(list)

    @property
    def week(self) -> int:
        return self.record.week

    def find(self, kind: type[E]) -> E | None:
        return next((each for each in self.came if isinstance(each, kind)), None)

    @property
    def cast(self) -> set[str | None]:
        return {getattr(self.record.event, part, None) for part in ("agent", "target")}


@define(eq=False, kw_only=True)
class Deed(Beat):
    """An order that was tried. It has no roll if a scene or another check settled it."""

    order: Order
    outcome: core.Outcome
    roll: Roll | None

    @property
    def cast(self) -> set[str | None]:
        return {self.order.agent, self.order.target, self.order.familiar, self.order.rescue}


@define(eq=False, kw_only=True)
class Passing(Beat):
    """A moment of an episode, in the words of its own rule system."""

    episode: Episode
    clause: str

    @property
    def cast(self) -> set[str | None]:
        return {*self.episode.agents, self.episode.target}


@define(eq=False)
class Thread:
    kind: Kind
    agent: str  # in a hunt, whoever began it
    target: str  # empty for work that names no place
    beats: list[Beat] = Factory(list)
    began: int | None = None  # the week that a cover or captivity took hold
    ended: int | None = None
    cover: Cover | None = None
    capture: Beat | None = None  # of a captivity: the beat that tells how it began
