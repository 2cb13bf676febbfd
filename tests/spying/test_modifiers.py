"""Every line of the book's list of modifiers, under each of its names."""

import pytest

from spyledger.domain.core.traits import Trait, trait
from spyledger.domain.spying.effects import EFFECTS
from tests.spying import book
from tests.spying.book import (
    ACR,
    CASING,
    COVERT,
    DEC,
    DEEP,
    DIS,
    FOR,
    INS,
    INV,
    PER,
    SHALLOW,
    SOH,
    STE,
)
from tests.spying.play import (
    BURGLARY,
    CAPTURE,
    COVER_SLOTS,
    FAILURE,
    HOLDS,
    KILLING,
    LISTENING,
    PLACEMENT,
    PRETEXT,
    SABOTAGE,
    SLIPS,
    SUCCESS,
    add_owl,
    attempt,
    gain,
    last_week,
    maintain,
)

WATCH, STEAL, WRECK, KILL = "surveillance", "acquisition", "sabotage", "assassination"
PLACE = "placement"

ADVANTAGE, TWICE = {"mode": "advantage"}, {"d12": [1, 1]}
PROFICIENT, SURE, SPARED = {"bonus": 2}, {"outcome": "success"}, {"outcome": "failure"}
NOTHING = {}

# Every die shows 1, so with nothing to help her Mira is captured.
ON_THE_DICE = {
    "ear for deceit": [(WATCH, CASING, PER, TWICE), (WATCH, COVERT, PER, NOTHING)],
    "elegant maneuver": [(WATCH, COVERT, ACR, ADVANTAGE), (WATCH, COVERT, STE, NOTHING)],
    "eye for detail": [
        (WATCH, COVERT, STE, TWICE),
        (WRECK, COVERT, STE, TWICE),
        (STEAL, COVERT, STE, NOTHING),
    ],
    "impostor": [
        (PLACE, DEEP, DIS, SURE),
        (PLACE, DEEP, FOR, NOTHING),
        (WATCH, SHALLOW, DIS, NOTHING),
    ],
    "infiltration expertise": [(PLACE, DEEP, FOR, SURE), (PLACE, DEEP, DIS, NOTHING)],
    "insightful manipulator": [
        (WATCH, CASING, INS, ADVANTAGE),
        (WATCH, SHALLOW, DEC, ADVANTAGE),
        (WATCH, CASING, PER, NOTHING),
    ],
    "mage hand legerdemain": [(STEAL, COVERT, SOH, ADVANTAGE), (STEAL, COVERT, ACR, NOTHING)],
    "master of intrigue": [
        (WATCH, SHALLOW, DIS, ADVANTAGE),
        (PLACE, DEEP, FOR, ADVANTAGE),
        (PLACE, DEEP, DEC, NOTHING),
    ],
    "steady eye": [
        (WATCH, CASING, PER, ADVANTAGE),
        (WATCH, CASING, INV, ADVANTAGE),
        (WATCH, CASING, INS, NOTHING),
    ],
    "supreme sneak": [(WATCH, CASING, STE, ADVANTAGE), (WATCH, CASING, PER, NOTHING)],
    "climb speed": [(WATCH, COVERT, ACR, ADVANTAGE), (WATCH, COVERT, STE, NOTHING)],
    "fly speed": [(WATCH, COVERT, ACR, ADVANTAGE), (WATCH, COVERT, STE, NOTHING)],
    "actor": [
        (WATCH, SHALLOW, DEC, ADVANTAGE),
        (PLACE, DEEP, DEC, ADVANTAGE),
        (WATCH, SHALLOW, DIS, NOTHING),
    ],
    "observant": [(WATCH, SHALLOW, DEC, TWICE), (WRECK, SHALLOW, DEC, NOTHING)],
    "skulker": [(WRECK, COVERT, ACR, TWICE), (WATCH, CASING, STE, NOTHING)],
    "charlatan": [(PLACE, DEEP, FOR, SURE), (PLACE, DEEP, DIS, NOTHING)],
    "alter self": [
        (WATCH, SHALLOW, DIS, PROFICIENT | ADVANTAGE),
        (PLACE, DEEP, DIS, ADVANTAGE),
        (WATCH, SHALLOW, DEC, NOTHING),
    ],
    "etherealness": [
        (WATCH, CASING, INS, {"bonus": 10} | SPARED),
        (PLACE, DEEP, FOR, {"bonus": 10} | SPARED),
    ],
    "dimension door": [(STEAL, SHALLOW, DEC, ADVANTAGE), (WRECK, SHALLOW, DEC, NOTHING)],
    "teleport": [(STEAL, COVERT, ACR, ADVANTAGE), (WRECK, COVERT, ACR, NOTHING)],
    "disguise self": [(WATCH, SHALLOW, DIS, PROFICIENT), (PLACE, DEEP, DIS, NOTHING)],
    "find familiar": [(WATCH, CASING, STE, NOTHING)],
    "invisibility": [(WATCH, CASING, STE, ADVANTAGE | SPARED), (PLACE, DEEP, DEC, SPARED)],
    "misty step": [(STEAL, SHALLOW, DEC, TWICE), (WRECK, SHALLOW, DEC, NOTHING)],
    "modify memory": [(WATCH, CASING, INS, SPARED), (PLACE, DEEP, DEC, SPARED)],
    "pass without trace": [(WATCH, CASING, STE, ADVANTAGE), (WATCH, CASING, PER, NOTHING)],
    "suggestion": [
        (WRECK, SHALLOW, STE, TWICE),
        (PLACE, DEEP, FOR, TWICE),
        (WRECK, COVERT, STE, NOTHING),
    ],
    "boots of elvenkind": [(WATCH, CASING, STE, ADVANTAGE), (WATCH, CASING, PER, NOTHING)],
    "cloak of elvenkind": [(WATCH, CASING, STE, ADVANTAGE), (WATCH, CASING, PER, NOTHING)],
    **{
        name: [
            (WATCH, CASING, STE, {"bonus": 10} | TWICE | SPARED),
            (WATCH, CASING, PER, TWICE | SPARED),
            (PLACE, DEEP, DEC, SPARED),
        ]
        for name in ("cloak of invisibility", "ring of invisibility")
    },
    "hat of disguise": [
        (WATCH, SHALLOW, DIS, PROFICIENT),
        (PLACE, DEEP, DIS, PROFICIENT),
        (PLACE, DEEP, FOR, NOTHING),
    ],
    "jack of all trades": [(WATCH, CASING, INS, {"bonus": 1}), (PLACE, DEEP, FOR, {"bonus": 1})],
    "jack of all trades 2024": [(WATCH, CASING, INS, {"bonus": 1}), (PLACE, DEEP, FOR, NOTHING)],
    "reliable talent": [(WATCH, CASING, INS, NOTHING)],
    **{
        name: [(WATCH, CASING, STE, NOTHING)]
        for name in ("fast hands", "keen mind", "linguist", "spy", "poisoner's kit")
    },
}


