"""The step-die roll: a d20 control die, plus or minus a situation die, against a score."""

from typing import NamedTuple

from attrs import frozen

from spyledger.domain.core import limits
from spyledger.domain.core.dice import Cup
from spyledger.domain.covert.state import Degree

CONTROL = 20
NO_SURE_THING = 5  # from this step on, a control die of 1 can fail
MOST_STEPS = 20  # in any one modifier


class Situation(NamedTuple):
    sign: int
    dice: int
    sides: int


SITUATIONS = {
    -5: Situation(-1, 1, 20),
    -4: Situation(-1, 1, 12),
    -3: Situation(-1, 1, 8),
    -2: Situation(-1, 1, 6),
    -1: Situation(-1, 1, 4),
    0: Situation(0, 0, 0),
    1: Situation(1, 1, 4),
    2: Situation(1, 1, 6),
    3: Situation(1, 1, 8),
    4: Situation(1, 1, 12),
    5: Situation(1, 1, 20),
    6: Situation(1, 2, 20),
    7: Situation(1, 3, 20),
}

# A total reaches a degree if it is at most the score over this, rounded down.
DIVISORS = {Degree.AMAZING: 4, Degree.GOOD: 2, Degree.ORDINARY: 1}


@frozen
class Throw:
    score: int
    step: int
    control: int
    situation: tuple[int, ...]
    total: int
    degree: Degree


def held(step: int) -> int:
    return max(min(SITUATIONS), min(step, max(SITUATIONS)))


def succeeds(degree: Degree) -> bool:
    return degree in DIVISORS


def grade(score: int, step: int, control: int, total: int) -> Degree:
    if control == CONTROL:
        return Degree.CRITICAL_FAILURE
    for degree, divisor in DIVISORS.items():
        if total <= score // divisor:
            return degree
    return Degree.ORDINARY if control == 1 and step < NO_SURE_THING else Degree.FAILURE


def throw(cup: Cup, score: int, step: int, whose: str = "") -> Throw:
    step = held(step)
    die = SITUATIONS[step]
    (control,) = cup.roll(f"{whose}control", CONTROL)
    situation = cup.roll(f"{whose}situation", die.sides, die.dice) if die.dice else ()
    total = control + die.sign * sum(situation)
    return Throw(score, step, control, situation, total, grade(score, step, control, total))


def check_score(score: int) -> int:
    return limits.within("The score", score, 0, limits.DC)


def check_step(step: int) -> int:
    return limits.within("A modifier in steps", step, -MOST_STEPS, MOST_STEPS)
