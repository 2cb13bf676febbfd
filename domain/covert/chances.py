"""The exact chances of the step-die roll."""

from collections import Counter
from fractions import Fraction
from itertools import product

from spyledger.domain.covert.state import Degree
from spyledger.domain.covert.steps import CONTROL, SITUATIONS, grade, held, succeeds


def chances(score: int, step: int) -> dict[Degree, Fraction]:
    step = held(step)
    die = SITUATIONS[step]
    sums = Counter(map(sum, product(range(1, die.sides + 1), repeat=die.dice)))
    ways: Counter[Degree] = Counter()
    for control, (shift, count) in product(range(1, CONTROL + 1), sums.items()):
        ways[grade(score, step, control, control + die.sign * shift)] += count
    return {degree: Fraction(ways[degree], ways.total()) for degree in Degree}


def success(score: int, step: int) -> Fraction:
    each = chances(score, step)
    return sum((each[degree] for degree in each if succeeds(degree)), Fraction())
