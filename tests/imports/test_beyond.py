"""At level 5 the proficiency bonus is 3."""

import pytest

from tests.imports.sheets import carried, character, custom, modifier, spell, taken

INT = "intelligence-score"
A_TOOL = "2103445194"


@pytest.mark.parametrize("wrapper", ["data", "character"])
def test_a_reply_is_unwrapped_and_null_lists_are_empty(bring, wrapper):
    sheet = character(" Vesna ", inventory=None, feats=None, modifiers={"race": None}, spells=None)
    report = bring({"success": True, wrapper: sheet})
    assert (report["name"], report["level"], report["tool"]) == ("Vesna", 5, "D&D Beyond")


@pytest.mark.parametrize(
    ("base", "modifiers", "more", "score"),
    [
        (14, [modifier("bonus", INT, 1)] * 2, {}, 16),
        (14, [modifier("bonus", "choose-an-ability-score", 1)], {}, 14),
        (19, [modifier("bonus", INT, 2)], {}, 20),
        (19, [modifier("bonus", INT, 2)], {"bonusStats": [{"id": 4, "value": 2}]}, 22),
        (20, [modifier("bonus", INT, 4, restriction="Your maximum is now 22")], {}, 22),
        (20, [modifier("bonus", s, 2, statId=4) for s in (INT, "ability-score-maximum")], {}, 22),
        (14, [modifier("set", INT, 19)], {}, 19),
        (20, [modifier("set", INT, 19)], {}, 20),
        (14, [modifier("set", INT, 19)], {"overrideStats": [{"id": 4, "value": 7}]}, 7),
    ],
)
def test_a_score_is_built_from_its_parts(bring, base, modifiers, more, score):
    sheet = character(scores={"int": base}, modifiers={"feat": modifiers}, **more)
    assert bring(sheet)["abilities"]["int"] == score


@pytest.mark.parametrize(
    ("more", "score"),
    [
        ({}, 13),
        ({"feats": [{"definition": {"name": "Ability Score Improvement"}}]}, 13),
        ({"feats": [{"definition": {"name": "Sage Ability Score Improvements"}}]}, 11),
        ({"background": {"definition": {"grantedFeats": [{"name": "Ability Scores"}]}}}, 11),
    ],
)
def test_a_2024_background_replaces_the_scores_from_a_race(bring, more, score):
    modifiers = {"race": [modifier("bonus", INT, 2)], "feat": [modifier("bonus", INT, 1)]}
    assert bring(character(modifiers=modifiers, **more))["abilities"]["int"] == score


@pytest.mark.parametrize(
    ("granted", "bonus"),
    [
        ([modifier("proficiency", "stealth", isGranted=False)], 3),
        ([modifier("expertise", "stealth"), modifier("proficiency", "stealth")], 6),
        ([modifier("half-proficiency", "ability-checks")], 1),
        ([modifier("half-proficiency-round-up", "dexterity-ability-checks")], 2),
        ([modifier("bonus", "stealth", 2), modifier("bonus", "ability-checks", 1)], 3),
        ([modifier("bonus", "dexterity-ability-checks", statId=5)], 2),
        ([modifier("bonus", "stealth", bonusTypes=[1])], 3),
        ([modifier("bonus", "charisma-ability-checks", 2)], 0),
    ],
)
def test_modifiers_make_the_bonus(bring, granted, bonus):
    report = bring(character(scores={"wis": 14}, modifiers={"class": granted}))
    assert (report["bonuses"]["stealth"], report["not_worked_out"]) == (bonus, [])


@pytest.mark.parametrize(
    "more", [{"dice": {"diceString": "1d4"}}, {"value": 5, "restriction": "in dim light"}, {}]
)
def test_a_die_or_a_condition_is_named_with_the_edit_that_sets_it(bring, more):
    report = bring(character(modifiers={"race": [modifier("bonus", "stealth") | more]}))
    [doubt] = report["not_worked_out"]
    assert report["bonuses"]["stealth"] == 0
    assert doubt["command"] == "spyledger agent edit Vesna --bonus stealth=N"


