"""What a scene leaves in the campaign, and what the campaign does to an open scene."""

import pytest

SABOTAGE = "declare Mira sabotage Blackspire --approach covert-entry"


def settled(play):
    return play.json("status")["declared"][0]["settled"]


@pytest.mark.parametrize("ending", ["chase", "fight", "conversation"])
def test_a_discovery_draws_suspicion_on_everyone_in_the_scene(play, ending):
    play.begin(party="Mira Bo")
    play.be_detected()
    assert play.json(f"scene end {ending}")["scene"]["ending"] == ending
    assert play.agent("Mira", "")["suspicion"] == play.agent("Bo")["suspicion"] == {"Blackspire": 1}


def test_a_capture_is_the_game_masters_call(play):
    play("cover set Bo Blackspire")
    play.begin(party="Mira Bo")
    assert "only with a discovery" in play.refused("scene end withdrawn --captured Bo")
    play("scene end fight --captured Bo")
    assert play.agent("Mira")["status"] == "available"
    assert (play.agent("Bo")["status"], play.agent("Bo")["cover"]) == ("captured", None)


def test_a_cover_outlasts_a_discovery_unless_it_is_blown(play):
    play("cover set Mira Blackspire")
    play.begin(party="Mira Bo")
    play("scene end chase")
    assert play.agent("Mira")["cover"] == "Blackspire"
    play.begin(party="Mira Bo")
    assert "no cover to blow" in play.refused("scene end chase --blown Bo")
    assert "cover at Blackspire is blown" in play("scene end chase --blown Mira")


@pytest.mark.parametrize(("place", "left"), [("Blackspire", None), ("Mill", "Mill")])
def test_a_pretence_seen_through_blows_a_cover_at_that_place(play, place, left):
    play("target add Mill --location")
    play(f"cover set Mira {place}")
    play.begin()
    play.meet_sentry()
    play("scene pretend --grade fail")
    play("scene spine Sentry --grade pass")
    play("scene end conversation")
    assert play.agent("Mira")["cover"] == left


def test_ending_unseen_settles_the_declared_action_as_a_success(play):
    play("declare Mira placement Blackspire")
    play("scene start Mira Bo --stand-in --zones 3")
    play.cross()
    assert (play.agent("Mira")["cover"], play.faction("Party")["gold"]) == ("Blackspire", 800)
    assert "placement" not in [check["kind"] for check in play.advance()]


def test_discovery_settles_it_as_a_failure_with_one_suspicion_and_a_window(play):
    play(SABOTAGE)
    play.begin("--stand-in")
    play("scene end chase")
    assert play.advance() == []
    mira = play.agent("Mira")
    assert (mira["suspicion"], mira["disadvantage"][0]["week"]) == ({"Blackspire": 1}, 2)


def test_a_capture_settles_it_once(play):
    play(SABOTAGE)
    play.begin("--stand-in")
    assert play("scene end fight --captured Mira").count("is a captive") == 1
    assert settled(play) == "captured"


def test_a_takedown_in_the_scene_is_the_assassination(play):
    play("declare Mira assassination 'Lord Vane' --approach covert-entry")
    play.begin("--stand-in", zones=1)
    play("scene watcher 'Lord Vane' --zone 1")
    play("scene move --grade fail")
    play("scene attack 'Lord Vane' --lethal --grade pass")
    assert play("scene move --overcome somehow").count("eliminated") == 0
    assert (settled(play), play.target("Lord Vane")["status"]) == ("success", "eliminated")


def test_a_scene_settles_only_what_it_was_begun_for(play):
    play("target add Mill --location")
    play(SABOTAGE)
    play("declare Bo sabotage Mill --approach covert-entry")
    play.begin("--stand-in", party="Mira Bo")
    play("withdraw Mira")
    play("declare Mira sabotage Mill --approach covert-entry")
    play.cross()
    assert len(play.advance()) == 2


@pytest.mark.parametrize(("start", "end"), [("", "chase"), ("--stand-in", "withdrawn")])
def test_otherwise_the_week_rolls_the_action(play, start, end):
    play(SABOTAGE)
    play.begin(start)
    play(f"scene end {end}")
    assert [check["id"] for check in play.advance()] == ["w1-mira-operation"]


@pytest.mark.parametrize("line", ["week advance", "week advance --weeks 3", "week seal"])
def test_the_week_waits_for_a_scene_that_stands_in(play, line):
    play(SABOTAGE)
    play.begin("--stand-in")
    assert "A scene stands in for Mira's action" in play.refused(line)
    play.cross()
    play(line)


def test_a_scene_that_stands_in_for_nothing_outlasts_its_week(play):
    play(SABOTAGE)
    play.begin("--stand-in")
    play("withdraw Mira")
    assert play.advance() == []
    assert "no longer stands in" in play.says("scene show")
    play.cross()
    assert play.scene("--week 1")["ending"] is None


@pytest.mark.parametrize("repeat", ["", "--repeat"])
def test_a_secret_scene_stops_no_week_and_its_action_waits_for_it(play, repeat):
    play("faction add Rivals --gold 1000")
    play("agent add Shade --level 5 --faction Rivals")
    play(f"declare Shade sabotage Blackspire --approach covert-entry {repeat}")
    play.begin("--stand-in", party="Shade")
    assert "Shade" not in play("week advance --weeks 2")
    assert "the action waits a week" in play.says("week advance --gm")
    assert "settles Shade's sabotage" in play.says("scene end chase --scene Shade")
    assert play.advance() == []
    assert play.agent("Shade")["disadvantage"][0]["week"] == 5
    play("verify --gm")


def test_a_sealed_week_holds_the_scene_still(play):
    play.begin()
    play("week seal")
    assert "sealed" in play.refused("scene move")


@pytest.mark.parametrize("fate", ["killed", "held --at Blackspire"])
def test_a_member_who_is_captured_or_killed_drops_out(play, fate):
    play(SABOTAGE)
    play.begin("--stand-in", party="Mira Bo")
    play(f"fate Mira {fate}")
    assert [each["name"] for each in play.roll("reroll noise")["rollers"]] == ["Bo"]
    play("scene end chase")
    assert (play.agent("Mira")["suspicion"], settled(play)) == ({}, None)


def test_a_scene_with_nobody_left_can_only_be_given_up(play):
    play.begin()
    play.be_detected()
    play("fate Mira killed")
    for line in ("move", "failsafe cat", "reroll noise", "end chase", "end success"):
        assert "Nobody is left" in play.refused(f"scene {line}")
    assert play.json("scene end withdrawn")["scene"]["ending"] == "withdrawn"


def test_an_ending_offers_a_note_on_the_scene(play):
    play.begin()
    play("scene reroll noise")
    (offer,) = play.json("scene end withdrawn")["next"]
    assert offer.endswith("--on w1-mira-stealth")
    play(offer.removeprefix("spyledger "))
