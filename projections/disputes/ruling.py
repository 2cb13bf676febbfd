"""The reports of a dispute and of a ruling."""

from spyledger.domain.core import events as ev
from spyledger.domain.core.facts import Consequence, Event, Record, reaches
from spyledger.domain.core.history import mark_voided
from spyledger.domain.core.names import listed
from spyledger.domain.core.refusal import command
from spyledger.domain.disputes.case import Case
from spyledger.domain.disputes.doubts import differences, doubts
from spyledger.domain.spying.events import NobodyRescued
from spyledger.ledger.writing import Receipt
from spyledger.projections.core.wording import stop
from spyledger.projections.disputes.cases import DRY_RUN, as_it_stands, listing, names_in, seen
from spyledger.projections.log import entry
from spyledger.projections.report import Block, Data, Line, Report, Verbatim
from spyledger.projections.voices import is_bookkeeping


def disputed(case: Case, receipt: Receipt) -> Report:
    """It holds only what was typed, so players may see it if they know of the roll."""
    dispute, roll = receipt.records[0].event, case.roll.id
    assert isinstance(dispute, ev.Disputed)
    blocks: list[Block] = [
        Line(stop(f"{dispute.by} disputes {roll}: {dispute.reason}")),
        Line("It awaits the game master's ruling. To go through the roll:"),
        Verbatim(command("audit", roll), 1),
    ]
    return Report(
        blocks, {"id": roll, "by": dispute.by, "reason": dispute.reason}, not case.is_known
    )


def ruled(case: Case, ruling: ev.Ruled, receipt: Receipt, *, gm: bool, dry_run: bool) -> Report:
    roll, records = case.roll.id, mark_voided([*case.records, *receipt.records])
    standing = seen(records, gm=gm)
    names = names_in(standing)
    was = zip(case.records, records, strict=False)
    voided = _told([new for old, new in was if new.voided and not old.voided], gm)
    added = _told(receipt.records, gm)
    changed = differences((r.event for r in voided), (r.event for r in added))
    voided = [record for record in voided if record.event in changed]
    in_doubt = _in_doubt(case, changed, gm)

    blocks: list[Block] = [_heading(roll, ruling, dry_run)]
    checks: list[Data] = []
    outcome = _outcome(case, receipt) if gm or case.is_open else None
    if ruling.verdict is ev.Verdict.UPHOLD:
        blocks.append(Line("The roll would stand as it is." if dry_run else "The roll stands."))
    elif outcome is None:
        blocks += [
            Line("The roll is secret. To see it:"),
            Verbatim(command("audit", roll, "--gm"), 1),
        ]
    elif dry_run:
        blocks.append(Line(f"Its outcome would be: {outcome}."))
    else:
        told, checks = as_it_stands(roll, standing, rulings=False)
        blocks += told
    if not checks:
        fresh = [record for record in added if record.event in changed]
        blocks += listing("Would follow:" if dry_run else "It follows:", fresh, names, tags=False)
    blocks += listing(_TAKEN_BACK[dry_run], voided, names, tags=False)
    blocks += listing(_IN_DOUBT[dry_run], in_doubt, names, tags=True)
    data = _data(roll, ruling, dry_run) | {
        "outcome": outcome,
        "checks": checks,
        "voided": [entry(record, names) for record in voided],
        "consequences": [entry(record, names) for record in added],
        "in_doubt": [entry(record, names) for record in in_doubt],
    }
    foretells = dry_run and any(isinstance(record.event, _FOUND_OUT) for record in added)
    return Report([*blocks, *[DRY_RUN] * dry_run], data, foretells or not case.is_open)


def unforeseen(case: Case, ruling: ev.Ruled, *, gm: bool) -> Report:
    """The dry run of a ruling that calls for a new die. Nothing here depends on that die."""
    roll, names = case.roll.id, names_in(seen(case.records, gm=gm))
    voided = _told(case.outcome, gm)
    in_doubt = _in_doubt(case, [record.event for record in voided], gm)
    blocks = [
        _heading(roll, ruling, dry_run=True),
        Line("This calls for new dice, which a dry run does not roll."),
        *listing(
            "Would be taken back, unless the new dice bring it again:", voided, names, tags=False
        ),
        *listing(_IN_DOUBT[True], in_doubt, names, tags=True),
        DRY_RUN,
    ]
    data = _data(roll, ruling, True) | {
        "outcome": None,
        "checks": [],
        "voided": [entry(record, names) for record in voided],
        "consequences": [],
        "in_doubt": [entry(record, names) for record in in_doubt],
    }
    return Report(blocks, data, not case.is_open)


# These turn on a secret, such as a victim's level, which players learn only if they come about.
_FOUND_OUT = (ev.TargetStatusChanged, ev.AgentFreed, NobodyRescued)
_TAKEN_BACK = {False: "Taken back:", True: "Would be taken back:"}
_IN_DOUBT = {
    False: "These came later and still stand, but are now in doubt:",
    True: "These came later and would stand, but be in doubt:",
}


def _heading(roll: str, ruling: ev.Ruled, dry_run: bool) -> Line:
    numbers = [] if ruling.bonus is None else [f"bonus {ruling.bonus:+d}"]
    numbers += [] if ruling.dc is None else [f"DC {ruling.dc}"]
    said = f"{ruling.verdict} to {listed(numbers)}" if numbers else ruling.verdict
    if dry_run:
        return Line(f"If the ruling on {roll} were {said}:")
    return Line(stop(f"The ruling on {roll} is {said}: {ruling.reason}"))


def _data(roll: str, ruling: ev.Ruled, dry_run: bool) -> Data:
    return {"id": roll, "verdict": ruling.verdict, "reason": ruling.reason, "dry_run": dry_run}


def _in_doubt(case: Case, changed: list[Event], gm: bool) -> list[Record]:
    return doubts(case.roll.id, changed, [r for r in case.split[1] if reaches(r, gm=gm)])


def _outcome(case: Case, receipt: Receipt) -> str | None:
    results = (r.event for r in receipt.records if isinstance(r.event, ev.Result))
    result = next(results, case.roll.result)
    return result.outcome if result else None


def _told(records: list[Record], gm: bool) -> list[Record]:
    """The consequences that this reader may see."""
    return [
        record
        for record in records
        if reaches(record, gm=gm)
        and isinstance(record.event, Consequence)
        and not is_bookkeeping(record.event)
    ]
