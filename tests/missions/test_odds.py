import random
from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest

from spyledger.domain.missions.chances import chances
from tests.missions.playing import ending, facing, hire


class Fair:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def roll(self, purpose, sides, count=1):
        return tuple(self.random.randint(1, sides) for _ in range(count))


def assert_agree(seen, exact):
    """Within four standard deviations, which leaves no room for an impossible ending."""
    runs = sum(seen.values())
    assert sum(exact.values()) == 1
    for name, chance in exact.items():
        assert abs(seen[name] - runs * chance) <= 4 * sqrt(runs * chance * (1 - chance)), name


@pytest.mark.parametrize(
    ("terms", "conditions"),
    [
        (hire(), facing("none")),
        (hire("difficult", travel=3), facing("moderate", level=3)),
        (hire("difficult", travel=5), facing("strong", 5, True, alarm_until=12)),
        (hire("extraordinary", days=30, fanatic=True), facing(level=7)),
        (hire(leader=True), facing("strong", 9, True, compromised=True)),
    ],
)
def test_a_long_seeded_run_agrees_with_the_exact_odds(terms, conditions):
    cup = Fair(5)
    seen = Counter(ending(terms, conditions, cup) for _ in range(5_000))
    assert_agree(seen, chances(terms, conditions).endings)


def test_a_week_inside_worked_by_hand(game):
    # One check at 7 - 4 = 3%, then 20% to succeed. The failure die has -5, or +20 if discovered.
    odds = game.json("mission odds Mira Blackspire --category extraordinary --days 7 --gm")
    failed, discovered = Fraction(97, 100) * Fraction(80, 100), Fraction(3, 100)

    def on(plain, with_discovery):
        return (failed * plain + discovered * with_discovery) / 100

    assert {name: Fraction(chance) for name, chance in odds["endings"].items()} == {
        "report": Fraction(97, 100) * Fraction(20, 100),
        "failed": on(40, 15),
        "compromised": on(25, 25),
        "imprisoned": on(20, 20),
        "confessed": on(5, 5),
        "turncoat": on(5, 5),
        "dead": on(5, 5 + 25),
        "planted": 0,
    }
    assert (odds["table"], odds["discovered"], odds["days"]) == ("1/5", "3/100", [7, 7])


def test_the_fee_is_owed_for_any_report(game):
    line = "mission odds Mira Blackspire --category simple --fee 300 --advance 100 --gm"
    odds = game.json(line, "--counterspies")
    reports = sum(Fraction(odds["endings"][each]) for each in ("report", "planted", "turncoat"))
    assert Fraction(odds["expected_cost"]) == 100 + 200 * reports


def test_players_odds_rest_on_stated_assumptions(game, mira):
    mira.send(options="--precautions strong")
    line = "mission odds Mira Blackspire --category difficult"
    before = game.path.read_bytes()
    assert "assumes minimal precautions and no counterspies" in game.says(line)
    guessed, true = game.json(f"{line} --precautions strong"), game.json(f"{line} --gm")
    assert guessed["endings"] == true["endings"] != game.json(line)["endings"]
    assert game.path.read_bytes() == before


def test_the_game_masters_odds_know_of_traps_and_turncoats(game, mira):
    line = "mission odds Mira Blackspire --category simple --gm"
    mira.send()
    mira.fails(36)
    assert Fraction(game.json(line)["endings"]["imprisoned"]) > Fraction(9, 10)
    mira.send()
    mira.week(91, 1, 1, 1, 100, 81, 6, 1)
    assert game.json(line)["endings"]["turncoat"] == "1/1"


def test_the_longest_mission_has_exact_odds(game):
    line = "mission odds Mira Blackspire --category extraordinary --days 1000 --precautions strong"
    assert sum(map(Fraction, game.json(line, "--gm")["endings"].values())) == 1


def test_players_can_weigh_a_target_before_anyone_is_sent_there(game):
    met, unmet = (f"mission odds Mira {name} --category simple" for name in ("Blackspire", "Moon"))
    assert game.json(met)["endings"] == game.json(unmet)["endings"]
