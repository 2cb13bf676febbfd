"""The cup for an amended roll: the same dice, and the same choices."""

from collections import Counter
from collections.abc import Sequence

from spyledger.domain import systems
from spyledger.domain.core.dice import Dice
from spyledger.domain.core.events import DiceRolled, Plan, Result, RollKeyed, Source
from spyledger.domain.core.history import Roll


def resolve_again(
    roll: Roll, keyed: RollKeyed, dice: Dice, amended: Plan
) -> tuple[list[DiceRolled], Result]:
    """Any further dice, and the result. Of two d12s, the one that was taken is taken again."""
    events = [record.event for record in roll.records]
    thrown = [event for event in events[: events.index(keyed)] if isinstance(event, Plan)][-1]
    rules, cup = systems.rules_for(amended), SameDice(roll, keyed, dice)
    rules.resolve(thrown, cup)
    cup.rewind()
    result = rules.resolve(amended, cup)
    return cup.further, result


class SameDice:
    """A further die, which only the new numbers call for, comes from the roll's key."""

    def __init__(self, roll: Roll, keyed: RollKeyed, dice: Dice) -> None:
        self.further: list[DiceRolled] = []
        self._thrown = roll.dice
        self._taken = {each.purpose: each.option for each in roll.choices}
        self._keyed, self._dice = keyed, dice
        self._used: Counter[tuple[str, int]] = Counter()

    def roll(self, purpose: str, sides: int, count: int = 1) -> tuple[int, ...]:
        thrown = [each for each in (*self._thrown, *self.further) if each.purpose == purpose]
        alike = [face for each in thrown if each.sides == sides for face in each.faces]
        faces = tuple(alike[self._used[purpose, sides] :][:count])
        self._used[purpose, sides] += count
        if len(faces) == count:
            return faces
        first = sum(len(each.faces) for each in thrown) + 1
        fresh = tuple(
            self._dice.keys.face(self._keyed.key, purpose, index, self._dice.words, sides)
            for index in range(first, first + count - len(faces))
        )
        self.further.append(DiceRolled(purpose, sides, fresh, self._keyed.attempt, Source.KEYED))
        return faces + fresh

    def choose(self, purpose: str, options: Sequence[str], best: str) -> str:
        return self._taken.setdefault(purpose, best)

    def rewind(self) -> None:
        self._used.clear()
