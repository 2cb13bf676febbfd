"""A faction's proficiency bonus, bought by the month."""

import pytest

from tests.spying.play import CASING, attempt

BUY = 'counterspy buy "Black Hand"'


def dcs(game, weeks):
    """The DC that Mira meets at Blackspire in each of the coming weeks."""
    game(f"declare Mira {CASING} --repeat --modifier 30:sure")
    met = [check["dc"] for check in game.advance(f"--weeks {weeks}")]
    game("withdraw Mira")
    return met


def gold(game):
    return game.faction("Black Hand")["gold"]


@pytest.mark.parametrize(
    ("pb", "cost"), [(3, 1000), (4, 2000), (5, 5000), (6, 10000), (7, 20000), (8, 50000)]
)
def test_the_price_of_a_month(game, pb, cost):
    game('gold "Black Hand" --add 30000')
    game(f"{BUY} --pb {pb}")
    assert gold(game) == 50000 - cost
    assert attempt(game, CASING, "1,20")["dc"] == 12 + pb


def test_it_holds_four_weeks_a_month_from_the_week_of_purchase(game):
    game.advance()
    game(f"{BUY} --pb 4 --months 2")
    assert dcs(game, 9) == [16] * 8 + [14]
    assert gold(game) == 16000


def test_a_month_is_as_long_as_the_campaign_says(blank):
    blank("init Short --month-weeks 2")
    blank('faction add "Black Hand"')
    blank("agent add Mira --level 1")
    blank('target add Blackspire --location --faction "Black Hand"')
    blank(f"{BUY} --pb 3")
    assert dcs(blank, 3) == [15, 15, 14]


def test_it_guards_each_of_the_factions_targets_and_lowers_none(game):
    game('target add Dragon --creature --cr 17 --faction "Black Hand"')
    game("target add Guest --creature --cr 1 --at Blackspire")
    game(f"{BUY} --pb 4")
    pbs = {each["name"]: each["pb"] for each in game.json("status --gm")["targets"]}
    assert pbs == {"Blackspire": 4, "Lord Vane": 4, "Dragon": 6, "Guest": 2}


def test_it_leaves_a_passive_score_alone(game):
    game('target edit "Lord Vane" --passive insight=12')
    game(f"{BUY} --pb 6")
    order = 'surveillance "Lord Vane" --approach shadowing --vs insight'
    assert attempt(game, order, "1,20")["dc"] == 12


def test_of_two_purchases_the_higher_counts_while_it_lasts(game):
    game(f"{BUY} --pb 5")
    assert "already covers 4 weeks" in game.says(f"{BUY} --pb 3 --months 2")
    assert dcs(game, 9) == [17] * 4 + [15] * 4 + [14]


def test_no_lapse_awaits_the_game_master_while_another_purchase_holds(game):
    game(f"{BUY} --pb 3")
    game(f"{BUY} --pb 4 --months 2")
    game.advance("--weeks 4")
    assert game.json("status --gm")["awaiting"] == []
    game.advance("--weeks 4")
    assert game.json("status --gm")["awaiting"] == ["Black Hand's counter-spying has lapsed."]


def test_it_renews_until_the_purse_cannot(game):
    game(f"{BUY} --pb 6 --renew")
    assert dcs(game, 10) == [18] * 8 + [14] * 2
    assert gold(game) == 0


@pytest.mark.parametrize("first", ["--renew", ""])
def test_bought_twice_it_renews_once(game, first):
    game(f"{BUY} --pb 3 {first}")
    game(f"{BUY} --pb 3 --renew")
    assert dcs(game, 9) == [15] * 9
    assert gold(game) == 20000 - 2000 - 2000


def test_a_stopped_renewal_runs_its_course(game):
    game(f"{BUY} --pb 3 --renew")
    game('counterspy stop "Black Hand"')
    assert dcs(game, 5) == [15] * 4 + [14]
    game.refused('counterspy stop "Black Hand"')
