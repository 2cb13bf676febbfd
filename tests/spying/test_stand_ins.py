"""A scene that settles a declared action in place of the week's roll."""

import pytest

from tests.spying.play import (
    BURGLARY,
    CAPTURE,
    CASING,
    HOLDS,
    KILLING,
    PLACEMENT,
    SABOTAGE,
    SUCCESS,
    attempt,
    gain,
    maintain,
)

CAUGHT = "fight --captured Mira"


def play_out(game, ending):
    game("scene start Mira --stand-in --zones 1 --grade pass")
    if ending == "success":
        game("scene move")
        game("scene overcome")
    return game.says(f"scene end {ending}")


def test_a_settled_action_is_not_rolled_and_is_the_weeks_one(game):
    game(f"declare Mira {SABOTAGE}")
    play_out(game, "success")
    assert "played out already: success" in game.says("week plan")
    game.refused("withdraw Mira")
    game.refused(f"declare Mira {CASING}")
    assert game.advance() == []


@pytest.mark.parametrize("screen", ["", "--gm"])
def test_the_plan_says_which_roll_an_open_scene_replaces(game, screen):
    gain(game, "fast hands")
    game(f"declare Mira {SABOTAGE}")
    game(f"declare Mira {BURGLARY}")
    game("scene start Mira --stand-in --zones 1 --grade pass")
    operation, fast_hands = game.json(f"week plan {screen}")["checks"]
    assert "A scene stands in for it" in operation["obstacle"]
    assert fast_hands["obstacle"] is None
    assert "A scene stands in for it" in game.says(f"week plan {screen}")
    game("scene end withdrawn")
    assert "stands in" not in game.says(f"week plan {screen}")


def test_the_plan_says_that_a_secret_scene_makes_its_action_wait(game):
    game("faction add Rivals")
    game("agent add Shade --level 3 --faction Rivals")
    game(f"declare Shade {SABOTAGE}")
    before = game("week plan")
    game("scene start Shade --stand-in --zones 1 --grade pass")
    assert "so the action waits a week" in game.says("week plan --gm")
    assert game("week plan") == before


def test_a_failure_draws_one_suspicion_and_opens_the_window(game):
    game(f"declare Mira {SABOTAGE} --repeat")
    play_out(game, "chase")
    game.advance()
    assert game.agent("Mira")["suspicion"] == {"Blackspire": 1}
    assert game.advance("--rolls Mira=1,14,14")[0]["mode"] == "disadvantage"


def test_a_capture_costs_the_agent_any_papers(game):
    game(f"declare Mira {SABOTAGE} --written")
    assert "can read all" in play_out(game, CAUGHT)
    assert game.agent("Mira")["status"] == "captured"


def test_a_placement_is_paid_once_and_first_maintained_the_week_after(game):
    game(f"declare Mira {PLACEMENT}")
    play_out(game, "success")
    assert game.json("odds Mira placement Blackspire --weeks 1")["forecast"][0]["placed"] == "1/1"
    assert game.advance() == []
    assert maintain(game, HOLDS)["id"] == "w2-mira-maintenance"
    assert game.faction("Party")["gold"] == 800


def test_an_assassination_strikes_as_a_rolled_one_would(game):
    game(f"declare Mira {KILLING}")
    play_out(game, "success")
    assert game.target("Lord Vane")["status"] == "eliminated"


def test_a_rescue_frees_the_captive(game):
    game("agent add Bo --level 1")
    attempt(game, CASING, CAPTURE, "Bo")
    game("declare Mira extraction Blackspire --approach covert-entry --rescue Bo")
    play_out(game, "success")
    assert game.agent("Bo")["status"] == "available"


@pytest.mark.parametrize(("ending", "kinds"), [("chase", ["fast-hands"]), (CAUGHT, [])])
def test_fast_hands_is_still_rolled_unless_it_ended_in_capture(game, ending, kinds):
    gain(game, "fast hands")
    game(f"declare Mira {SABOTAGE}")
    game(f"declare Mira {BURGLARY}")
    play_out(game, ending)
    assert [check["kind"] for check in game.advance(f"--rolls Mira={SUCCESS}")] == kinds