def test_observant_raises_the_passive_score_and_not_the_check(bring):
    feats = [{"definition": {"name": "Observant (Wisdom)"}}]
    modifiers = {"feat": [modifier("bonus", "passive-perception", 5)]}
    report = bring(character(feats=feats, modifiers=modifiers))
    assert (report["bonuses"]["perception"], report["passive"]["perception"]) == (0, 15)
    assert report["has"] == ["Observant"]


def test_a_feature_waits_for_the_level_of_its_own_class(bring):
    rogue = taken("Rogue", 5, ("Fast Hands", 3), ("Expertise", 6), ("Reliable Talent", 11))
    modifiers = {"class": [modifier("expertise", "stealth", source="Expertise")]}
    report = bring(character(classes=[rogue, taken("Bard", 8, first=False)], modifiers=modifiers))
    assert (report["level"], report["has"], report["bonuses"]["stealth"]) == (13, ["Fast Hands"], 0)
    assert {"what": "Reliable Talent", "why": "not until level 11 as a Rogue"} in report[
        "not_counted"
    ]


def test_a_second_class_gives_only_its_multiclass_proficiencies(bring):
    classes = [taken("Bard", 4), taken("Rogue", 1, ("Skills", 1), first=False)]
    granted = [
        modifier("proficiency", skill, source="Skills", availableToMulticlass=shared)
        for skill, shared in (("stealth", True), ("insight", False))
    ]
    bonuses = bring(character(classes=classes, modifiers={"class": granted}))["bonuses"]
    assert (bonuses["stealth"], bonuses["insight"]) == (3, 0)


@pytest.mark.parametrize(("core", "on_tools"), [("Proficiencies", 1), ("Core Bard Traits", 0)])
def test_jack_of_all_trades_leaves_out_tools_in_2024(bring, core, on_tools):
    bard = taken("Bard", 5, (core, 1), ("Jack of All Trades", 2))
    half = modifier("half-proficiency", "ability-checks", source="Jack of All Trades")
    bonuses = bring(character(classes=[bard], modifiers={"class": [half]}))["bonuses"]
    assert (bonuses["insight"], bonuses["forgery-kit"]) == (1, on_tools)


@pytest.mark.parametrize(
    ("inventory", "bonus"),
    [
        ([carried("Stone", attuned=True)], 1),
        ([carried("Stone")], 1),
        ([carried("Stone", attuned=False)], 0),
        ([carried("Stone", equipped=False)], 0),
        ([carried("Stone", isConsumable=True)], 0),
        ([carried("Stone"), carried("Stone", equipped=False)], 1),
        ([], 0),
    ],
)
def test_an_item_counts_once_and_only_in_use(bring, inventory, bonus):
    luck = modifier("bonus", "ability-checks", 1, "Stone", id=9, requiresAttunement=False)
    report = bring(character(inventory=inventory, modifiers={"item": [luck, luck]}))
    assert report["bonuses"]["stealth"] == bonus
    assert len(report["not_counted"]) == 1 - bonus


def test_spells_count_unprepared_but_not_from_items(bring):
    sheet = character(
        inventory=[carried("Hat of Disguise", attuned=False), carried("Poisoner's Kit", False)],
        classSpells=[{"spells": [spell("Suggestion"), spell("See Invisibility")]}],
        spells={"race": [spell("Misty Step")], "item": [spell("Disguise Self", "Hat of Disguise")]},
    )
    report = bring(sheet)
    assert report["has"] == ["Misty Step", "Suggestion", "Poisoner's Kit"]
    assert report["not_counted"] == [
        {"what": "Hat of Disguise", "why": "not attuned"},
        {"what": "Disguise Self", "why": "cast from Hat of Disguise"},
    ]


