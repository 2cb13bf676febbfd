"""Events, and what is known about each one besides its own data."""

from enum import StrEnum
from typing import NamedTuple, Protocol

# The cause of what happens by itself as a week opens: renewals, lapses and standing orders.
OPENING = "opening"


class Event:
    """Something that happened. Every kind is a frozen attrs class."""

    __slots__ = ()


class Consequence(Event):
    """What followed from a roll. A ruling on the roll voids it."""

    __slots__ = ()


class Copy(StrEnum):
    """Why a secret event was published again."""

    DISPLAY = "display"  # to be read and audited; it changes no state
    STATE = "state"  # to join the players' state, when every secret is revealed


class Fact(NamedTuple):
    """An event as a decision gives it: who may see it, and what caused it."""

    event: Event
    secret: bool
    cause: str | None = None
    week: int | None = None  # set only on a correction or copy, which belongs to an earlier time
    copy: Copy | None = None
    follows: int | None = None  # for a copy: the public number that its original follows


class Record(NamedTuple):
    """An event as the ledger holds it."""

    event: Event
    secret: bool
    cause: str | None
    week: int
    copy: Copy | None
    follows: int | None
    seq: int
    command: str
    time: str
    type: str
    voided: bool = False


class Addressed(Protocol):
    @property
    def secret(self) -> bool: ...
    @property
    def copy(self) -> Copy | None: ...


def reaches(item: Addressed, *, gm: bool) -> bool:
    """The game master's screen: the one place that says who sees an event.

    Players get public events and nothing else. The game master has the originals, so gets no
    copies.
    """
    return item.copy is None if gm else not item.secret