def test_the_table_of_effects_holds_nothing_untested():
    assert set(ON_THE_DICE) == set(book.THINGS)
    assert set(map(trait, ON_THE_DICE)) == set(EFFECTS) == set(Trait)


@pytest.mark.parametrize("thing", ON_THE_DICE)
def test_what_a_thing_does_to_the_dice(game, thing):
    rolls, expected = [], []
    for number, (operation, approach, skill, effect) in enumerate(ON_THE_DICE[thing]):
        slots = sorted(book.POOLS[operation, approach], key=lambda each: each != skill)
        game(f"agent add A{number} --level 4 --has", thing)
        game(
            f"declare A{number} {operation} Blackspire --approach {approach} --slots",
            ",".join(slots),
        )
        plain = {"skill": skill, "d12": [1], "mode": "normal", "bonus": 0, "outcome": "captured"}
        expected.append(plain | effect)
        rolls.append(f"--rolls A{number}=1,1" + ",1" * len({"d12", "mode"} & set(effect)))
    checks = game.advance(" ".join(rolls))
    assert [{key: check[key] for key in expected[0]} for check in checks] == expected


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Charlatan (False Identity)", "charlatan"),
        ("false identity", "charlatan"),
        ("Spy (Spy Contact)", "spy"),
        ("spy-contact", "spy"),
        ("Poisoner’s Kit", "poisoner's kit"),
        ("Climb or fly speed", "climb speed"),
    ],
)
def test_a_thing_answers_to_the_books_other_words_for_it(typed, meant):
    assert trait(typed) is trait(meant)


