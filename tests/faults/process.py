"""The real program, in a process of its own."""

import os
import subprocess
import sys

PROGRAM = [sys.executable, "-m", "spyledger.cli"]


def start(game, *words, env=None, **options):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    env = os.environ | {"SPYLEDGER_CAMPAIGN": str(game.path)} | (env or {})
    return subprocess.Popen([*PROGRAM, *words], env=env, **(pipes | options))


def finish(process):
    """Its exit status, its output, and its complaint on one line."""
    out, err = process.communicate(timeout=120)
    assert b"Traceback" not in err
    assert b"did not expect" not in err
    return process.returncode, out, " ".join(err.decode(errors="replace").split())
