"""Scenes in status, log, audit, verify, rulings, undo, replay and the recap."""

import pytest

from spyledger.domain.scenes.events import TYPES

RULE = "--reason 'We checked' --gm"


@pytest.fixture
def saga(play):
    """A scene in which everything happens."""
    for line in (
        "thresholds 2,5,7,10",
        "edge Mira stealth=1",
        "start Mira --at Blackspire --zone Gate=Lock --zone Yard --zone Hall --rolls 3,8",
        "watcher Sentry --zone 1",
        "watcher Hound --zone 3 --seen",
        "watcher Cook --zone 2",
        "move --grade pass",
        "failsafe 'A cat yowls'",
        "watch Cook --obscurity complete",
        "watch Cook --grade pass",
        "failsafe 'A pot boils over'",
        "pretend",
        "spine Cook --grade critical-pass",
        "failsafe 'A bell rings'",
        "attack Sentry --damage 4 --rolls 1,2,9",
        "stash --grade pass",
        "attack Cook --save --lethal --grade fail",
        "found",
        "hide 'In a barrel'",
        "hunt --grade pass",
        "reroll 'Drops a boot' --grade pass",
        "watcher Hound --gone",
        "overcome 'Picks the lock'",
        "end chase",
    ):
        play(f"scene {line}")
    return play


def test_status_lists_open_scenes(play):
    play.begin()
    assert "Mira at Blackspire. Outside, with 3 zones ahead." in play.says("status")
    assert play.json("status --gm")["awaiting"] == [
        "The scene at Blackspire is yet to be played out."
    ]
    play("scene end withdrawn")
    assert play.json("status")["scenes"] == []


def test_a_whole_scene_is_logged_audited_verified_replayed_and_recapped(saga):
    events = saga.json("log --gm")["events"]
    assert {each["type"] for each in events} >= set(TYPES)
    assert "A cat yowls" in saga("log --agent Mira --target Blackspire")
    for roll in (each["cause"] for each in events if each["type"] == "scenes.graded"):
        expected = "consistent" if roll == "w1-mira-pretend" else "table-dice"
        assert saga.json(f"audit {roll} --gm")["grade"] == expected, roll
    saga("week advance")
    assert "Everything matches" in saga("verify --gm")
    assert "d10 1, 2 and 9" in saga("replay")
    recap = saga.says("recap")
    for told in ("A cat yowls", "Mira knocked out Sentry", "Mira killed Cook", "hunt", "chase"):
        assert told in recap


def test_every_secret_of_a_scene_can_be_revealed(saga):
    roll = "w1-sentry-secret-perception-1.1"
    assert saga.json(f"audit {roll}")["grade"] == "sealed"
    saga(f"reveal {roll}")
    assert saga.json(f"audit {roll}")["grade"] == "table-dice"
    saga("reveal --all")
    assert saga.scene("") == saga.scene()
    assert "Everything matches" in saga("verify")


def test_an_audit_gives_the_chance_beforehand(play):
    play.begin()
    play.meet_sentry()
    play("scene attack Sentry")
    # 1 - (6/10) ** 3
    assert "pass or better was 78.4%" in play.says("audit w1-mira-attack")


def test_undo_takes_back_one_move_and_the_same_move_gets_the_same_dice(play):
    play.begin()
    play("scene watcher Sentry --zone 1")
    before, first = play.scene(), play.roll("move")
    play("undo --reason slip")
    assert play.scene() == before
    assert play.roll("move") == first


def test_undo_reopens_a_scene_and_its_action(play):
    play("declare Mira sabotage Blackspire --approach covert-entry")
    play.begin("--stand-in")
    play("scene end fight --captured Mira")
    play("undo --reason slip")
    assert (play.scene()["stands_in_for"], play.agent("Mira")["status"]) == (["Mira"], "available")


def test_a_ruling_changes_the_standing_grade_unless_it_has_been_rerolled(play):
    play.begin(stealth="fail")
    for ruling, grade in (
        ("success", "pass"),
        ("amend --bonus 1", "half-pass"),
        ("failure", "fail"),
    ):
        play(f"ruling w1-mira-stealth {ruling} {RULE}")
        assert play.scene("")["stealth"] == grade
    play("scene reroll noise --grade critical-pass")
    play(f"ruling w1-mira-stealth success {RULE}")
    assert play.scene("")["stealth"] == "critical-pass"
    play("verify --gm")


