"""At level 5 the proficiency bonus is 3."""

import pytest

from tests.imports.sheets import actor, effect, item

STEALTH = "system.skills.ste.bonuses.check"
CHECKS = "system.bonuses.abilities.check"


def not_counted(report):
    return {each["what"]: each["why"] for each in report["not_counted"]}


def test_levels_add_over_classes(bring):
    report = bring(actor(item("Bard", "class", levels=4)))
    assert (report["level"], report["pb"]) == (9, 4)


@pytest.mark.parametrize(("value", "bonus"), [(0, 4), (0.5, 5), (1, 7), (2, 10)])
def test_a_skills_value_multiplies_the_proficiency_bonus(bring, value, bonus):
    sheet = actor(scores={"dex": 18}, system={"skills": {"ste": {"value": value}}})
    assert bring(sheet)["bonuses"]["stealth"] == bonus


def test_prc_is_perception_and_per_is_persuasion(bring):
    bonuses = bring(actor(system={"skills": {"prc": {"value": 2}, "per": {"value": 1}}}))["bonuses"]
    assert (bonuses["perception"], bonuses["persuasion"]) == (6, 3)


def test_a_skill_follows_its_stored_ability_and_a_tool_does_not(bring):
    system = {
        "skills": {"per": {"ability": "int"}},
        "tools": {"thief": {"value": 1, "ability": "int"}},
    }
    bonuses = bring(actor(scores={"int": 18, "dex": 12}, system=system))["bonuses"]
    assert (bonuses["persuasion"], bonuses["thieves-tools"]) == (4, 4)


def test_owning_a_kit_is_not_proficiency_and_a_mark_on_the_kit_is_named(bring):
    report = bring(actor(item("Disguise Kit", "tool"), item("Forgery Kit", "tool", proficient=1)))
    assert (report["bonuses"]["disguise-kit"], report["bonuses"]["forgery-kit"]) == (0, 0)
    [doubt] = report["not_worked_out"]
    assert doubt["command"] == "spyledger agent edit Vesna --bonus forgery-kit=N"


def test_flat_bonuses_reach_the_checks_that_they_name(bring):
    sheet = actor(system={"bonuses": {"abilities": {"check": "1", "skill": "+2"}}})
    sheet["system"]["abilities"]["dex"]["bonuses"] = {"check": "4"}
    sheet["system"]["skills"] = {"ste": {"bonuses": {"check": "8"}}}
    bonuses = bring(sheet)["bonuses"]
    names = ("forgery-kit", "insight", "thieves-tools", "acrobatics", "stealth")
    assert [bonuses[name] for name in names] == [1, 3, 5, 7, 15]


@pytest.mark.parametrize(
    ("formula", "bonus"),
    [
        ("+1 + 2", 3),
        ("-2", -2),
        (2, 2),
        ("@prof", 3),
        ("@prof-1", 2),
        ("floor(@prof / 2)", 1),
        ("max(1, @abilities.wis.mod)", 2),
        ("@classes.rogue.levels * 2 [knack]", 10),
    ],
)
def test_a_formula_counts_when_it_comes_to_a_fixed_number(bring, formula, bonus):
    sheet = actor(item("Knack", "feat", effect(STEALTH, 2, formula)), scores={"wis": 14})
    assert bring(sheet)["bonuses"]["stealth"] == bonus


@pytest.mark.parametrize(
    "formula", ["1d4", "@scale.rogue.knack", "1/0", "9**9**9", "max()", "500", "(" * 150, "()"]
)
def test_any_other_formula_is_named_with_the_edit_that_sets_it(bring, formula):
    report = bring(actor(item("Knack", "feat", effect(STEALTH, 2, formula))))
    [doubt] = report["not_worked_out"]
    assert report["bonuses"]["stealth"] == 0
    assert "Knack" in doubt["what"]
    assert doubt["command"] == "spyledger agent edit Vesna --bonus stealth=N"


