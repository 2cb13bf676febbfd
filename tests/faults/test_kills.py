"""A command that is killed at any moment is all there or not at all."""

import os
import random
import signal
import time

import pytest

from spyledger.cli.menu import root
from tests.stored import envelopes

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL")

WRITES = (
    ("week", "advance", "--weeks", "3"),
    ("gold", "Party", "--add", "7"),
    ("note", "x" * 4000, "--secret"),
    ("counterspy", "buy", "Party", "--pb", "3"),
    ("undo", "--reason", "second thoughts"),
)


def forked(game, words):
    """Forked, so that kills fall in the command's own work and not in Python's start-up."""
    if child := os.fork():
        return child
    try:
        root()([*words, "--campaign", str(game.path)])
    finally:
        os._exit(0)


def written_by(game, words):
    """The types of the events that a command adds when left alone, and how long it takes."""
    untouched, count, began = game.path.read_bytes(), len(envelopes(game.path)), time.monotonic()
    os.waitpid(forked(game, words), 0)
    took, types = time.monotonic() - began, types_after(game, count)
    game.path.write_bytes(untouched)
    return types, took


def types_after(game, count):
    return [each["type"] for each in envelopes(game.path)[count:]]


def await_the_journal(game, child):
    """The journal exists only while a transaction is being written."""
    journal = game.path.with_name(f"{game.path.name}-journal")
    ended = os.WEXITED | os.WNOHANG | os.WNOWAIT
    while not journal.exists() and not os.waitid(os.P_PID, child, ended):
        pass


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("seed", range(8))
def test_25_kills_leave_whole_commands_and_a_ledger_that_verifies(game, seed):
    chance = random.Random(seed)
    game("gold Party --add 900000")
    game("agent edit Mira --gain 'modify memory'")
    game("declare Mira surveillance Blackspire --approach casing --repeat")
    for number in range(25):
        words, count = chance.choice(WRITES), len(envelopes(game.path))
        whole, took = written_by(game, words)
        child = forked(game, words)
        if number % 2:
            await_the_journal(game, child)
        time.sleep(chance.uniform(0, 0.002 if number % 2 else took))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        game("verify --gm")
        assert types_after(game, count) in ([], whole)