def test_a_ruling_on_stealth_puts_the_watchers_rolls_in_doubt(play):
    play.begin(stealth="fail")
    roll = play.be_detected()
    assert roll in play(f"ruling w1-mira-stealth success {RULE}")


def test_a_ruled_reroll_of_an_entered_grade_uses_the_stand_in(play):
    play.begin(stealth="fail")
    play(f"ruling w1-mira-stealth reroll --rolls 10 {RULE}")
    assert play.scene("")["stealth"] == "critical-pass"
    play("verify --gm")


def test_rulings_that_mean_nothing_in_a_scene_are_refused(play):
    play.begin()
    roll = play.be_detected()
    assert "as the scene ends" in play.refused(f"ruling {roll} captured {RULE}")
    assert "from 1 to 5" in play.refused(f"ruling {roll} amend --dc 14 {RULE}")
    assert "only a watcher's" in play.refused(f"ruling w1-mira-stealth amend --dc 3 {RULE}")


def test_amending_the_grade_that_a_watcher_had_to_match(play):
    play.begin()
    play("scene watcher Sentry --zone 1")
    roll = play.roll("move --grade pass")["id"]
    play(f"ruling {roll} amend --dc 5 {RULE}")
    assert play.scene("")["detected_by"] == []


def test_a_lifted_detection_gives_its_failsafe_back_and_calls_off_the_hunt(play):
    play.begin()
    first, *_ = play.spend_failsafes()
    play(f"ruling {first} failure {RULE}")
    scene = play.scene("")
    assert (scene["failsafes"], scene["hunted"]) == (1, False)
    assert "Ash sneezes" not in play.says("recap")
    play(f"ruling {first} success {RULE}")
    scene = play.scene("")
    assert (scene["failsafes"], scene["detected_by"]) == (0, [])


def test_a_detection_by_ruling_must_be_answered_wherever_the_party_now_is(play):
    play.begin()
    play("scene watcher Sentry --zone 1")
    roll = play.roll("move --grade fail")["id"]
    play("scene move --overcome somehow")
    play("scene watcher Sentry --zone 3 --seen")
    play(f"ruling {roll} success {RULE}")
    assert "detected by Sentry" in play.refused("scene overcome")
    assert play.watcher("Sentry", "")["zone"] == play.watcher("Sentry")["zone"] == 3


def test_a_ruling_on_a_hunters_earlier_roll_leaves_later_moves_standing(play):
    play.begin(zones=4)
    play.spend_failsafes()
    play("scene watcher Hound --zone 4 --seen")
    roll = play.roll("hunt --grade fail")["id"]
    play("scene hunt --grade pass")
    play("scene hunt --grade pass")
    play(f"ruling {roll} success {RULE}")
    assert play.watcher("Hound", "")["zone"] == play.watcher("Hound")["zone"] == 2


def test_a_ruling_on_an_attack_puts_the_watcher_back_on_their_feet(play):
    play.begin()
    play.meet_sentry()
    play("scene attack Sentry --lethal --grade pass")
    play(f"ruling w1-mira-attack failure {RULE}")
    assert (play.target("Sentry", "")["status"], play.scene("")["detected_by"]) == (
        "active",
        ["Sentry"],
    )


def test_every_roll_can_be_ruled_on_after_the_scene_is_gone_and_its_ending_stands(saga):
    rolls = [e["cause"] for e in saga.json("log --gm")["events"] if e["type"] == "scenes.graded"]
    saga("week advance")
    saga("scene start Mira --at Blackspire --grade pass")
    for roll in rolls:
        saga(f"ruling {roll} reroll {RULE}")
    assert saga.agent("Mira")["suspicion"] == {"Blackspire": 1}
    assert (saga.scene("")["failsafes"], saga.scene("")["detected_by"]) == (3, [])
    assert "Everything matches" in saga("verify --gm")
    assert "chase" in saga("recap")
