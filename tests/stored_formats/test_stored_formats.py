"""Campaigns and exports that releases wrote. Every later release must open them whole.

Each numbered folder holds a campaign, its backup, its players' copy, and `reports.json`: what
each report's JSON held, less its sentences. These files are never regenerated.
"""

import json
import shutil
from pathlib import Path

import pytest

from spyledger.domain import systems
from tests.driver import Game
from tests.stored import envelopes, lines, sql

FORMATS = sorted(Path(__file__).parent.glob("[0-9]*"))
FILES = ("campaign.spyledger", "backup.jsonl", "players.jsonl")


@pytest.fixture(params=FORMATS, ids=lambda folder: folder.name)
def folder(request):
    return request.param


def opened(folder, name, tmp_path):
    return Game(Path(shutil.copy(folder / name, tmp_path)))


def cut_to(expected, found):
    """What was found, without the keys that later releases have added."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return {key: cut_to(expected[key], found[key]) for key in expected if key in found}
    if isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        return [cut_to(*pair) for pair in zip(expected, found, strict=True)]
    return found


@pytest.mark.parametrize("name", FILES)
def test_its_reports_are_what_they_were(folder, name, tmp_path):
    game = opened(folder, name, tmp_path)
    reports = json.loads((folder / "reports.json").read_bytes())
    for line, expected in reports.items():
        if name != "players.jsonl" or "--gm" not in line:
            assert cut_to(expected, game.json(line)) == expected, line


@pytest.mark.parametrize("command", ["log", "replay", "recap", "recap --format html"])
def test_all_of_it_can_be_told(folder, command, tmp_path):
    game = opened(folder, "campaign.spyledger", tmp_path)
    assert "Shade" in game(f"{command} --gm")
    assert "Shade" not in game(command)


def test_it_gives_the_same_without_its_snapshot_and_plays_on(folder, tmp_path):
    game = opened(folder, "campaign.spyledger", tmp_path)
    status = game.json("status --gm")
    sql(game.path, "DROP TABLE snapshot")
    assert game.json("status --gm") == status
    game("week advance")
    assert game.json("verify --gm")["ok"]


def test_its_backup_restores_whole(folder, blank):
    blank("restore", folder / "backup.jsonl")
    *events, _closing_line = (folder / "backup.jsonl").read_bytes().splitlines()
    assert lines(blank.path) == events


def test_every_event_type_is_stored_in_some_format(tmp_path):
    games = (opened(each, "campaign.spyledger", tmp_path) for each in FORMATS)
    stored = {event["type"] for game in games for event in envelopes(game.path)}
    assert stored == {name for system in systems.SYSTEMS for name in systems.types_of(system)}
