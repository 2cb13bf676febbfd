"""`fate` and `note`, where they meet a secret."""

import pytest

ONE_DAY_UNSEEN = "week advance --secret-rolls Mira=1,1,1"


@pytest.fixture
def away(game):
    game("mission start Mira Blackspire --category simple")
    return game


@pytest.mark.parametrize("fate", ["freed", "ransomed --gold 10", "held --at Blackspire"])
def test_a_refused_fate_does_not_tell_of_a_secret_death(away, fate):
    away(f"{ONE_DAY_UNSEEN},100,99,1")
    assert "dead" not in away.refused(f"fate Mira {fate}")
    assert "is dead" in away.refused(f"fate Mira {fate} --gm")


def test_a_note_stays_with_a_secret_roll_that_the_players_have_seen_the_end_of(away):
    away(f"{ONE_DAY_UNSEEN},1")
    (note,) = away.json("note 'At the new moon' --on w1-mira-mission")["events"]
    assert note["cause"] == "w1-mira-mission"


def test_a_note_does_not_point_at_a_roll_that_the_players_have_seen_nothing_of(away):
    away(f"{ONE_DAY_UNSEEN},100,99,1")
    (note,) = away.json("note 'No word yet' --on w1-mira-mission")["events"]
    assert note["cause"] is None
