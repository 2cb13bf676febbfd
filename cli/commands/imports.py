"""`agent import` and `target import`."""

from copy import copy
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from spyledger.cli.commands.agents import Allegiance, allegiance
from spyledger.cli.commands.targets import At, Particulars
from spyledger.cli.desk import Desk, DryRun
from spyledger.cli.readers.sheets.recognising import read_sheet
from spyledger.domain.core import importing
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.dice import Dice
from spyledger.domain.core.state import Agent, Target
from spyledger.projections import imports
from spyledger.projections.report import Report

File = Annotated[Path, Argument(metavar="FILE", readable=False)]
Called = Annotated[
    str | None,
    Option("--name", metavar="NAME", help="Whom to add or update, if not as the sheet says."),
]


def agent(
    desk: Desk, file: File, name: Called = None, faction: Allegiance = None, dry_run: DryRun = False
) -> Report:
    """Add or update a spy from a Foundry VTT or D&D Beyond sheet.

    spyledger agent import mira.json
    spyledger agent import spy.json --name Whisper --faction "Black Hand"

    Import it again after each level. What you set by hand stays. To update a secret agent, give
    their --name or --faction again.
    """
    reading = read_sheet(file)
    before: Agent | None = None

    def decide(campaign: Campaign, dice: Dice) -> Facts:
        nonlocal before
        side = allegiance(campaign, faction)
        known = importing.known_agent(campaign, reading, name, side)
        before = copy(known)
        return importing.import_agent(campaign, dice, reading, known, name, side)

    done = imports.Import(reading, desk.execute(decide, dry_run=dry_run), dry_run)
    return imports.of_agent(done, before)


def target(
    desk: Desk,
    file: File,
    name: Called = None,
    at: At = None,
    faction: Allegiance = None,
    dry_run: DryRun = False,
) -> Report:
    """Add or update a creature from a Foundry VTT or D&D Beyond sheet.

    spyledger target import noble.json --name "Lord Vane" --at Blackspire

    It takes the level or CR and the passive scores, which stay secret.
    """
    reading = read_sheet(file)
    before: Target | None = None

    def decide(campaign: Campaign, dice: Dice) -> Facts:
        nonlocal before
        side = allegiance(campaign, faction or None)  # an empty one clears it
        known = importing.known_target(campaign, reading, name, side)
        before = copy(known)
        placed = Particulars(at=at, faction=faction).over(
            campaign, known.profile if known else None
        )
        return importing.import_target(campaign, dice, reading, known, name, placed)

    done = imports.Import(reading, desk.execute(decide, dry_run=dry_run), dry_run)
    return imports.of_target(done, before)
