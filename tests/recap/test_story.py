import re
from pathlib import Path

import pytest

from tests.recap.conftest import in_order, threads

WATCH = "declare Mira surveillance Blackspire --approach casing"


def test_a_cover_is_followed_from_placement_to_its_end(saga):
    cover = threads(saga)["Mira inside Blackspire"]
    assert in_order(cover, "as Sister Alys", "Find the ledgers", "under the altar", "slipped")


def test_a_capture_is_told_with_its_rescue(saga):
    told = threads(saga)["Against Blackspire, and the rescue of Tobin"]
    assert in_order(told, "sabotage", "capture", "interrogated", "Mira", "Tobin was free")


def test_a_range_that_begins_in_captivity_says_since_when(saga):
    told = threads(saga, "--from 5")["The rescue of Tobin"]
    assert told.startswith("Tobin had been a captive of Blackspire since week 4.")


def test_a_rescue_closes_its_chapter(game):
    game("agent add Tobin --level 4")
    game(WATCH)
    game("week advance --rolls Mira=1,1")
    game("declare Tobin extraction Blackspire --approach covert-entry --rescue Mira")
    game("week advance --rolls Tobin=1,20")
    game(WATCH)
    game("week advance --rolls Mira=1,20")
    assert list(threads(game)) == ["The capture and rescue of Mira", "Eyes on Blackspire"]


def test_a_captivity_with_no_rescue_is_told_with_its_capture(game):
    game(WATCH)
    game("week advance --rolls Mira=1,6")
    game("fate Mira ransomed --gold 300")
    (told,) = threads(game).values()
    assert in_order(told, "capture", "Mira was ransomed for 300 gp.")
    assert game.json("recap")["meanwhile"] == []


def test_a_hunt_is_followed_to_the_fight_and_its_end(game):
    game('target edit "Lord Vane" --cr 3')
    game('declare Mira surveillance "Lord Vane" --approach shadowing')
    game("week advance --rolls Mira=1,17")
    game('declare Mira assassination "Lord Vane" --approach covert-entry')
    game("week advance --rolls Mira=1,17")
    assert "The fight with Lord Vane is yet to be played out." in game.json("recap")["open"]
    game('fate "Lord Vane" killed')
    assert in_order(threads(game)["The hunt for Lord Vane"], "shadowed", "a fight", "was killed")
    assert game.json("recap")["open"] == []


def test_the_closest_call_is_the_roll_nearest_to_a_worse_outcome(saga):
    # Failure by 7 is one point from capture. The rescue, at 20 against 19, was two from failure.
    call = saga.json("recap")["closest_call"]
    assert call["id"] == "w3-tobin-operation"
    assert "One point less would have meant capture." in call["text"]
    assert "Two points less would have meant failure." in saga.says("recap --from 5")


def test_a_capture_that_magic_averted_is_the_closest_call_of_all(game):
    game(WATCH)
    game("week advance --rolls Mira=1,14")
    game(f'{WATCH} --with "modify memory"')
    game("week advance --rolls Mira=1,2")
    assert "Without Modify Memory" in game.json("recap")["closest_call"]["text"]


def test_the_longest_odds_are_those_of_the_least_likely_success(saga):
    odds = saga.json("recap")["longest_odds"]
    assert (odds["id"], odds["success"]) == ("w5-mira-operation", "1/10")  # 19 or 20


def test_a_ruling_is_told_as_one_and_beats_no_odds(game):
    game(WATCH)
    game("week advance --rolls Mira=1,2")
    game('ruling w1-mira-operation success --reason "Wrong night"')
    recap = game.says("recap")
    assert "Mira cased Blackspire, by the game master's ruling." in recap
    assert "captive" not in recap
    assert game.json("recap")["longest_odds"] is None


def test_routine_weeks_fold_into_their_tally(game):
    game(f"{WATCH} --repeat")
    for dice in ("1,15", "1,9", "1,15,15", "1,20", "1,13"):
        game(f"week advance --rolls Mira={dice}")
    assert threads(game)["Eyes on Blackspire"] == (
        "From week 1 to week 5, Mira had a standing order to case Blackspire. "
        "Of five attempts, three succeeded; the other two failed and drew suspicion."
    )


@pytest.mark.parametrize("view", ["", "--gm"])
@pytest.mark.parametrize("company", [[], ["Tobin", "Kesh"]])
def test_forty_weeks_of_standing_orders_take_under_a_quarter_of_the_replay(game, company, view):
    game(f'{WATCH} --repeat --with "modify memory" --goal "Count the guards"')
    for name in company:
        game(f"agent add {name} --level 4 --has invisibility")
        game(f"declare {name} sabotage Blackspire --approach covert-entry --repeat")
    game("week advance --weeks 40")
    assert game.json("status")["week"] == 41
    assert len(game(f"recap {view}")) < len(game(f"replay {view}")) / 4


def test_forty_weeks_of_handoffs_from_deep_cover_fold_too(game):
    game("agent edit Mira --level 20 --expertise deception,persuasion,disguise-kit,forgery-kit")
    game("agent edit Mira --abilities int=12,cha=12")
    game("cover set Mira Blackspire")
    game("declare Mira surveillance Blackspire --approach deep-cover --repeat --dc 1 --handoff Owl")
    game("week advance --weeks 40")
    assert "There were 40 handoffs" in game.says("recap")
    assert "40 secret tests" in game.says("recap --gm")
    assert len(game("recap")) < len(game("replay")) / 4


