"""Beginning a scene, crossing its zones, and drawing them."""

import pytest


def test_the_number_of_zones_is_announced_but_not_their_challenges(play):
    told = play.says("scene start Mira --at Blackspire --zone 'Gate=A portcullis' --zone Hall")
    assert "2 zones to cross" in told
    assert "portcullis" not in told + play("scene show") + play("log")
    assert "challenge: A portcullis." in play.says("scene move")


def test_a_zone_is_left_only_once_its_challenge_is_overcome(play):
    play.begin()
    assert "yet to enter" in play.refused("scene overcome")
    play("scene move")
    assert "yet to overcome zone 1" in play.refused("scene move")
    play("scene overcome")
    assert "overcome already" in play.refused("scene overcome")
    assert play.json("scene move")["scene"]["zone"] == 2


def test_no_zone_can_be_skipped(play):
    play.begin()
    assert "cannot skip zone 1" in play.refused("scene move 2")
    play("scene move")
    assert "cannot skip zone 2" in play.refused("scene move 3 --overcome somehow")
    assert "in zone 1 already" in play.refused("scene move 1")
    assert "has 3 zones" in play.refused("scene move 4")
    assert "goal lies beyond zone 3" in play.refused("scene end success")


def test_the_party_can_go_back_a_zone_and_is_watched_again(play):
    play.begin()
    play.meet_sentry()
    play("scene move --overcome somehow")
    assert play.roll("move 1 --grade fail")["target"] == "Sentry"
    assert play.json("scene move")["scene"]["zone"] == 2


def test_reaching_the_goal_undetected_wins(play):
    play.begin()
    play.cross()
    assert play.scene()["ending"] == "success"
    assert play.agent("Mira")["suspicion"] == {}
    assert "No scene is open" in play.refused("scene move")


def test_a_second_scene_at_a_target_has_the_same_zones_and_posts(play):
    play("scene start Mira --at Blackspire --zone Gate=Lock --zone Hall --grade pass")
    play("scene zone hall --obscurity heavy")
    play("scene watcher Cook --zone Hall --activity busy")
    play.meet_sentry()
    play("scene attack Sentry --lethal --grade pass")
    play("scene end withdrawn")
    play("scene start Bo --at Blackspire")
    scene = play.scene()
    zones = [(zone["name"], zone["challenge"], zone["obscurity"]) for zone in scene["zones"]]
    assert zones == [("Gate", "Lock", "none"), ("Hall", None, "heavy")]
    assert [(w["name"], w["zone"], w["activity"]) for w in scene["watchers"]] == [
        ("Cook", 2, "busy")
    ]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("Mira --zones 2", "needs a place"),
        ("Mira --at Blackspire", "zones are not known"),
        ("Mira --at Blackspire --zones 0", "from 1 to 50"),
        ("Mira --at Blackspire --zones 999999999999", "from 1 to 50"),
        ("Mira --at Blackspire --zones 2 --zone Hall", "both give the zones"),
        ("Mira --at Blackspire --zone Hall --zone hall", "same name"),
        ("Mira --at Blackspire --zone 3", "cannot be a number"),
        ("Mira mira --at Blackspire --zones 2", "named twice"),
        ("Mira --at Blackspire --zones 2 --stand-in", "Nobody in the party has an action"),
        ("Mira --zones 2 --stand-in", "no action this week"),
    ],
)
def test_a_scene_that_cannot_begin_is_refused(play, options, reason):
    assert reason in play.refused(f"scene start {options}")


def test_an_agent_must_be_free_and_in_no_other_scene(play):
    play.begin()
    assert "still in the scene" in play.refused("scene start Bo Mira --at Blackspire")
    play("fate Bo held --at Blackspire")
    assert "captive" in play.refused("scene start Bo --at Blackspire")


def test_of_two_open_scenes_one_must_be_named(play):
    play.begin()
    assert "spyledger scene move --scene Bo" in play.begin(party="Bo")
    assert "--scene with Mira or Bo" in play.refused("scene move")
    play("scene move --scene Bo")
    assert [play.scene(f"--scene {name}")["zone"] for name in ("Mira", "Bo")] == [0, 1]
    assert "no scene with" in play.refused("scene move --scene Nobody")


def test_show_draws_the_party_the_watchers_and_the_failsafes(play):
    play.begin(zones=2)
    play.be_detected()
    play("scene failsafe 'A cat'")
    lines = play("scene show").splitlines()
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines if line[0] == "|"]
    assert rows == [
        ["Outside", "Zone 1", "Zone 2", "Goal"],
        ["", "PARTY", "", ""],
        ["", "1 watcher", "", ""],
    ]
    assert "Failsafes [*][*][ ]" in lines


def test_fifty_zones_fit_in_eighty_columns(play):
    play.begin(zones=50)
    page = play("scene show")
    assert max(map(len, page.splitlines())) <= 80
    assert all(f" Zone {number} " in page for number in range(1, 51))


def test_each_answer_ends_with_what_can_happen_next(play):
    assert play.begin().endswith("spyledger scene move\n")
    play("scene watcher Sentry --zone 1")
    assert play.json("scene move --grade pass")["next"] == [
        'spyledger scene failsafe "WHAT HAPPENS"',
        "spyledger scene end chase",
        "spyledger scene end fight",
        "spyledger scene end conversation",
    ]
    assert play.json("scene failsafe cat")["next"] == [
        "spyledger scene overcome HOW",
        "spyledger scene attack Sentry",
    ]


@pytest.mark.parametrize("obscurity", ["none", "light"])
def test_an_obscurity_given_on_entering_replaces_the_secret_one_and_is_told_once(play, obscurity):
    play.begin()
    play("scene zone 1 --obscurity heavy")
    assert play(f"scene move --obscurity {obscurity} --gm").count("obscurity") == 1
    for options in ("", "--gm"):
        assert play.scene(options)["zones"][0]["obscurity"] == obscurity
