"""Assassination, capture, fates and rescue."""

import pytest

from tests.spying.play import CAPTURE, CASING, FAILURE, KILLING, SUCCESS, attempt, last_week

RESCUE = "extraction Blackspire --approach covert-entry --rescue Mira"


@pytest.mark.parametrize(
    ("agent", "victim", "status"),
    [
        ("--level 4", "--cr 2", "eliminated"),
        ("--level 5", "--level 3", "surprised"),
        ("--level 1", "--cr 1/2", "eliminated"),
        ("--level 1", "--level 1", "surprised"),
        ("--cr 1/4", "--cr 1/8", "eliminated"),
        ("--cr 0", "--cr 1/8", "surprised"),
        ("--level 4 --gain poisoners-kit", "--cr 3", "eliminated"),
        ("--level 5 --gain poisoners-kit", "--cr 4", "surprised"),
    ],
)
def test_an_assassination_eliminates_up_to_half_the_agents_level(game, agent, victim, status):
    game(f"agent edit Mira {agent}")
    game(f'target edit "Lord Vane" {victim}')
    attempt(game, KILLING, SUCCESS)
    assert game.target("Lord Vane")["status"] == status


def test_a_failed_assassination_leaves_the_target_active(game):
    attempt(game, KILLING, FAILURE)
    assert game.target("Lord Vane")["status"] == "active"


@pytest.mark.parametrize(("fate", "status"), [("killed", "eliminated"), ("survived", "active")])
def test_a_fight_stops_the_weeks_until_fate_records_it(game, fate, status):
    game('target edit "Lord Vane" --cr 3')
    game(f"declare Mira {KILLING}")
    assert len(game.json(f"week advance --weeks 5 --rolls Mira={SUCCESS}")["weeks"]) == 1
    game(f'fate "Lord Vane" {fate}')
    assert game.target("Lord Vane")["status"] == status


def test_nobody_acts_against_the_eliminated(game):
    game("agent add Bo --level 4")
    game(f"declare Mira {KILLING}")
    game(f"declare Bo {KILLING}")
    assert len(game.advance(f"--rolls Mira={SUCCESS}")) == 1
    assert "eliminated" in game.refused(f"declare Bo {KILLING}")


def test_a_capture_stops_the_weeks(game):
    game(f"declare Mira {CASING}")
    assert "Stopped early" in game(f"week advance --weeks 5 --rolls Mira={CAPTURE}")
    assert game.json("status")["week"] == 2


class TestACaptive:
    @pytest.fixture(autouse=True)
    def _taken(self, game):
        game("agent add Bo --level 1")
        attempt(game, CASING, CAPTURE)

    @pytest.mark.parametrize(
        ("fate", "status"),
        [("held", "captured"), ("interrogated", "captured"), ("killed", "dead")],
    )
    def test_takes_no_action(self, game, fate, status):
        game(f"fate Mira {fate}")
        assert game.agent("Mira")["status"] == status
        game.refused(f"declare Mira {CASING}")
        game.refused("cover set Mira Blackspire")

    def test_acts_again_once_freed(self, game):
        game("fate Mira freed")
        assert attempt(game, CASING, SUCCESS)["mode"] == "normal"

    def test_is_ransomed_from_one_purse_to_the_other(self, game):
        game.refused("fate Mira ransomed --gold 1001")
        game("fate Mira ransomed --gold 400")
        assert [game.faction(each)["gold"] for each in ("Party", "Black Hand")] == [600, 20400]
        assert game.agent("Mira")["status"] == "available"

    @pytest.mark.parametrize(("dice", "status"), [(SUCCESS, "available"), (FAILURE, "captured")])
    def test_is_freed_by_a_rescue_that_succeeds(self, game, dice, status):
        attempt(game, RESCUE, dice, "Bo")
        assert game.agent("Mira")["status"] == status

    def test_is_not_freed_by_an_extraction_of_someone_else(self, game):
        attempt(game, "extraction Blackspire --approach covert-entry", SUCCESS, "Bo")
        assert game.agent("Mira")["status"] == "captured"

    def test_is_sought_only_where_held(self, game):
        game("target add Harbour --location")
        said = game.refused("declare Bo extraction Harbour --approach covert-entry --rescue Mira")
        assert "held by Blackspire" in said

    def test_is_rescued_only_once(self, game):
        game("agent add Cy --level 1")
        game(f"declare Bo {RESCUE}")
        game(f"declare Cy {RESCUE}")
        assert len(game.advance(f"--rolls Bo={SUCCESS}")) == 1

    @pytest.mark.parametrize("secret", ["killed", "held --at Harbour"])
    def test_is_not_found_after_a_secret_killing_or_move(self, game, secret):
        game("target add Harbour --location")
        game(f"fate Mira {secret} --secret")
        attempt(game, RESCUE, SUCCESS, "Bo")
        assert "finds no Mira" in last_week(game)
        assert game.agent("Mira", "")["status"] == "captured"


def test_a_rescue_that_is_aimed_at_the_captive_gets_the_right_command(game):
    game("agent add Bo --level 1")
    game("fate Bo held --at Blackspire")
    line = game.refused("declare Mira rescue Bo").partition("Try: spyledger ")[2]
    assert "To rescue Bo" in game.says(line)