def test_reliable_talent_counts_a_low_die_as_10_where_proficient(game):
    game("agent edit Mira --expertise stealth --gain", "reliable talent")
    order = f"{SABOTAGE} --slots stealth,acrobatics,investigation,thieves-tools"
    check = attempt(game, order, "1,2")
    assert (check["d20"], check["total"], check["outcome"]) == ([2], 10 + 4, "success")
    assert attempt(game, order, "1,11")["total"] == 11 + 4


def test_jack_of_all_trades_rounds_down_and_adds_nothing_where_proficient(game):
    game("agent edit Mira --level 5 --proficient stealth --gain", "jack of all trades")
    order = f"{SABOTAGE} --slots stealth,acrobatics,investigation,thieves-tools"
    assert [attempt(game, order, f"{d12},20")["bonus"] for d12 in (1, 7)] == [3, 1]


@pytest.mark.parametrize(
    ("sheet", "bonus"),
    [
        ("--proficient disguise-kit", 3),
        ("--expertise disguise-kit", 6),
        ("--gain jack-of-all-trades", 3),
    ],
)
def test_a_magic_disguise_gives_proficiency_only_once(game, sheet, bonus):
    game(f"agent edit Mira --level 5 {sheet} --gain", "disguise self,hat of disguise")
    order = f"{PRETEXT} --slots disguise-kit,deception,investigation,perception"
    assert attempt(game, order, "1,20")["bonus"] == bonus


@pytest.mark.parametrize(
    ("thing", "d12", "said"),
    [
        ("impostor", 7, {"outcome": "success", "d20": [1, 1]}),
        ("infiltration expertise", 10, {"outcome": "success", "d20": [1, 1]}),
        ("charlatan", 10, {"outcome": "success", "d20": [1, 1]}),
        ("hat of disguise", 7, {"bonus": 2}),
        ("disguise self", 7, {"bonus": 0}),
        ("invisibility", 1, {"outcome": "failure"}),
        ("modify memory", 1, {"outcome": "failure"}),
        ("ring of invisibility", 1, {"outcome": "failure"}),
    ],
)
def test_maintenance_counts_as_deep_cover(game, thing, d12, said):
    gain(game, thing)
    game(f"cover set Mira Blackspire {COVER_SLOTS}")
    check = maintain(game, f"{d12},1,1")
    assert {key: check[key] for key in said} == said