@pytest.mark.parametrize(
    ("mode", "value", "score"),
    [(2.0, 2.0, 16), (4, "19", 19), (4, "12", 14), (5, "8", 8), (3, "11", 11), (1, "2", 28)],
)
def test_an_effect_changes_a_score_by_its_mode(bring, mode, value, score):
    band = item("Band", "equipment", effect("system.abilities.int.value", mode, value))
    assert bring(actor(band, scores={"int": 14}))["abilities"]["int"] == score


def test_adding_comes_before_raising_whatever_the_order_of_items(bring):
    key = "system.abilities.int.value"
    things = (
        item("Band", "equipment", effect(key, 4, "19")),
        item("Tome", "feat", effect(key, 2, 2)),
    )
    assert bring(actor(*things, scores={"int": 14}))["abilities"]["int"] == 19


@pytest.mark.parametrize(
    ("system", "more", "why"),
    [
        ({"equipped": False}, {}, "not equipped"),
        ({"equipped": True, "attunement": "required", "attuned": False}, {}, "not attuned"),
        ({"equipped": True, "attunement": 1}, {}, "not attuned"),
        ({"equipped": True}, {"disabled": True}, "switched off"),
        ({"equipped": True}, {"transfer": False}, "only while it is used"),
    ],
)
def test_an_idle_effect_is_mentioned_and_not_counted(bring, system, more, why):
    report = bring(actor(item("Luckstone", "equipment", effect(CHECKS, 2, "1", **more), **system)))
    assert report["bonuses"]["stealth"] == 0
    assert not_counted(report) == {"Luckstone, on every check": why}


def test_a_flat_bonus_shows_its_source_and_is_added_to_a_roll(bring, blank):
    stone = item("Luckstone", "equipment", effect(CHECKS, 2, "1"), attunement="required", attuned=1)
    bring(actor(stone))
    assert "+1 Luckstone" in blank("agent show Vesna")
    blank("target add Keep --location")
    blank("declare Vesna surveillance Keep --approach casing")
    assert blank.advance("--rolls Vesna=1,13")[0]["total"] == 14


def test_a_spell_that_is_running_does_not_count_twice(bring):
    running = effect(STEALTH, 2, "10", duration={"seconds": 3600})
    report = bring(actor(item("Pass without Trace", "spell"), effects=[running]))
    assert (report["has"], report["bonuses"]["stealth"]) == (["Pass Without Trace"], 0)


def test_an_effect_that_an_old_release_copied_to_the_actor_counts_once(bring):
    copy = effect(CHECKS, 2, "1", transfer=False, origin="Actor.a.Item.Luckstone")
    sheet = actor(item("Luckstone", "equipment", effect(CHECKS, 2, "1")), effects=[copy])
    assert bring(sheet)["bonuses"]["stealth"] == 1


def test_the_layout_of_old_releases_is_read(bring):
    sheet = actor(system={"traits": {"toolProf": {"value": ["thief"]}}})
    sheet["system"]["details"]["background"] = "Charlatan"
    for document in (sheet, *sheet["items"]):
        document["data"] = document.pop("system")
    report = bring(sheet)
    assert (report["bonuses"]["thieves-tools"], report["has"]) == (3, ["Charlatan background"])


@pytest.mark.parametrize(("rules", "on_tools"), [("2014", 1), ("2024", 0)])
def test_jack_of_all_trades_leaves_out_tools_in_2024(bring, rules, on_tools):
    flag = effect("flags.dnd5e.jackOfAllTrades", 5, "true")
    bonuses = bring(actor(item("Jack of All Trades", "feat", flag, source={"rules": rules})))
    assert (bonuses["bonuses"]["insight"], bonuses["bonuses"]["forgery-kit"]) == (1, on_tools)


def test_switches_on_the_actor_count(bring):
    flags = dict.fromkeys(("remarkableAthlete", "toolExpertise", "observantFeat"), True)
    report = bring(actor(flags={"dnd5e": flags}, system={"tools": {"forg": {"value": 1}}}))
    bonuses = [report["bonuses"][name] for name in ("stealth", "forgery-kit", "perception")]
    assert bonuses == [2, 6, 0]
    assert report["passive"] == {"perception": 15, "insight": 10, "investigation": 15}


