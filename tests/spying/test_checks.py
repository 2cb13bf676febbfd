"""The sixteen actions, the d12, the DC and the three outcomes."""

import pytest

from tests.spying.book import ACTIONS, COVERT, POOLS
from tests.spying.play import (
    CAPTURE,
    CASING,
    FAILURE,
    HOLDS,
    PLACEMENT,
    SABOTAGE,
    SUCCESS,
    attempt,
    gain,
)

SLOTS = "--slots stealth,perception,insight,investigation"


def test_each_of_the_sixteen_actions_has_the_books_pool(game):
    assert len(ACTIONS) == 16
    for number, (operation, approach) in enumerate(ACTIONS):
        game(f"agent add A{number} --level 1")
        if approach == "deep-cover":
            game(f"cover set A{number} Blackspire")
        game(f'declare A{number} {operation} "Lord Vane" --approach {approach}')
    game(f"declare Mira {PLACEMENT}")
    declared = game.json("status")["declared"]
    pools = {(each["operation"], each["approach"]): set(each["slots"]) for each in declared}
    assert pools == {each: set(pool) for each, pool in POOLS.items() if each[0] != "maintenance"}


def test_casing_serves_for_surveillance_alone(game):
    for operation in ("acquisition", "sabotage", "assassination", "extraction", "placement"):
        said = game.refused(f'declare Mira {operation} "Lord Vane" --approach casing')
        assert f"no {operation} by casing" in said


def test_shadowing_is_another_word_for_casing(game):
    attempt(game, 'surveillance "Lord Vane" --approach shadowing', FAILURE)
    again = attempt(game, 'surveillance "Lord Vane" --approach casing', "1,20,14")
    assert (again["approach"], again["mode"]) == ("casing", "disadvantage")


def test_the_d12_picks_a_slot(game):
    picked = [attempt(game, f"{CASING} {SLOTS}", f"{face},20")["skill"] for face in range(1, 13)]
    assert picked == ["stealth"] * 6 + ["perception"] * 3 + ["insight"] * 2 + ["investigation"]


@pytest.mark.parametrize(
    ("d20", "outcome"), [(14, "success"), (13, "failure"), (7, "failure"), (6, "captured")]
)
def test_meeting_the_dc_succeeds_and_missing_it_by_8_is_capture(game, d20, outcome):
    assert attempt(game, CASING, f"1,{d20}")["outcome"] == outcome


def test_a_natural_1_or_20_is_only_a_number(game):
    assert attempt(game, f"{CASING} --modifier 13:help", "1,1")["outcome"] == "success"
    assert attempt(game, f"{CASING} --dc 28", "1,20")["outcome"] == "captured"


@pytest.mark.parametrize(
    ("order", "bonus"),
    [
        (f"{SABOTAGE} --slots thieves-tools,stealth,acrobatics,investigation", 1),
        (f"{PLACEMENT} --slots forgery-kit,disguise-kit,deception,persuasion", 2),
        (f"{PLACEMENT} --slots disguise-kit,forgery-kit,deception,persuasion", 3),
    ],
)
def test_tools_use_the_abilities_that_the_book_gives_them(game, order, bonus):
    game("agent edit Mira --abilities dex=12,int=14,cha=16")
    assert attempt(game, order, "1,20")["bonus"] == bonus


def test_a_stated_bonus_replaces_the_derived_one(game):
    game("agent edit Mira --abilities dex=18 --expertise stealth --bonus stealth=3")
    assert attempt(game, f"{CASING} {SLOTS}", "1,20")["bonus"] == 3


