"""Prints the benchmark's tables as Markdown. Name parts to run only those."""

import compileall
import sys
import tempfile
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from statistics import median

from bench.timing import BARE, HERE, Cost, evening, medians, python

USUAL, LONG, HUGE = 5_000, 50_000, 100_000
EVERYDAY = [
    "status",
    "status --gm",
    "declare Mira sabotage Keep-1 --approach covert-entry",
    "odds Mira surveillance Keep-0",
    "week advance",
    "audit w20-spy-0-operation",
    "audit w20-spy-0-operation --gm",
    "agent import sheet.json",
]
WHOLE_LEDGER = [
    "verify --gm",
    "export backup.jsonl --gm",
    "replay",
    "recap",
    "recap --output dossier.html",
]
SCRATCH = tempfile.TemporaryDirectory()


@cache
def campaign(events: int) -> tuple[Path, int]:
    folder = Path(SCRATCH.name) / str(events)
    folder.mkdir()
    return folder, int(python("bench.campaigns", folder, events))


def table(title: str, header: list[str], rows: Iterable[list[str]]) -> None:
    print(f"\n{title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(row)} |", flush=True)


def ms(cost: Cost) -> str:
    return f"{cost.seconds * 1000:,.0f} ms"


def everyday() -> None:
    usual, huge = (medians([BARE, *EVERYDAY], campaign(n)[0], rounds=15) for n in (USUAL, HUGE))
    stock = Path(SCRATCH.name) / "stock.db"
    replay = median(float(python("bench.stock", stock, HUGE)) for _ in range(5))
    table(
        f"Bare program: {ms(usual[BARE])}. Stock replay of {HUGE:,} events: {replay:.2f} s.",
        ["Command", f"{USUAL:,} events", "Times bare", f"{HUGE:,} events", "Times as fast", "Peak"],
        (
            [
                f"`{line}`",
                ms(usual[line]),
                f"{usual[line].seconds / usual[BARE].seconds:.2f}",
                ms(huge[line]),
                f"{replay / huge[line].seconds:.1f}",
                f"{huge[line].megabytes:.0f} MB",
            ]
            for line in EVERYDAY
        ),
    )


def growth() -> None:
    sizes = (USUAL, LONG, HUGE)
    costs = [medians(WHOLE_LEDGER, campaign(size)[0], rounds=3) for size in sizes]
    table(
        "Commands that read the whole ledger:",
        ["Command", *(f"{size:,} events" for size in sizes), "Peak"],
        (
            [
                f"`{line}`",
                *(ms(each[line]) for each in costs),
                f"{costs[-1][line].megabytes:.0f} MB",
            ]
            for line in WHOLE_LEDGER
        ),
    )
    runs = [f"week advance --weeks {weeks}" for weeks in (10, 100, 1000)]
    advances = {line: medians([line], campaign(USUAL)[0], rounds=3)[line] for line in runs}
    table(
        "Many weeks at once:",
        ["Command", "Time", "Peak"],
        ([f"`{line}`", ms(each), f"{each.megabytes:.0f} MB"] for line, each in advances.items()),
    )


def every() -> None:
    usual, huge = (
        medians(evening(week), folder, rounds=3) for folder, week in map(campaign, (USUAL, HUGE))
    )
    table(
        "Every command:",
        ["Command", f"{USUAL:,} events", f"{HUGE:,} events", "Peak"],
        (
            [f"`{line}`", ms(small), ms(large), f"{large.megabytes:.0f} MB"]
            for (line, small), large in zip(usual.items(), huge.values(), strict=True)
        ),
    )


def slots() -> None:
    print(f"\n{python('bench.slots')}", end="")


PARTS: dict[str, Callable[[], None]] = {p.__name__: p for p in (everyday, growth, every, slots)}

with SCRATCH:
    # An installed copy has its bytecode, whatever PYTHONDONTWRITEBYTECODE says.
    for layer in ("cli", "projections", "ledger", "domain"):
        compileall.compile_dir(HERE.parent / layer, quiet=1)
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
