"""Terminals and pipes that let a command down."""

import json
import os
import signal
from pathlib import Path

import pytest

from tests.faults.process import finish, start

pty = pytest.importorskip("pty")


def test_ctrl_c_at_a_prompt_writes_nothing(game):
    game("declare Mira surveillance Blackspire --approach casing")
    before = game.path.read_bytes()
    asking = start(
        game, "week", "advance", "--ask", preexec_fn=lambda: signal.signal(2, signal.SIG_DFL)
    )
    asking.stdin.write(b"7\n")
    asking.stdin.flush()
    asked = b""
    while b"d20" not in asked:
        asked += asking.stderr.read1()
    asking.send_signal(signal.SIGINT)
    status, _, complaint = finish(asking)
    assert status != 0
    assert "Nothing was written" in complaint
    assert game.path.read_bytes() == before


def test_a_closed_pipe_does_not_make_a_finished_command_look_failed(game):
    reading, writing = os.pipe()
    os.close(reading)
    writer = start(game, "week", "advance", stdout=writing)
    os.close(writing)
    assert finish(writer) == (0, None, "")
    assert game.json("status")["week"] == 2


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_to_a_full_disk_says_that_the_command_was_done(game):
    with Path("/dev/full").open("wb") as full:
        status, _, complaint = finish(start(game, "week", "advance", stdout=full))
    assert (status, game.json("status")["week"]) == (0, 2)
    assert "output was lost" in complaint


@pytest.mark.parametrize("encoding", ["ascii", "cp437", "cp1252"])
def test_a_terminal_that_is_not_utf_8_still_gets_its_report(game, encoding):
    game("agent add --level 1", "Zoë 影")
    env = {"PYTHONIOENCODING": encoding}
    status, out, _ = finish(start(game, "status", env=env))
    assert (status, b"Mira: available" in out) == (0, True)
    _, out, _ = finish(start(game, "status", "--json", env=env))
    assert json.loads(out)["agents"][1]["name"] == "Zoë 影"


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_is_for_terminals_alone(game, no_color, coloured):
    ours, theirs = pty.openpty()
    finish(start(game, "status", stdout=theirs, env={"NO_COLOR": no_color}))
    os.close(theirs)
    shown = os.read(ours, 10_000)
    os.close(ours)
    assert (b"\x1b[" in shown) is coloured
    assert b"\x1b[" not in finish(start(game, "status"))[1]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("spyledger declare Mira s", ["surveillance", "sabotage"]),
        ("spyledger declare Mira sabotage Keep --approach sha", ["shallow-cover", "shadowing"]),
        ("spyledger week a", ["advance"]),
    ],
)
def test_the_shell_completes_commands_operations_and_approaches(game, typed, offered):
    env = {
        "_SPYLEDGER_COMPLETE": "complete_bash",
        "COMP_WORDS": typed,
        "COMP_CWORD": str(typed.count(" ")),
    }
    assert finish(start(game, env=env))[1].decode().split() == offered
