"""Detection, range, obscurity, failsafes, the hunt, and Pretend."""

import pytest

GRADES = ["critical-fail", "fail", "half-pass", "pass", "critical-pass"]


@pytest.mark.parametrize("stealth", GRADES)
def test_a_watcher_detects_on_the_same_grade_or_better(play, stealth):
    play.begin(stealth=stealth)
    for name in "ABCDE":
        play(f"scene watcher {name} --zone 1")
    scene = play.json(f"scene move --grade {','.join(GRADES)}")["scene"]
    assert scene["detected_by"] == list("ABCDE"[GRADES.index(stealth) :])


@pytest.mark.parametrize(
    ("obscurity", "levels"),
    [("none", [0, -1, -2]), ("light", [-1, -2, -2]), ("heavy", [-2, -2, -2]), ("complete", [])],
)
def test_activity_and_obscurity_add_to_at_most_double_disadvantage(play, obscurity, levels):
    play.begin()
    for name, activity in (("A", "searching"), ("B", "not-looking"), ("C", "facing-away")):
        play(f"scene watcher {name} --zone 1 --activity {activity}")
    rolls = play.rolls(f"move --obscurity {obscurity}")
    assert [roll["rollers"][0]["level"] for roll in rolls] == levels


def test_complete_obscurity_never_detects(play):
    play.begin(stealth="critical-fail")
    play("scene zone 1 --obscurity complete")
    play("scene watcher Sentry --zone 1 --activity searching")
    assert "Sentry detects nothing" in play.says("scene move --gm")
    assert play.scene()["detected_by"] == []


def test_a_watchers_dice_are_the_secret_rolls(play):
    play.begin()
    play("scene watcher Sentry --zone 1")
    roll = play.roll("move --secret-rolls 10,6")
    assert (roll["result"], roll["outcome"]) == ("half-pass", "failure")


def test_a_watcher_in_the_next_zone_rolls_only_when_asked_and_once_a_zone(play):
    play.begin()
    play("scene watcher Archer --zone 2")
    assert play.rolls("move") == []
    assert play.roll("watch --grade fail")["target"] == "Archer"
    assert play.rolls("watch") == []
    assert "once for each zone" in play.refused("scene watch Archer --gm")
    assert play.roll("move --overcome somehow --grade fail")["target"] == "Archer"


def test_a_watcher_further_off_is_out_of_range(play):
    play.begin()
    play("scene watcher Cook --zone 3 --seen")
    play("scene move")
    play("scene pretend")
    assert play.rolls("watch") == []
    for verb in ("watch", "attack", "spine"):
        assert "Cook is out of range: in zone 3" in play.refused(f"scene {verb} Cook")


def test_a_watcher_can_be_posted_moved_and_taken_out(play):
    play.begin()
    assert "needs a zone" in play.refused("scene watcher Cook")
    assert "is a location" in play.refused("scene watcher Blackspire --zone 1")
    assert "Mira is an agent" in play.refused("scene watcher Mira --zone 1")
    play("scene move")
    play("scene watcher Cook --seen --activity busy")
    play("scene watcher Cook --zone 3")
    assert (play.watcher("Cook", "")["zone"], play.watcher("Cook")["activity"]) == (3, "busy")
    play("scene watcher Cook --gone")
    assert play.scene("")["watchers"] == play.scene()["watchers"] == []


def test_a_detection_must_be_answered_before_anything_else(play):
    play.begin()
    play.be_detected()
    for line in ("move", "overcome", "hide hay", "watch", "attack Sentry", "end withdrawn"):
        assert "detected by Sentry" in play.refused(f"scene {line}")


def test_a_failsafe_needs_a_detection_and_its_narration(play):
    play.begin()
    assert "nothing for a failsafe" in play.refused("scene failsafe cat")
    play.be_detected()
    assert "narration is empty" in play.refused("scene failsafe ''")
    scene = play.json("scene failsafe 'Birds fly off'")["scene"]
    assert (scene["failsafes"], scene["narrations"]) == (2, ["Birds fly off"])
    assert play.target("Sentry")["status"] == "active"
    assert play.agent("Mira")["suspicion"] == {}


