"""`odds`. Mira adds +0 against DC 14: 14-20 succeeds, 7-13 fails and 1-6 is capture."""

from fractions import Fraction

import pytest

from tests.driver import Game
from tests.spying.play import (
    CAPTURE,
    CASING,
    COVER_SLOTS,
    FAILURE,
    KILLING,
    LISTENING,
    PLACEMENT,
    SABOTAGE,
    SLIPS,
    add_owl,
    attempt,
    gain,
    maintain,
)

# With advantage, 169 throws of 400 stay under 14, and 36 under 7.
HOLDS, CAUGHT = Fraction(231, 400), Fraction(36, 400)


def three(data):
    return data["success"], data["failure"], data["captured"]


def column(data, key):
    return [Fraction(week[key]) for week in data["forecast"]]


def test_one_approach_gives_exact_fractions_and_writes_nothing(game):
    before = game.path.read_bytes()
    odds = game.json(f"odds Mira {CASING} --gm")
    assert (odds["dc"], *three(odds)) == (14, "7/20", "7/20", "3/10")
    assert "Success 35%, failure 35%, captured 30%." in game(f"odds Mira {CASING} --gm")
    assert game.path.read_bytes() == before


def test_slots_that_are_given_are_weighed_and_the_best_is_named(game):
    game("agent edit Mira --bonus stealth=12")
    asked = f"odds Mira {CASING} --slots insight,perception,investigation,stealth"
    assert Fraction(game.json(asked)["success"]) == Fraction(11 * 7 + 19, 240)
    assert "success 65%, captured 15%: 1-6 Stealth" in game.says(asked)


def test_with_no_approach_all_are_compared_best_first(game):
    game("agent edit Mira --bonus thieves-tools=9,insight=4,persuasion=1")
    ranked = game.json("odds Mira surveillance Blackspire")["approaches"]
    approaches = ["covert-entry", "deep-cover", "casing", "shallow-cover"]
    assert [each["approach"] for each in ranked] == approaches


def test_an_option_leaves_out_the_approaches_that_it_does_not_fit(game):
    odds = game.json("odds Mira sabotage Blackspire --prefer acrobatics")
    assert [each["approach"] for each in odds["approaches"]] == ["covert-entry"]
    assert list(odds["left_out"]) == ["deep-cover", "shallow-cover"]


def test_a_preferred_skill_is_taken_whenever_a_die_shows_it(game):
    game("agent edit Mira --gain observant --bonus insight=-7")
    slots = "--slots stealth,perception,investigation,insight"
    odds = game.json(f"odds Mira {CASING} {slots} --prefer insight")
    assert Fraction(odds["success"]) == Fraction(121, 144) * Fraction(7, 20)


def test_this_weeks_window_counts_and_so_it_did_as_of_that_week(game):
    attempt(game, CASING, FAILURE)
    assert game.json(f"odds Mira {CASING}")["success"] == "49/400"
    assert "Without it, success would be 35%" in game.says(f"odds Mira {CASING}")
    assert "w1-mira-operation" in game("odds Mira surveillance Blackspire")
    game.advance()
    assert game.json(f"odds Mira {CASING}")["success"] == "7/20"
    assert game.json(f"odds Mira {CASING} --week 1")["success"] == "49/400"


def test_each_thing_is_worth_what_would_be_lost_without_it(game):
    gain(game, "boots of elvenkind,keen mind")
    odds = game.json(f"odds Mira {CASING} --with modify-memory")
    worth = {each["thing"]: (each["success"], each["captured"]) for each in odds["worth"]}
    assert worth == {
        "Boots of Elvenkind": ("91/800", "0/1"),  # half of 231/400 - 140/400
        "Keen Mind": ("0/1", "0/1"),
        "Modify Memory": ("0/1", "-39/200"),  # half of 36/400 + 120/400
    }


def test_a_familiar_takes_half_of_the_captures(game):
    add_owl(game)
    odds = game.json(f"odds Mira {PLACEMENT} --familiar Owl")
    assert (*three(odds), odds["familiar_caught"]) == ("7/20", "1/2", "3/20", "3/20")


def test_it_is_a_what_if_that_says_what_stands_in_the_way(game):
    game("gold Party --spend 1000")
    assert "cannot pay 200 gp" in game.says(f"odds Mira {PLACEMENT}")
    assert "no cover there" in game.says(f"odds Mira {LISTENING}")
    attempt(game, CASING, CAPTURE)
    assert "Mira is a captive" in game.says(f"odds Mira {CASING}")


def test_an_assassination_says_whom_it_would_eliminate(game):
    assert "CR of up to 3," in game.says(f"odds Mira {KILLING} --with poisoners-kit")


