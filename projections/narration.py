"""Telling a run of records: each roll with its arithmetic, and a sentence for everything else."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from spyledger.domain.core.events import ChoiceMade, DiceRolled, Plan, Result, RollKeyed, Ruled
from spyledger.domain.core.facts import Record
from spyledger.domain.core.history import Roll, gather
from spyledger.projections import voices
from spyledger.projections.names import Names
from spyledger.projections.report import Block, Data, Line

_WITHIN_A_ROLL = (Plan, RollKeyed, DiceRolled, ChoiceMade, Result, Ruled)


class Passage(NamedTuple):
    """A roll with all that came of it, or one event by itself."""

    record: Record  # the first that it tells of
    blocks: list[Block]
    check: Data | None  # for a roll: what --json says of it


def passages(
    records: Iterable[Record], names: Names, rolls: dict[str, Roll] | None = None
) -> Iterator[Passage]:
    """Takes records in force. `names` is kept up to date as they pass."""
    records = list(records)
    rolls = gather(records) if rolls is None else rolls
    told: set[str] = set()
    for record in records:
        roll = rolls.get(record.cause or "")
        if roll is None or roll.plan is None or roll.result is None or record.week != roll.week:
            if not voices.is_bookkeeping(record.event):
                yield Passage(record, [line(record, names, tag=_tag(record, roll))], None)
        elif roll.id not in told:
            told.add(roll.id)
            yield _roll(roll, names)
        names.see(record.event)


def narrate(records: Iterable[Record], names: Names) -> tuple[list[Block], list[Data]]:
    """The blocks that tell these records, and the data of the checks among them."""
    told = list(passages(records, names))
    blocks = [block for passage in told for block in passage.blocks]
    return blocks, [passage.check for passage in told if passage.check]


def line(record: Record, names: Names, indent: int = 0, tag: str = "") -> Line:
    return Line(voices.sentence(record.event, names), indent, tag=tag)


def _tag(record: Record, roll: Roll | None) -> str:
    """The roll that an event refers to, where the reader can look it up."""
    return roll.id if roll and record not in roll.consequences else ""


def _roll(roll: Roll, names: Names) -> Passage:
    for record in roll.records:
        names.see(record.event)
    telling = voices.telling(roll, names)
    title = f"{telling.title} (secret)" if roll.secret else telling.title
    blocks: list[Block] = [Line(title, tag=roll.id)]
    blocks += [Line(text, 1, telling.tone) for text in telling.lines]
    blocks += [Line(voices.sentence(ruling, names), 1) for ruling in roll.rulings]
    blocks += [
        line(record, names, 1)
        for record in roll.records
        if record.week == roll.week
        and not isinstance(record.event, _WITHIN_A_ROLL)
        and not voices.is_bookkeeping(record.event)
    ]
    return Passage(roll.records[0], blocks, {"id": roll.id, **telling.data})