def test_a_failsafe_harms_only_if_the_game_master_agrees(play):
    play.begin()
    play.be_detected()
    play("scene failsafe 'A tile falls' --harm knocked-out")
    assert play.target("Sentry", "")["status"] == "knocked-out"


def test_each_detection_costs_one_of_three_shared_failsafes_and_a_fourth_is_refused(play):
    play.begin(party="Mira Bo")
    for name in "ABCD":
        play(f"scene watcher {name} --zone 1")
    play("scene move --grade pass,pass,pass,pass")
    assert "foils C" in play("scene failsafe cat --watcher c")
    assert "no watcher who has" in play.refused("scene failsafe cat --watcher c")
    assert not play.json("scene failsafe dog")["scene"]["hunted"]
    assert "The hunt begins" in play("scene failsafe owl")
    assert "All 3 failsafes are spent" in play.refused("scene failsafe rat")
    assert play.json("scene show")["next"] == [
        f"spyledger scene end {each}" for each in ("chase", "fight", "conversation")
    ]


def test_there_is_no_hunt_while_a_failsafe_is_left(play):
    play.begin()
    assert "3 failsafes left" in play.refused("scene hunt")


def test_a_hunter_moves_one_zone_on_a_pass_or_better(play):
    play.begin(zones=5)
    play.spend_failsafes()
    play("scene watcher Hound --zone 5 --seen")
    zones = []
    for grade in GRADES:
        play(f"scene hunt --grade {grade}")
        zones.append(play.watcher("Hound", "")["zone"])
    assert zones == [5, 5, 5, 4, 3]


def test_a_hunter_follows_from_behind_too(play):
    play.begin()
    play.spend_failsafes()
    play("scene move --overcome somehow")
    play("scene move --overcome somehow")
    play("scene watcher Hound --zone 1")
    play("scene hunt --grade pass")
    assert play.watcher("Hound")["zone"] == 2


@pytest.mark.parametrize(("hides", "level"), [(False, 0), (True, -2)])
def test_a_hunter_in_the_zone_has_no_activity_penalty_unless_the_party_hides(play, hides, level):
    play.begin()
    play.spend_failsafes()
    play("scene watcher Hound --zone 2 --activity busy")
    if hides:
        play("scene hide 'Under the hay'")
    tracks, looks = play.rolls("hunt --grade Hound=pass --grade Hound=fail")
    assert (tracks["kind"], looks["kind"]) == ("tracking", "perception")
    assert looks["rollers"][0]["level"] == level


def test_a_hiding_places_obscurity_is_lost_on_moving(play):
    play.begin()
    play("scene watcher Archer --zone 2 --activity searching")
    play("scene move")
    play("scene hide 'In the fog' --obscurity light")
    assert play.level("watch --grade fail") == -1
    assert play.level("move --overcome somehow --grade fail") == 0


def test_pretend_is_a_second_standing_grade_contested_by_spine(play):
    play.begin(stealth="critical-pass")
    play.meet_sentry("--activity busy")
    assert "has not rolled" in play.refused("scene spine Sentry")
    assert "not been rolled" in play.refused("scene reroll noise --pretend")
    play("scene pretend --rolls 5")
    assert "reroll has its price" in play.refused("scene pretend")
    assert play.roll("spine Sentry --secret-rolls 4")["outcome"] == "failure"
    assert "sees through Mira" in play.says("scene spine Sentry --secret-rolls 6")
    play("scene failsafe 'A bell rings'")
    scene = play.json("scene reroll 'A torn hem' --pretend --rolls 2")["scene"]
    assert (scene["stealth"], scene["pretend"]) == ("critical-pass", "fail")
