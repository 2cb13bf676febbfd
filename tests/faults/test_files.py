"""Disks and files that let a command down."""

import ctypes
import json
import os

import pytest

from tests.faults.process import finish, start
from tests.stored import lines, sql

resource = pytest.importorskip("resource")

PR_CAPBSET_DROP, CAP_DAC_OVERRIDE = 24, 1


def with_room_for(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def bound_by_permissions():
    """Root may write anywhere, so the child gives that right up."""
    if os.geteuid() == 0:
        ctypes.CDLL(None).prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0)


@pytest.mark.parametrize("room", [0, 5_000, None])
def test_a_full_disk_loses_nothing(game, room):
    before, limit = game("log --gm"), game.path.stat().st_size if room is None else room
    writer = start(game, "week", "advance", "--weeks", "50", preexec_fn=with_room_for(limit))
    status, _, complaint = finish(writer)
    assert status == 1
    assert "Free some space" in complaint
    assert game("log --gm") == before


@pytest.mark.parametrize(
    "words", [("init", "New", "--campaign", "new"), ("export", "new"), ("recap", "--output", "new")]
)
def test_a_full_disk_leaves_no_half_written_file(game, words):
    game("week advance")
    status, _, complaint = finish(start(game, *words, preexec_fn=with_room_for(10)))
    assert status == 1
    assert "space" in complaint
    assert list(game.path.parent.iterdir()) == [game.path]


@pytest.mark.parametrize("locked", ["file", "folder"])
def test_a_read_only_campaign_can_be_read_and_refuses_writes(game, locked):
    path, before = game.path if locked == "file" else game.path.parent, game.path.read_bytes()
    path.chmod(0o555)
    try:
        if finish(start(game, "note", "Hello", preexec_fn=bound_by_permissions))[0] == 0:
            pytest.skip("this user may write to anything")
        _, _, complaint = finish(start(game, "note", "Hello", preexec_fn=bound_by_permissions))
        status, out, _ = finish(start(game, "status", preexec_fn=bound_by_permissions))
    finally:
        path.chmod(0o755)
    assert "read-only" in complaint
    assert (status, b"Mira" in out, game.path.read_bytes()) == (0, True, before)


@pytest.mark.parametrize("kept", [0, 0.001, 0.1, 0.5, 0.9])
@pytest.mark.parametrize("command", ["status", "log", "note Hello", "verify", "export copy"])
def test_a_cut_file_gets_a_message_and_is_left_as_it_is(game, kept, command):
    game("week advance --weeks 20")
    whole = game.path.read_bytes()
    game.path.write_bytes(whole[: int(len(whole) * kept)])
    assert "campaign.spyledger" in game.refused(command).replace(" ", "")


@pytest.mark.parametrize("content", [b"Dear diary,\n", b"\x89PNG\r\n\x1a\n\0\0", b'{"a": 1}\n'])
def test_a_file_of_another_kind_is_named_as_such(blank, content):
    blank.path.write_bytes(content)
    assert "not a spyledger campaign" in blank.refused("status")


def test_a_folder_is_no_campaign(blank):
    assert blank.run("status --campaign .").exit_code == 1


def test_a_file_of_a_newer_format_asks_for_an_upgrade(game):
    sql(game.path, "PRAGMA user_version = 2")
    assert "newer release" in game.refused("note Hello")


@pytest.mark.parametrize("change", [{"type": "heists.begun"}, {"version": 2}])
def test_an_event_from_a_newer_release_asks_for_an_upgrade(game, change):
    last = lines(game.path)[-1]
    newer = json.dumps(json.loads(last) | change).encode()
    sql(game.path, "UPDATE stored_events SET state = ? WHERE state = ?", newer, last)
    assert "newer release" in game.refused("note Hello")


@pytest.mark.parametrize(
    "command", ["export", "export --gm", "recap --output", "recap --format html --output"]
)
def test_no_output_overwrites_a_campaign(game, command):
    game("week advance")
    assert "never overwrites" in game.refused(command, game.path)
