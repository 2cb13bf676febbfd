"""The exact chances of the stand-in d10."""

from collections.abc import Sequence
from fractions import Fraction

from spyledger.domain.scenes.events import Throw
from spyledger.domain.scenes.grading import SIDES, grade_of, shifted
from spyledger.domain.scenes.state import Grade


def of_each_grade(levels: Sequence[int], thresholds: Sequence[int]) -> dict[Grade, Fraction]:
    """For rollers at these levels of advantage, who take their lower median."""
    at_least = [
        _most_of([_reaches(grade, level, thresholds) for level in levels]) for grade in Grade
    ]
    above = [*at_least[1:], Fraction(0)]
    return {grade: at_least[grade.rank] - above[grade.rank] for grade in Grade}


def of_throw(throw: Throw) -> dict[Grade, Fraction]:
    chances = dict.fromkeys(Grade, Fraction(0))
    levels = [roller.level for roller in throw.rollers]
    for grade, chance in of_each_grade(levels, throw.thresholds).items():
        chances[shifted(grade, throw.shift)] += chance
    return chances


def of_success(throw: Throw, needs: Grade) -> Fraction:
    enough = (chance for grade, chance in of_throw(throw).items() if grade.rank >= needs.rank)
    return sum(enough, Fraction(0))


def _reaches(grade: Grade, level: int, thresholds: Sequence[int]) -> Fraction:
    faces = sum(grade_of(face, thresholds).rank >= grade.rank for face in range(1, SIDES + 1))
    one, dice = Fraction(faces, SIDES), 1 + abs(level)
    return one**dice if level < 0 else 1 - (1 - one) ** dice


def _most_of(chances: Sequence[Fraction]) -> Fraction:
    """The lower median reaches a grade just when more than half of the rollers do."""
    by_count = [Fraction(1)]
    for chance in chances:
        pairs = zip([*by_count, Fraction(0)], [Fraction(0), *by_count], strict=True)
        by_count = [same * (1 - chance) + fewer * chance for same, fewer in pairs]
    return sum(by_count[len(chances) // 2 + 1 :], Fraction(0))
