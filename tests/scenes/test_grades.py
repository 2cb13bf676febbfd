"""The stand-in d10, the standing grade, and rerolls."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from spyledger.domain.scenes.chances import of_each_grade

GRADES = ["critical-fail", "fail", "half-pass", "pass", "critical-pass"]
BY_FACE = ["critical-fail", *["fail"] * 3, *["half-pass"] * 2, *["pass"] * 3, "critical-pass"]
START = "start Mira --at Blackspire --zones 3"


def test_the_stand_in_grades_1_then_2_to_4_then_5_to_6_then_7_to_9_then_10(play):
    play.begin()
    rolled = [play.roll(f"reroll noise --rolls {face}")["result"] for face in range(1, 11)]
    assert rolled == BY_FACE


def test_stealth_is_rolled_as_the_scene_begins_and_then_stands(play):
    assert play.roll(f"{START} --rolls 6")["kind"] == "stealth"
    play("scene move")
    assert play.rolls("move --overcome somehow") == []
    assert play.scene()["stealth"] == "half-pass"


def test_each_level_of_advantage_or_disadvantage_is_one_more_die(play):
    play.begin()
    assert play.roll("reroll noise --edge 1 --rolls 3,7")["result"] == "pass"
    assert play.roll("reroll noise --edge 2 --rolls 3,10,7")["result"] == "critical-pass"
    assert play.roll("reroll noise --edge -1 --rolls 3,7")["result"] == "fail"
    assert play.roll("reroll noise --edge -2 --rolls 3,1,7")["result"] == "critical-fail"
    assert "too few dice" in play.refused("scene reroll noise --edge 1 --rolls 3")
    assert "from -2 to 2" in play.refused("scene reroll noise --edge 3")


@pytest.mark.parametrize(
    ("party", "faces", "grade"),
    [
        ("Mira Bo", "10,5", "half-pass"),
        ("Mira Bo Cy", "10,1,7", "pass"),
        ("Mira Bo Cy Di", "10,1,7,3", "fail"),
    ],
)
def test_a_group_rolls_together_and_takes_its_lower_median(play, party, faces, grade):
    play("agent add Cy --level 1")
    play("agent add Di --level 1")
    assert play.roll(f"start {party} --at Blackspire --zones 1 --rolls {faces}")["result"] == grade


def test_grades_from_the_table_go_by_name_in_order_or_to_the_whole_group(play):
    def each(line):
        return [roller["grade"] for roller in play.roll(line)["rollers"]]

    assert each("start Mira Bo --at Blackspire --zones 1 --grade half-pass") == ["half-pass"] * 2
    assert each("reroll noise --grade fail,pass") == ["fail", "pass"]
    assert each("reroll noise --grade Bo=fail --grade Mira=pass") == ["pass", "fail"]
    assert "covers 1 of the 2" in play.refused("scene reroll noise --grade Bo=fail")
    assert "Leave out pass" in play.refused("scene reroll noise --grade fail,fail,pass")
    assert "No roll calls for" in play.refused("scene reroll noise --grade fail --rolls 3,4")
    assert "Did you mean" in play.refused("scene reroll noise --grade pas")


def test_ask_prompts_for_each_die(play):
    told = play.json(f"scene {START} --ask --edge 1", input="2\n8\n")
    assert told["checks"][0]["rollers"][0]["d10"] == [2, 8]


def test_a_reroll_is_binding_and_needs_a_complication(play):
    play.begin(stealth="critical-pass")
    assert "complication is empty" in play.refused("scene reroll ' '")
    assert "at a price: Drops a boot." in play.says("scene reroll 'Drops a boot' --rolls 1")
    assert play.scene()["stealth"] == "critical-fail"


def test_a_reroll_can_come_at_any_time_but_lifts_no_detection(play):
    play.begin()
    play.be_detected()
    play("scene reroll noise --rolls 10")
    assert play.scene()["detected_by"] == ["Sentry"]


def test_the_thresholds_are_set_for_the_campaign(play):
    play("scene thresholds 3,4,5,9")
    play.begin()
    rolled = [play.roll(f"reroll noise --rolls {face}")["result"] for face in (2, 3, 4, 8, 9)]
    assert rolled == GRADES
    assert play.json("scene thresholds")["chances"]["0"]["pass"] == "2/5"


@pytest.mark.parametrize("typed", ["2,5,7", "1,5,7,10", "2,5,5,10", "2,5,7,11", "7,5,3,2"])
def test_thresholds_must_leave_a_face_for_each_grade(play, typed):
    assert "four rising numbers" in play.refused(f"scene thresholds {typed}")


def test_edges_are_remembered_on_agents_and_watchers(play):
    play("scene edge Mira stealth=1")
    play("scene edge 'Lord Vane' perception=2")
    assert play.level(START) == 1
    assert play.level("reroll noise --edge 2") == 2
    play("scene watcher 'Lord Vane' --zone 1 --activity idle")
    assert play.level("move") == 1
    assert play.json("scene edge Mira")["edges"] == {"stealth": 1}
    assert "never rolls spine" in play.refused("scene edge Mira spine=1")
    assert "from -2 to 2" in play.refused("scene edge Mira force=3")
    assert "is a location" in play.refused("scene edge Blackspire perception=1")


@pytest.mark.parametrize("levels", [(0,), (2,), (-2,), (1, -1), (0, 0, -1), (0, 0, 0, 0)])
def test_the_chances_match_a_count_of_every_throw(levels):
    def ranks(level):
        throws = product(range(10), repeat=1 + abs(level))
        return [GRADES.index(BY_FACE[min(t) if level < 0 else max(t)]) for t in throws]

    medians = Counter(sorted(t)[(len(t) - 1) // 2] for t in product(*map(ranks, levels)))
    counted = {GRADES[rank]: Fraction(ways, medians.total()) for rank, ways in medians.items()}
    assert of_each_grade(levels, (2, 5, 7, 10)) == counted


@pytest.mark.parametrize(
    ("grades", "said"),
    [
        ("Cook=pass", "Cook does not roll in this move"),
        ("pass,fail", "gives 2 grades, but this move has only 1 roll. Leave out fail."),
    ],
)
def test_a_grade_that_no_roll_takes_is_refused_with_the_reason(play, grades, said):
    play.begin()
    play("scene watcher Sentry --zone 1")
    play("scene watcher Cook --zone 2")
    assert said in play.refused(f"scene move --grade {grades}")


def test_dice_are_typed_as_they_are_read_and_for_whoever_rolls(play):
    (roll,) = play.rolls("start Mira,Bo --at Blackspire --zones 1 --rolls 0,5")
    assert [each["grade"] for each in roll["rollers"]] == ["critical-pass", "half-pass"]
    play("scene watcher Sentry --zone 1")
    assert play.roll("move --rolls 9,4")["result"] == "fail"
