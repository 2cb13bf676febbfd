"""The traps of the libraries underneath, each shown to be closed."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from spyledger.domain.core.events import GoldMoved, Noted
from spyledger.domain.core.facts import Fact
from spyledger.domain.core.refusal import Refusal
from spyledger.ledger.envelope import Unreadable
from spyledger.ledger.reading import open_ledger
from spyledger.ledger.writing import execute
from tests.driver import Game
from tests.stored import lines, sql


def test_a_stored_type_never_imports_a_module(game):
    *_, last = lines(game.path)
    forged = json.loads(last) | {"type": "this:s"}
    sql(game.path, "UPDATE stored_events SET state = ? WHERE state = ?", json.dumps(forged), last)
    game.refused("log --gm")
    assert "this" not in sys.modules


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("PERSISTENCE_MODULE", "eventsourcing.popo"),
        ("SQLITE_DBNAME", ":memory:"),
        ("COMPRESSOR_TOPIC", "zlib"),
        ("STORE_PERSISTENCE_MODULE", "eventsourcing.popo"),
        ("IS_SNAPSHOTTING_ENABLED", "y"),
    ],
)
def test_the_shells_variables_do_not_change_where_events_go(game, monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    game("note Remembered")
    assert b"Remembered" in lines(game.path)[-1]


def test_a_mistyped_path_creates_nothing(blank):
    assert "There is no campaign at" in blank.refused("note Hello")
    assert list(blank.path.parent.iterdir()) == []


def test_another_programs_database_is_left_alone(blank):
    with closing(sqlite3.connect(blank.path)) as other:
        other.execute("CREATE TABLE recipes (name TEXT)")
    assert "not a spyledger campaign" in blank.refused("note Hello")


@pytest.mark.parametrize("name", [":memory:", "a?mode=memory", "a#b", "100%25", "säga 影.db"])
def test_any_file_name_means_that_file(blank, name):
    odd = Game(blank.path.with_name(name))
    odd("init Odd --gold 5")
    assert odd.faction("Party")["gold"] == 5
    assert [each.name for each in blank.path.parent.iterdir()] == [name]


def test_a_copy_of_the_one_file_is_the_whole_campaign(game, tmp_path):
    still_open = open_ledger(game.path)
    execute(still_open, lambda *_: [Fact(Noted("Kept"), secret=False)])
    shutil.copy(game.path, tmp_path / "copy")
    assert "Kept" in Game(tmp_path / "copy")("log")
    assert sql(game.path, "PRAGMA journal_mode") == [("delete",)]


@pytest.mark.parametrize("rival", ["note Public", "note Hidden --secret"])
def test_the_loser_of_a_race_writes_nothing(game, rival):
    def overtaken(*_):
        game(rival)
        yield Fact(Noted("Too late"), secret=False)

    with pytest.raises(Refusal) as refusal:
        execute(open_ledger(game.path), overtaken)
    assert refusal.value.next_step == "Try again."
    assert "Too late" not in game("log --gm")


@pytest.mark.parametrize("command", ["status", "log", "note Hello"])
def test_a_gap_in_the_events_is_noticed(game, command):
    sql(game.path, "DELETE FROM stored_events WHERE originator_version = 4")
    assert "damaged" in game.refused(command)


def test_an_event_that_would_not_read_back_is_never_stored(game):
    before = game.path.read_bytes()
    with pytest.raises(Unreadable):
        execute(open_ledger(game.path), lambda *_: [Fact(GoldMoved("x", 1.9, None), False)])
    assert game.path.read_bytes() == before


def test_a_refusal_halfway_through_a_command_stores_none_of_it(game):
    game("agent add Bo --level 1")
    game("declare Mira surveillance Blackspire --approach casing")
    game("declare Bo surveillance Blackspire --approach casing")
    assert "13 for a d12" in game.refused("week advance --rolls Mira=1,15 --rolls Bo=13,15")


@pytest.mark.parametrize("command", ["init Again", "demo --campaign campaign.spyledger"])
def test_no_command_starts_a_campaign_over_another(game, command):
    assert "never overwrites" in game.refused(command)


def test_a_refused_init_leaves_no_file(blank):
    blank.refused("init Broke --gold -1")
    assert list(blank.path.parent.iterdir()) == []
