"""The report of an undo."""

from spyledger.domain.core import events as ev
from spyledger.domain.core.facts import Record, reaches
from spyledger.domain.core.history import mark_voided
from spyledger.domain.core.refusal import command
from spyledger.domain.disputes.undo import last_command
from spyledger.ledger.writing import Receipt
from spyledger.projections.disputes.cases import DICE, DRY_RUN, listing, names_in, seen
from spyledger.projections.log import entry
from spyledger.projections.report import Block, Line, Report, Tone, Verbatim
from spyledger.projections.voices import is_bookkeeping


def undone(earlier: list[Record], receipt: Receipt, *, gm: bool, dry_run: bool) -> Report:
    whole = last_command(earlier)
    taken, names = _told(whole, gm), names_in(seen(earlier, gm=gm))
    was = zip(earlier, mark_voided([*earlier, *receipt.records]), strict=False)
    restored = _told([new for old, new in was if old.voided and not new.voided], gm)
    weeks = [record.week for record in whole if isinstance(record.event, ev.WeekEnded)]
    secret = all(record.secret for record in whole)

    blocks: list[Block] = [Line(_advance(weeks, dry_run))] if weeks else []
    blocks += listing("Would take back:" if dry_run else "Taken back:", taken, names, tags=True)
    again = "Would be in force again:" if dry_run else "In force again:"
    blocks += listing(again, restored, names, tags=False)
    if not blocks:
        blocks += _unseen(dry_run)
    if any(record.copy for record in whole):
        warning = "What was revealed stays in the log and in exports, marked as voided."
        blocks.append(Line(warning, tone=Tone.WARNING))
    data = {
        "dry_run": dry_run,
        "week": receipt.campaign.week,
        "weeks": weeks,
        "undone": [entry(record, names) for record in taken],
        "restored": [entry(record, names) for record in restored],
    }
    return Report([*blocks, *[DRY_RUN] * dry_run], data, secret)


def _advance(weeks: list[int], dry_run: bool) -> str:
    first, last = weeks[0], weeks[-1]
    span = f"week {first}" if first == last else f"weeks {first} to {last}"
    verb = "would be" if dry_run else "is"
    return (
        f"The advance of {span} {verb} undone, and week {first} {verb} open again. "
        "Each roll keeps its key and words, so the same roll gets the same dice."
    )


def _unseen(dry_run: bool) -> list[Block]:
    if dry_run:
        return [Line("The last command was a secret one. Add --gm to see it.")]
    return [
        Line("The last command was a secret one, and is taken back. To see what it was:"),
        Verbatim(command("log", "--gm", "--last", 10), 1),
    ]


def _told(records: list[Record], gm: bool) -> list[Record]:
    """What says best what a command did. A roll is told by its plan, so no die is shown."""
    told = [r for r in records if reaches(r, gm=gm) and not isinstance(r.event, DICE)]
    if reveals := [record for record in told if isinstance(record.event, ev.Revealed)]:
        return reveals
    plain = [r for r in told if isinstance(r.event, ev.Plan) or not is_bookkeeping(r.event)]
    if plain or any(isinstance(record.event, ev.WeekEnded) for record in told):
        return plain
    return [record for record in told if isinstance(record.event, ev.WeekSealed | ev.Named)]
