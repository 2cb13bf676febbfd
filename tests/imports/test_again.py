"""Importing for the first time and again: whom it finds, what it keeps, and who may see it."""

import pytest

from tests.imports.sheets import actor, carried, character, custom, effect, item, modifier, saved

BOOTS = item("Boots of Elvenkind", "equipment")
GROUPS = pytest.mark.parametrize("group", ["agent", "target"])


def stealthy(value, *items, **more):
    return actor(*items, system={"skills": {"ste": {"value": value}}}, **more)


def names(game, group):
    return [each["name"] for each in game.json("status --gm")[f"{group}s"]]


def test_importing_again_shows_the_difference(bring):
    bring(stealthy(1, BOOTS, level=4))
    assert bring(stealthy(1, item("Actor", "feat")))["changes"] == [
        "Rank: level 4 to level 5",
        "Stealth: +2 to +3",
        "Gains Actor",
        "Loses Boots of Elvenkind",
    ]


def test_what_leaves_the_file_leaves_the_sheet(bring):
    values = [custom(23, 3, 9), custom(24, 5, 2), custom(26, 12, 4), custom(27, 19, 4)]
    bring(character(scores={"int": 18}, characterValues=values))
    report = bring(character(scores={"cha": 10}))
    assert (set(report["bonuses"].values()), report["kept"]) == ({0}, [])


@GROUPS
def test_an_unchanged_file_writes_nothing_even_after_edits(bring, blank, group):
    sheet = stealthy(
        2, BOOTS, item("Stone", "feat", effect("system.skills.ins.bonuses.check", 2, 1))
    )
    bring(sheet, group=group)
    blank(f"{group} edit Vesna --level 9 --name Wren")
    before = blank.path.read_bytes()
    report = bring(sheet, group=group)
    assert (report["name"], report["level"], report["written"]) == ("Wren", 9, False)
    assert blank.path.read_bytes() == before


@GROUPS
def test_a_dry_run_says_what_would_change_and_writes_nothing(bring, blank, group):
    before = blank.path.read_bytes()
    assert "would be added" in blank.says(f"{group} import {saved(actor())} --dry-run")
    assert blank.path.read_bytes() == before
    bring(actor(), group=group)
    report = bring(actor(level=6), "--dry-run", group)
    assert report["changes"] == ["Rank: level 5 to level 6"]
    assert blank.json(f"{group} show Vesna --gm")["level"] == 5


def test_what_was_set_by_hand_stays(bring, blank):
    bring(stealthy(0, BOOTS))
    blank("agent edit Vesna --gain actor --lose 'boots of elvenkind' --expertise stealth")
    blank("agent edit Vesna --bonus insight=7 --abilities cha=16")
    report = bring(stealthy(1, BOOTS, level=9))
    assert (report["level"], report["has"]) == (9, ["Actor"])
    assert [report["bonuses"][s] for s in ("stealth", "insight", "deception")] == [8, 7, 3]
    assert "Insight +7" in report["kept"]


def test_a_thing_granted_by_hand_outlasts_its_stay_in_the_file(bring, blank):
    bring(actor())
    blank("agent edit Vesna --gain 'boots of elvenkind'")
    bring(actor(BOOTS))
    bring(actor(BOOTS, level=6))
    assert bring(actor())["has"] == ["Boots of Elvenkind"]


def test_a_number_that_the_file_changes_replaces_one_set_by_hand(bring, blank):
    bring(actor())
    blank("agent edit Vesna --level 6")
    assert bring(actor(level=7))["changes"] == ["Rank: level 6 to level 7"]


def test_a_first_import_updates_an_agent_who_was_typed_in(bring, blank):
    blank("agent add vesna --level 3 --abilities dex=18 --has actor --proficient insight")
    report = bring(actor())
    assert (report["added"], report["level"], report["has"]) == (False, 5, ["Actor"])
    assert (report["bonuses"]["stealth"], report["bonuses"]["insight"]) == (0, 3)


def test_past_rolls_do_not_change(bring, blank):
    bring(actor())
    blank("target add Keep --location")
    blank("declare Vesna surveillance Keep --approach casing")
    blank.advance("--rolls Vesna=1,13")
    played = blank.json("week show 1")
    bring(actor(scores={"dex": 20, "wis": 20, "int": 20}))
    assert blank.json("week show 1") == played


def test_an_undone_import_can_be_made_again(bring, blank):
    bring(actor())
    bring(actor(level=6))
    blank("undo --reason early")
    assert bring(actor(level=6))["changes"] == ["Rank: level 5 to level 6"]


@GROUPS
def test_an_earlier_name_option_is_remembered(bring, blank, group):
    bring(actor(), "--name Wren", group)
    assert bring(actor(level=6), group=group)["name"] == "Wren"
    assert names(blank, group) == ["Wren"]


@GROUPS
def test_one_sheet_serves_several_names_and_then_needs_one(bring, blank, group):
    for name in ("First", "Second"):
        bring(actor(cr=1), f"--name {name}", group)
    assert names(blank, group) == ["First", "Second"]
    assert "--name" in blank.refused(f"{group} import sheet.json")


