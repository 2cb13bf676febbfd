"""Who notices this? And how the answer joins the ledger."""

import pytest

ROLL, STAND_IN = "w1-mira-secret-notice", "w1-mira-notice"


@pytest.fixture
def game(game):
    """The Sentry scores 14 on guard, and Lord Vane 10."""
    game("target add Sentry --creature --cr 1 --at Blackspire")
    game("notice set Sentry --bonus 4")
    return game


@pytest.fixture
def declared(game):
    game("declare Mira sabotage Blackspire --approach covert-entry")
    return game


def who(game, line):
    return game.json(f"notice check {line}")["noticed_by"]


def scores(game, line):
    (made,) = game.json(f"notice check {line} --dc 10")["checks"]
    return {each["name"]: each["score"] for each in made["watchers"]}


def suspicion(game, options=""):
    return game.agent("Mira", options)["suspicion"]


def settled(game):
    return game.json("status")["declared"][0]["settled"]


class TestTheQuestion:
    def test_meeting_the_number_notices(self, game):
        answers = [who(game, f"--at Blackspire --dc {dc}") for dc in (10, 14, 15)]
        assert answers == [["Lord Vane", "Sentry"], ["Sentry"], []]

    def test_what_is_said_for_one_check_is_not_remembered(self, game):
        game("notice set Sentry --activity walking")
        assert scores(game, "Sentry=busy,hustling,-2 --modifier 1") == {"Sentry": 3 + 4 - 2 + 1}
        assert scores(game, "Sentry --activity combat") == {"Sentry": -5 + 4}
        assert scores(game, "Sentry") == {"Sentry": 5 + 4}

    def test_a_bonus_comes_from_a_sheet_or_passive_score_until_one_is_set(self, game):
        game("agent edit Mira --bonus perception=6")
        game("target edit Sentry --passive perception=17")
        assert scores(game, "Sentry --party") == {"Sentry": 14, "Mira": 16}
        game("notice forget Sentry")
        assert scores(game, "Sentry") == {"Sentry": 17}

    @pytest.mark.parametrize(
        ("doing", "face", "total"),
        [("standard", 15, 15), ("move", 15, 13), ("swift", 15, 10), ("swift", 2, 0)],
    )
    def test_an_active_check_is_a_d20_and_never_worse_than_none(self, game, doing, face, total):
        assert scores(game, f"Sentry=combat,{doing} --rolls {face}") == {"Sentry": total - 5 + 4}

    def test_four_ranks_need_no_die_but_may_roll(self, game):
        game("notice set Sentry --ranks 4 --activity threatened")
        assert scores(game, "Sentry=standard") == {"Sentry": 10 - 10 + 4}
        assert scores(game, "Sentry=standard,roll --secret-rolls 18") == {"Sentry": 18 - 10 + 4}

    @pytest.mark.parametrize(("face", "take"), [(12, 5), (11, 0)])
    def test_rolled_concentration_must_make_fifteen(self, game, face, take):
        game("notice set Sentry --concentration 3 --concentration-ranks 1")
        assert scores(game, f"Sentry=busy --rolls {face}") == {"Sentry": take + 4}

    @pytest.mark.parametrize(("reach", "feet"), [(15, 15), (60, 60)])
    def test_blindsense_finds_any_creature_in_its_reach(self, game, reach, feet):
        game(f"notice set Sentry --dowsing 1 --sense {reach}")
        assert who(game, f"Sentry={feet}ft --dc 40") == ["Sentry"]
        assert who(game, f"Sentry --distance {feet + 1} --dc 40") == []
        assert who(game, f"Sentry --distance {feet + 1} --dc -1") == ["Sentry"]

    @pytest.mark.parametrize(("dowsing", "seers"), [(6, ["Sentry"]), (5, [])])
    def test_blindsense_must_beat_zero(self, game, dowsing, seers):
        game(f"notice set Sentry --dowsing {dowsing}")
        assert who(game, "Sentry=busy,sense15,5ft --dc 40") == seers

    @pytest.mark.parametrize("mask", ["--foil-senses", "--agent Mira", "--object"])
    def test_against_foil_senses_or_an_object_it_must_meet_the_number(self, game, mask):
        game("notice set Sentry --dowsing 6 --sense 15")
        game("notice set Mira --foil-senses")
        assert [who(game, f"Sentry=5ft --dc {dc} {mask}") for dc in (16, 17)] == [["Sentry"], []]

    def test_one_who_is_secretly_dead_notices_nothing(self, game):
        game("fate Sentry killed --secret")
        assert who(game, "Sentry --dc 1 --agent Mira") == []

    @pytest.mark.parametrize(
        ("line", "reason"),
        [
            ("", "Nobody is there"),
            ("Sentry sentry", "named twice"),
            ("Mira --agent Mira", "both sides"),
            ("Sentry=bussy", "Did you mean busy?"),
            ("Sentry=roll", "only by spending an action"),
            ("Sentry=sense60", "needs a Dowsing bonus"),
            ("Sentry --stand-in", "needs the agent"),
            ("Sentry --agent Mira --stand-in", "no action this week"),
            ("Sentry --agent Mira --object", "is no object"),
            ("Sentry --rolls 12", "No roll calls for"),
        ],
    )
    def test_an_illegal_question_is_refused_with_its_reason(self, game, line, reason):
        assert reason in game.refused(f"notice check {line} --dc 10")

    def test_blindsense_needs_a_distance(self, game):
        game("notice set Sentry --dowsing 1 --sense 60")
        assert "the distance matters" in game.refused("notice check Sentry --dc 10")


