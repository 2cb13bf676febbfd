"""`audit` and `verify`."""

from pathlib import Path
from typing import Annotated, NamedTuple

import typer
from typer import Argument, Option

from spyledger.cli.desk import Desk
from spyledger.cli.readers.typed import Many
from spyledger.cli.readers.words import Words, read_words
from spyledger.ledger.checkpoint import read_checkpoints
from spyledger.ledger.reading import open_ledger, suspecting
from spyledger.projections.proof.evidence import Evidence
from spyledger.projections.report import Report

Copy = Annotated[
    Path | None, Argument(metavar="FILE", readable=False, help="In place of --campaign.")
]


class Kept(NamedTuple):
    """What a player kept from the chat, where the game master cannot change it."""

    checkpoint: Annotated[
        Many, Option("--checkpoint", metavar="TEXT", help="One that was posted. It may repeat.")
    ] = None
    word: Words = None

    def evidence(self) -> Evidence:
        return Evidence(read_checkpoints(self.checkpoint), read_words(self.word))


def audit(desk: Desk, roll: Annotated[str, Argument(metavar="ROLL")], kept: Kept) -> Report:
    """Recompute one roll, tell its whole story, and grade it.

    To prove it, give the checkpoint that was posted when its week was sealed, and each witness's
    word. The grade is proven, consistent, table-dice, sealed or failed.

    spyledger audit w3-mira-operation
    spyledger audit w3-mira-operation --campaign players.jsonl \\
        --checkpoint 41-9f2c... --word "Ana=owlbear" --word "Bo=lantern"
    """
    # Imported here, so that neither command loads the other's report.
    from spyledger.projections.proof import audit as auditing

    return auditing.audit(desk.ledger(), roll, kept.evidence(), gm=desk.gm)


def verify(desk: Desk, kept: Kept, file: Copy = None) -> Report:
    """Check every chain, seal, die and sum in a campaign or export.

    Only a checkpoint that you kept can show that history is unchanged.

    spyledger verify
    spyledger verify players.jsonl --checkpoint 41-9f2c...
    """
    from spyledger.projections.proof import verify as verifying

    path = file or desk.path
    with suspecting(path):
        return verifying.verify(open_ledger(path), kept.evidence(), _progress, gm=desk.gm)


def _progress(text: str) -> None:
    typer.echo(text, err=True)
