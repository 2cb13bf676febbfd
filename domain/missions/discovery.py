"""The chance of discovery: when it is checked, how large it is, and which dice meet it."""

from collections.abc import Sequence
from typing import NamedTuple

from spyledger.domain.missions.events import Conditions, Risk
from spyledger.domain.missions.state import WEEK, Precautions, Terms

MOST_DAYS_COUNTED = 10
ALARM_FACTOR = 10
CERTAIN = 1000  # tenths of a percent


class Vigilance(NamedTuple):
    check_days: tuple[int, ...]  # of each seven that an attempt lasts
    factor: int | None  # on the modified chance; None for a flat 1%


VIGILANCE = {
    Precautions.NONE: Vigilance((7,), None),
    Precautions.MINIMAL: Vigilance((7,), 1),
    Precautions.MODERATE: Vigilance((4, 7), 1),
    Precautions.STRONG: Vigilance((4, 7), 2),
}


def vigilance(terms: Terms, conditions: Conditions) -> Vigilance:
    return VIGILANCE[Precautions.NONE if terms.leader else conditions.precautions]


def modified_chance(on_site: int, level: int) -> int:
    return max(1, min(on_site, MOST_DAYS_COUNTED) - level)


def risk(
    terms: Terms, conditions: Conditions, *, day: int, on_site: int, spent: int, last: bool
) -> Risk | None:
    """The check that ends a day, if any. On an attempt's last day, one covers what is left."""
    check_days, factor = vigilance(terms, conditions)
    weekday = spent % WEEK
    part = weekday - max(each for each in (0, *check_days) if each <= weekday)
    if part and not last:
        return None
    percent = factor * modified_chance(on_site, conditions.level) if factor else 1
    if alarmed := day <= conditions.alarm_until:
        percent = min(percent * ALARM_FACTOR, 100)
    tenths = percent * 10
    if part:
        # Sevenths never come to a half, so there is no tie to break.
        tenths = round(tenths * part * len(check_days) / WEEK)
    return Risk(on_site, percent, alarmed, part, tenths)


def reading(faces: Sequence[int]) -> int:
    """In tenths. Alone, a d100 runs from 1 to 100; with its d10, from 00.0 to 99.9."""
    return faces[0] * 10 if len(faces) == 1 else faces[0] % 100 * 10 + faces[1] % 10


def lowest_to_discover(check: Risk) -> int:
    return CERTAIN - check.tenths + (0 if check.part else 10)
