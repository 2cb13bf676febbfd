"""Weeks as they were played."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from spyledger.domain.core.events import AgentCaptured
from spyledger.domain.core.facts import OPENING, Record
from spyledger.domain.core.history import gather
from spyledger.domain.core.names import counted, listed
from spyledger.domain.core.sightings import under_their_watches
from spyledger.domain.spying.events import Declared
from spyledger.domain.week import advance_command, halts
from spyledger.ledger.writing import Receipt
from spyledger.projections import receipt as receipts
from spyledger.projections.names import Names
from spyledger.projections.narration import Passage, marked, passages
from spyledger.projections.report import GAP, Block, Data, Heading, Line, Report, Tone, Verbatim


class Week(NamedTuple):
    number: int
    passages: list[Passage]
    standing: list[str]  # the agents whose standing orders were declared anew

    @property
    def lines(self) -> list[Line]:
        return [line for passage in self.passages for line in passage.blocks]

    @property
    def checks(self) -> list[Data]:
        return [passage.check for passage in self.passages if passage.check]

    @property
    def routine(self) -> list[Line]:
        if not self.standing:
            return []
        return [Line(f"Standing orders go on for {listed(self.standing)}.", tone=Tone.FAINT)]

    @property
    def blocks(self) -> list[Block]:
        told = [*self.routine, *self.lines]
        return [Heading(f"Week {self.number}"), *(told or [Line("A quiet week.")])]

    @property
    def data(self) -> Data:
        rolls = (passage.roll for passage in self.passages)
        return {
            "week": self.number,
            "checks": self.checks,
            "skipped": [roll.id for roll in rolls if roll and not roll.result],
            "told": [line.text for line in (*self.routine, *self.lines)],
        }


def tell_weeks(
    records: list[Record], names: Names, wanted: Callable[[Record], bool] = lambda _: True
) -> Iterator[Week]:
    """Takes records in force. Those that are not wanted still lend their names and rulings."""
    rolls = gather(under_their_watches(records))
    for record in records:
        names.meet(record.event)
    for number, of_week in groupby(records, key=lambda record: record.week):
        week = Week(number, [], [])
        for passage in passages(of_week, names, rolls):
            record = passage.record
            if not wanted(record):
                continue
            if not isinstance(record.event, Declared) or record.cause != OPENING:
                week.passages.append(_screened(passage))
            elif (agent := names[record.event.order.agent]) not in week.standing:
                week.standing.append(agent)
        yield week


def report(weeks: Iterable[Week], checkpoint: str, after: Iterable[Block] = ()) -> Report:
    weeks = list(weeks)
    blocks = [*(block for week in weeks for block in week.blocks), *after]
    return Report(blocks, {"checkpoint": checkpoint, "weeks": [week.data for week in weeks]})


def advanced(receipt: Receipt, asked: int, *, gm: bool) -> Report:
    records, names, _ = receipts.shown(receipt, gm=gm)
    now, weeks = receipt.campaign.week, list(tell_weeks(records, names))
    opened = weeks.pop() if weeks[-1].number == now else Week(now, [], [])
    after: list[Block] = [GAP]
    if stopped := len(weeks) < asked:
        after.append(Line(_why_stopped(records, len(weeks), asked), tone=Tone.WARNING))
    after.append(Line(f"Week {now} is open."))
    after += [line._replace(indent=1) for line in (*opened.routine, *opened.lines)]
    after += [Line("Checkpoint, for the players to keep:"), Verbatim(receipt.checkpoint)]
    told = report([week._replace(standing=[]) for week in weeks], receipt.checkpoint, after)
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


def _screened(passage: Passage) -> Passage:
    """Marks what the players have not seen. A roll's title says so already."""
    if passage.roll or not passage.record.secret:
        return passage
    return passage._replace(blocks=[marked(line) for line in passage.blocks])


def _why_stopped(records: list[Record], done: int, asked: int) -> str:
    last = next(r for r in reversed(records) if halts(r.event, secret=r.secret))
    captured = isinstance(last.event, AgentCaptured)
    why = "an agent was captured" if captured else "a fight must be played out"
    return f"Stopped early, after {counted(done, 'week')} of {asked}: {why}."