def test_only_whole_names_of_the_right_sort_count(bring):
    spells = ("See Invisibility", "Mass Suggestion", "Teleportation Circle", "Fly", "MISTY STEP")
    others = item("Invisibility", "feat"), item("Poisoner’s Kit", "tool", equipped=False)
    report = bring(actor(*(item(name, "spell") for name in spells), *others))
    assert report["has"] == ["Misty Step", "Poisoner's Kit"]
    assert list(not_counted(report)) == ["Invisibility"]


@pytest.mark.parametrize(("giver", "has"), [("consumable", []), ("feat", ["Disguise Self"])])
def test_a_spell_counts_from_a_feature_and_not_from_an_item(bring, giver, has):
    cast = item("Disguise Self", "spell", flags={"dnd5e": {"cachedFor": ".Item.Mask.Activity.a"}})
    report = bring(actor(item("Mask", giver), cast))
    assert report["has"] == has
    assert not_counted(report) == ({} if has else {"Disguise Self": "cast from Mask"})


def test_a_known_spell_counts_beside_a_scroll_of_it(bring):
    report = bring(
        actor(item("Spell Scroll: Suggestion", "consumable"), item("Suggestion", "spell"))
    )
    assert (report["has"], report["not_counted"]) == (["Suggestion"], [])


def test_an_enchantment_renames_its_item_and_changes_nothing_on_the_actor(bring):
    renaming = effect("name", 5, "{} of Invisibility", type="enchantment")
    ring = item("Ring", "equipment", renaming, effect(CHECKS, 2, "1", type="enchantment"))
    report = bring(actor(ring))
    assert (report["has"], report["bonuses"]["stealth"]) == (["Ring of Invisibility"], 0)


@pytest.mark.parametrize(
    ("speed", "flies"),
    [(50, True), ("50", True), ("@attributes.movement.walk", True), (0, False), ("", False)],
)
@pytest.mark.parametrize("where", ["actor", "race", "effect"])
def test_a_speed_comes_from_the_actor_its_race_or_an_effect(bring, where, speed, flies):
    sheets = {
        "actor": actor(system={"attributes": {"movement": {"fly": speed}}}),
        "race": actor(item("Owlin", "race", movement={"fly": speed, "climb": None})),
        "effect": actor(item("Wings", "feat", effect("system.attributes.movement.fly", 4, speed))),
    }
    assert bring(sheets[where])["has"] == ["fly speed"] * flies


@pytest.mark.parametrize(
    ("stored", "cr", "pb"), [(0, "0", 2), (0.125, "1/8", 2), ("1/2", "1/2", 2), (9.0, "9", 4)]
)
def test_an_npc_has_a_challenge_rating(bring, stored, cr, pb):
    report = bring(actor(cr=stored), group="target")
    assert (report["cr"], report["pb"]) == (cr, pb)


def test_a_passive_score_takes_its_own_bonus_and_five_for_advantage(bring):
    skills = {"prc": {"value": 2, "bonuses": {"passive": "1"}}, "ins": {"roll": {"mode": 1}}}
    report = bring(actor(cr=1, scores={"wis": 14}, system={"skills": skills}), group="target")
    assert report["passive"] == {"perception": 17, "insight": 17, "investigation": 10}


def test_a_targets_doubt_names_target_edit(bring):
    skills = {"prc": {"bonuses": {"check": "1d4"}}, "ste": {"bonuses": {"check": "1d4"}}}
    [doubt] = bring(actor(cr=1, system={"skills": skills}), group="target")["not_worked_out"]
    assert doubt["command"] == "spyledger target edit Vesna --passive perception=N"


def test_a_missing_level_or_score_is_never_guessed_silently(bring):
    commands = [d["command"] for d in bring(actor(level=0, scores={"dex": None}))["not_worked_out"]]
    assert commands == [
        "spyledger agent edit Vesna --level N",
        "spyledger agent edit Vesna --abilities dex=N",
    ]
