"""The step-die roll, its odds, and the scores that go into it."""

from fractions import Fraction

import icepool
import pytest

from spyledger.domain.covert.chances import chances
from spyledger.domain.covert.skills import Numbers
from tests.covert.play import check

LADDER = {
    -5: (-1, 1, 20),
    -4: (-1, 1, 12),
    -3: (-1, 1, 8),
    -2: (-1, 1, 6),
    -1: (-1, 1, 4),
    0: (0, 0, 1),
    1: (1, 1, 4),
    2: (1, 1, 6),
    3: (1, 1, 8),
    4: (1, 1, 12),
    5: (1, 1, 20),
    6: (1, 2, 20),
    7: (1, 3, 20),
}


@pytest.mark.parametrize(("step", "rung"), [*LADDER.items(), (-9, LADDER[-5]), (11, LADDER[7])])
def test_each_step_has_its_situation_die_and_the_ends_hold(game, step, rung):
    sign, dice, sides = rung
    faces = ",".join(map(str, [10, *[sides] * dice]))
    made = check(game, f"roll Mira stealth --step {step} --rolls {faces}")
    assert made["total"] == 10 + sign * dice * sides
    if dice:
        refusal = game.refused(f"covert roll Mira stealth --step {step} --rolls 10,{sides + 1}")
        assert f"d{sides}" in refusal


@pytest.mark.parametrize(
    ("options", "degree"),
    [
        ("--score 15 --rolls 3", "amazing"),
        ("--score 15 --rolls 4", "good"),
        ("--score 15 --rolls 7", "good"),
        ("--score 15 --rolls 8", "ordinary"),
        ("--score 15 --rolls 15", "ordinary"),
        ("--score 15 --rolls 16", "failure"),
        ("--score 25 --step -5 --rolls 20,20", "critical-failure"),
        ("--score 15 --step 2 --rolls 19,6", "failure"),
        ("--score 4 --step 4 --rolls 1,12", "ordinary"),
        ("--score 4 --step 5 --rolls 1,12", "failure"),
        ("--score 12 --step 4 --rolls 1,2", "amazing"),
    ],
)
def test_the_degrees_of_success(game, options, degree):
    assert check(game, f"roll Mira stealth {options}")["degree"] == degree


@pytest.mark.parametrize("step", LADDER)
def test_the_odds_agree_with_an_independent_dice_library(step):
    sign, dice, sides = LADDER[step]
    for score in (0, 3, 12, 17, 30):

        def degree(control, shift, score=score):
            total = control + sign * shift
            if control == 20:
                return "critical-failure"
            if total <= score:
                return (
                    "amazing"
                    if total * 4 <= score
                    else "good"
                    if total * 2 <= score
                    else "ordinary"
                )
            return "ordinary" if control == 1 and step < 5 else "failure"

        die = icepool.map(degree, icepool.d20, max(dice, 1) @ icepool.d(sides))
        ours = {str(name): chance for name, chance in chances(score, step).items() if chance}
        assert ours == {name: die.probability(name) for name in die.outcomes()}


def test_odds_need_no_campaign(blank):
    # Of the 120 throws of d20 + d6, 3 total at most 3, 15 at most 6, and 51 at most 12.
    odds = blank.json("covert odds --score 12 --step 2")
    degrees = ("amazing", "good", "ordinary", "failure", "critical-failure")
    assert [Fraction(odds[each]) * 120 for each in degrees] == [3, 12, 36, 63, 6]
    assert not blank.path.exists()
    assert "score cannot be -1" in blank.refused("covert odds --score -1")


@pytest.mark.parametrize(
    ("numbers", "score", "step"),
    [
        ("--ranks conceal=3", 16, 0),
        ("--broad covert-ops", 13, 1),
        ("--ranks stealth=1", 13, 1),
        ("--broad awareness", 6, 1),
    ],
)
def test_a_specialty_the_broad_skill_and_no_training(game, numbers, score, step):
    game("covert set Mira --untrained covert-ops")
    game(f"covert set Mira --dex 13 {numbers}")
    made = check(game, "roll Mira conceal")
    assert (made["score"], made["step"]) == (score, step)


def test_an_agent_starts_with_the_abilities_on_the_sheet(game):
    game("agent add Tam --level 1 --abilities dex=16,wis=13")
    shown = game.json("covert show Tam")
    assert (shown["skills"]["stealth"]["score"], shown["resistance"]) == (8, 2)


def test_resistance_by_ability_score():
    table = [-2] * 4 + [-1] * 2 + [0] * 4 + [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5]
    assert [Numbers({"will": will}).resistance().amount for will in range(1, 22)] == table


@pytest.mark.parametrize(("rank", "step"), [(3, 0), (4, -1), (7, -1), (8, -2), (11, -2), (12, -3)])
def test_improved_stealth_and_disguise_count_only_their_highest_benefit(game, rank, step):
    game(f"covert set Mira --ranks stealth={rank},disguise={rank},conceal={rank}")
    feats = ("hide Mira", "sneak Mira", "shadow Mira Sentry", "disguise Mira", "conceal Mira map")
    assert [check(game, each)["step"] for each in feats] == [step, step, step, step, 0]
