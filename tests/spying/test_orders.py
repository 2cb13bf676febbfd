"""Declarations, standing orders, the game master's agents, and typed dice."""

import pytest

from spyledger.domain.core.roster import describe
from spyledger.domain.core.state import Profile
from spyledger.ledger.reading import open_ledger
from spyledger.ledger.writing import execute
from tests.spying.play import (
    BURGLARY,
    CAPTURE,
    CASING,
    FAILURE,
    HOLDS,
    KILLING,
    LISTENING,
    PLACEMENT,
    SABOTAGE,
    SLIPS,
    SUCCESS,
    add_owl,
    attempt,
    gain,
)


def declared(game):
    return [each["operation"] for each in game.json("status --gm")["declared"]]


def test_an_agent_takes_one_action_a_week_and_placement_is_one(game):
    game(f"declare Mira {PLACEMENT}")
    assert "withdraw Mira" in game.refused(f"declare Mira {CASING}")
    game("withdraw Mira")
    game(f"declare Mira {CASING}")
    game.refused(f"declare Mira {BURGLARY}")
    game.advance(f"--rolls Mira={SUCCESS}")
    assert declared(game) == []


def test_numbers_that_go_after_a_declaration_stop_neither_the_week_nor_the_order(game):
    game('target edit "Lord Vane" --passive perception=19')
    game(f"declare Mira {KILLING} --vs perception --repeat")
    execute(open_ledger(game.path), lambda c, _: describe(c, c.target("Lord Vane"), Profile()))
    game("week plan --gm")
    game("week seal")
    assert game.advance(f"--rolls Mira={SUCCESS}")[0]["dc"] == 14
    assert game.target("Lord Vane")["status"] == "surprised"
    assert declared(game) == ["assassination"]


class TestAStandingOrder:
    def test_is_declared_anew_until_withdrawn(self, game):
        game(f"declare Mira {CASING} --repeat")
        checks = game.advance(f"--weeks 3 --rolls Mira={FAILURE},1,14,20,{SUCCESS}")
        assert [check["mode"] for check in checks] == ["normal", "disadvantage", "normal"]
        game("withdraw Mira")
        assert game.advance("--weeks 2") == []

    def test_pays_for_each_placement_and_ends_when_one_works(self, game):
        game(f"declare Mira {PLACEMENT} --repeat")
        game.advance(f"--weeks 2 --rolls Mira={FAILURE},1,14,14")
        assert (game.faction("Party")["gold"], declared(game)) == (600, [])

    def test_ends_when_the_purse_is_empty(self, game):
        game("gold Party --spend 700")
        attempt(game, f"{PLACEMENT} --repeat", FAILURE)
        assert declared(game) == []

    def test_ends_with_a_capture_and_does_not_come_back(self, game):
        attempt(game, f"{CASING} --repeat", CAPTURE)
        game("fate Mira freed")
        assert game.advance("--weeks 2") == []

    def test_ends_with_the_cover_that_it_needs(self, game):
        game("cover set Mira Blackspire")
        game(f"declare Mira {LISTENING} --repeat")
        assert "standing order ends" in game.says(f"week advance --secret-rolls Mira={SLIPS}")

    def test_ends_with_its_victim(self, game):
        attempt(game, f"{KILLING} --repeat", SUCCESS)
        assert declared(game) == []

    def test_keeps_its_fast_hands_acquisition(self, game):
        gain(game, "fast hands")
        game(f"declare Mira {SABOTAGE} --repeat")
        attempt(game, f"{BURGLARY} --repeat", f"{SUCCESS},{SUCCESS}")
        assert declared(game) == ["sabotage", "acquisition"]


class TestAGameMastersAgent:
    @pytest.fixture(autouse=True)
    def _enemy(self, game):
        game('agent add Shade --level 4 --faction "Black Hand"')
        game("target add Hideout --location --faction Party")

    def test_plays_by_the_same_rules_and_the_players_see_nothing(self, game):
        before = game.json("status")
        game("counterspy buy Party --pb 3")
        assert attempt(game, "placement Hideout", "1,15", "Shade")["dc"] == 15
        order = "sabotage Hideout --approach deep-cover"
        assert attempt(game, order, "1,7", "Shade", upkeep="1,1,15")["outcome"] == "captured"
        assert game.faction("Black Hand")["gold"] == 19800
        after = game.json("status")
        assert (after["agents"], after["declared"]) == (before["agents"], [])
        assert "Shade" not in game("log")

    def test_being_captured_does_not_stop_the_weeks(self, game):
        game("declare Shade surveillance Hideout --approach casing")
        assert len(game.json(f"week advance --weeks 3 --rolls Shade={CAPTURE}")["weeks"]) == 3

    def test_a_secret_killing_makes_no_players_order_illegal(self, game):
        attempt(game, KILLING, SUCCESS, "Shade")
        assert attempt(game, KILLING, FAILURE)["outcome"] == "failure"
        assert game.target("Lord Vane", "")["status"] == "active"