def test_a_name_changed_in_the_file_carries_over_unless_one_was_chosen(bring, blank):
    bring(character())
    assert bring(character("Vesna the Grey"))["changes"] == ["Name: Vesna to Vesna the Grey"]
    blank("agent edit 'Vesna the Grey' --name Wren")
    assert bring(character("Vesna the White"))["name"] == "Wren"


def test_a_new_name_in_a_secret_file_does_not_reach_the_players(bring, blank):
    bring(character("Stranger"), group="target")
    blank("agent add Mira --level 1")
    blank("declare Mira surveillance Stranger --approach casing")
    bring(character("The Lich"), group="target")
    assert "Lich" not in blank("log") + blank("status")


def test_another_character_of_the_same_name_does_not_overwrite(bring, blank):
    bring(character())
    other = character(level=1, id=78)
    assert "another D&D Beyond character" in blank.refused(f"agent import {saved(other)}")
    assert bring(other, "--name Vesna")["level"] == 1


def test_a_target_keeps_its_place_and_what_was_set_by_hand(game):
    game(f"target import {saved(actor(cr=1))} --at Blackspire --faction 'Black Hand'")
    game("target edit Vesna --passive insight=19 --pb 5")
    report = game.json(f"target import {saved(actor(cr=2, scores={'int': 14}))}")
    assert (report["at"], report["faction"], report["pb"]) == ("Blackspire", "Black Hand", 5)
    assert report["passive"] == {"perception": 10, "insight": 19, "investigation": 12}
    assert report["kept"] == ["Passive Insight 19, not 10"]


@pytest.mark.parametrize("line", ["target import", "agent import --faction 'Black Hand'"])
def test_the_game_masters_imports_are_secret(game, line):
    seen = game("log")
    assert game(f"{line} {saved(actor())}").startswith("BEHIND THE SCREEN")
    assert game("log") == seen


@GROUPS
def test_the_players_imports_are_public(game, group):
    assert "BEHIND THE SCREEN" not in game(f"{group} import {saved(actor())} --faction Party")
    assert "Vesna's sheet is imported from Foundry VTT." in game.says("log")


def test_only_numbers_and_needed_names_go_into_the_ledger(bring, blank):
    sheet = character("Truename", id=123456789, notes={"backstory": "Orphaned"})
    sheet |= {"inventory": [carried("Diary")], "modifiers": {"race": [modifier("language", "orc")]}}
    bring(sheet, "--name Wren")
    stored = blank.path.read_bytes()
    assert [
        word for word in (b"Truename", b"123456789", b"Orphaned", b"Diary") if word in stored
    ] == []


@pytest.mark.parametrize("name", ["", None, "--", "x" * 81, "Ve\x1b[31msna", "Ve\ud800"])
def test_a_name_from_a_file_is_checked_like_a_typed_one(bring, blank, name):
    assert "--name" in blank.refused(f"agent import {saved(actor(name=name))}")
    assert bring(actor(name=name), "--name Wren")["name"] == "Wren"


def test_a_name_that_is_taken_or_a_place_is_refused(game):
    assert "taken by the target" in game.refused(f"agent import {saved(actor(name='Lord Vane'))}")
    assert "is a location" in game.refused("target import sheet.json --name Blackspire")


def test_an_items_name_stays_plain_text(bring, blank):
    bring(actor(item("Odd\x1b[2J\nstone", "feat", effect("system.skills.ins.bonuses.check", 2, 1))))
    assert "+1 Odd [2J stone" in blank("agent show Vesna")


@pytest.mark.parametrize(("group", "options"), [("agent", ""), ("target", "--faction Party")])
class TestOneSheetOnBothSides:
    def test_a_players_import_leaves_the_hidden_one_alone(self, game, group, options):
        game(f"{group} import {saved(actor())} --name Rival --faction 'Black Hand'")
        hidden = game(f"{group} show Rival --gm")
        for level, added in ((6, True), (7, False)):
            report = game.json(f"{group} import {saved(actor(level=level))} {options}")
            assert (report["name"], report["added"], "gm" in report) == ("Vesna", added, False)
        assert game(f"{group} show Rival --gm") == hidden

    def test_a_hidden_namesake_is_updated_only_by_name(self, game, group, options):
        game(f"{group} import {saved(actor())} --faction 'Black Hand'")
        line, seen = f"{group} import {saved(actor(level=6))}", game("log")
        assert '--name "Vesna"' in game.refused(f"{line} {options}")
        assert game.json(f"{line} --name Vesna")["level"] == 6
        assert game("log") == seen


def test_a_secret_faction_finds_the_hidden_agent_and_not_the_players(game):
    game(f"agent import {saved(actor())}")
    game("agent import sheet.json --name Double --faction 'Black Hand'")
    assert game.json(f"agent import {saved(actor(level=6))} --faction 'Black Hand'")["level"] == 6
    assert [game.json(f"agent show {who} --gm")["level"] for who in ("Vesna", "Double")] == [5, 6]
