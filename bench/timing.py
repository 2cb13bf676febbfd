"""Timing whole processes, with their peak memory."""

import os
import shlex
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from typing import NamedTuple

HERE = Path(__file__).parent
SPYLEDGER = str(Path(sys.executable).with_name("spyledger"))
BARE = "a bare typer program"


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def evening(week: int) -> list[str]:
    script = (HERE / "evening.txt").read_text(encoding="utf-8").format(week=week)
    return [line for line in script.splitlines() if not line.startswith("#")]


def python(*words: object) -> str:
    """Runs a module apart, since a child's peak memory starts from its parent's."""
    command = [sys.executable, "-m", *map(str, words)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def cost(line: str, folder: Path) -> Cost:
    bare = [sys.executable, str(HERE / "bare.py"), "status"]
    words = bare if line == BARE else [SPYLEDGER, *shlex.split(line)]
    environment = {k: v for k, v in os.environ.items() if k != "SPYLEDGER_CAMPAIGN"}
    began = time.perf_counter()
    process = subprocess.Popen(
        words, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - began
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"This failed: {line}")
    return Cost(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def medians(lines: list[str], folder: Path, rounds: int) -> dict[str, Cost]:
    """Each round plays the lines in order, on a fresh copy of the folder."""
    costs: dict[str, list[Cost]] = defaultdict(list)
    copy = folder.with_name("round")
    for _ in range(rounds):
        shutil.copytree(folder, copy)
        os.sync()  # or the first write would pay for the copy
        for line in lines:
            costs[line].append(cost(line, copy))
        shutil.rmtree(copy)
    return {
        line: Cost(median(c.seconds for c in each), max(c.megabytes for c in each))
        for line, each in costs.items()
    }
