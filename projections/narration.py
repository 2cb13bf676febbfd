"""Telling a run of records: each roll with its arithmetic, and a sentence for everything else."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from spyledger.domain.core import events as ev
from spyledger.domain.core.facts import Consequence, Record
from spyledger.domain.core.history import THROW, Roll, gather
from spyledger.domain.core.sightings import under_their_watches
from spyledger.projections import voices
from spyledger.projections.names import Names
from spyledger.projections.report import Block, Data, Line, Tone

_IN_THE_TELLING = (*THROW, ev.RollSkipped)


class Passage(NamedTuple):
    """A roll with all that came of it, or one event by itself."""

    record: Record  # the first that it tells of
    blocks: list[Line]
    check: Data | None = None  # for a roll that was made: what --json says of it
    roll: Roll | None = None
    tone: Tone = Tone.PLAIN


def passages(
    records: Iterable[Record], names: Names, rolls: dict[str, Roll] | None = None
) -> Iterator[Passage]:
    """Takes records in force. `names` is kept up to date as they pass."""
    records = under_their_watches(records)
    rolls = gather(records) if rolls is None else rolls
    told: set[str] = set()
    for record in records:
        names.see(record.event)
        roll = rolls.get(record.cause or "")
        if roll and record.week == roll.week and (roll.skipped or (roll.plan and roll.result)):
            if roll.id not in told:
                told.add(roll.id)
                yield _roll(roll, names)
        elif not voices.is_bookkeeping(record.event):
            # A consequence has no tag, since its roll may be one that the reader cannot look up.
            tag = roll.id if roll and not isinstance(record.event, Consequence) else ""
            yield Passage(record, [line(record, names, tag=tag)])


def narrate(records: Iterable[Record], names: Names) -> tuple[list[Block], list[Data]]:
    """The blocks that tell these records, and the data of the checks among them."""
    told = list(passages(records, names))
    blocks: list[Block] = [block for passage in told for block in passage.blocks]
    return blocks, [passage.check for passage in told if passage.check]


def line(record: Record, names: Names, indent: int = 0, tag: str = "") -> Line:
    return Line(voices.sentence(record.event, names), indent, tag=tag)


def marked(told: Line) -> Line:
    return told._replace(text=f"{told.text} (secret)")


def _roll(roll: Roll, names: Names) -> Passage:
    telling = _skipped(roll.skipped, names) if roll.skipped else voices.telling(roll, names)
    title = Line(telling.title, tag=roll.id)
    if any(record.copy and isinstance(record.event, _IN_THE_TELLING) for record in roll.records):
        title = title._replace(text=f"{title.text} (revealed)")
    blocks = [marked(title) if roll.secret else title]
    blocks += [Line(text, 1, telling.tone) for text in telling.lines]
    for record in roll.records:
        if isinstance(record.event, _IN_THE_TELLING) or voices.is_bookkeeping(record.event):
            continue
        told = line(record, names, 1)
        if record.week == roll.week:
            blocks.append(marked(told) if record.secret and not roll.secret else told)
        elif isinstance(record.event, ev.Ruled):
            blocks.append(told._replace(text=f"Later, in week {record.week}: {told.text}"))
    check = None if roll.skipped else {"id": roll.id, **telling.data}
    return Passage(roll.records[0], blocks, check, roll, telling.tone)


def _skipped(skipped: ev.RollSkipped, names: Names) -> voices.Telling:
    title = f"{names[skipped.agent]}, no roll" if skipped.agent else "No roll"
    return voices.Telling(title, [f"Skipped: {skipped.reason}"], Tone.FAINT, {})
