"""Audit and verify know no rule system by name, so every system's rolls must pass through them."""

import pytest

from tests.driver import Game
from tests.proof import stranger
from tests.proof.forgery import events_of, findings, forged, report
from tests.proof.sampler import play_everything


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    return play_everything(Game(tmp_path_factory.mktemp("all") / "campaign.spyledger"))


def rolls_of(game):
    """One roll for each kind of plan."""
    return {e["type"]: e["cause"] for e in events_of(game, secrets=True) if "roll" in e["data"]}


def test_every_systems_rolls_recompute_for_both_audiences(everything, tmp_path):
    systems = {kind.partition(".")[0] for kind in rolls_of(everything)}
    assert systems == {"spying", "missions", "scenes", "notice", "covert"}
    for gm in ("", "--gm"):
        everything(f"export {gm}", path := tmp_path / f"copy{gm}.jsonl")
        assert report(Game(path), f"verify {gm}")["findings"] == []
        for roll, grade in stranger.grades(path).items():
            assert report(Game(path), f"audit {roll} {gm}")["grade"] == grade, roll


def test_a_roll_outside_the_weeks_plan_says_that_no_seal_stands_behind_it(everything):
    audit = everything.json(f"audit {rolls_of(everything)['covert.check-planned']}")
    assert any("outside a week's plan" in reason for reason in audit["reasons"])


def test_a_changed_die_is_found_in_every_system(everything, blank):
    events = events_of(everything, secrets=True)
    first_dice = {e["cause"]: e["data"] for e in events[::-1] if e["type"] == "core.dice-rolled"}
    for die in first_dice.values():
        die["faces"][0] = die["faces"][0] % die["sides"] + 1
    game = forged(events)
    for roll in first_dice:
        assert "is recorded as" in findings(report(game, f"audit {roll} --gm")), roll
