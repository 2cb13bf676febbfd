"""What a command says it did."""

from spyledger.domain.core.facts import Record, reaches
from spyledger.ledger.writing import Receipt
from spyledger.projections.log import entry
from spyledger.projections.names import Names
from spyledger.projections.narration import narrate
from spyledger.projections.report import Line, Report


def shown(receipt: Receipt, *, gm: bool) -> tuple[list[Record], Names, bool]:
    """A command's records for one audience, the names for them, and whether they are secret.

    A command that is wholly secret has nothing for players, so it answers the game master.
    """
    secret = gm or all(record.secret for record in receipt.records)
    records = [record for record in receipt.records if reaches(record, gm=secret)]
    names = Names(receipt.campaign.view(secret))
    return records, names, secret and bool(records)


def confirmation(receipt: Receipt, *, gm: bool) -> Report:
    records, names, secret = shown(receipt, gm=gm)
    blocks, checks = narrate(records, names)
    data = {"events": [entry(record, names) for record in records], "checks": checks}
    return Report(blocks or [Line("That is so already. Nothing changed.")], data, secret)
