"""Every result of each covert skill."""

import pytest

from tests.covert.play import (
    AMAZING,
    CRITICAL,
    FAILURE,
    GOOD,
    ORDINARY,
    VANE,
    check,
    looks,
    standing,
    suspicion,
)

PENALTIES = [(FAILURE, 0), (ORDINARY, 1), (GOOD, 2), (AMAZING, 3)]


class TestConceal:
    @pytest.mark.parametrize(("face", "penalty"), [*PENALTIES, (CRITICAL, 0)])
    def test_the_result_is_a_penalty_to_perception_and_search(self, game, face, penalty):
        made = looks(game, f"conceal Mira map --by {VANE} --searcher Sentry --rolls {face}")
        assert made == [("perception", penalty), ("search", penalty)]

    @pytest.mark.parametrize(("search", "penalty"), [("", 4), ("--intrusive", 2)])
    def test_a_weapon_adds_two_except_in_an_intrusive_search(self, game, search, penalty):
        game(f"covert conceal Mira knife --weapon --rolls {GOOD}")
        assert looks(game, f"observe Mira --searcher Sentry {search}") == [("search", penalty)]

    def test_each_item_keeps_its_result_from_week_to_week_until_found(self, game):
        game(f"covert conceal Mira map --rolls {AMAZING}")
        game(f"covert conceal Mira ring --rolls {ORDINARY}")
        game("week advance")
        assert looks(game, "observe Mira --by Sentry --against MAP --rolls 2,1") == [
            ("perception", 3)
        ]
        assert [each["item"] for each in standing(game)] == ["ring"]
        game("covert end Mira ring")
        assert standing(game) == []


class TestDisguise:
    def test_the_keenest_observers_will_resistance_modifies_it(self, game):
        game("covert set Sentry --will 15")
        assert check(game, f"disguise Mira --by {VANE} --by Sentry")["step"] == 3

    def test_a_success_allows_no_check(self, game):
        assert looks(game, f"disguise Mira --guard Sentry --rolls {ORDINARY}") == []
        assert "get no check" in game.refused("covert observe Mira --by Sentry")

    def test_a_failure_allows_a_perception_check(self, game):
        assert looks(game, f"disguise Mira --by Sentry --rolls {FAILURE}") == [("perception", 0)]

    @pytest.mark.parametrize(("place", "cover"), [("Blackspire", None), ("Sentry", "Blackspire")])
    def test_a_critical_failure_exposes_and_blows_a_cover_there(self, game, place, cover):
        game("cover set Mira Blackspire")
        game(f"covert disguise Mira --at {place} --rolls {CRITICAL}")
        assert (suspicion(game), game.agent("Mira")["cover"]) == ({place: 1}, cover)


class TestPickpocket:
    @pytest.mark.parametrize(
        ("options", "step"),
        [
            ("", 0),
            ("--skin", 3),
            ("--heavy", 2),
            ("--inner", 1),
            ("--light", -1),
            ("--exposed", -1),
            ("--distracted 1", -1),
            ("--distracted 2", -2),
            ("--distracted 3", -3),
            ("--skin --light --distracted 1 --plant", 1),
        ],
    )
    def test_the_situation_modifiers(self, game, options, step):
        assert check(game, f"pickpocket Mira Sentry {options}")["step"] == step

    @pytest.mark.parametrize(
        ("rank", "steps"), [(2, 0), (3, 1), (5, 1), (6, 2), (8, 2), (9, 3), (11, 3), (12, 4)]
    )
    def test_it_takes_one_to_know_one_adds_to_the_marks_will(self, game, rank, steps):
        game(f"covert set Sentry --will 11 --ranks pickpocket={rank}")
        assert check(game, "pickpocket Mira Sentry")["step"] == 1 + steps
        assert check(game, "disguise Mira --by Sentry")["step"] == 1

    @pytest.mark.parametrize("face", [FAILURE, CRITICAL])
    def test_any_failure_is_noticed(self, game, face):
        assert "caught in the act" in game.says(f"covert pickpocket Mira Sentry --rolls {face}")
        assert suspicion(game, "") == {"Sentry": 1}

    @pytest.mark.parametrize(("face", "left"), [(ORDINARY, 3), (GOOD, 2), (AMAZING, 1)])
    def test_a_better_success_offsets_the_penalty_for_the_same_mark(self, game, face, left):
        assert check(game, f"pickpocket Mira Sentry --rolls {face}")["outcome"] == "success"
        assert suspicion(game) == {}
        assert check(game, f"pickpocket Mira {VANE} --repeat 3")["step"] == 3
        assert check(game, "pickpocket Mira Sentry --repeat 3")["step"] == left

    def test_an_offset_is_never_a_bonus(self, game):
        game(f"covert pickpocket Mira Sentry --rolls {AMAZING}")
        assert check(game, "pickpocket Mira Sentry --repeat 1")["step"] == 0


class TestHide:
    @pytest.mark.parametrize(("face", "penalty"), PENALTIES[1:])
    def test_only_guards_and_searchers_check_against_a_success(self, game, face, penalty):
        made = looks(
            game, f"hide Mira --by Blackspire --guard {VANE} --searcher Sentry --rolls {face}"
        )
        assert made == [("perception", penalty), ("search", penalty)]

    def test_anyone_checks_against_a_failure(self, game):
        made = looks(game, f"hide Mira --by {VANE} --searcher Sentry --rolls {FAILURE}")
        assert made == [("perception", 0), ("search", 0)]

    @pytest.mark.parametrize("feat", ["hide", "sneak"])
    def test_a_critical_failure_calls_attention_with_no_check(self, game, feat):
        assert looks(game, f"{feat} Mira --by Sentry --rolls {CRITICAL} --secret-rolls 20") == []
        assert (suspicion(game), standing(game)) == ({"Sentry": 1}, [])

    def test_it_ends_with_a_sneak_or_with_the_week(self, game):
        game(f"covert hide Mira --rolls {GOOD}")
        game(f"covert sneak Mira --rolls {GOOD}")
        assert [each["kind"] for each in standing(game)] == ["sneak"]
        game("week advance")
        assert standing(game) == []


