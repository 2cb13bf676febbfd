"""The faces that keys give."""

from collections import Counter

import pytest

from spyledger.ledger import keys
from tests.proof import stranger

# The 99.9th percentile of chi-squared with one degree of freedom fewer than the die has sides.
CRITICAL = {4: 16.27, 6: 20.52, 8: 24.32, 10: 27.88, 12: 31.26, 20: 43.82, 100: 148.23}


@pytest.mark.parametrize("sides", CRITICAL)
@pytest.mark.parametrize("varying", ["roll", "word"])
def test_the_faces_of_each_die_are_uniform(sides, varying):
    master, throws = keys.master_key("uniform"), 6_000

    def throw(n):
        roll, word = (n, "owlbear") if varying == "roll" else (1, f"word {n}")
        key = keys.roll_key(master, f"w{roll}-mira-operation", 1)
        return keys.face(key, f"d{sides}", 1, [word], sides)

    seen, due = Counter(map(throw, range(throws))), throws / sides
    assert sorted(seen) == list(range(1, sides + 1))
    assert sum((count - due) ** 2 / due for count in seen.values()) < CRITICAL[sides]


@pytest.mark.parametrize("sides", [12, 20, 100])
def test_every_face_has_exactly_as_many_groups_of_digits(sides):
    groups = (f"{number:04x}" for number in range(16**4))
    taken = [group for group in groups if keys.fair_group(group + "0" * 60, sides) == group]
    assert set(Counter(int(group, 16) % sides for group in taken).values()) == {16**4 // sides}


def test_digits_that_are_all_too_high_are_hashed_again():
    assert keys.fair_group("f" * 64, 20) == stranger.sha("f" * 64)[:4]