def test_typed_dice_go_in_the_order_that_the_rules_call_for_them(game):
    add_owl(game)
    gain(game, "fast hands,skulker,suggestion")
    game("cover set Mira Blackspire")
    slots = "stealth,acrobatics,investigation,thieves-tools"
    game(f"declare Mira {SABOTAGE} --familiar Owl --slots {slots}")
    game(f"declare Mira {BURGLARY}")
    checks = game.advance(
        "--rolls Mira=4,5,2,3,10 --rolls Mira=11,12,17 --secret-rolls Mira=6,7,8,19"
    )
    assert [(each["d12"], each["d20"], each["outcome"]) for each in checks] == [
        ([6, 7], [8, 19], "success"),
        ([4, 5], [2, 3], "failure"),
        ([11, 12], [17], "success"),
    ]


@pytest.mark.parametrize(
    ("dice", "said"),
    [
        ("--rolls Mira=13,10", "13 for a d12"),
        ("--rolls Mira=1,21", "21 for a d20"),
        ("--rolls Mira=1,0", "0 for a d20"),
        ("--rolls Mira=1", "too few"),
        ("--rolls Mira=1,14,3", "too many"),
        (f"--secret-rolls Mira={HOLDS}", "No roll calls for"),
    ],
)
def test_impossible_dice_are_refused(game, dice, said):
    game(f"declare Mira {CASING}")
    assert said in game.refused(f"week advance {dice}")


BAD_INPUT = {
    "declare Mria surveillance Blackspire --approach casing": "Did you mean Mira?",
    "declare Mira surveillance Nowhere --approach casing": 'no target called "Nowhere"',
    "declare Mira maintenance Blackspire": 'no operation called "maintenance"',
    "declare Mira surveillance Blackspire": "needs an approach",
    "declare Mira surveillance Blackspire --approach tunnel": 'no approach called "tunnel"',
    'declare Mira placement "Lord Vane"': "needs a location",
    "declare Mira assassination Blackspire --approach covert-entry": "needs a creature",
    "declare Mira assassination Stranger --approach covert-entry": "level or CR",
    f"declare Mira {CASING} --slots stealth,insight,perception": "must hold each",
    f"declare Mira {CASING} --slots stealth,stealth,insight,perception": "must hold each",
    f"declare Mira {CASING} --slots stealth,deception,insight,perception": "must hold each",
    f"declare Mira {CASING} --prefer deception": "not in this action's pool",
    f"declare Mira {CASING} --with invisibilty": "Did you mean Invisibility",
    f"declare Mira {CASING} --with actor --without actor": "both --with and --without",
    f"declare Mira {CASING} --with {'actor,' * 51}": "at most 50",
    f"declare Mira {CASING} --vs perception": "has no passive score",
    "declare Mira surveillance Stranger --approach casing --vs insight": "no passive Insight",
    f"declare Mira {KILLING} --vs perception --dc 12": "--vs goes only with",
    f"declare Mira {CASING} --dc 0": "DC cannot be 0",
    f"declare Mira {CASING} --modifier two:luck": "where a number belongs",
    f"declare Mira {CASING} --modifier 101:luck": "cannot be 101",
    f'declare Mira {CASING} --advantage " "': "reason is empty",
    f'declare Mira {CASING} --goal "a\x1b[31m"': "control character",
    f"declare Mira {CASING} --handoff brick": "--handoff goes only with",
    f"declare Mira {CASING} --identity Alys": "--identity goes only with",
    f"declare Mira {CASING} --rescue Bo": "--rescue goes only with",
    "declare Mira extraction Blackspire --approach covert-entry --rescue Bo": "not known to be",
    f"declare Mira {CASING} --familiar Bo": "needs Find Familiar",
    f"declare Mira {CASING} --familiar Mira --with find-familiar": "another agent",
    "withdraw Mira": "nothing declared",
    'cover set Mira "Lord Vane"': "needs a location",
    "cover set Mira Blackspire --slots stealth": "must hold each",
    "cover end Mira": "no cover",
    "handoff w1-mira-operation eaten": "delivered or lost",
    "fate Mira freed": "not a captive",
    "counterspy buy Party --pb 2": "from 3 to 8",
    "counterspy buy Party --pb 9": "from 3 to 8",
    "counterspy buy Party --pb 3 --months 0": "cannot be 0",
    "counterspy buy Party --pb 4": "cannot pay 2,000 gp",
}


def test_bad_input_gets_its_message_and_writes_nothing(game):
    game("agent add Bo --level 1")
    game("target add Stranger --creature")
    said = {line: game.refused(line) for line in BAD_INPUT}
    assert {line: text for line, text in said.items() if BAD_INPUT[line] not in text} == {}
