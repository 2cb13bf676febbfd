"""Covert checks as part of the one ledger: stand-ins, secrets, rulings and reports."""

import pytest

from tests.covert.play import CRITICAL, FAILURE, GOOD, VANE, check, settled, standing, suspicion

SEEN = "covert sneak Mira --by Sentry --rolls 12 --secret-rolls 2,1"
UNSEEN = "covert sneak Mira --by Sentry --rolls 12 --secret-rolls 15,1"
SNEAK, OBSERVERS = "w1-mira-sneak", "w1-mira-secret-sneak-watch"
TAILED = "w1-mira-secret-shadow-watch"
PUBLIC_REPORTS = ("status", "log", "replay", "recap", f"audit {SNEAK}")


@pytest.fixture
def declared(game):
    game("declare Mira sabotage Blackspire --approach covert-entry")
    return game


def rule(game, roll, verdict):
    game(f"ruling {roll} {verdict} --reason Misheard")
    game("verify --gm")


class TestStandingIn:
    def test_ending_unseen_is_a_success_and_the_week_rolls_nothing(self, declared):
        declared(f"{UNSEEN} --stand-in")
        assert (settled(declared), declared.advance()) == ("success", [])

    def test_being_discovered_is_a_failure_with_one_suspicion_and_a_window(self, declared):
        declared(f"{SEEN} --stand-in")
        assert (settled(declared), suspicion(declared)) == ("failure", {"Blackspire": 1})
        assert [each["week"] for each in declared.agent("Mira")["disadvantage"]] == [2]

    def test_with_nobody_named_the_target_keeps_its_own_watch(self, declared):
        declared(f"covert hide Mira --stand-in --rolls {FAILURE} --secret-rolls 2,1")
        assert settled(declared) == "failure"

    def test_a_wary_mark_leaves_it_to_the_recovery(self, declared):
        declared(f"covert shadow Mira Sentry --stand-in --rolls {FAILURE} --secret-rolls 19")
        assert "hangs on recovering the tail" in declared.says("status --gm")
        assert "Try: spyledger covert shadow Mira Sentry" in declared.refused("week advance")
        declared("covert shadow Mira Sentry --rolls 10,1 --secret-rolls 19,1")
        assert settled(declared) == "success"

    def test_a_later_look_does_not_settle_it_again(self, declared):
        declared(f"{UNSEEN} --stand-in")
        declared("covert observe Mira --by Sentry --rolls 2,1")
        assert (settled(declared), suspicion(declared)) == ("success", {"Blackspire": 1})


class TestRulings:
    @pytest.mark.parametrize(("roll", "verdict"), [(SNEAK, "success"), (OBSERVERS, "failure")])
    def test_either_roll_can_take_a_sighting_back(self, declared, roll, verdict):
        declared(f"{SEEN} --stand-in")
        rule(declared, roll, verdict)
        assert (settled(declared), suspicion(declared, "")) == ("success", {})
        assert declared.agent("Mira")["disadvantage"] == []
        assert [each["roll"] for each in standing(declared)] == [SNEAK]

    @pytest.mark.parametrize(("roll", "verdict"), [(SNEAK, "failure"), (OBSERVERS, "success")])
    def test_either_roll_can_bring_one_about(self, declared, roll, verdict):
        declared(f"{UNSEEN} --stand-in")
        rule(declared, roll, verdict)
        assert (settled(declared), suspicion(declared, "")) == ("failure", {"Blackspire": 1})
        assert standing(declared) == []

    def test_rulings_on_both_rolls_in_turn_leave_one_outcome(self, declared):
        declared(f"{SEEN} --stand-in")
        for roll, verdict in [(OBSERVERS, "success"), (OBSERVERS, "failure"), (SNEAK, "failure")]:
            rule(declared, roll, verdict)
        assert (settled(declared), suspicion(declared)) == ("failure", {"Blackspire": 1})
        assert "Noticed by" not in declared("replay --gm")

    @pytest.mark.parametrize("roll", [SNEAK, OBSERVERS])
    @pytest.mark.parametrize("stakes", ["--stand-in", "--at Blackspire"])
    def test_a_capture_is_the_game_masters_call(self, declared, roll, stakes):
        declared(f"{SEEN} {stakes}")
        assert declared.agent("Mira")["status"] == "available"
        rule(declared, roll, "captured")
        assert declared.agent("Mira", "")["status"] == "captured"

    def test_a_capture_needs_a_place(self, game):
        game(SEEN)
        assert "no captor" in game.refused(f"ruling {SNEAK} captured --reason Why")

    def test_an_amended_score_sets_the_observers_roll_aside(self, declared):
        declared(f"{SEEN} --stand-in")
        rule(declared, SNEAK, "amend --dc 24")
        assert (standing(declared)[0]["degree"], settled(declared)) == ("good", None)
        assert suspicion(declared) == {}
        assert "hangs on the observers' checks" in declared.says("status --gm")
        declared("covert observe Mira --by Sentry --rolls 15,1")
        assert settled(declared) == "success"

    def test_an_observers_score_can_be_amended_but_no_step(self, game):
        game(SEEN)
        assert "other dice" in game.refused(f"ruling {SNEAK} amend --bonus 1 --reason Why")
        rule(game, OBSERVERS, "amend --dc 2")
        assert suspicion(game) == {}

    def test_a_reroll_of_the_observers_can_restore_a_cover_weeks_later(self, game):
        game("cover set Mira Blackspire")
        game(f"covert shadow Mira Sentry --rolls {FAILURE} --secret-rolls 2")
        game("week advance --weeks 2")
        rule(game, TAILED, "reroll --secret-rolls 19")
        assert (game.agent("Mira", "")["cover"], suspicion(game)) == ("Blackspire", {})

    @pytest.mark.parametrize("verdict", ["success", "amend --dc 30"])
    def test_a_corrected_check_does_not_displace_a_later_one(self, game, verdict):
        game(SEEN)
        game(f"covert hide Mira --rolls {GOOD}")
        rule(game, SNEAK, verdict)
        assert [(each["kind"], each["degree"]) for each in standing(game)] == [("hide", "good")]

    def test_undo_takes_back_both_rolls(self, declared):
        declared(f"{SEEN} --stand-in")
        declared("undo --reason Slip")
        assert (settled(declared), suspicion(declared), standing(declared)) == (None, {}, [])
        declared("verify --gm")


