"""The undos and rulings that came after a checkpoint, and changed what stood before it."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from spyledger.domain.core import events as ev
from spyledger.domain.core.facts import Record
from spyledger.projections import voices
from spyledger.projections.names import Names


class Correction(NamedTuple):
    seq: int
    kind: str
    roll: str | None
    text: str


def reaching_back(public: Sequence[Record], checkpoints: Collection[int]) -> Iterator[Correction]:
    """Copies only show what was secret, so neither they nor their voiding is a correction."""
    originals = [record for record in public if not record.copy]
    numbers = sorted(record.seq for record in originals)
    kept = week = open_week = 0  # the latest checkpoint passed, and the week then open
    for _, group in groupby(public, lambda record: record.command):
        reaches, command = False, list(group)
        for record in command:
            if not record.copy:
                reaches |= record.week < open_week or _voids(record, numbers, kept)
                week = _week_after(record, week)
            if record.seq in checkpoints:
                kept, open_week = record.seq, week
        if reaches:
            yield _correction(command)
        open_week = min(open_week, week)


def _week_after(record: Record, week: int) -> int:
    """An undo is dated to the week that it leaves open."""
    if isinstance(record.event, ev.WeekEnded):
        return record.week + 1
    return record.week if isinstance(record.event, ev.Undone) else max(week, record.week)


def _voids(record: Record, numbers: Sequence[int], checkpoint: int) -> bool:
    spans = record.event.spans if isinstance(record.event, ev.Voided) else ()
    return any(
        bisect_left(numbers, a) < bisect_right(numbers, min(b, checkpoint)) for a, b in spans
    )


def _correction(command: list[Record]) -> Correction:
    first = command[0]
    voids = [voices.sentence(r.event, Names()) for r in command if isinstance(r.event, ev.Voided)]
    match first.event:
        case ev.Undone() | ev.Ruled():
            kind = "undo" if isinstance(first.event, ev.Undone) else "ruling"
            text = voices.sentence(first.event, Names())
        case _:
            kind, text = "other", f"Week {first.week} is changed, for no reason that is public."
    voided = "(since undone) " if first.voided else ""
    return Correction(first.seq, kind, first.cause, " ".join([voided + text, *voids]))
