"""The campaign as it stood at each seal, before any later ruling or undo had changed it."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from spyledger.domain.core import events as ev
from spyledger.domain.core.campaign import Campaign
from spyledger.domain.core.facts import Record, reaches
from spyledger.domain.core.history import in_force
from spyledger.domain.core.state import State
from spyledger.domain.fold import evolve
from spyledger.ledger.snapshot import pack, unpack


def at_each(
    records: Sequence[Record], wanted: Callable[[Record], bool], *, gm: bool
) -> Iterator[tuple[Record, Campaign]]:
    """Each wanted record, with the campaign just before it. Without `gm`, both states are one.

    A week's opening state is kept, so a correction costs only the weeks that it reaches back over.
    """
    ends = _ends(records)
    reach: dict[int, int] = {}  # the earliest week that each void touches
    for index, end in ends.items():
        reach[end] = min(records[index].week, reach.get(end, records[index].week))
    weeks, revisited = sorted({record.week for record in records}), set(reach.values())
    written: defaultdict[int, list[int]] = defaultdict(list)
    audiences = (True, False) if gm else (False,)
    openings = [(weeks[0], [pack(State()) for _ in audiences])]
    for now, record in enumerate(records):
        while openings[-1][0] > min(record.week, reach.get(now, record.week)):
            openings.pop()
        if wanted(record):
            start, packed = openings[-1]
            states = [unpack(each) for each in packed]
            for week in weeks[bisect_left(weeks, start) : bisect_right(weeks, record.week)]:
                if week > start and (week == record.week or week in revisited):
                    openings.append((week, [pack(state) for state in states]))
                standing = [records[i] for i in written[week] if ends.get(i, now + 1) > now]
                for audience, state in zip(audiences, states, strict=True):
                    _fold(state, week, [r for r in standing if reaches(r, gm=audience)])
            yield record, Campaign(states[0], states[-1])
        # Dice change no state, and are most of a ledger.
        if type(record.event) is not ev.DiceRolled:
            written[record.week].append(now)


def _fold(state: State, week: int, standing: list[Record]) -> None:
    if state.week < week:  # an audit does not read the ends of earlier weeks
        state.week = week
    for record in in_force(r._replace(voided=False) if r.voided else r for r in standing):
        evolve(state, record)


def _ends(records: Sequence[Record]) -> dict[int, int]:
    """Where in the list each voided record was taken out of force, by its own place."""
    ends: dict[int, int] = {}
    waiting: dict[bool, list[tuple[int, int]]] = {False: [], True: []}
    for index, record in enumerate(records):
        voided = waiting[record.secret]
        if record.voided:
            voided.append((record.seq, index))
        elif isinstance(record.event, ev.Voided):
            for first, last in record.event.spans:
                span = slice(bisect_left(voided, (first,)), bisect_left(voided, (last + 1,)))
                ends |= {place: index for _, place in voided[span]}
                del voided[span]
    return ends