class TestSecrets:
    @pytest.mark.parametrize("line", [SEEN, UNSEEN])
    def test_players_never_learn_of_a_stranger_or_of_the_observers_roll(self, game, line):
        shown = [game(line), *(game(f"{each} --json") for each in PUBLIC_REPORTS)]
        assert not any("Sentry" in each or OBSERVERS in each for each in shown)

    def test_a_stranger_keeps_their_suspicion_behind_the_screen(self, game):
        assert "Mira is detected." in game(SEEN)
        assert (suspicion(game, ""), suspicion(game)) == ({}, {"Sentry": 1})

    def test_an_observer_whom_the_party_has_met_is_named(self, game):
        game("reveal Sentry")
        assert "Mira is detected by Sentry." in game(SEEN)
        assert suspicion(game, "") == {"Sentry": 1}

    def test_a_look_that_finds_nothing_writes_nothing_public(self, game):
        game("covert set Mira --ranks stealth=3")
        game(f"covert sneak Mira --toward {VANE} --rolls 12 --secret-rolls 19,1")
        before = game("log --json")
        assert "BEHIND THE SCREEN" in game("covert observe Mira --by Sentry --rolls 19,1")
        assert game("log --json") == before

    def test_a_public_check_shows_its_step_but_not_the_marks_numbers(self, game):
        game("covert set Sentry --will 15 --ranks pickpocket=3")
        shown = game("covert pickpocket Mira Sentry") + game("log --json")
        shown += game("audit w1-mira-pickpocket")
        assert "step +4" in shown
        assert not any(secret in shown for secret in ("Will 15", "Takes One"))
        assert "+3 Will 15, +1 It Takes One" in game.says("audit w1-mira-pickpocket --gm")
        assert "behind the screen" in game.refused("covert show Sentry")

    def test_the_game_masters_agents_are_wholly_secret(self, game):
        game('agent add Crow --level 3 --faction "Black Hand"')
        before = game("log --json")
        assert "BEHIND THE SCREEN" in game(f"covert pickpocket Crow Mira --rolls {CRITICAL},1")
        game("covert hide Crow --guard Mira")
        assert game("log --json") == before


class TestReports:
    def test_both_rolls_audit_and_verify_from_their_keys(self, game):
        game(f"covert shadow Mira {VANE} --by Sentry --score 19")
        for roll in ("w1-mira-shadow", TAILED):
            assert game.json(f"audit {roll} --gm")["grade"] == "consistent"
        game("export players.jsonl")
        game("verify --campaign players.jsonl")

    def test_a_revealed_roll_can_be_audited_by_the_players(self, game):
        game(UNSEEN)
        game(f"reveal {OBSERVERS}")
        assert "Sentry's Perception score is 10" in game.says(f"audit {OBSERVERS}")

    def test_the_log_replay_and_recap_tell_it(self, game):
        game(f"{SEEN} --at Blackspire")
        game("week advance")
        assert "Mira is detected." in game.says("log --agent Mira")
        assert "d20 12 against 12/6/3. Ordinary." in game.says("replay")
        assert "Mira was detected while sneaking at Blackspire." in game.says("recap")

    def test_each_check_has_its_own_id_and_ends_with_what_comes_next(self, game):
        assert [check(game, "hide Mira")["id"] for _ in "12"] == ["w1-mira-hide", "w1-mira-hide-2"]
        next_steps = game.json(f"covert hide Mira --rolls {GOOD}")["next"]
        assert next_steps == ["spyledger covert observe Mira --guard NAME"]

    def test_ask_names_each_die(self, game):
        asked = game.run("covert sneak Mira --by Sentry --ask", input="12\n2\n1\n")
        assert "d4 (Sentry's Perception, situation)" in asked.stderr
        assert suspicion(game) == {"Sentry": 1}


def test_what_the_observers_decide_is_told_below_their_dice(game):
    played = game(f"{SEEN} --gm")
    for told in (played, game("week show 1 --gm"), game("replay --gm")):
        assert told.index("Noticed by Sentry") < told.index("\n  Mira is detected")


def test_observers_can_be_listed_with_commas(game):
    game("target add 'Ash, the Elder' --creature --cr 1")
    line = f"covert sneak Mira --by 'Sentry, Lord Vane' --by 'Ash, the Elder' --rolls {FAILURE}"
    _, watch = game.json(f"{line} --gm")["checks"]
    assert [each["name"] for each in watch["observers"]] == [
        "Sentry",
        "Lord Vane",
        "Ash, the Elder",
    ]


def test_a_secret_tail_stops_no_week_and_its_action_is_declared_again(game):
    game("faction add Rivals")
    game("agent add Shade --level 5 --faction Rivals")
    game("declare Shade surveillance Sentry --approach shadowing")
    game("covert shadow Shade Sentry --stand-in --rolls 19,1 --secret-rolls 19")
    assert game.advance() == []
    assert [check["id"] for check in game.advance()] == ["w2-shade-operation"]