@pytest.mark.parametrize(
    ("numbers", "dc"),
    [
        ("--location", 14),
        ("--location --faction Guild", 12 + 4),
        ("--location --faction Guild --pb 3", 12 + 3),
        ("--creature --cr 1/2", 14),
        ("--creature --cr 5", 12 + 3),
        ("--creature --cr 29", 12 + 9),
        ("--creature --level 16", 12 + 5),
        ("--creature --level 17", 12 + 6),
        ("--creature --level 17 --pb 2", 14),
        ("--creature --cr 1 --faction Guild", 14),
        ("--creature --faction Guild", 14),
    ],
)
def test_the_dc_is_12_plus_the_targets_proficiency_bonus(game, numbers, dc):
    game("faction add Guild --pb 4")
    game(f"target add Mark {numbers}")
    assert attempt(game, "surveillance Mark --approach casing", "1,20")["dc"] == dc


def test_a_passive_score_can_stand_for_the_dc(game):
    game('target edit "Lord Vane" --passive perception=11')
    check = attempt(game, 'surveillance "Lord Vane" --approach casing --vs perception', "1,11")
    assert (check["dc"], check["outcome"]) == (11, "success")


def test_the_dc_is_the_targets_when_the_week_is_advanced(game):
    game(f"declare Mira {CASING}")
    game("target edit Blackspire --pb 6")
    assert game.advance("--rolls Mira=1,20")[0]["dc"] == 18


def test_advantage_takes_the_higher_die_and_disadvantage_the_lower(game):
    assert attempt(game, f'{CASING} --advantage "fog, and no moon"', "1,3,15")["total"] == 15
    assert "(fog, and no moon)" in game.says("week show")
    assert attempt(game, f"{CASING} --disadvantage dogs", "1,19,15")["total"] == 15


def test_any_advantage_and_any_disadvantage_cancel(game):
    check = attempt(game, f"{CASING} --advantage a --advantage b --disadvantage c", SUCCESS)
    assert check["mode"] == "normal"


def test_flat_bonuses_add_but_cloak_and_ring_count_once(game):
    gain(game, "cloak of invisibility,ring of invisibility,etherealness")
    order = f"{CASING} {SLOTS} --modifier 2:map --modifier=-1:rain"
    assert attempt(game, order, "1,1,1")["bonus"] == 10 + 10 + 2 - 1


class TestTwoD12s:
    def test_however_many_things_grant_one_two_are_rolled(self, game):
        gain(game, "observant,eye for detail,ear for deceit")
        assert attempt(game, CASING, "1,12,20")["d12"] == [1, 12]

    def test_the_better_chance_is_taken_and_not_the_higher_bonus(self, game):
        gain(game, "observant,boots of elvenkind")
        game("agent edit Mira --bonus perception=2")
        assert attempt(game, f"{CASING} {SLOTS}", "7,1,20,20")["skill"] == "stealth"

    def test_then_the_lower_chance_of_capture(self, game):
        gain(game, "observant")
        game("agent edit Mira --bonus insight=2")
        assert attempt(game, f"{CASING} {SLOTS} --dc 23", "1,10,20")["skill"] == "insight"

    def test_then_the_first_die(self, game):
        gain(game, "observant")
        assert attempt(game, f"{CASING} {SLOTS}", "12,1,20")["skill"] == "investigation"

    def test_prefer_overrides_when_a_die_shows_it(self, game):
        gain(game, "observant")
        game("agent edit Mira --bonus stealth=9")
        order = f"{CASING} {SLOTS} --prefer insight"
        assert attempt(game, order, "1,10,20")["skill"] == "insight"
        assert attempt(game, order, "7,1,20")["skill"] == "stealth"

    def test_the_table_may_choose_the_worse(self, game):
        gain(game, "observant")
        game("agent edit Mira --bonus stealth=9")
        game(f"declare Mira {CASING} {SLOTS}")
        week = game.run("week advance --ask --json", input="1\n12\ninvestigation\n14\n").stdout
        assert '"skill":"investigation"' in week


