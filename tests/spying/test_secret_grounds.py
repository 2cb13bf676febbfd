"""A players' order is taken although its target has moved in secret."""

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


@pytest.mark.parametrize(
    ("order", "next_step"),
    [
        (f"{KILLING} --vs perception", "--passive perception"),
        ("assassination Abbot --approach covert-entry", "--cr"),
        ("surveillance Abbot --approach deep-cover", "--at Blackspire"),
    ],
)
def test_what_was_never_set_up_is_asked_for_at_once(game, order, next_step):
    game("target add Abbot --creature")
    game("cover set Mira Blackspire")
    assert next_step in game.refused(f"declare Mira {order}")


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


def test_the_game_masters_own_agent_is_refused_at_once(away):
    away('agent add Ghost --level 1 --faction "Black Hand"')
    away("cover set Ghost Blackspire")
    assert "target edit" in away.refused(f"declare Ghost {EAVESDROP}")
