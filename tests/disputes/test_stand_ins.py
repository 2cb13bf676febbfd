"""Rulings on a check that settled a placement in place of the week's roll."""

import pytest

from tests import stored


@pytest.fixture
def roll(game):
    """Mira slipped past a watcher, which stood in for her placement."""
    game("declare Mira placement Blackspire")
    game('notice set "Lord Vane" --bonus 0 --activity guard')
    game('notice check "Lord Vane" --dc 30 --agent Mira --stand-in')
    assert (game.agent("Mira")["status"], game.faction("Party")["gold"]) == ("placed", 800)
    events = stored.envelopes(game.path)
    return next(each["cause"] for each in events if each["type"] == "core.roll-keyed")


@pytest.mark.parametrize("weeks", [0, 1])
def test_a_stand_in_that_settles_again_pays_once(game, roll, weeks):
    for _ in range(weeks):
        game("week advance")
    # The roll is the watcher's, so its success is Mira's failure.
    for verdict, status in (("success", "available"), ("failure", "placed"), ("failure", "placed")):
        game(f"ruling {roll} {verdict} --reason Hm")
        for options in ("", "--gm"):
            assert game.agent("Mira", options)["status"] == status
            assert game.faction("Party", options)["gold"] == 800


def test_an_action_that_is_settled_again_is_not_rolled_as_well(game, roll):
    game(f"ruling {roll} success --reason Hm")
    assert game.advance() == []


@pytest.fixture
def unsettled(game):
    """Mira's sneak stood in for her placement, until a reroll left it to the observers again."""
    game("declare Mira placement Blackspire")
    game("covert set Mira --dex 12 --ranks stealth=4")
    game('covert set "Lord Vane" --will 10')
    game('covert sneak Mira --past "Lord Vane" --stand-in --rolls 9,1')
    events = stored.envelopes(game.path)
    roll = next(each["cause"] for each in events if each["type"] == "core.roll-keyed")
    game(f"ruling {roll} reroll --rolls 8,1 --reason Cocked")
    assert game.faction("Party")["gold"] == 1000
    return roll


def test_a_check_cannot_stand_in_for_an_action_that_the_week_has_rolled(game, unsettled):
    game("covert end Mira")
    game("week advance --rolls Mira=1,10")
    game(f"ruling {unsettled} success --reason Mercy")
    assert (game.agent("Mira")["status"], game.faction("Party")["gold"]) == ("available", 800)


def test_a_decision_later_in_the_open_week_still_has_the_last_word(game, unsettled):
    game("suspicion Mira Blackspire --set 0")
    game(f"ruling {unsettled} failure --reason Seen")
    assert not any(game.agent("Mira")["suspicion"].values())
    assert game.faction("Party")["gold"] == 800


def test_a_check_cannot_stand_in_for_an_action_that_another_has_replaced(game, unsettled):
    game("withdraw Mira")
    game("declare Mira surveillance Blackspire --approach casing")
    game(f"ruling {unsettled} success --reason Mercy")
    assert (game.agent("Mira")["status"], game.faction("Party")["gold"]) == ("available", 1000)
