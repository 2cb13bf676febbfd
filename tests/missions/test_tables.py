"""Every cell of the success table and every edge of the failure table, as the book prints them."""

from fractions import Fraction

import pytest

from tests.missions.playing import Loaded, ending, facing, hire

BOOK = {
    "simple": [50, 55, 60, 65, 70, 75, 80, 85, 85, 90, 90, 95, 95, 95, 95, 95, 95],
    "difficult": [30, 35, 35, 40, 45, 50, 55, 60, 60, 65, 65, 65, 70, 70, 75, 75, 75],
    "extraordinary": [10, 15, 15, 20, 25, 25, 30, 35, 40, 45, 50, 50, 50, 50, 50, 55, 60],
}
CELLS = [(c, level, chance) for c, row in BOOK.items() for level, chance in enumerate(row, 1)]


def a_mission(category, **terms):
    return hire(category, days=1 if category == "extraordinary" else None, **terms)


@pytest.mark.parametrize(("category", "level", "chance"), CELLS)
def test_a_d100_at_or_under_the_cell_succeeds(blank, category, level, chance):
    terms, conditions = a_mission(category), facing(level=level)
    assert ending(terms, conditions, Loaded(success=chance)) == "report"
    assert ending(terms, conditions, Loaded(success=chance + 1)) == "failed"
    odds = blank.json(f"mission odds --level {level} --category {category}")
    assert Fraction(odds["success"]) == Fraction(chance, 100)
    assert not blank.path.exists()


def test_levels_above_17_use_the_last_row(blank):
    odds = blank.json("mission odds --level 30")
    assert odds["categories"] == {"simple": "19/20", "difficult": "3/4", "extraordinary": "3/5"}


# The total, the torture die, and the ending without and with counterspies.
BANDS = [
    (1, 1, "failed", "failed"),
    (35, 1, "failed", "failed"),
    (36, 1, "compromised", "compromised"),
    (60, 1, "compromised", "compromised"),
    (61, 1, "imprisoned", "planted"),
    (80, 1, "imprisoned", "planted"),
    (81, 1, "dead", "dead"),
    (81, 2, "dead", "dead"),
    (81, 3, "confessed", "planted"),
    (95, 4, "confessed", "planted"),
    (95, 5, "turncoat", "turncoat"),
    (95, 6, "turncoat", "turncoat"),
    (96, 3, "dead", "turncoat"),
    (100, 3, "dead", "turncoat"),
]


@pytest.mark.parametrize(("total", "torture", "alone", "hunted"), BANDS)
def test_each_band_of_the_failure_table(total, torture, alone, hunted):
    cup = Loaded(success=100, failure=total, torture=torture)
    assert ending(hire(), facing(), cup) == alone
    assert ending(hire(), facing(counterspies=True), cup) == hunted


@pytest.mark.parametrize(("total", "torture", "alone", "hunted"), BANDS)
def test_a_fanatic_dies_on_any_total_over_60(total, torture, alone, hunted):
    cup = Loaded(success=100, failure=total, torture=torture)
    expected = "dead" if total > 60 else alone
    assert ending(hire(fanatic=True), facing(counterspies=True), cup) == expected


@pytest.mark.parametrize(
    ("category", "discovered", "modifier"),
    [
        ("simple", False, 0),
        ("difficult", False, 10),
        ("extraordinary", False, -5),
        ("simple", True, 25),
        ("difficult", True, 35),
        ("extraordinary", True, 20),
    ],
)
def test_the_failure_modifiers_add(category, discovered, modifier):
    def with_a(face):
        cup = Loaded(discovery=99 if discovered else 1, tenths=9, success=100, failure=face)
        return ending(a_mission(category), facing(), cup)

    assert with_a(60 - modifier) == "compromised"
    assert with_a(61 - modifier) == "imprisoned"


def test_the_failure_total_is_held_to_1_to_100():
    assert ending(a_mission("extraordinary"), facing(), Loaded(success=100, failure=1)) == "failed"
    assert ending(hire("difficult"), facing(), Loaded(success=100, failure=100)) == "dead"


@pytest.mark.parametrize(
    ("face", "expected"), [(1, "imprisoned"), (90, "imprisoned"), (91, "report")]
)
def test_the_trap_is_90_percent(face, expected):
    assert ending(hire(), facing(compromised=True), Loaded(trap=face)) == expected
