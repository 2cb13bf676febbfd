"""The ways in which a sheet is saved, and files that are no sheet."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spyledger.cli.readers.files import read_text
from tests.imports.sheets import actor, character, effect, item, large_sheet, saved

WESTERN = ["Zoë", "É", "Séraphine d’Aubrac", "Þórr", "Müller–Straße", "Ærø", "€50"]
ANY_SCRIPT = [*WESTERN, "Мира", "李雷", "Łukasz", "ليلى", "Fox 🦊"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_short_files_keep_their_names_in_each_encoding(tmp_path, encoding):
    for name in WESTERN if encoding == "cp1252" else ANY_SCRIPT:
        for text in (f"agent,operation,target\r\n{name},placement,Keep", f'{{"name":"{name}"}}\n'):
            (tmp_path / "file").write_bytes(text.encode(encoding))
            assert read_text(tmp_path / "file", 1, "") == text


@given(st.text("abcé’ñÖßçà—“”…", min_size=1, max_size=12), st.sampled_from([*UNICODE, "cp1252"]))
def test_any_western_name_survives(tmp_path, name, encoding):
    text = f"agent;operation;target\nMi{name}ra;placement;Keep\n"
    (tmp_path / "file").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "file", 1, "") == text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("build", [actor, character])
def test_a_sheet_reads_the_same_however_it_is_saved(game, build, encoding):
    text = json.dumps(build(name="Zoë d’Arc"), indent="\t", ensure_ascii=False)
    Path("zoe.txt").write_bytes(f"\n{text}\n\n".replace("\n", "\r\n").encode(encoding))
    report = game.json("agent import zoe.txt")
    assert (report["name"], report["level"]) == ("Zoë d’Arc", 5)


def test_a_sheet_of_two_megabytes_is_read(game):
    Path("large.json").write_bytes(sheet := large_sheet())
    report = game.json("agent import large.json")
    assert len(sheet) >= 2_000_000
    assert (report["bonuses"]["stealth"], report["has"]) == (10, ["Fast Hands"])


WHOLE = json.dumps(actor()).encode()
NO_SHEETS = {
    "is empty": b" \n",
    "is cut short": WHOLE[:-30],
    "line 1, column 9": b'{"name" "Vesna"}',
    "more than one sheet": WHOLE + b"\n" + WHOLE,
    "is not JSON": b"agent,operation,target\n",
    "is a web page": b"<!DOCTYPE html><html></html>",
    "is a PDF": b"%PDF-1.7\n\xe2\xe3",
    "workbook or zip": b"PK\x03\x04\x14\x00",
    "is not text": b"\x81\x8d\xd8\xd8\xd8",
    "inside a character": '{"name": "Vesna"}'.encode("utf-16")[:-1],
    "over the limit of 16 MB": b" " * 16_000_001,
    "more than 64 levels": b"[" * 65 + b"]" * 65,
    "levels deep": b'{"a":' * 200_000,
    "more than 500,000 brackets": b"[" + b"[]," * 500_000 + b"[]]",
    "holds a list": b"[{}, {}]",
    "neither a Foundry": b'{"name": "Vesna"}',
    "is neither": b"7",
    "error reply from D&D Beyond: Private.": b'{"success": false, "message": "Private."}',
}


@pytest.mark.parametrize("cause", NO_SHEETS)
def test_a_file_that_is_no_sheet_is_refused_with_its_cause(game, cause):
    Path("file.json").write_bytes(NO_SHEETS[cause])
    assert cause in game.refused("agent import file.json")


WRONG_SHEETS = {
    "for the pf2e system": actor(_stats={"systemId": "pf2e"}),
    'of the type "vehicle"': actor(type="vehicle"),
    "no dnd5e ability scores": {"type": "npc", "system": {}},
    "items should be a list": actor(items="none"),
    "items[0].system.levels should be a number": actor(level="five"),
    "levels should be a whole number": actor(level=2.5),
    "dex.value should be a number": actor(scores={"dex": float("inf")}),
    "cr should be a challenge rating": actor(cr=0.3),
    "level is 99": character(level=99),
    "at most 5,000 entries": actor(*[item("Pin", "loot")] * 5_000),
    "more than 5,000 changes": actor(*[item("Pin", "loot", *[effect("a", 2, 1)] * 100)] * 51),
    "stats[0] should be an object": character(stats=[1]),
}


@pytest.mark.parametrize("cause", WRONG_SHEETS)
def test_a_sheet_of_the_wrong_shape_is_refused_with_its_cause(game, cause):
    assert cause in game.refused(f"target import {saved(WRONG_SHEETS[cause])}")


def test_a_missing_file_a_folder_and_an_address_are_refused(game):
    assert "gone.json cannot be used" in game.refused("agent import gone.json")
    assert "cannot be used" in game.refused("agent import .")
    assert "no network" in game.refused("agent import https://example.invalid/characters/1")
