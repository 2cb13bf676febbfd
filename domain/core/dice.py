"""What the rules ask of dice, and the physical ones that users type in."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from attrs import Factory, define

from spyledger.domain.core.events import Plan
from spyledger.domain.core.names import counted, listed
from spyledger.domain.core.refusal import Refusal

ANYONE = ""
"""The roller of typed dice that name nobody, as in a command that makes a single check."""


class Cup(Protocol):
    """All that a resolver knows of chance."""

    def roll(self, purpose: str, sides: int, count: int = 1) -> tuple[int, ...]: ...

    def choose(self, purpose: str, options: Sequence[str], best: str) -> str: ...


class Keys(Protocol):
    """The ledger's randomness and hashes, which the domain may use but not make."""

    def token(self) -> str:
        """A fresh random id or nonce."""

    def anchor(self) -> str:
        """The head of the secret chain."""

    def key(self, roll: str, attempt: int) -> str: ...

    def face(self, key: str, purpose: str, index: int, words: Sequence[str], sides: int) -> int: ...

    def commitment(self, key: str, plan: Plan) -> str: ...


class Asker(Protocol):
    """Someone at the table who answers for each die."""

    def face(self, roll: str, purpose: str, sides: int) -> int: ...

    def choose(self, roll: str, options: Sequence[str], best: str) -> str: ...


def as_read(face: int, sides: int) -> int:
    """A real d10 shows 0 for its 10, and percentile dice 00 for 100."""
    return sides if face == 0 and sides in (10, 100) else face


@define
class Hand:
    """One roller's typed faces, handed out in the order that the rules call for them."""

    owner: str  # as a refusal names them, such as "Mira's --rolls"
    faces: Sequence[int]
    called: list[str] = Factory(list)
    excused: bool = False  # a skipped roll leaves dice over that nobody could have foreseen

    def take(self, purpose: str, sides: int, count: int) -> tuple[int, ...]:
        start = len(self.called)
        die = f"d{sides}"
        self.called += [die if purpose == die else f"{die} ({purpose})"] * count
        taken = tuple(as_read(face, sides) for face in self.faces[start : start + count])
        for face in taken:
            if not 1 <= face <= sides:
                raise self._refusal(f"has {face} for a {die}, which shows 1 to {sides}")
        if len(taken) < count:
            raise self._refusal(f"has too few dice: {len(self.faces)} given")
        return taken

    def settle(self) -> None:
        if self.excused or len(self.called) == len(self.faces):
            return
        if not self.called:
            raise Refusal(
                f"No roll calls for the dice in {self.owner}.",
                "Leave them out, or check the option: --rolls is for an agent's own check, and "
                "--secret-rolls for maintenance, a mission or observers.",
            )
        count = counted(len(self.called), "die", "dice")
        raise Refusal(
            f"{self.owner} has too many dice: {len(self.faces)} given.",
            f"The rules call for {count}: {listed(self.called)}.",
        )

    def _refusal(self, fault: str) -> Refusal:
        return Refusal(
            f"{self.owner} {fault}.",
            f"The rules call for {listed(self.called)}, then any further die. "
            "To be asked for each in turn, use --ask.",
        )


@define
class Table:
    """The physical dice of one command. With none, every die comes from the keys."""

    hands: Mapping[tuple[str, bool], Hand] = Factory(dict)  # by agent id, and whether screened
    asker: Asker | None = None

    @property
    def in_use(self) -> bool:
        return bool(self.hands or self.asker)

    @property
    def is_screened(self) -> bool:
        """For a command whose rolls are all secret: false if its dice came by --rolls instead."""
        return (ANYONE, False) not in self.hands

    def hand(self, agent: str | None, screened: bool) -> Hand | None:
        return self.hands.get((agent or ANYONE, screened)) or self.hands.get((ANYONE, screened))

    def excuse(self, agent: str | None, screened: bool) -> None:
        if hand := self.hand(agent, screened):
            hand.excused = True

    def settle(self) -> None:
        for hand in self.hands.values():
            hand.settle()


@define
class Dice:
    """Where one command's faces come from."""

    keys: Keys
    table: Table = Factory(Table)
    words: tuple[str, ...] = ()  # the witnesses' words, for the week being advanced

    def at(self, table: Table) -> "Dice":
        """Takes a command's physical dice. The ledger refuses any that are left over."""
        self.table = table
        return self


Draw = Callable[[str, int, int], tuple[int, ...]]
"""Gives faces for a purpose, a number of sides and a count."""


def keyed(keys: Keys, key: str, words: Sequence[str]) -> Draw:
    drawn: dict[str, int] = {}

    def draw(purpose: str, sides: int, count: int) -> tuple[int, ...]:
        first = drawn.get(purpose, 0) + 1
        drawn[purpose] = first + count - 1
        indices = range(first, first + count)
        return tuple(keys.face(key, purpose, index, words, sides) for index in indices)

    return draw