class TestSneak:
    @pytest.mark.parametrize(("face", "penalty"), PENALTIES)
    def test_every_observer_checks_perception(self, game, face, penalty):
        made = looks(game, f"sneak Mira --past {VANE} --searcher Sentry --rolls {face}")
        assert made == [("perception", penalty)] * 2

    def test_more_than_half_speed_costs_two_steps(self, game):
        assert check(game, "sneak Mira --fast")["step"] == 2

    @pytest.mark.parametrize(("faces", "drawn"), [("9,1", {"Blackspire": 1}), ("9,2", {})])
    def test_an_observer_needs_only_an_ordinary_result(self, game, faces, drawn):
        game(f"covert sneak Mira --by Sentry --at Blackspire --rolls 12 --secret-rolls {faces}")
        assert suspicion(game, "") == drawn

    def test_the_game_master_can_modify_the_observers_checks(self, game):
        made = looks(game, f"sneak Mira --by Sentry --observer-step -3 --rolls {ORDINARY}")
        assert made == [("perception", -2)]

    @pytest.mark.parametrize(
        ("rank", "options", "earned"),
        [
            (3, "--secret-rolls 19,1,19,1", True),
            (2, "--secret-rolls 19,1,19,1", False),
            (3, "--secret-rolls 2,1,19,1", False),
            (3, "--secret-rolls 19,1,2,1", True),
            (3, "--secret-rolls 19,1,2,1 --alarm", False),
        ],
    )
    def test_sneak_attack_needs_rank_three_and_an_unwarned_foe(self, game, rank, options, earned):
        game(f"covert set Mira --ranks stealth={rank}")
        said = game.says(f"covert sneak Mira --toward {VANE} --by Sentry --rolls 12 {options}")
        assert ("Sneak Attack: -2 steps" in said) == earned
        assert any(each["sneak_attack"] for each in standing(game)) == earned


class TestShadow:
    @pytest.fixture(autouse=True)
    def _in_cover(self, game):
        game("cover set Mira Blackspire")

    def test_a_critical_failure_blows_the_cover_at_once(self, game):
        assert looks(game, f"shadow Mira Sentry --rolls {CRITICAL}") == []
        assert (game.agent("Mira", "")["cover"], suspicion(game)) == (None, {"Sentry": 1})

    def test_a_failure_goes_straight_to_the_detection_protocol(self, game):
        assert looks(game, f"shadow Mira Sentry --rolls {FAILURE}") == [("perception", 0)]

    @pytest.mark.parametrize(("face", "penalty"), PENALTIES[1:])
    def test_a_success_is_a_penalty_to_intuition_and_to_detection(self, game, face, penalty):
        quiet = looks(game, f"shadow Mira Sentry --rolls {face} --secret-rolls 19,1")
        assert quiet == [("intuition", penalty)]
        assert not standing(game)[0]["wary"]
        sensed = looks(game, f"shadow Mira Sentry --rolls {face} --secret-rolls 2,1,19,1")
        assert sensed == [("intuition", penalty), ("perception", penalty)]

    def test_one_hunch_sets_everyone_looking_who_can_see(self, game):
        line = f"shadow Mira Sentry --out-of-sight {VANE} --rolls 12 --secret-rolls 19,1,2,1,2,1"
        assert [skill for skill, _ in looks(game, line)] == ["intuition", "intuition", "perception"]
        assert game.agent("Mira", "")["cover"] is None

    def test_unspotted_the_one_recovery_check_costs_three_steps(self, game):
        game(f"covert shadow Mira Sentry --rolls {FAILURE} --secret-rolls 19")
        assert (game.agent("Mira")["cover"], suspicion(game)) == ("Blackspire", {})
        assert "must first recover" in game.refused("covert observe Mira")
        assert check(game, "shadow Mira Sentry --rolls 10,1 --secret-rolls 19,1")["step"] == 3
        assert check(game, "shadow Mira Sentry")["step"] == 0


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("pickpocket Mira Blackspire", "is a location"),
        ("pickpocket Mira Mira", "both sides"),
        ("pickpocket Mira Sentry --heavy --light", "contradict"),
        ("pickpocket Mira Sentry --inner --exposed", "contradict"),
        ("pickpocket Mira Sentry --distracted 4", "from 0 to 3"),
        ("sneak Mira --by Sentry --guard Sentry", "named twice"),
        ("sneak Mira --alarm", "--toward"),
        ("sneak Mira --step 99", "from -20 to 20"),
        ("sneak Mira --stand-in", "no action this week"),
        ("sneak Mira --fast --rolls 5", "too few dice"),
        ("conceal Mira ' '", "is empty"),
        ("observe Mira --by Sentry", "is not hiding"),
        ("set Mira", "nothing to remember"),
        ("set Mira --ranks stealth=13", "from 0 to 12"),
        ("set Mira --ranks stelth=1", "Did you mean stealth?"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(game, line, reason):
    assert reason in game.refused(f"covert {line}")


def test_the_dead_and_the_captured_take_no_part(game):
    game("fate Sentry killed")
    assert "Sentry is eliminated" in game.refused("covert hide Mira --guard Sentry")
    game("fate Mira held --at Blackspire")
    assert "is a captive" in game.refused("covert hide Mira")
