"""Weeks as they were played."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from spyledger.domain import systems
from spyledger.domain.core.events import AgentCaptured, Named, Renamed, Ruled
from spyledger.domain.core.facts import OPENING, Record
from spyledger.domain.core.history import gather, in_force
from spyledger.domain.core.names import counted, listed
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.spying.events import Declared
from spyledger.domain.week import advance_command, halts
from spyledger.ledger.reading import Ledger, check_week
from spyledger.ledger.writing import Receipt
from spyledger.projections import receipt as receipts
from spyledger.projections.names import Names
from spyledger.projections.narration import Passage, passages
from spyledger.projections.report import GAP, Block, Data, Heading, Line, Report, Tone, Verbatim


class Week(NamedTuple):
    number: int
    passages: list[Passage]

    @property
    def blocks(self) -> list[Block]:
        told = [block for passage in self.passages for block in passage.blocks]
        return [Heading(f"Week {self.number}"), *(told or [Line("A quiet week.")])]

    @property
    def data(self) -> Data:
        checks = [passage.check for passage in self.passages if passage.check]
        told = [b.text for p in self.passages for b in p.blocks if isinstance(b, Line)]
        return {"week": self.number, "checks": checks, "told": told}


def tell_weeks(records: list[Record], names: Names) -> Iterator[Week]:
    """Takes records in force."""
    rolls = gather(records)
    for number, of_week in groupby(records, key=lambda record: record.week):
        yield Week(number, list(passages(of_week, names, rolls)))


def report(weeks: Iterable[Week], checkpoint: str, after: Iterable[Block] = ()) -> Report:
    weeks = list(weeks)
    blocks = [*(block for week in weeks for block in week.blocks), *after]
    return Report(blocks, {"checkpoint": checkpoint, "weeks": [week.data for week in weeks]})


def advanced(receipt: Receipt, asked: int, *, gm: bool) -> Report:
    records, names, _ = receipts.shown(receipt, gm=gm)
    now = receipt.campaign.week
    # Standing orders would be told twice in a run of weeks: as declared, and as rolled.
    played = [r for r in records if r.week < now and not _is_routine(r)]
    weeks = list(tell_weeks(played, names))
    after: list[Block] = [GAP]
    if stopped := len(weeks) < asked:
        after.append(Line(_why_stopped(records, len(weeks), asked), tone=Tone.WARNING))
    after.append(Line(f"Week {now} is open."))
    for passage in passages([record for record in records if record.week == now], names):
        after += [block._replace(indent=1) for block in passage.blocks if isinstance(block, Line)]
    after += [Line("Checkpoint, for the players to keep:"), Verbatim(receipt.checkpoint)]
    told = report(weeks, receipt.checkpoint, after)
    return told._replace(data=told.data | {"stopped_early": stopped})


def sealed(receipt: Receipt, *, gm: bool) -> Report:
    state = receipt.campaign.view(gm)
    witnesses = state.witnesses or ()
    blocks: list[Block] = [Heading(f"Week {state.week} is sealed")]
    blocks += [Line(roll, 1) for roll in sorted(state.sealed)] or [Line("It has no rolls.")]
    blocks += [Line("Post this checkpoint to the players:"), Verbatim(receipt.checkpoint)]
    if witnesses:
        blocks.append(Line(f"Only then, ask {listed(witnesses)} for a new word each, and advance:"))
    else:
        blocks.append(Line("With no witness, its rolls cannot be proven. To roll them:"))
    blocks.append(Verbatim(advance_command(witnesses), 1))
    data = {"week": state.week, "witnesses": witnesses, "rolls": sorted(state.sealed)}
    return Report(blocks, {"checkpoint": receipt.checkpoint, "weeks": [], **data})


def show(ledger: Ledger, week: int | None, *, gm: bool) -> Report:
    state = ledger.state(gm=gm)
    if week is None and state.week == state.first_week:
        raise Refusal("No week has been advanced yet.", attempt("week plan"))
    number = state.week - 1 if week is None else week
    check_week(state, number)
    context = {systems.type_name(kind) for kind in (Named, Renamed, Ruled)}
    records = ledger.history(gm=gm, only=lambda each: each.week == number or each.type in context)
    told = [each for each in tell_weeks(in_force(records), Names()) if each.number == number]
    return report(told or [Week(number, [])], ledger.checkpoint())


def _is_routine(record: Record) -> bool:
    return record.cause == OPENING and isinstance(record.event, Declared)


def _why_stopped(records: list[Record], done: int, asked: int) -> str:
    last = next(r for r in reversed(records) if halts(r.event, secret=r.secret))
    captured = isinstance(last.event, AgentCaptured)
    why = "an agent was captured" if captured else "a fight must be played out"
    return f"Stopped early, after {counted(done, 'week')} of {asked}: {why}."
