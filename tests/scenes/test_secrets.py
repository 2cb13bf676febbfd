"""What the players learn of a scene."""

import re

import pytest

from tests.scenes.conftest import Play

MOVES = [
    "scene show",
    "scene attack Lurker",
    "scene watch Lurker",
    "scene stash Lurker",
    "scene attack Lurkr",
    "scene move",
    "scene watch",
    "scene stash Dozer",
    "scene found Dozer",
    "scene move --overcome somehow --grade Sentry=critical-pass",
    "scene failsafe cat --watcher Lurker",
    "scene failsafe cat",
    "scene attack Sentri",
    "scene attack Sentry --grade pass",
    "scene found --gather 3",
    "scene show --json",
    "scene end chase",
    "status",
    "log",
    "recap",
]


def heard(game, line):
    result = game.run(line)
    return result.exit_code, re.sub("[0-9a-f]{32,}", "*", result.stdout + result.stderr)


def test_hidden_watchers_who_change_nothing_change_no_output(play, tmp_path):
    play("scene thresholds 2,3,4,10")
    play.begin(stealth="critical-pass")
    other = Play(tmp_path / "other.spyledger")
    other.path.write_bytes(play.path.read_bytes())
    other("scene watcher Lurker --zone 3 --activity busy")
    other("scene watcher Dozer --zone 1 --activity busy")
    for game in (play, other):
        game("scene watcher Sentry --zone 2 --activity busy")
    for line in MOVES:
        assert heard(play, line) == heard(other, line), line
    assert "w1-dozer-secret-perception" in other("log --gm")


def test_a_detection_does_not_count_the_watchers_earlier_rolls(play, tmp_path):
    play.begin()
    play("scene watcher Sentry --zone 2")
    play("scene move")
    other = Play(tmp_path / "other.spyledger")
    other.path.write_bytes(play.path.read_bytes())
    other("scene watch --grade fail")
    again = "scene watch Sentry --obscurity complete"
    assert play(again) == other(again)
    for game in (play, other):
        game("scene move --overcome somehow --grade pass")
    assert play("log") == other("log")


def test_a_watcher_who_is_met_keeps_their_numbers(play):
    play.begin()
    play("scene edge 'Lord Vane' perception=1")
    play("scene watcher 'Lord Vane' --zone 1 --activity busy")
    told = play.json("scene move --secret-rolls 9,9")
    assert (told["checks"], told["scene"]["detected_by"]) == ([], ["Lord Vane"])
    assert not re.search("busy|advantage on", play("log") + play("scene show"))
    assert play.json("scene edge 'Lord Vane'")["edges"] == {}


def test_posting_a_hidden_watcher_answers_under_the_banner(play):
    play.begin()
    assert play.json("scene watcher Cook --zone 1")["gm"]
    assert "gm" not in play.json("scene watcher Cook --seen")


def test_a_guard_of_the_players_own_place_stays_hidden(play):
    play("target add Home --location --faction Party")
    play("scene start Mira --at Home --zones 1")
    play("scene watcher Butler --zone 1")
    assert "Butler" not in play("status") + play("log")


@pytest.mark.parametrize("own_scene", [False, True])
def test_a_scene_of_the_game_masters_agents_is_wholly_secret(play, own_scene):
    play("agent add Wraith --level 5 --faction 'Black Hand'")
    if own_scene:
        play.begin()
    reports = ["status --json", "log", "scene show", "scene show --scene Wraith", "scene hunt"]
    before = [heard(play, line) for line in reports]
    for line in (
        "start Wraith --at Blackspire --zones 2 --grade pass",
        "watcher Sentry --zone 1 --seen --scene Wraith",
        "move --grade pass --scene Wraith",
        "failsafe cat --scene Wraith",
        "attack Sentry --damage 3 --grade pass --scene Wraith",
    ):
        assert play.json(f"scene {line}")["gm"]
    assert [heard(play, line) for line in reports] == before
    play("scene end fight --captured Wraith --scene Wraith")
    assert [heard(play, line) for line in reports] == before
    assert play.agent("Wraith")["status"] == "captured"
    play("verify --gm")


def test_a_party_cannot_mix_the_two_sides(play):
    play("agent add Wraith --level 5 --faction 'Black Hand'")
    assert "all the players' agents" in play.refused(
        "scene start Mira Wraith --at Blackspire --zones 1"
    )
