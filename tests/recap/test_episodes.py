"""Missions, scenes and covert work, as the recap weaves them in."""

import pytest

from tests.recap.conftest import in_order, threads

SEND = "mission start Mira Blackspire --category simple"
# One day on site, unseen, and the attempt misses. Then the failure table and the alarm's d4.
IMPRISONED = "week advance --secret-rolls Mira=1,1,1,100,70,1"
KILLED = "week advance --secret-rolls Mira=1,1,1,100,100,1"
VIEWS = pytest.mark.parametrize("view", ["", "--gm"])


def story(game, options=""):
    """All but where things stand."""
    return " ".join([*threads(game, options).values(), *game.json(f"recap {options}")["meanwhile"]])


def test_a_mission_is_told_with_its_goal_and_hangs_open(game):
    game(f'{SEND} --travel 30 --goal "Count the guards"')
    game("week advance")
    told = threads(game)["Mira's mission at Blackspire"]
    assert in_order(told, "left on a simple mission", "Count the guards")
    assert "begun in week 1, is not over" in game.says("recap")
    assert "<title>Mission: Blackspire, since week 1</title>" in game("recap --format html")


def test_a_range_tells_only_its_own_weeks_of_a_mission(game):
    game(f"{SEND} --travel 4")
    game("week advance --secret-rolls Mira=1,1,1,1")
    game("week advance")
    assert story(game, "--from 2") == "In week 2, Mira came home with a report."


def test_a_retry_is_told_as_one(game):
    game(SEND)
    game("week advance --secret-rolls Mira=1,1,1,100,1")
    game("mission retry Mira")
    assert in_order(story(game), "left on", "came home with nothing", "once more")


@VIEWS
@pytest.mark.parametrize("revealed", [False, True])
def test_a_death_on_a_mission_is_told_once(game, view, revealed):
    game(SEND)
    game(KILLED)
    if revealed:
        game("reveal w1-mira-mission")
    assert ("Mira died" in story(game)) is revealed
    game("fate Mira killed")
    assert story(game, view).count("Mira died") == 1
    assert list(threads(game, view)) == ["Mira's mission at Blackspire"]


@VIEWS
@pytest.mark.parametrize("revealed", [False, True])
def test_a_capture_on_a_mission_is_told_once_and_with_its_rescue(game, view, revealed):
    game("agent add Tobin --level 4")
    game(SEND)
    game(IMPRISONED)
    if revealed:
        game("reveal w1-mira-mission")
    game("fate Mira interrogated")
    game("declare Tobin extraction Blackspire --approach covert-entry --rescue Mira")
    game("week advance --rolls Tobin=1,20")
    (told,) = threads(game, view).values()
    assert in_order(told, "left on", "into the hands", "interrogated", "Tobin", "Mira was free")
    assert told.count("into the hands") == 1


def test_a_silent_spy_is_rescued_in_the_chapter_of_the_mission(game):
    game("agent add Tobin --level 4")
    game(SEND)
    game(IMPRISONED)
    game("declare Tobin extraction Blackspire --approach covert-entry --rescue Mira")
    game("week advance --rolls Tobin=1,20")
    assert list(threads(game)) == ["Mira's mission at Blackspire, and the rescue of Mira"]


def test_a_secret_mission_is_marked(game):
    game('agent add Crow --level 1 --faction "Black Hand"')
    game("mission start Crow Blackspire --category simple")
    assert list(threads(game, "--gm")) == ["Crow's mission at Blackspire (secret)"]


@VIEWS
def test_a_takedown_in_a_scene_is_told_once(game, view):
    game('declare Mira surveillance "Lord Vane" --approach shadowing')
    game("week advance --rolls Mira=1,20")
    game('declare Mira assassination "Lord Vane" --approach covert-entry')
    game("scene start Mira --stand-in --zones 1 --grade pass")
    game('scene watcher "Lord Vane" --zone 1')
    game("scene move --secret-rolls 1,1")
    game('scene attack "Lord Vane" --damage 4 --lethal --rolls 9,9,9')
    game('scene move --overcome "Walks away"')
    (told,) = threads(game, view).values()
    assert in_order(told, "shadowed", "Mira killed Lord Vane", "Walks away", "a bid to assassinate")
    assert story(game, view).count("killed") == 1


def test_a_scene_that_settles_a_placement_begins_the_story_of_the_cover(game):
    game('declare Mira placement Blackspire --identity "Sister Alys"')
    game("scene start Mira --stand-in --zone Gate --grade pass")
    game("scene move")
    game('scene move --overcome "Sings a hymn"')
    game('note "The abbess is blind" --on w1-mira-stealth')
    told = threads(game)["Mira inside Blackspire"]
    assert told.startswith("In week 1, Mira set out")
    assert in_order(told, "past Gate", "reached the goal", "abbess", "as Sister Alys")


def test_a_failure_in_the_open_week_hinders_the_next(game):
    game("declare Mira sabotage Blackspire --approach covert-entry")
    game("scene start Mira --stand-in --zones 1 --grade fail")
    game("scene watcher Sentry --zone 1")
    game("scene move --secret-rolls 10,10")
    game("scene end chase")
    assert "with Blackspire in week 2, it will be at a disadvantage" in game.says("recap")


def test_an_insiders_reports_are_told_as_one(game):
    game("mission start Mira Blackspire --category extraordinary --days 1 --reports simple")
    # Each attempt is unseen (d100, d10) and succeeds (d100). A d8 gives the next one's days.
    game("week advance --secret-rolls Mira=1,1,1,2,1,1,1,2,1,1,1,8")
    assert in_order(story(game), "won a place inside Blackspire", "the latest of two reports")


def test_a_false_report_is_told_only_behind_the_screen(game):
    game(f"{SEND} --counterspies")
    game(IMPRISONED)
    assert in_order(story(game, "--gm"), "learned who had sent Mira", "report was false")
    assert story(game).endswith("Mira came home with a report.")
