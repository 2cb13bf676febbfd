"""Missions from departure to the last word, through the real commands."""

import pytest


def gold(game):
    return game.faction("Party", "")["gold"]


def test_a_mission_takes_the_road_there_its_days_and_the_road_back(game, mira):
    mira.send("difficult", "--travel 8")
    assert mira.week()["steps"] == []
    assert mira.week(2, 2, 2, 2, 2)["steps"][0]["number"] == 10  # begun on day 9
    assert mira.week(1, 1, 1, 40)["outcome"] == "success"  # checks on days 15 and 18
    assert mira.seemingly == "on-mission"
    assert "on day 26, with a report" in game.says("week advance")
    assert (mira.seemingly, mira.truly) == ("available", "available")


def test_the_advance_is_paid_at_once_and_the_rest_with_the_report(game, mira):
    mira.send(options="--fee 300 --advance 100")
    assert gold(game) == 900
    mira.succeeds()
    assert gold(game) == 700


def test_a_fee_that_the_purse_cannot_pay_is_owed_until_it_can(game, mira):
    mira.send(options="--fee 300")
    game("gold Party --spend 800")
    mira.succeeds()
    assert (gold(game), mira.mission()["owed"]) == (200, 300)
    game("gold Party --add 150")
    game("week advance --weeks 2")
    assert (gold(game), mira.mission()["owed"]) == (50, 0)


def test_a_regular_spy_starts_at_level_1_and_gains_one_a_mission_to_8(mira):
    levels = []
    for options in ["--regular", *[""] * 8]:
        mira.send(options=options)
        levels.append(mira.mission()["level"])
        mira.succeeds()
    assert levels == [1, 2, 3, 4, 5, 6, 7, 8, 8]


def test_a_failure_earns_no_level_and_no_fee(game, mira):
    mira.send(options="--regular --fee 300 --advance 100")
    mira.fails(35)
    game("mission retry Mira")
    assert (mira.mission()["level"], mira.mission()["attempt"], gold(game)) == (1, 2, 900)
    mira.succeeds()
    assert gold(game) == 700


@pytest.mark.parametrize("again", ["retry Mira", "start Mira Blackspire --category simple"])
def test_after_36_to_60_any_further_attempt_risks_the_trap(game, mira, again):
    mira.send()
    mira.fails(36)
    game(f"mission {again}")
    assert mira.week(90, 1)["ending"] == "imprisoned"
    assert (mira.truly, mira.seemingly) == ("captured", "on-mission")


def test_the_trap_waits_only_at_that_target(game, mira):
    mira.send()
    mira.fails(36)
    game('mission start Mira "Lord Vane" --category simple')
    assert mira.succeeds()["ending"] == "report"


@pytest.mark.parametrize(
    ("dice", "truly", "exposed"),
    [((61, 1), "captured", False), ((81, 3, 1), "captured", True), ((96, 1), "dead", False)],
)
def test_a_lost_spy_is_only_silence(game, mira, dice, truly, exposed):
    mira.send()
    mira.fails(*dice)
    assert (mira.truly, mira.seemingly) == (truly, "on-mission")
    assert ("Who sent Mira is known to Blackspire" in game.says("status --gm")) == exposed
    assert game.json("week seal")["rolls"] == ["w2-mira-mission"]
    assert not game.json("week advance --weeks 3")["stopped_early"]
    assert "To the players: away" in game.says("mission list --gm")


def test_a_public_fate_ends_the_wait(game, mira):
    mira.send()
    mira.fails(96, 1)
    game("week advance --weeks 2")
    assert "spyledger fate Mira killed" in game.says("status --gm")
    game("fate Mira killed")
    assert game.json("status --gm")["awaiting"] == []
    assert mira.mission()["status"] == "dead"
    assert game.json("week seal")["rolls"] == []


@pytest.mark.parametrize(
    "hiring",
    [
        "mission guard Blackspire --counterspies",
        "mission guard Blackspire --precautions strong",
        'counterspy buy "Black Hand" --pb 3',
    ],
)
def test_counterspies_plant_a_report_and_trace_the_sponsor(game, mira, hiring):
    game(hiring)
    mira.send()
    assert mira.fails(61, 1)["ending"] == "planted"
    assert mira.mission()["status"] == "reported"
    assert mira.mission("--gm")["truth"]["false_reports"] == 1
    assert game.target("Blackspire")["disposition"] == {"Party": "hostile"}
    assert "latest report is false" in game.says("status --gm")


def test_counterspies_leave_when_the_counter_spying_lapses(game, mira):
    game('counterspy buy "Black Hand" --pb 3')
    game("week advance --weeks 4")
    mira.send()
    assert mira.fails(61, 1)["ending"] == "imprisoned"


