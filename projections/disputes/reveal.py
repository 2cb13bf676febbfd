"""The reports of a reveal."""

from spyledger.domain.core import events as ev
from spyledger.domain.core.campaign import Entity, kind_of
from spyledger.domain.core.history import mark_voided
from spyledger.domain.core.names import counted, listed
from spyledger.domain.core.refusal import command
from spyledger.domain.disputes.case import Case
from spyledger.ledger.writing import Receipt
from spyledger.projections.disputes.cases import DRY_RUN, as_it_stands, seen
from spyledger.projections.report import Block, Data, Line, Report, Verbatim


def roll_revealed(case: Case, receipt: Receipt, *, dry_run: bool) -> Report:
    roll, names = case.roll.id, _names(receipt)
    data: Data = {"id": roll, "names": names, "checks": []}
    if not receipt.records:
        return _report([Line(f"The players can see {roll} already.")], data, receipt, dry_run)
    named = f". They would learn of {listed(names)}" if names else ""
    if dry_run:
        would = f"This would show the players {roll}: its plan, key, dice and result{named}."
        return _report([Line(would)], data, receipt, dry_run)
    standing = seen(mark_voided([*case.records, *receipt.records]), gm=False)
    told, data["checks"] = as_it_stands(roll, standing, rulings=True)
    after: list[Block] = [
        Line("The players can now check it for themselves:"),
        Verbatim(command("audit", roll), 1),
    ]
    return _report([*told, *after], data, receipt, dry_run)


def name_revealed(entity: Entity, receipt: Receipt, *, dry_run: bool) -> Report:
    know = "would know" if dry_run else "now know"
    said = f"The players {know} of the {kind_of(entity)} {entity.name}, by name alone."
    if not receipt.records:
        said = f"The players know of {entity.name} already."
    return _report([Line(said)], {"names": _names(receipt)}, receipt, dry_run)


def all_revealed(receipt: Receipt, *, dry_run: bool) -> Report:
    copies = [record.event for record in receipt.records if record.copy]
    rolls = len({event.roll for event in copies if isinstance(event, ev.Plan)})
    data: Data = {"events": len(copies), "rolls": rolls}
    amount = f"{counted(len(copies), 'secret event')}, with {counted(rolls, 'roll')} among them"
    if not copies:
        said = ["Every secret is revealed already."]
    elif dry_run:
        said = [f"This would show the players every secret so far: {amount}."]
    else:
        said = [
            f"Every secret so far is now public: {amount}.",
            "The players' reports and exports show all that --gm does. New secrets stay secret.",
            "If this was a slip, undo it before you share anything. Even then, the log and "
            "exports hold what was revealed.",
        ]
    return _report([Line(text) for text in said], data, receipt, dry_run)


def _names(receipt: Receipt) -> list[str]:
    return [r.event.name for r in receipt.records if isinstance(r.event, ev.Named)]


def _report(blocks: list[Block], data: Data, receipt: Receipt, dry_run: bool) -> Report:
    """A dry run speaks of what is still secret."""
    changed = bool(receipt.records)
    if not changed:
        blocks.append(Line("Nothing changed."))
    elif dry_run:
        blocks.append(DRY_RUN)
    return Report(blocks, data | {"dry_run": dry_run, "changed": changed}, dry_run and changed)
