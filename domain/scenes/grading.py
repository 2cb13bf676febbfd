"""The one resolver: from a throw and its d10s, or the table's own grades, to a result."""

from bisect import bisect_right
from collections.abc import Sequence

from spyledger.domain.core.dice import Cup
from spyledger.domain.core.events import Outcome
from spyledger.domain.scenes.events import Graded, Roller, ScenePlan, Throw
from spyledger.domain.scenes.state import Grade

D10 = "d10"
SIDES = 10
DOUBLE = 2  # no advantage or disadvantage goes further
GRADES = tuple(Grade)


def resolve(plan: ScenePlan, cup: Cup) -> Graded:
    throw = plan.throw
    each = tuple(_grade(throw, number, cup) for number in range(len(throw.rollers)))
    grade = shifted(lower_median(each), throw.shift)
    if throw.needs is None:
        return Graded(grade.value, grade, each)
    outcome = Outcome.SUCCESS if grade.rank >= throw.needs.rank else Outcome.FAILURE
    return Graded(outcome.value, grade, each)


def grade_of(face: int, thresholds: Sequence[int]) -> Grade:
    return GRADES[bisect_right(thresholds, face)]


def lower_median(grades: Sequence[Grade]) -> Grade:
    return sorted(grades, key=GRADES.index)[(len(grades) - 1) // 2]


def shifted(grade: Grade, by: int) -> Grade:
    return GRADES[min(max(grade.rank + by, 0), len(GRADES) - 1)]


def held(level: int) -> int:
    return min(max(level, -DOUBLE), DOUBLE)


def dice_of(roller: Roller) -> int:
    return 1 + abs(roller.level)


def purpose(throw: Throw, number: int) -> str:
    """What one roller's dice are recorded under."""
    return (
        f"{throw.rollers[number].name}'s {throw.skill.title()}" if len(throw.rollers) > 1 else D10
    )


def _grade(throw: Throw, number: int, cup: Cup) -> Grade:
    # An entered grade is recorded as a choice over the stand-in, which a ruling's reroll then uses.
    roller = throw.rollers[number]
    if throw.entered:
        called = cup.choose(f"grade for {roller.name}", [D10, *(g.value for g in Grade)], D10)
        if called != D10:
            return Grade(called)
    faces = cup.roll(purpose(throw, number), SIDES, dice_of(roller))
    return grade_of(min(faces) if roller.level < 0 else max(faces), throw.thresholds)
