"""Exact odds on random agents, against icepool."""

import random
from dataclasses import replace
from fractions import Fraction

import pytest
from icepool import Die

from tests.odds import oracle
from tests.spying.book import ACTIONS, DEEP, Check, Spy, random_spy


def odds_in(data):
    return {outcome: Fraction(data[outcome]) for outcome in oracle.OUTCOMES}


def enlist(game, rng, name, operation, approach, dc):
    """A random agent's check, and the options that it needs."""
    spy, terms, familiar = random_spy(rng), [], None
    if rng.random() < 0.3:
        spy = replace(spy, has=(*spy.has, "find familiar"))
        familiar, terms = Spy(1, random_spy(rng).scores), ["--familiar", f"{name}Owl"]
        game(f"agent add {name}Owl", *familiar.options)
    game(f"agent add {name}", *spy.options)
    return Check(spy, operation, approach, dc, familiar=familiar), terms


@pytest.mark.parametrize("seed", range(3))
def test_any_order_and_the_best_have_icepools_odds(game, seed):
    rng = random.Random(seed)
    for number, (operation, approach) in enumerate([*ACTIONS, ("placement", DEEP)]):
        check, terms = enlist(game, rng, f"A{number}", operation, approach, rng.randint(10, 24))
        if rng.random() < 0.3:
            check, terms = replace(check, hindered=True), [*terms, "--disadvantage", "rain"]
        target = "Blackspire" if operation == "placement" else "lord-vane"
        asked = f"odds A{number} {operation} {target} --approach {approach} --dc {check.dc} --gm"
        slots = rng.sample(check.pool, 4)
        given = game.json(asked, *terms, "--slots", ",".join(slots))
        assert (given["slots"], odds_in(given)) == (slots, oracle.chances(check, slots))
        best = game.json(asked, *terms)
        assert odds_in(best) == oracle.best_of_24(check)[1] == oracle.chances(check, best["slots"])


@pytest.mark.parametrize("setting", ["lost", "kept"])
def test_the_forecast_is_icepools(blank, setting):
    rng = random.Random(setting)
    blank(f"init Odds --month-weeks 2 --slipped-cover {setting}")
    blank("faction add Guild --gold 12000 --pb 3")
    blank("target add Hall --location --faction Guild")
    blank("counterspy buy Guild --pb 5 --renew")  # the purse pays for two months
    dcs = [17, 17, 17, 17, 15, 15]
    for number in range(10):
        placement, terms = enlist(blank, rng, f"A{number}", "placement", DEEP, dcs[0])
        told = blank.json(f"odds A{number} placement Hall --weeks 6 --gm", *terms)
        first = oracle.chances(placement, told["slots"]).values()
        start = Die(["placed", "never_placed", "captured"], times=[int(p * 115200) for p in first])
        upkeeps = [replace(placement, operation="maintenance", dc=dc) for dc in dcs[1:]]
        weeks = [start, *oracle.cover(upkeeps, told["slots"], kept=setting == "kept", start=start)]
        assert [each["dc"] for each in told["forecast"]] == dcs
        for ours, theirs in zip(told["forecast"], weeks, strict=True):
            for key in ("placed", "slipped", "captured", "never_placed"):
                assert Fraction(ours[key]) == theirs.probability(key), (placement, key)