class TestSlotsLeftOut:
    def slots(self, game, order):
        game(f"declare Mira {order}")
        return game.json("status")["declared"][0]["slots"]

    def test_the_best_skill_gets_the_widest_slot(self, game):
        game("agent edit Mira --bonus perception=7,insight=5,stealth=3")
        assert self.slots(game, CASING) == ["perception", "insight", "stealth", "investigation"]

    def test_with_no_hope_of_success_capture_decides(self, game):
        game("agent edit Mira --bonus stealth=4,perception=3,investigation=2")
        slots = self.slots(game, f"{CASING} --dc 25")
        assert slots == ["stealth", "perception", "investigation", "insight"]

    def test_they_are_best_at_the_dc_that_players_know(self, game):
        # Advantage beats +3 at DC 14 (57.75% to 50%), and loses at DC 20 (9.75% to 20%).
        game("agent edit Mira --bonus perception=3 --gain", "boots of elvenkind")
        game("target edit Blackspire --pb 8")
        assert self.slots(game, CASING)[0] == "stealth"
        game.advance("--rolls Mira=1,20,20")
        assert self.slots(game, CASING)[0] == "perception"


def test_with_adds_a_thing_and_without_drops_one_for_that_check_alone(game):
    gain(game, "etherealness")
    order = f"{CASING} {SLOTS}"
    first = attempt(game, f'{order} --with "pass without trace" --without etherealness', "1,2,14")
    second = attempt(game, order, SUCCESS)
    assert (first["mode"], first["bonus"]) == ("advantage", 0)
    assert (second["mode"], second["bonus"]) == ("normal", 10)


class TestFailure:
    def test_it_draws_suspicion_and_gives_disadvantage_for_one_week(self, game):
        attempt(game, CASING, FAILURE)
        window = {"target": "Blackspire", "operation": "surveillance", "approach": "casing"}
        assert game.agent("Mira")["suspicion"] == {"Blackspire": 1}
        assert game.agent("Mira")["disadvantage"] == [window | {"week": 2}]
        assert attempt(game, CASING, "1,14,20")["mode"] == "disadvantage"
        assert attempt(game, CASING, SUCCESS)["mode"] == "normal"

    def test_an_idle_week_closes_the_window(self, game):
        attempt(game, CASING, FAILURE)
        game.advance()
        assert attempt(game, CASING, SUCCESS)["mode"] == "normal"

    @pytest.mark.parametrize(
        ("agent", "order"),
        [
            ("Bo", SABOTAGE),
            ("Mira", f'sabotage "Lord Vane" --approach {COVERT}'),
            ("Mira", f"acquisition Blackspire --approach {COVERT}"),
            ("Mira", "sabotage Blackspire --approach shallow-cover"),
        ],
    )
    def test_the_window_is_for_the_same_agent_target_operation_and_approach(
        self, game, agent, order
    ):
        game("agent add Bo --level 1")
        attempt(game, SABOTAGE, FAILURE)
        assert attempt(game, order, SUCCESS, agent)["mode"] == "normal"

    def test_suspicion_does_nothing_to_the_dice(self, game):
        game("suspicion Mira Blackspire --set 9")
        check = attempt(game, CASING, FAILURE)
        assert (check["bonus"], check["dc"], check["mode"]) == (0, 14, "normal")
        assert game.agent("Mira")["suspicion"] == {"Blackspire": 10}

    def test_it_leaves_a_cover_in_place(self, game):
        game("cover set Mira Blackspire")
        attempt(game, "sabotage Blackspire --approach deep-cover", FAILURE, upkeep=HOLDS)
        assert game.agent("Mira")["status"] == "placed"


def test_a_target_turns_suspicious_then_hostile_toward_that_faction_alone(game):
    game("faction add Rivals --players")
    game("agent add Bo --level 1")
    moods = []
    for agent, order, dice in (
        ("Mira", CASING, SUCCESS),
        ("Mira", CASING, FAILURE),
        ("Mira", SABOTAGE, CAPTURE),
        ("Bo", CASING, FAILURE),
    ):
        attempt(game, order, dice, agent)
        disposition = game.target("Blackspire")["disposition"]
        moods.append(disposition["Party"])
        assert disposition["Rivals"] == "unaware"
    assert moods == ["unaware", "suspicious", "hostile", "hostile"]