class TestTheLedger:
    def test_the_answer_is_behind_the_screen_and_a_miss_leaves_no_trace(self, game):
        before = [game(f"{each} --json") for each in ("log", "status")]
        assert "BEHIND THE SCREEN" in game("notice check --at Blackspire --dc 15 --agent Mira")
        assert [game(f"{each} --json") for each in ("log", "status")] == before

    def test_being_noticed_draws_suspicion_and_names_no_stranger_or_roll(self, game):
        assert "BEHIND THE SCREEN" in game("notice check --at Blackspire --dc 10 --agent Mira")
        assert suspicion(game) == {"Blackspire": 1}
        shown = "".join(game(f"{each} --json") for each in ("log", "status", "replay", "recap"))
        assert "Mira is noticed at Blackspire." in shown
        assert not any(secret in shown for secret in ("Sentry", "Vane", ROLL))

    def test_with_no_place_suspicion_is_each_watchers_own(self, game):
        game("reveal Sentry")
        game('notice check Sentry "Lord Vane" --dc 10 --agent Mira')
        assert suspicion(game) == {"Sentry": 1}
        assert suspicion(game, "--gm") == {"Sentry": 1, "Lord Vane": 1}

    def test_the_game_masters_agents_are_wholly_secret(self, game):
        game('agent add Crow --level 3 --faction "Black Hand"')
        before = game("log --json")
        assert who(game, "--party --dc 5 --agent Crow --at Blackspire") == ["Mira"]
        assert game("log --json") == before

    @pytest.mark.parametrize(("dc", "outcome"), [(15, "success"), (14, "failure")])
    def test_it_stands_in_for_a_declared_action(self, declared, dc, outcome):
        declared(f"notice check --dc {dc} --agent Mira --stand-in")
        assert (settled(declared), declared.advance()) == (outcome, [])

    @pytest.mark.parametrize("verdict", ["failure", "amend --dc 15", "amend --bonus 3"])
    def test_a_ruling_takes_a_sighting_back(self, game, verdict):
        game("notice check Sentry --at Blackspire --dc 14 --agent Mira")
        game(f"ruling {ROLL} {verdict} --reason Misheard")
        assert (suspicion(game), suspicion(game, "--gm")) == ({}, {})
        game(f"ruling {ROLL} success --reason Misheard")
        assert suspicion(game) == {"Blackspire": 1}
        assert ROLL not in game("log --json")
        game("verify --gm")

    @pytest.mark.parametrize(("verdict", "outcome"), [("success", "failure"), ("captured",) * 2])
    def test_a_ruling_settles_the_action_anew(self, declared, verdict, outcome):
        declared("notice check --dc 15 --agent Mira --stand-in")
        declared(f"ruling {STAND_IN} {verdict} --reason Misheard")
        assert (settled(declared), suspicion(declared)) == (outcome, {"Blackspire": 1})

    def test_undo_takes_it_all_back(self, declared):
        declared("notice check --dc 10 --agent Mira --stand-in")
        declared("undo --reason Slip")
        assert (settled(declared), suspicion(declared)) == (None, {})

    def test_it_is_audited_verified_and_revealed_like_any_roll(self, game):
        game("notice check Sentry=combat,move --dc 10 --agent Mira")
        assert game.json(f"audit {ROLL} --gm")["grade"] == "consistent"
        game(f"reveal {ROLL}")
        # d20 - 2 - 5 + 4 meets 10 on a 13 or more.
        assert "a chance of 40%" in game.says(f"audit {ROLL}")
        game("verify")

    def test_status_replay_and_recap_tell_it(self, game):
        game("notice check --at Blackspire --dc 14 --agent Mira")
        game("week advance")
        assert "Sentry: Perception +4." in game("status --gm")
        assert "from being seen" in game.says("status")
        assert "Sentry, on guard: Take 10, +4 = 14. Notices." in game.says("replay --gm")
        assert "In week 1, Mira was noticed at Blackspire." in game.says("recap")


def test_a_miss_is_measured_by_the_sense_that_came_closest(game):
    game("notice set 'Lord Vane' --bonus 4 --dowsing 3 --sense 15")
    asked = "notice check 'Lord Vane' --dc 19 --foil-senses --distance"
    assert "Misses by 6" in game.says(f"{asked} 15")  # Blindsense takes 10, +3
    assert "Misses by 20" in game.says(f"{asked} 16")  # Perception takes -5, +4
