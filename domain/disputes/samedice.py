"""The cup for an amended roll: the same dice, and the same choices."""

from collections import Counter
from collections.abc import Sequence

from spyledger.domain.core.dice import Dice
from spyledger.domain.core.events import DiceRolled, RollKeyed, Source
from spyledger.domain.core.history import Roll


class SameDice:
    """A further die, which only the new numbers call for, comes from the roll's key."""

    def __init__(self, roll: Roll, keyed: RollKeyed, dice: Dice) -> None:
        self.further: list[DiceRolled] = []
        self._thrown, self._choices = roll.dice, roll.choices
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
        made = (each.option for each in self._choices if each.purpose == purpose)
        return next((option for option in made if option in options), best)
