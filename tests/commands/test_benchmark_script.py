"""The benchmark is not timed here. This keeps its script working and whole."""

from bench.campaigns import generate
from bench.timing import evening
from tests.reference import commands


def test_the_benchmarks_evening_runs_every_command(blank):
    script = evening(generate(blank.path.parent, 400))
    for line in script:
        blank(line)
    blank("verify --gm")
    unrun = [
        name for name, _ in commands() if not any(f"{s} ".startswith(f"{name} ") for s in script)
    ]
    assert unrun == []