class TestForPlayers:
    def test_the_dc_is_14_until_one_is_seen_and_is_said_to_be_assumed(self, game):
        def dc(options=""):
            odds = game.json(f"odds Mira {SABOTAGE} {options}")
            return odds["dc"], odds["dc_assumed"]

        game("target edit Blackspire --pb 4")
        assert (dc(), dc("--gm")) == ((14, True), (16, False))
        attempt(game, CASING, "1,20")
        game('counterspy buy "Black Hand" --pb 6')
        assert (dc(), dc("--gm")) == ((16, True), (18, False))
        assert "DC 16: assumed" in game(f"odds Mira {SABOTAGE}")

    @pytest.mark.parametrize(
        "asked",
        [
            "surveillance secret-vault",
            "placement secret-vault --weeks 5",
            "assassination secret-vault --approach deep-cover --vs insight",
            "surveillance secret-valt",
        ],
    )
    def test_a_name_that_they_have_not_met_gives_nothing_away(self, game, asked):
        before = game(f"odds Mira {asked}")
        game('target add "Secret Vault" --location --pb 9')
        assert game(f"odds Mira {asked}") == before
        assert "have not met" in before

    def test_a_near_miss_of_a_known_name_is_refused(self, game):
        game(f"declare Mira {CASING}")
        said = game.refused("odds Mira surveillance Blackspier")
        assert "Did you mean Blackspire?" in said
        assert "--gm" in said

    def test_an_enemy_agents_sheet_stays_behind_the_screen(self, game):
        game('agent add Shade --level 9 --faction "Black Hand"')
        assert "Shade" not in game.refused(f"odds Shad {CASING}")
        game("fate Shade held --at Blackspire")
        assert "--gm" in game.refused(f"odds Shade {CASING}")
        assert game.json(f"odds Shade {CASING} --gm")["success"] == "7/20"

    def test_their_export_gives_the_same_answers(self, game):
        attempt(game, CASING, FAILURE)
        game(f"declare Mira {CASING}")
        game("export players.jsonl")
        copy = Game(game.path.with_name("players.jsonl"))
        for asked in (f"odds Mira {CASING}", f"odds Mira {PLACEMENT} --weeks 3", "week plan"):
            assert copy(asked) == game(asked)
            copy.refused(f"{asked} --gm")


class TestTheForecast:
    def test_an_agent_about_to_be_placed_spends_the_first_week_on_that(self, game):
        odds = game.json(f"odds Mira {PLACEMENT} --weeks 3 --gm")
        placed = Fraction(7, 20)
        assert three(odds) == ("7/20", "7/20", "3/10")
        assert column(odds, "placed") == [placed, placed * HOLDS, placed * HOLDS**2]
        assert column(odds, "never_placed") == [Fraction(7, 20)] * 3
        assert column(odds, "captured")[1] == Fraction(3, 10) + placed * CAUGHT

    def test_an_agent_in_place_is_checked_from_this_week_with_the_covers_slots(self, game):
        game(f"cover set Mira Blackspire {COVER_SLOTS}")
        game("agent edit Mira --gain infiltration-expertise")
        odds = game.json(f"odds Mira {PLACEMENT} --weeks 2")
        holds = (10 * HOLDS + 2) / 12
        assert odds["operation"] == "maintenance"
        assert column(odds, "placed") == [holds, holds**2]

    def test_a_kept_cover_never_slips_and_only_the_game_master_knows_its_window(self, blank):
        blank("init Kept --slipped-cover kept")
        blank("agent add Mira --level 1")
        blank("target add Blackspire --location")
        blank("cover set Mira Blackspire")
        maintain(blank, SLIPS)
        known, true = (blank.json(f"odds Mira {PLACEMENT} --weeks 2 {o}") for o in ("", "--gm"))
        second = HOLDS * CAUGHT + (1 - HOLDS - CAUGHT) * Fraction(3, 10)
        assert column(known, "captured") == [CAUGHT, CAUGHT + second]
        assert column(true, "captured")[0] == Fraction(3, 10)
        assert column(true, "slipped") == [0, 0]

    def test_counter_spying_lapses_in_it_for_those_who_know(self, game):
        game('counterspy buy "Black Hand" --pb 4')
        for options, dcs in (("--gm", [16, 16, 16, 16, 14]), ("", [14] * 5)):
            weeks = game.json(f"odds Mira {PLACEMENT} --weeks 5 {options}")["forecast"]
            assert [week["dc"] for week in weeks] == dcs

    def test_the_longest_adds_up_and_fits_a_page(self, game):
        last = game.json(f"odds Mira {PLACEMENT} --weeks 520")["forecast"][-1]
        assert (
            sum(Fraction(last[k]) for k in ("placed", "slipped", "captured", "never_placed")) == 1
        )
        assert len(game(f"odds Mira {PLACEMENT} --weeks 520").splitlines()) < 60


BAD_INPUT = {
    "Mira surveillance Nowhere --gm": 'no target called "Nowhere"',
    "Mira surveillance Mira": "an agent, not a target",
    'Mira surveillance "a\x1b[31m"': "control character",
    "Mria surveillance Blackspire": "Did you mean Mira?",
    "Mira sabotage Blackspire --approach casing": "no sabotage by casing",
    "Mira sabotage Blackspire --slots stealth": "must hold each",
    "Mira assassination Blackspire --gm": "needs a creature",
    f"Mira {KILLING} --vs insight --gm": "no passive Insight",
    f"Mira {CASING} --weeks 3": "only with a placement",
    f"Mira {PLACEMENT} --weeks 0": "from 1 to 520",
    f"Mira {PLACEMENT} --weeks 521": "from 1 to 520",
    f"Mira {CASING} --week 9": "no week 9",
}


def test_bad_input_gets_its_message(game):
    said = {line: game.refused(f"odds {line}") for line in BAD_INPUT}
    assert {line: text for line, text in said.items() if BAD_INPUT[line] not in text} == {}