class TestFastHands:
    @pytest.fixture(autouse=True)
    def _has_it(self, game):
        gain(game, "fast hands")

    def test_the_acquisition_is_rolled_after_the_operation(self, game):
        game(f"declare Mira {SABOTAGE}")
        game('declare Mira acquisition "Lord Vane" --approach shallow-cover')
        checks = game.advance(f"--rolls Mira={FAILURE},{SUCCESS}")
        assert [(each["id"], each["outcome"]) for each in checks] == [
            ("w1-mira-operation", "failure"),
            ("w1-mira-fast-hands", "success"),
        ]

    def test_not_after_a_capture(self, game):
        game(f"declare Mira {SABOTAGE}")
        assert attempt(game, BURGLARY, CAPTURE)["kind"] == "operation"

    def test_an_assassin_may_rob_the_victim(self, game):
        game(f"declare Mira {KILLING}")
        check = attempt(game, 'acquisition "Lord Vane" --approach covert-entry', "1,14,1,14")
        assert (check["kind"], game.target("Lord Vane")["status"]) == ("fast-hands", "eliminated")

    def test_not_when_the_operation_is_skipped(self, game):
        game("cover set Mira Blackspire")
        game(f"declare Mira {LISTENING}")
        game(f"declare Mira {BURGLARY}")
        assert maintain(game, SLIPS)["outcome"] == "failure"

    def test_not_once_the_feature_is_lost(self, game):
        game(f"declare Mira {SABOTAGE}")
        game(f"declare Mira {BURGLARY}")
        game("agent edit Mira --lose fast-hands")
        assert len(game.advance(f"--rolls Mira={SUCCESS}")) == 1
        assert "no longer has Fast Hands" in last_week(game)

    def test_only_one_acquisition_at_the_same_place_beside_an_operation(self, game):
        game("target add Harbour --location")
        game(f"declare Mira {PLACEMENT}")
        game.refused(f"declare Mira {BURGLARY}")
        game("withdraw Mira")
        game(f"declare Mira {SABOTAGE}")
        game.refused(f"declare Mira {PRETEXT}")
        game.refused("declare Mira acquisition Harbour --approach covert-entry")
        game(f"declare Mira {BURGLARY}")
        game.refused(f"declare Mira {BURGLARY}")

    def test_the_second_can_be_withdrawn_alone(self, game):
        game(f"declare Mira {SABOTAGE}")
        game(f"declare Mira {BURGLARY}")
        game("withdraw Mira --fast-hands")
        assert [each["operation"] for each in game.json("status")["declared"]] == ["sabotage"]


class TestImpostor:
    GUISE = f'--identity "Sister Alys" {COVER_SLOTS}'

    def test_suspicion_falls_on_the_real_creature_and_the_window_on_the_agent(self, game):
        gain(game, "impostor")
        attempt(game, f"{PLACEMENT} {self.GUISE} --real-identity", FAILURE)
        assert game.agent("Mira")["suspicion"] == {}
        assert game.target("Blackspire")["suspects"] == {"Sister Alys": 1}
        assert len(game.agent("Mira")["disadvantage"]) == 1

    def test_so_it_does_from_cover_but_not_outside_that_identity(self, game):
        gain(game, "impostor")
        game(f"cover set Mira Blackspire {self.GUISE} --real-identity")
        attempt(game, LISTENING, FAILURE, upkeep=HOLDS)
        attempt(game, SABOTAGE, FAILURE, upkeep=HOLDS)
        maintain(game, SLIPS)
        assert game.target("Blackspire")["suspects"] == {"Sister Alys": 2}
        assert game.agent("Mira")["suspicion"] == {"Blackspire": 1}

    @pytest.mark.parametrize("terms", ["--with impostor", "--real-identity"])
    def test_it_takes_both_the_feature_and_a_real_identity(self, game, terms):
        attempt(game, f"{PLACEMENT} {self.GUISE} {terms}", FAILURE)
        assert game.agent("Mira")["suspicion"] == {"Blackspire": 1}

    def test_a_secret_fate_does_not_show_in_who_is_blamed(self, game):
        gain(game, "impostor")
        game(f"cover set Mira Blackspire {self.GUISE} --real-identity")
        game("fate Mira killed --secret")
        maintain(game, SLIPS)
        assert game.target("Blackspire", "")["suspects"] == {"Sister Alys": 1}

    def test_capture_stays_the_agents(self, game):
        attempt(game, f"{PLACEMENT} {self.GUISE} --with impostor --real-identity", CAPTURE)
        assert game.agent("Mira")["status"] == "captured"


