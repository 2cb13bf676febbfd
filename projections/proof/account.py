"""The story of one roll, for its audit: what it was, what came of it, what was said of it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from attrs import evolve

from spyledger.domain.core import events as ev
from spyledger.domain.core.facts import Record
from spyledger.domain.core.history import THROW, Roll, gather
from spyledger.projections import voices
from spyledger.projections.names import Names
from spyledger.projections.proof.recomputing import Recomputation
from spyledger.projections.proof.weeks import Making, Week
from spyledger.projections.report import Block, Data, Heading, Line, Tone

_SAID = (ev.Disputed, ev.Ruled, ev.Noted)


class Account(NamedTuple):
    blocks: list[Block]
    data: Data


def as_it_stands(week: Week, making: Making) -> Roll:
    """An undone roll is shown as it was first made."""
    caused, first = week.caused[making.roll], making.first
    if first.voided:
        return gather(r for r in caused if r.command == first.command)[making.roll]
    return gather(r for r in caused if not r.voided)[making.roll]


def account(week: Week, again: Recomputation, names: Names, earlier: Iterable[Roll]) -> Account:
    making, roll = again.making, as_it_stands(week, again.making)
    if roll.skipped:
        text = f"{names[roll.skipped.agent]}'s roll was skipped: {roll.skipped.reason}"
        data = {"agent": names[roll.skipped.agent], "skipped": roll.skipped.reason}
        return Account([Line(text), *_aftermath(week, making, names)], data)
    # What is told is what the rules give now, not what the record says that they gave.
    roll = evolve(roll, plan=again.plan, result=again.result)
    telling = voices.telling(roll, names)
    blocks: list[Block] = [Line(telling.title)]
    blocks += [Line(text, 1, telling.tone) for text in telling.lines]
    if making.first.voided:
        blocks.append(Line("This roll was taken back, and does not count.", 1))
    blocks += [Heading("How it was worked out"), *voices.explanation(roll, names)]
    for cause in earlier:
        told = voices.telling(cause, names)
        blocks += [Heading("The earlier roll behind it"), Line(told.title, tag=cause.id)]
        blocks += [Line(text, 1) for text in told.lines]
    return Account([*blocks, *_aftermath(week, making, names)], telling.data)


def _aftermath(week: Week, making: Making, names: Names) -> Iterator[Block]:
    caused = [r for r in week.caused[making.roll] if _is_told(r, making)]
    came = [_line(r, names) for r in caused if not isinstance(r.event, (*THROW, *_SAID))]
    if came or not making.is_skip:
        yield Heading("What came of it")
        yield from came or [Line("Nothing further is on record.")]
    past = [r for r in caused if isinstance(r.event, _SAID) or (r.voided and _is_result(r))]
    if past:
        yield Heading("Its history")
        yield from (_line(record, names, dated=True) for record in past)


def _is_told(record: Record, making: Making) -> bool:
    if isinstance(record.event, ev.RollSkipped) and not record.voided:
        return False
    if record.copy and record.seq < making.first.seq:
        return False  # of an earlier reveal, which a later one has replaced
    return _is_result(record) or not voices.is_bookkeeping(record.event)


def _is_result(record: Record) -> bool:
    return isinstance(record.event, ev.Result)


def _line(record: Record, names: Names, *, dated: bool = False) -> Line:
    text = voices.sentence(record.event, names)
    text = f"Week {record.week}: {text}" if dated else text
    marks = "(voided) " * record.voided + "(secret) " * record.secret
    return Line(f"{marks}{text}", tone=Tone.FAINT if record.voided else Tone.PLAIN)
