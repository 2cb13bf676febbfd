"""Missions in the mechanisms that every rule system shares."""

import pytest

ROLL = "w1-mira-mission"


def rule(game, verdict, roll=ROLL):
    return game.says(f"ruling {roll} {verdict} --reason Misread --gm")


def test_a_mission_is_in_status_log_replay_and_recap(game, mira):
    mira.send(options="--travel 5")
    mira.succeeds()
    assert "Mira, simple mission to Blackspire: away, 7 days gone." in game.says("status")
    assert "On the way home. Word arrives in week 2." in game.says("status --gm")
    assert "begun in week 1, is not over" in game.says("recap")
    game("week advance")
    for report in ("log --agent Mira", "replay", "mission show Mira"):
        assert "Mira comes home from Blackspire on day 11, with a report." in game.says(report)
        assert "d8" not in game.says(report)
        assert "d8" in game.says(report, "--gm")
    assert "Mira came home with a report." in game.says("recap")
    assert "left on a simple mission" in game.says("recap --format html")
    assert mira.mission("--week 1")["status"] == "away"


def test_a_revealed_week_is_proven_from_its_seal(game, mira):
    game.path.unlink()
    for line in ("init Fair", "agent add Mira --level 4", "target add Blackspire --location"):
        game(line)
    mira.send("difficult")
    checkpoint = game.json("week seal --witness Ana")["checkpoint"]
    game("week advance --word Ana=owlbear")
    audit = f"audit {ROLL} --checkpoint {checkpoint} --word Ana=owlbear"
    assert game.json(audit)["grade"] == "sealed"
    game(f"reveal {ROLL}")
    assert game.json(audit)["grade"] == "proven"
    assert "A difficult task takes 5d8 days." in game.says(audit)


@pytest.mark.parametrize("secret", [ROLL, "--all"])
def test_a_reveal_shows_the_truth(game, mira, secret):
    mira.send(options="--counterspies")
    mira.fails(61, 1)
    assert "false" not in game.says("mission show Mira")
    game(f"reveal {secret}")
    assert "report is false: it was planted" in game.says("mission show Mira")
    game("verify")


def test_a_ruling_of_success_frees_the_spy_and_brings_the_report(game, mira):
    mira.send(options="--fee 300")
    mira.fails(96, 4)
    rule(game, "success")
    assert (mira.truly, mira.mission()["status"]) == ("available", "reported")
    assert game.faction("Party")["gold"] == 700
    assert game.json("status --gm")["guards"] == []
    game("verify --gm")


def test_a_ruling_of_capture_takes_back_the_report_the_fee_and_the_level(game, mira):
    mira.send(options="--fee 300 --regular")
    mira.succeeds()
    rule(game, "captured")
    assert (mira.truly, mira.seemingly) == ("captured", "on-mission")
    assert game.faction("Party")["gold"] == 1000
    game("fate Mira freed")
    assert "level 1 regular spy" in mira.send()
    game("verify --gm")


def test_a_ruling_changes_only_the_last_attempt_of_an_insiders_week(game, mira):
    mira.send("extraordinary", "--days 1 --reports simple")
    mira.week(1, 1, 20, 1, 1, 1, 100, 96, 1)
    rule(game, "success")
    assert (mira.truly, mira.mission()["reports"]) == ("on-mission", 2)
    assert mira.week(7, 1, 1)["ending"] == "report"
    game("verify --gm")


def test_an_amendment_adds_to_the_chance_of_success(game, mira):
    mira.send()
    mira.week(1, 1, 1, 70, 1)
    assert "no DC" in game.refused(f"ruling {ROLL} amend --dc 10 --reason Misread")
    rule(game, "amend --bonus 5")
    assert mira.mission()["status"] == "reported"
    assert "65%, +5 by ruling" in game.says(f"audit {ROLL} --gm")


def test_a_reroll_plays_the_week_again(game, mira):
    mira.send()
    mira.fails(96, 1)
    rule(game, "reroll --secret-rolls 1,1,1,1")
    assert mira.mission()["status"] == "reported"
    game("verify --gm")


def test_a_week_on_the_road_has_no_outcome_to_rule_on(game, mira):
    mira.send(options="--travel 9")
    mira.week()
    assert "No attempt ended" in game.refused(f"ruling {ROLL} success --reason Mercy")


def test_word_that_a_late_ruling_makes_overdue_comes_at_once(game, mira):
    mira.send(options="--travel 4")
    mira.fails(61, 1)
    game("week advance")
    rule(game, "success")
    assert "on day 15, with a report" in game.says("week advance")


def test_undo_takes_back_a_week_and_then_the_mission(game, mira):
    before = game.json("status --gm")
    mira.send("difficult", "--fee 300 --advance 100 --precautions strong")
    first = game.advance()
    game("undo --reason Hasty")
    assert game.advance() == first
    game("undo --reason Hasty")
    game("undo --reason Hasty")
    assert game.json("status --gm") == before


def test_a_long_campaign_of_missions_verifies_and_is_exported(game):
    for number, category in enumerate(["simple", "difficult", "extraordinary --days 9"] * 3):
        game(f"agent add Spy{number} --level {2 * number + 1}")
        game(f"mission start Spy{number} Blackspire --travel {number} --category {category}")
    game("week advance --weeks 20")
    game("verify --gm")
    game("export backup.jsonl --gm")
    assert game("mission list --gm --campaign backup.jsonl") == game("mission list --gm")
    game("reveal --all")
    game("verify")
    assert game.json("mission list")["missions"] == game.json("mission list --gm")["missions"]


def test_a_ruling_reaches_a_spy_who_is_still_on_the_road_home(game, mira):
    mira.send(options="--travel 13")
    mira.week()
    mira.fails(1)
    mira.week()
    rule(game, "success", "w2-mira-mission")
    assert "on day 27, with a report" in game.says("week advance")
    game("verify --gm")


def test_a_fee_is_typed_as_gold_is_printed(game):
    line = "mission start Mira Blackspire --category simple --fee 1,000 --advance 300gp"
    assert "The fee is 1,000 gp, 300 gp of it in advance." in game.says(line)