@pytest.mark.parametrize(
    ("background", "has"),
    [
        ({"definition": {"name": "Criminal / Spy"}}, ["Spy background"]),
        ({"definition": {"name": "Criminal"}}, []),
        ({"definition": None}, []),
        (
            {
                "hasCustomBackground": True,
                "definition": {"name": "Criminal / Spy"},
                "customBackground": {"featuresBackground": {"featureName": "False Identity"}},
            },
            ["Charlatan background"],
        ),
    ],
)
def test_a_background_counts_by_its_name_or_its_borrowed_feature(bring, background, has):
    assert bring(character(background=background))["has"] == has


@pytest.mark.parametrize(
    ("more", "has"),
    [
        ({"race": {"weightSpeeds": {"normal": {"fly": 50, "climb": 0}}}}, ["fly speed"]),
        ({"modifiers": {"race": [modifier("set", "innate-speed-climbing")]}}, ["climb speed"]),
        ({"modifiers": {"class": [modifier("set", "speed-flying", restriction="raging")]}}, []),
        ({"customSpeeds": [{"movementId": 3, "distance": 20}]}, ["climb speed"]),
        (
            {
                "race": {"weightSpeeds": {"normal": {"fly": 50}}},
                "customSpeeds": [{"movementId": 4, "distance": 0}],
            },
            [],
        ),
    ],
)
def test_speeds(bring, more, has):
    assert bring(character(**more))["has"] == has


@pytest.mark.parametrize(
    ("values", "bonus"),
    [
        ([custom(23, 5, 11), custom(24, 5, 2)], 11),
        ([custom(23, 5, 0)], 0),
        ([custom(23, 5, None)], 3),
        ([custom(24, 5, 2), custom(25, 5, 1)], 6),
        ([custom(26, 5, 1)], 0),
        ([custom(26, 5, 2)], 1),
        ([custom(26, 5, 4)], 6),
        ([custom(27, 5, 4)], 7),
        ([custom(24, 5, 2, about="1472902489")], 3),
    ],
)
def test_what_the_player_set_by_hand_wins(bring, values, bonus):
    modifiers = {"background": [modifier("proficiency", "stealth")]}
    sheet = character(scores={"int": 18}, modifiers=modifiers, characterValues=values)
    assert bring(sheet)["bonuses"]["stealth"] == bonus


def test_a_passive_score_set_by_hand_wins(bring):
    sheet = character(characterValues=[{"typeId": 5, "value": 21}])
    assert bring(sheet, group="target")["passive"]["perception"] == 21


def test_tools_added_by_hand_count(bring):
    sheet = character(
        customProficiencies=[
            {"name": "Forgery kit", "type": 2, "proficiencyLevel": None},
            {"name": "Disguise Kit", "type": 1, "proficiencyLevel": 4, "miscBonus": 1},
        ],
        characterValues=[custom(34, 126, 3, A_TOOL)],
    )
    bonuses = bring(sheet)["bonuses"]
    assert [bonuses[t] for t in ("forgery-kit", "disguise-kit", "thieves-tools")] == [3, 7, 3]


def test_a_tool_that_the_file_only_numbers_is_named_as_unknown(bring):
    [doubt] = bring(character(characterValues=[custom(34, 999, 3, A_TOOL)]))["not_worked_out"]
    assert doubt["command"] == "spyledger agent edit Vesna --proficient TOOL"


def test_an_unknown_kind_of_change_to_a_score_is_named(bring):
    [doubt] = bring(character(modifiers={"feat": [modifier("boost", INT, 2)]}))["not_worked_out"]
    assert doubt["command"] == "spyledger agent edit Vesna --abilities int=N"


@pytest.mark.parametrize(("stated", "held"), [(10**14, 100), (-99, 1)])
def test_an_impossible_passive_score_is_held_in_range_and_named(bring, stated, held):
    report = bring(character(characterValues=[{"typeId": 5, "value": stated}]), group="target")
    [doubt] = report["not_worked_out"]
    assert report["passive"]["perception"] == held
    assert doubt["command"] == "spyledger target edit Vesna --passive perception=N"
