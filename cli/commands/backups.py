"""`export` and `restore`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from spyledger.cli.desk import Desk
from spyledger.ledger import backup
from spyledger.ledger.reading import open_ledger
from spyledger.projections.proof import copies
from spyledger.projections.report import Report

File = Annotated[Path, Argument(metavar="FILE.jsonl", readable=False)]


def export(desk: Desk, file: File) -> Report:
    """Write the players' copy, or with --gm a full backup.

    Every report takes either as its --campaign. A backup holds every secret, and the key to all
    future dice: keep it to yourself.

    spyledger export players.jsonl
    spyledger export backup.jsonl --gm
    """
    return copies.exported(file, backup.export(desk.ledger(), file, gm=desk.gm), gm=desk.gm)


def restore(desk: Desk, file: File) -> Report:
    """Make a campaign again from a full backup. It never overwrites one.

    spyledger restore backup.jsonl
    spyledger restore backup.jsonl --campaign recovered.spyledger
    """
    return copies.restored(desk.path, backup.restore(open_ledger(file), desk.path))
