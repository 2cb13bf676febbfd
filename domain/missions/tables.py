"""The book's tables: success, time and failure."""

from enum import StrEnum
from typing import NamedTuple

from spyledger.domain.missions.state import Category

# By level: the percent chance of a simple, a difficult and an extraordinary success.
SUCCESS = {
    1: (50, 30, 10),
    2: (55, 35, 15),
    3: (60, 35, 15),
    4: (65, 40, 20),
    5: (70, 45, 25),
    6: (75, 50, 25),
    7: (80, 55, 30),
    8: (85, 60, 35),
    9: (85, 60, 40),
    10: (90, 65, 45),
    11: (90, 65, 50),
    12: (95, 65, 50),
    13: (95, 70, 50),
    14: (95, 70, 50),
    15: (95, 75, 50),
    16: (95, 75, 55),
    17: (95, 75, 60),
}
TOP_REGULAR_LEVEL = 8

DAY_DIE = 8
DAY_DICE = {Category.SIMPLE: 1, Category.DIFFICULT: 5}

FAILURE_MODIFIER = {Category.SIMPLE: 0, Category.DIFFICULT: 10, Category.EXTRAORDINARY: -5}
DISCOVERED_MODIFIER = 25
FANATIC_DIES_ABOVE = 60
TRAP = 90
TORTURE_DIE = 6


class Ending(StrEnum):
    """How one attempt ends."""

    REPORT = "report"
    FAILED = "failed"
    COMPROMISED = "compromised"
    IMPRISONED = "imprisoned"
    CONFESSED = "confessed"
    DEAD = "dead"
    PLANTED = "planted"
    TURNCOAT = "turncoat"


UNCAUGHT = (Ending.REPORT, Ending.FAILED, Ending.COMPROMISED)


class Row(NamedTuple):
    """A row with no ending calls for the torture die."""

    up_to: int
    ending: Ending | None
    with_counterspies: Ending | None


FAILURE = (
    Row(35, Ending.FAILED, Ending.FAILED),
    Row(60, Ending.COMPROMISED, Ending.COMPROMISED),
    Row(80, Ending.IMPRISONED, Ending.PLANTED),
    Row(95, None, None),
    Row(100, Ending.DEAD, Ending.TURNCOAT),
)
TORTURE = (
    Row(2, Ending.DEAD, Ending.DEAD),
    Row(4, Ending.CONFESSED, Ending.PLANTED),
    Row(6, Ending.TURNCOAT, Ending.TURNCOAT),
)


def success_chance(level: int, category: Category) -> int:
    return SUCCESS[min(level, max(SUCCESS))][list(Category).index(category)]


def regular_level(completed: int) -> int:
    return min(1 + completed, TOP_REGULAR_LEVEL)


def failure_total(face: int, category: Category, *, discovered: bool) -> int:
    total = face + FAILURE_MODIFIER[category] + (DISCOVERED_MODIFIER if discovered else 0)
    return max(1, min(total, 100))


def failure(total: int, *, counterspies: bool, fanatic: bool) -> Ending | None:
    if fanatic and total > FANATIC_DIES_ABOVE:
        return Ending.DEAD
    return _look_up(FAILURE, total, counterspies)


def torture(face: int, *, counterspies: bool) -> Ending:
    ending = _look_up(TORTURE, face, counterspies)
    assert ending
    return ending


def _look_up(table: tuple[Row, ...], number: int, counterspies: bool) -> Ending | None:
    row = next(row for row in table if number <= row.up_to)
    return row.with_counterspies if counterspies else row.ending