class TestCharlatan:
    def test_placement_is_free_until_a_capture_in_deep_cover(self, game):
        gain(game, "charlatan")
        attempt(game, f"{PLACEMENT} {COVER_SLOTS}", SUCCESS)
        attempt(game, LISTENING, CAPTURE, upkeep=HOLDS)
        assert game.faction("Party")["gold"] == 1000
        game("fate Mira freed")
        assert attempt(game, f"{PLACEMENT} {COVER_SLOTS}", "10,7")["outcome"] == "failure"
        assert game.faction("Party")["gold"] == 800
        gain(game, "charlatan")
        assert attempt(game, f"{PLACEMENT} {COVER_SLOTS}", "10,1,1")["outcome"] == "success"
        assert game.faction("Party")["gold"] == 800

    def test_another_capture_does_not_discover_the_identity(self, game):
        gain(game, "charlatan")
        attempt(game, SABOTAGE, CAPTURE)
        assert game.json("agent show Mira")["has"] == ["Charlatan background"]

    def test_losing_it_after_declaring_cannot_overdraw_the_purse(self, game):
        gain(game, "charlatan")
        game("gold Party --spend 900")
        game(f"declare Mira {PLACEMENT}")
        game("agent edit Mira --lose charlatan")
        assert game.advance() == []
        assert game.faction("Party")["gold"] == 100


class TestFamiliar:
    ORDER = f"{SABOTAGE} --familiar Owl --slots acrobatics,stealth,investigation,thieves-tools"

    @pytest.fixture(autouse=True)
    def _has_one(self, game):
        add_owl(game)

    def test_it_can_act_alone(self, game):
        assert attempt(game, SABOTAGE, "1,11", "Owl")["outcome"] == "success"

    def test_its_bonuses_serve_for_the_masters_with_advantage_on_stealth(self, game):
        game("agent edit Mira --expertise acrobatics,stealth --abilities dex=20")
        checks = [attempt(game, self.ORDER, dice) for dice in ("1,20", "7,1,20")]
        assert [(c["bonus"], c["mode"]) for c in checks] == [(3, "normal"), (3, "advantage")]

    @pytest.mark.parametrize(
        ("d20", "outcome", "caught", "free"),
        [(10, "failure", "Owl", "Mira"), (11, "captured", "Mira", "Owl")],
    )
    def test_on_1_to_10_it_is_caught_instead(self, game, d20, outcome, caught, free):
        assert attempt(game, self.ORDER, f"1,3,{d20}")["outcome"] == outcome
        assert [game.agent(each)["status"] for each in (caught, free)] == ["captured", "available"]
        assert bool(game.agent("Mira")["disadvantage"]) == (outcome == "failure")

    def test_no_d20_is_rolled_for_it_when_nobody_can_be_captured(self, game):
        assert attempt(game, f"{self.ORDER} --with modify-memory", "1,1")["outcome"] == "failure"

    def test_it_helps_to_keep_a_cover_until_it_is_gone(self, game):
        game("agent edit Owl --abilities cha=14")
        attempt(game, f"{PLACEMENT} --familiar Owl {COVER_SLOTS}", SUCCESS)
        assert maintain(game, HOLDS)["bonus"] == 2
        game("fate Owl killed")
        assert maintain(game, HOLDS)["bonus"] == 0

    def test_a_spell_borrowed_for_the_placement_does_not_last(self, game):
        game("agent edit Owl --abilities cha=14")
        game("agent edit Mira --lose find-familiar")
        attempt(game, f"{PLACEMENT} --familiar Owl --with find-familiar {COVER_SLOTS}", SUCCESS)
        assert maintain(game, HOLDS)["bonus"] == 0

    @pytest.mark.parametrize("mishap", ["agent edit Mira --lose find-familiar", "fate Owl killed"])
    def test_the_check_is_skipped_if_it_can_no_longer_help(self, game, mishap):
        game(f"declare Mira {self.ORDER}")
        game(mishap)
        assert game.advance() == []


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ("--level 5", "can read all"),
        ("--gain keen-mind,linguist", "nothing to read"),
        ("--level 5 --abilities int=13 --gain linguist", "Intelligence check at DC 16"),
    ],
)
def test_what_a_captor_can_read(game, sheet, said):
    game(f"agent edit Mira {sheet}")
    attempt(game, f"{SABOTAGE} --written", "1,1")
    assert said in last_week(game)


def test_an_agent_without_papers_loses_none(game):
    attempt(game, SABOTAGE, CAPTURE)
    assert "papers" not in last_week(game)