def test_a_creature_has_the_guard_of_its_place(game):
    game("mission guard Blackspire --precautions strong")
    odds = game.json('mission odds Mira "Lord Vane" --category simple --gm')
    assert (odds["precautions"], odds["counterspies"]) == ("strong", True)


def test_a_false_report_comes_on_the_day_that_the_true_one_would(game, mira):
    mira.send("difficult", "--counterspies")
    assert mira.week(4, 4, 4, 4, 4, 100, 30, 1)["ending"] == "planted"
    mira.week()
    assert "on day 20, with a report" in game.says("week advance")


def test_a_turncoat_never_reports_truly_on_that_side_again(game, mira):
    mira.send()
    mira.fails(81, 5, 1)
    game('mission start Mira "Lord Vane" --category simple')
    mira.week(3)
    assert mira.mission("--gm")["truth"]["false_reports"] == 1
    game("target add Harbour --location")
    game("mission start Mira Harbour --category simple")
    mira.succeeds()
    assert mira.mission("--gm")["truth"]["false_reports"] == 0


def rescue(game):
    game("agent add Bo --level 1")
    game("declare Bo extraction Blackspire --approach covert-entry --rescue Mira")
    return game.says("week advance --rolls Bo=1,20")


def test_an_extraction_frees_a_spy_imprisoned_here(game, mira):
    mira.send()
    mira.fails(61, 1)
    assert "Mira is rescued by Bo" in rescue(game)
    assert (mira.truly, mira.seemingly) == ("available", "available")
    assert game.json("week seal")["rolls"] == []


def test_an_extraction_finds_nobody_when_the_spy_is_dead(game, mira):
    mira.send()
    mira.fails(96, 1)
    assert "finds no Mira" in rescue(game)
    assert mira.seemingly == "on-mission"


def test_a_prisoner_freed_behind_the_screen_walks_home(game, mira):
    mira.send(options="--travel 2")
    mira.fails(61, 1)
    game("fate Mira freed --secret")
    assert "on day 9, with nothing to report" in game.says("week advance")


def test_a_spy_recalled_on_the_road_turns_back(game, mira):
    mira.send(options="--travel 30")
    mira.week()
    game("mission recall Mira")
    assert "on day 14, with nothing to report" in game.says("week advance")


def test_a_recall_does_not_dodge_the_risk_of_the_days_already_spent(game, mira):
    mira.send("extraordinary", "--days 30 --travel 4")
    mira.week()
    game("mission recall Mira")
    assert mira.week(99, 9, 50, 1)["ending"] == "imprisoned"


def test_a_recall_does_not_stop_a_report_on_its_way(game, mira):
    mira.send(options="--travel 5")
    mira.succeeds()
    game("mission recall Mira")
    assert "on day 11, with a report" in game.says("week advance")


def get_inside(mira, options=""):
    mira.send("extraordinary", f"--days 7 --fee 100 {options}")
    assert mira.week(1, 20)["ending"] == "report"


def test_an_insider_sends_simple_and_difficult_reports_until_recalled(game, mira):
    get_inside(mira)
    assert (mira.seemingly, gold(game)) == ("on-mission", 900)
    # Two days at 65%, then five at 40%.
    played = mira.week(2, 1, 1, 65, 1, 1, 1, 1, 1, 1, 1, 40)["steps"]
    attempts = [(s["day"], s["task"], s["number"]) for s in played if s["test"] == "success"]
    assert attempts == [(9, "simple", 65), (14, "difficult", 40)]
    game("mission recall Mira")
    mira.week()
    assert (mira.seemingly, mira.mission()["reports"], gold(game)) == ("available", 3, 900)


@pytest.mark.parametrize(("failure", "trap"), [(35, ()), (36, (91,))])
def test_an_insider_who_fails_lies_low_until_told_to_retry(game, mira, failure, trap):
    get_inside(mira, "--reports simple")
    mira.fails(failure)
    assert mira.mission()["status"] == "stalled"
    assert mira.week()["steps"] == []
    game("mission retry Mira")
    assert mira.week(*trap, 7, 1, 1)["ending"] == "report"


def test_a_letter_outlives_its_writer(game, mira):
    mira.send("extraordinary", "--days 1 --travel 5")
    mira.week(1, 1, 20, 1, 1, 1, 100, 96, 1)
    assert mira.truly == "dead"
    assert "On day 11, word comes that Mira is inside" in game.says("week advance")


def test_the_game_masters_spies_are_wholly_secret(game):
    before = game.json("status")
    game('agent add Rat --level 1 --faction "Black Hand"')
    game("target add Camp --location")
    game("mission start Rat Camp --category simple --fee 50")
    assert game.json("status") == before
    assert game.json("week seal")["rolls"] == []
    assert "Rat" not in game("week advance --secret-rolls Rat=1,1,1,1") + game("log")
    assert game.faction("Black Hand")["gold"] == 19_950
