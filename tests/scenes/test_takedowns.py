"""Attacks on the unaware, and bodies."""

import pytest


@pytest.fixture
def yard(play):
    """Mira stands behind an unaware sentry in zone 1."""
    play.begin()
    play.meet_sentry()
    return play


@pytest.mark.parametrize(
    ("option", "status"),
    [("", "knocked-out"), ("--nonlethal", "knocked-out"), ("--lethal", "eliminated")],
)
def test_an_attack_has_double_advantage_and_triple_damage_lethal_or_not(yard, option, status):
    assert "12 damage" in yard(f"scene attack Sentry --damage 4 --rolls 1,7,2 {option}")
    assert yard.target("Sentry", "")["status"] == status
    assert yard.scene()["detected_by"] == []


def test_the_base_damage_is_remembered(yard):
    assert "cannot be 0" in yard.refused("scene attack Sentry --damage 0")
    yard("scene attack Sentry --damage 5 --grade pass")
    yard("scene watcher Cook")
    assert "15 damage" in yard("scene attack Cook --grade pass")


@pytest.mark.parametrize("options", ["--grade half-pass", "--grade pass --tough"])
def test_a_watcher_left_standing_detects_the_party_and_is_no_longer_unaware(yard, options):
    yard(f"scene attack Sentry {options}")
    assert yard.target("Sentry")["status"] == "active"
    assert "detected by Sentry" in yard.refused("scene attack Sentry")


def test_the_unaware_save_at_disadvantage(yard):
    yard("scene watcher Cook")
    assert "one target" in yard.refused("scene attack Sentry Cook")
    yard("scene attack Sentry Cook --save --secret-rolls 10,6,7,8")
    assert yard.target("Sentry", "")["status"] == "knocked-out"
    assert yard.scene("")["detected_by"] == ["Cook"]


def test_in_a_group_the_attacker_is_named(play):
    play.begin(party="Mira Bo")
    play.meet_sentry()
    assert "--by with Mira or Bo" in play.refused("scene attack Sentry")
    assert play.roll("attack Sentry --by bo")["agent"] == "Bo"


def test_a_fallen_watcher_keeps_no_watch_until_they_are_up_again(yard):
    yard("scene attack Sentry --grade pass")
    assert "is knocked out" in yard.refused("scene attack Sentry")
    assert "is knocked out" in yard.refused("scene watcher Sentry --zone 2")
    yard("scene move --overcome somehow")
    assert yard.rolls("watch") == []
    yard("fate Sentry survived")
    assert yard.roll("watch")["target"] == "Sentry"


@pytest.mark.parametrize("skill", ["force", "interface"])
def test_a_force_or_interface_pass_hides_a_body(yard, skill):
    assert "No body" in yard.refused("scene stash")
    assert "not been taken down" in yard.refused("scene stash Sentry --gm")
    yard("scene attack Sentry --grade pass")
    assert yard.roll(f"stash --{skill} --rolls 6")["kind"] == skill
    assert yard.watcher("Sentry", "")["body"] == "in the open"
    yard(f"scene stash --{skill} --rolls 7")
    assert yard.watcher("Sentry", "")["body"] == "hidden"
    assert "has been hidden" in yard.refused("scene found Sentry")


def test_a_body_is_hidden_only_from_its_own_zone(yard):
    yard("scene attack Sentry --grade pass")
    yard("scene move --overcome somehow")
    assert "lies in zone 1" in yard.refused("scene stash")


def test_a_found_body_ends_activity_penalties_but_not_obscurity(yard):
    yard("scene watcher Cook --zone 2 --activity busy")
    yard("scene attack Sentry --grade pass")
    assert yard.json("scene found")["scene"]["on_edge"]
    assert "found already" in yard.refused("scene stash Sentry --gm")
    assert yard.level("move --overcome somehow --obscurity light") == -1


def test_watchers_on_edge_can_group_at_a_choke_point(yard):
    yard("scene watcher Cook --zone 2")
    yard("scene watcher Archer --zone 1 --seen")
    yard("scene attack Sentry --grade pass")
    assert "Cook" not in yard("scene found Sentry --gather 3")
    zones = {each["name"]: each["zone"] for each in yard.scene()["watchers"]}
    assert zones == {"Sentry": 1, "Cook": 3, "Archer": 3}
