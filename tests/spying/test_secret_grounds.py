"""A players' order is taken whatever lies behind the screen, and meets the truth at the roll."""

import pytest

from tests.spying.play import HOLDS, KILLING, SABOTAGE, SUCCESS, attempt

EAVESDROP = 'surveillance "Lord Vane" --approach deep-cover'


def warnings(game):
    return game.says("status --gm"), game.says("week plan --gm")


@pytest.fixture
def away(game):
    """Lord Vane has left Blackspire in secret."""
    game("target add Harbour --location")
    game('target edit "Lord Vane" --at Harbour')
    return game


def test_without_the_passive_score_the_usual_dc_applies(game):
    game(f"declare Mira {KILLING} --vs perception")
    assert all("no passive Perception" in said for said in warnings(game))
    assert "no passive" not in game("status") + game("week plan")
    assert game.advance()[0]["dc"] == 14


def test_a_score_that_is_added_in_time_counts(game):
    game("reveal --all")  # which leaves the players with numbers that can go out of date
    game(f"declare Mira {KILLING} --vs perception")
    game('target edit "Lord Vane" --passive perception=19')
    assert not any("no passive" in said for said in warnings(game))
    assert game.advance()[0]["dc"] == 19


def test_without_a_level_the_victim_is_surprised(game):
    game("target add Abbot --creature")
    game("declare Mira assassination Abbot --approach covert-entry")
    assert all("needs Abbot's level or CR" in said for said in warnings(game))
    game.advance(f"--rolls Mira={SUCCESS}")
    assert game.target("Abbot")["status"] == "surprised"


def test_a_standing_order_waits_for_its_target_to_come_within_reach(away):
    away("cover set Mira Blackspire")
    away(f"declare Mira {EAVESDROP} --repeat")
    assert all("will be skipped" in said for said in warnings(away))
    assert [c["kind"] for c in away.advance(f"--secret-rolls Mira={HOLDS}")] == ["maintenance"]
    away('target edit "Lord Vane" --at Blackspire')
    assert away.advance(f"--secret-rolls Mira={HOLDS}")[-1]["target"] == "Lord Vane"


def test_fast_hands_cannot_rob_someone_who_is_elsewhere(away):
    away(f"declare Mira {SABOTAGE}")
    theft = 'acquisition "Lord Vane" --approach covert-entry --with fast-hands'
    assert attempt(away, theft, SUCCESS)["kind"] == "operation"
    assert "not in the same place" in away.says("week show")


def test_a_rescue_at_the_captors_old_home_is_skipped(away):
    away("agent add Bo --level 1")
    away('fate Bo held --at "Lord Vane"')
    away("declare Mira extraction Blackspire --approach covert-entry --rescue Bo")
    assert away.advance() == []


@pytest.mark.parametrize("order", [EAVESDROP, f"{KILLING} --vs perception"])
def test_the_game_masters_own_agent_is_refused_at_once(away, order):
    away('agent add Ghost --level 1 --faction "Black Hand"')
    away("cover set Ghost Blackspire")
    assert "target edit" in away.refused(f"declare Ghost {order}")
