"""Every event, in the order written, voided ones included."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import msgspec

from spyledger.domain.core.events import MasterKeyMade
from spyledger.domain.core.facts import OPENING, Record
from spyledger.projections.names import Names
from spyledger.projections.report import Block, Data, Heading, Line, Report, Tone
from spyledger.projections.voices import sentence


def entry(record: Record, names: Names) -> Data:
    # With the master key, anyone could work out every future die. Only a backup holds it.
    withheld = isinstance(record.event, MasterKeyMade)
    return {
        "seq": record.seq,
        "audience": "secret" if record.secret else "public",
        "week": record.week,
        "time": record.time,
        "type": record.type,
        "cause": record.cause,
        "command": record.command,
        "voided": record.voided,
        "text": sentence(record.event, names),
        "data": {} if withheld else msgspec.to_builtins(record.event),
    }


def concerning(records: list[Record], ids: Iterable[str]) -> list[Record]:
    """The records that name each of these agents or targets, with the rest of their rolls."""
    for id in ids:
        named = [id.encode() in msgspec.json.encode(record.event) for record in records]
        rolls = {r.cause for r, is_named in zip(records, named, strict=True) if is_named}
        rolls -= {None, OPENING}
        records = [
            record
            for record, is_named in zip(records, named, strict=True)
            if is_named or record.cause in rolls
        ]
    return records


def log(records: list[Record], ids: Iterable[str], last: int | None) -> Report:
    chosen = concerning(records, ids)[-(last or 0) :]
    entries = list(_entries(records, chosen))
    blocks: list[Block] = []
    for week, of_week in groupby(entries, key=lambda each: each["week"]):
        blocks.append(Heading(f"Week {week}"))
        blocks += map(_line, of_week)
    return Report(blocks or [Line("The log has no such event.")], {"events": entries})


def _entries(records: list[Record], chosen: list[Record]) -> Iterator[Data]:
    """All records pass, so that each chosen one has the names of its own time."""
    wanted, names = {id(record) for record in chosen}, Names()
    for record in records:
        names.see(record.event)
        if id(record) in wanted:
            yield entry(record, names)


def _line(each: Data) -> Line:
    number = f"{'s' if each['audience'] == 'secret' else '#'}{each['seq']}"
    voided = "(voided) " if each["voided"] else ""
    tag = "" if each["cause"] in (None, OPENING) else each["cause"]
    return Line(f"{number} {voided}{each['text']}", 0, Tone.FAINT if voided else Tone.PLAIN, tag)
