"""Every row of the perception rules, through `notice score`."""

import pytest

CONCENTRATING = "--concentration 5 --concentration-ranks"


def scored(blank, options):
    return blank.json(f"notice score {options}")


@pytest.mark.parametrize(
    ("activity", "normal", "hustling"),
    [
        ("guard", 10, 10),
        ("walking", 5, 10),
        ("busy", 0, 3),
        ("passive", 0, 0),
        ("combat", -5, -5),
        ("threatened", -10, -10),
    ],
)
def test_the_take_for_each_activity_and_pace(blank, activity, normal, hustling):
    assert scored(blank, f"--bonus 4 --activity {activity}")["score"] == normal + 4
    assert scored(blank, f"--bonus 4 --activity {activity} --hustling")["score"] == hustling + 4
    assert not blank.path.exists()


@pytest.mark.parametrize(("action", "boost"), [("standard", 10), ("move", 8), ("swift", 5)])
@pytest.mark.parametrize(("activity", "take"), [("combat", -5), ("threatened", -10)])
def test_four_ranks_take_ten_in_combat_and_stay_distracted(blank, action, boost, activity, take):
    options = f"--activity {activity} --active {action}"
    assert scored(blank, f"{options} --ranks 4")["score"] == take + boost
    assert scored(blank, f"{options} --ranks 3")["score"] is None


def test_the_chance_of_an_active_check(blank):
    # d20 + 3 - 5 meets 10 on a 12 or more.
    assert (
        scored(blank, "--bonus 3 --activity combat --active standard --dc 10")["chance"] == "9/20"
    )


@pytest.mark.parametrize(
    ("options", "take"),
    [
        (f"--activity busy {CONCENTRATING} 1", 5),
        (f"--activity busy --hustling {CONCENTRATING} 1", 8),
        (f"--activity walking {CONCENTRATING} 1", 5),
        (f"--activity combat {CONCENTRATING} 5", 0),
        (f"--activity threatened {CONCENTRATING} 5", 0),
        (f"--activity guard --sense 15 --dowsing 0 {CONCENTRATING} 1", 0),
    ],
)
def test_sure_concentration_removes_the_distraction(blank, options, take):
    assert (scored(blank, options)["score"], scored(blank, options)["rolled"]) == (take, False)


@pytest.mark.parametrize(
    ("options", "chance"),
    [
        (f"--activity busy {CONCENTRATING} 0 --dc 5", "11/20"),
        ("--activity busy --concentration 4 --concentration-ranks 1 --dc 5", "1/2"),
        (f"--activity combat {CONCENTRATING} 4 --dc 0", "11/20"),
    ],
)
def test_otherwise_concentration_is_rolled_against_fifteen(blank, options, chance):
    assert scored(blank, options)["chance"] == chance


@pytest.mark.parametrize(
    ("reach", "doing", "take"),
    [
        (60, "guard --hustling", 10),
        (60, "guard", 5),
        (60, "passive", 0),
        (60, "walking", 0),
        (60, "walking --hustling", 0),
        (60, "busy", 0),
        (60, "combat", 0),
        (15, "guard", 10),
        (15, "guard --hustling", 10),
        (15, "walking --hustling", 10),
        (15, "walking", 0),
        (15, "busy", -5),
        (15, "busy --hustling", -5),
        (15, "combat", -5),
    ],
)
def test_blindsense_uses_dowsing_and_costs_perception(blank, reach, doing, take):
    both = scored(blank, f"--bonus 4 --dowsing 7 --sense {reach} --activity {doing}")
    assert (both["blindsense"], both["score"]) == (take + 7, -5 + 4)


def test_sensing_never_improves_on_being_threatened(blank):
    assert scored(blank, "--dowsing 7 --sense 15 --activity threatened")["score"] == -10


def test_an_action_goes_to_blindsense_while_sensing(blank):
    options = "--ranks 4 --dowsing 7 --dowsing-ranks 4 --sense 15 --activity combat"
    both = scored(blank, f"{options} --active standard")
    assert (both["blindsense"], both["score"]) == (10 - 5 + 7, -5)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--activity gaurd", "Did you mean guard?"),
        ("--activity busy --active standard", "only in combat"),
        ("--sense 30 --dowsing 1", "15 or 60"),
        ("--sense 15", "needs a Dowsing bonus"),
        ("--concentration-ranks 2", "need its bonus"),
        ("--bonus 101", "from -100 to 100"),
    ],
)
def test_what_the_rules_do_not_allow_is_refused(blank, options, reason):
    assert reason in blank.refused(f"notice score {options}")
