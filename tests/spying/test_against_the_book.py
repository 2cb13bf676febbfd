"""Random agents with physical dice, against a second reading of the rules."""

import random
from dataclasses import replace

import pytest

from tests.spying.book import DEEP, POOLS, Check, Spy, random_spy

AGENTS = 12


def enlist(game, rng, name):
    """Adds a random agent with a random order, and gives that week's checks with their slots."""
    spy = random_spy(rng)
    operation, approach = rng.choice([each for each in POOLS if each[0] != "maintenance"])
    pb, terms, checks = rng.randint(2, 9), [], {}
    check = Check(spy, operation, approach, 12 + pb, hindered=rng.random() < 0.3)
    game(f"agent add {name}", *spy.options)
    kind = "--creature --cr 30 --at Castle" if operation != "placement" else "--location"
    game(f"target add {name}Mark --pb {pb} {kind}")
    if check.has("find familiar"):
        check = replace(check, familiar=Spy(1, random_spy(rng).scores, ("stealth",)))
        game(f"agent add {name}Owl", *check.familiar.options)
        terms += ["--familiar", f"{name}Owl"]
    if approach == DEEP and operation != "placement":
        upkeep = Check(spy, "maintenance", DEEP, 14)
        checks["--secret-rolls"] = upkeep, rng.sample(upkeep.pool, 4)
        game(f"cover set {name} Castle --slots", ",".join(checks["--secret-rolls"][1]))
    terms += ["--disadvantage", "rain"] if check.hindered else []
    terms += ["--slots", ",".join(rng.sample(check.pool, 4))] if rng.random() < 0.5 else []
    game(f"declare {name} {operation} {name}Mark --approach {approach}", *terms)
    slots = tuple(game.json("week plan")["checks"][-1]["slots"])
    if "--slots" not in terms:
        worth = replace(check, dc=14).worth_of_orders()  # the players have seen no DC there
        assert worth[slots] == max(worth.values())
    return checks | {"--rolls": (check, slots)}


@pytest.mark.parametrize("seed", range(4))
def test_a_week_comes_out_as_a_reader_of_the_rules_would_work_it(blank, seed):
    rng, dice, expected = random.Random(seed), [], {}
    blank("init Random")
    blank("target add Castle --location")
    for name in (f"A{number}" for number in range(AGENTS)):
        for option, (check, slots) in enlist(blank, rng, name).items():
            faces, said = check.play(slots, rng)
            dice.append(f"{option} {name}={','.join(map(str, faces))}")
            expected[name, check.operation] = said
            if said["outcome"] != "success":
                break
    checks = {(each["agent"], each["operation"]): each for each in blank.advance(" ".join(dice))}
    assert checks.keys() == expected.keys()
    for made, said in expected.items():
        assert {key: checks[made][key] for key in said} == said, made