def test_it_ends_with_where_things_stand_and_what_hangs_open(saga):
    then = saga.json("recap --to 4")
    standing = " ".join(then["standing"])
    assert "Mira is under cover at Blackspire as Sister Alys." in standing
    assert "Tobin is a captive of Blackspire." in standing
    assert "Party's purse holds 800 gp." in standing
    assert "Will Tobin get away from Blackspire?" in then["open"]
    assert "Mira and Tobin are at liberty." in saga.says("recap")


def test_a_goal_hangs_open_until_it_is_met(game):
    for dice, unmet in (("1,9", True), ("1,15,15", False)):
        game(f'{WATCH} --goal "Count the guards"')
        game(f"week advance --rolls Mira={dice}")
        assert ("still unmet" in game.says("recap")) is unmet


def test_a_new_agent_is_no_news(game):
    game("week advance")
    game("agent add Wren --level 1")
    assert game.json("recap")["meanwhile"] == []


def test_an_acquisition_is_not_said_to_take_or_leave_unless_its_goal_does(game):
    for goal in ("", '--goal "Plant the letter"'):
        game(f"declare Mira acquisition Blackspire --approach covert-entry {goal}")
        game("week advance --rolls Mira=1,17")
    (told,) = threads(game).values()
    assert in_order(told, "an acquisition at Blackspire", "slip into Blackspire", "the letter")


def test_the_tests_of_a_cover_are_told_before_its_end(game):
    game("cover set Mira Blackspire")
    game("declare Mira sabotage Blackspire --approach deep-cover")
    game("week advance --secret-rolls Mira=1,20,20 --rolls Mira=1,1")
    assert in_order(game.says("recap --gm"), "come through one secret test", "cover was blown")


def test_the_dead_have_no_plans(game):
    game(WATCH)
    assert game.json("recap")["open"] == ["Next, Mira means to case Blackspire."]
    game("fate Mira killed")
    assert game.json("recap")["open"] == []


def test_the_dead_suspect_nobody(game):
    game('suspicion Mira "Lord Vane" --set 2')
    assert "from Lord Vane (level 2)" in " ".join(game.json("recap")["standing"])
    game('fate "Lord Vane" killed')
    assert "suspicion" not in " ".join(game.json("recap")["standing"])


def test_a_range_picks_up_threads_that_began_earlier(saga):
    recap = saga.says("recap --from 2 --to 2")
    assert "Since week 1, Mira had been under cover at Blackspire as Sister Alys." in recap
    assert "under the altar" in recap  # noted in week 3, of week 2's roll
    assert "sabotage" not in recap


def test_one_agent_has_a_recap_of_their_own(saga):
    assert list(threads(saga, "--agent Tobin")) == ["Against Blackspire, and the rescue of Tobin"]
    assert "Mira inside" not in saga("recap --agent Tobin")
    assert "Tobin" not in saga("recap --gm --target Safehouse")


def test_secrets_are_told_only_behind_the_screen(saga):
    players, gm = saga.says("recap"), saga.says("recap --gm")
    for secret in ("Crow", "Black Hand", "lanterns", "trapped", "counter-sp", "secret test"):
        assert secret in gm
        assert secret not in players


def test_revealing_all_tells_the_players_the_whole_story(saga):
    saga("reveal --all")
    assert list(threads(saga)) == [t.removesuffix(" (secret)") for t in threads(saga, "--gm")]
    assert "Count the lanterns" in saga.says("recap")


def test_a_capture_and_its_announcement_are_one_capture(game):
    game('agent add Crow --level 1 --faction "Black Hand"')
    game("target add Safehouse --location --faction Party")
    game("declare Crow surveillance Safehouse --approach casing")
    game("week advance --rolls Crow=1,1")
    game("fate Crow interrogated")
    assert len(threads(game, "--gm")) == 1
    assert "Crow fell into the hands of Safehouse" in game.says("recap")


def test_a_new_campaign_has_a_quiet_recap(blank):
    blank("init Empty --week 31")
    assert "All was quiet in week 31." in blank("recap")
    assert "Empty" in blank("recap --format html")


def test_the_prose_guesses_no_gender_and_never_changes(saga):
    recap = saga("recap --gm")
    assert not re.search(r"\b(he|she|him|his|her|hers)\b", recap, re.IGNORECASE)
    assert saga("recap --gm") == recap


@pytest.mark.parametrize(
    ("options", "start"),
    [
        ("story.txt", "Previously"),
        ("story.md", "## Previously"),
        ("story.HTML", "<!doctype html>"),
        ("story.md --format discord", "**Previously"),
        ("story.html --json", "<!doctype html>"),
    ],
)
def test_a_file_takes_the_format_that_its_name_implies(saga, options, start):
    name = options.split()[0]
    assert name in saga(f"recap --output {options}")
    assert Path(name).read_text(encoding="utf-8").startswith(start)


def test_output_never_overwrites(saga):
    Path("story.md").write_text("mine")
    saga.refused("recap --output story.md")
    saga.refused("recap --output campaign.spyledger")
    assert "no folder" in saga.refused("recap --output nowhere/story.md")
    assert Path("story.md").read_text() == "mine"


def test_text_is_not_passed_off_as_a_pdf(saga):
    assert "dossier.html" in saga.refused("recap --output story.pdf")
    assert not Path("story.pdf").exists()
