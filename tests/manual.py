"""Runs the examples of a manual page.

The `console` blocks of one page run in order, in one empty folder. A block whose fence has
`file=NAME` is saved there first. `python -m tests.manual PAGE...` rewrites the pages' output.
"""

import contextlib
import re
import sys
import tempfile
from pathlib import Path

from tests.driver import Game

FENCE = re.compile(r"^```(\w+)(?: file=(\S+))?\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ spyledger ((?:.*\\\n)*.*)\n", re.MULTILINE)
VARYING = re.compile(r"[0-9a-f]{32,}|\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d)?")
HASH = re.compile(r"\b\d+-[0-9a-f]{64}\b")


def played(page):
    """The page as it would read if its examples were run now."""
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        game, checkpoints = Game(Path("campaign.spyledger")), {}
        return FENCE.sub(lambda block: _block(game, block, checkpoints), page)


def steady(page):
    """Without the hashes and clock times that differ from run to run."""
    return VARYING.sub("*", page)


def _block(game, block, checkpoints):
    language, name, body = block.groups()
    if name:
        Path(name).write_text(body, encoding="utf-8")
    if language != "console":
        return block[0]
    _, *steps = COMMAND.split(body)
    shown = []
    for typed, old in zip(steps[::2], steps[1::2], strict=True):
        # A checkpoint that the page printed earlier stands for the one that this run printed.
        typed = HASH.sub(lambda found: checkpoints.get(found[0], found[0]), typed)
        result = game.run(typed.replace("\\\n", " "))
        new = result.stdout + result.stderr
        checkpoints.update(zip(HASH.findall(old), HASH.findall(new), strict=False))
        if not old and result.exit_code == 0:
            new = ""  # a page may leave out the output of a command that works
        shown.append(f"$ spyledger {typed}\n{new}")
    return f"```console\n{''.join(shown)}```"


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        path.write_text(played(path.read_text(encoding="utf-8")), encoding="utf-8")
