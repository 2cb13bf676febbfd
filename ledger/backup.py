"""Writing an export, and making a campaign again from a full one."""

from pathlib import Path
from typing import NamedTuple

from spyledger.domain import systems
from spyledger.domain.core.events import CampaignStarted, WeekEnded, WeekSealed
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.state import State
from spyledger.ledger.chain import Chains
from spyledger.ledger.envelope import SECRET_LINE
from spyledger.ledger.files import new_file
from spyledger.ledger.inspection import Inspection
from spyledger.ledger.reading import Ledger
from spyledger.ledger.snapshot import freeze
from spyledger.ledger.store import Line
from spyledger.ledger.writing import new_store

# The events that tie the chains to a campaign and to each other. An export decodes no others.
_TIES = {systems.type_name(kind) for kind in (CampaignStarted, WeekSealed, WeekEnded)}


class Restored(NamedTuple):
    state: State  # the players'
    checkpoint: str


def export(ledger: Ledger, path: Path, *, gm: bool) -> Chains:
    """Copies the lines as they are stored, and gives the ends of the chains that it copied."""
    inspection = Inspection(ledger, gm=gm)
    with new_file(path) as draft, draft.open("wb") as file:
        inspection.run(
            lambda each: each.type in _TIES, keep=lambda _, line: file.write(line + b"\n")
        )
        inspection.require_sound()
        if gm:
            file.write(inspection.closing + b"\n")
    return inspection.chains


def restore(backup: Ledger, path: Path) -> Restored:
    """Checks the chains, but runs no rule: a backup must come back whatever its rolls say."""
    if not any(line.startswith(SECRET_LINE) for line in backup.source.lines()):
        raise Refusal(
            f"{backup.path} is a players' copy. It has no secrets and no key for the dice.",
            "Restore a backup that export --gm wrote. A players' copy needs no restoring:\n"
            + attempt("status", "--campaign", backup.path),
        )
    inspection, lines = Inspection(backup, gm=True), list[Line]()
    with new_store(path) as store:
        inspection.run(keep=lambda each, line: lines.append(Line(len(lines) + 1, each.type, line)))
        inspection.require_sound()
        campaign = backup.folded(inspection.records)
        store.append(lines, freeze(campaign, inspection.chains))
    return Restored(campaign.players, inspection.chains.public.checkpoint)
