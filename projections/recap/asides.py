"""What belongs to no thread: notes, gold, counter-spying, deaths and new names."""

from collections.abc import Iterator

from spyledger.domain.core import events as core
from spyledger.domain.core.facts import Event, Record
from spyledger.domain.spying.events import CounterspyingBought
from spyledger.projections.core.wording import gp, stop
from spyledger.projections.log import concerning
from spyledger.projections.names import Names
from spyledger.projections.recap.aftermath import clause
from spyledger.projections.recap.diction import quoted, some, weeks
from spyledger.projections.replay import Scope

_TOLD = (
    core.Noted,
    core.GoldMoved,
    core.Renamed,
    core.AgentDied,
    core.TargetStatusChanged,
    core.SuspicionSet,
    CounterspyingBought,
)


def meanwhile(records: list[Record], scope: Scope, names: Names) -> Iterator[str]:
    """Payments that repeat are told once, as a sum."""
    records = [r for r in records if isinstance(r.event, _TOLD) and scope.covers(r.week)]
    theirs = set(map(id, concerning(records, scope.ids)))
    groups: dict[object, list[Record]] = {}
    for place, record in enumerate(records):
        if id(record) in theirs or _mentions(record, scope, names):
            groups.setdefault(_habit(record.event) or place, []).append(record)
    for group in groups.values():
        secretly = ", behind the screen" if group[0].secret else ""
        first, last = group[0].week, group[-1].week
        when = f"{'Over' if last > first + 1 else 'In'} {weeks(first, last)}"
        yield f"{when}{secretly}, {_told(group, names)}"


def _mentions(record: Record, scope: Scope, names: Names) -> bool:
    event = record.event
    text = event.reason if isinstance(event, core.GoldMoved) else None
    text = event.text if isinstance(event, core.Noted) else text
    return bool(text) and all(names[id].casefold() in str(text).casefold() for id in scope.ids)


def _habit(event: Event) -> tuple[object, ...] | None:
    if isinstance(event, core.GoldMoved):
        return event.faction, event.reason, event.amount > 0
    return (event.faction, event.pb) if isinstance(event, CounterspyingBought) else None


def _told(group: list[Record], names: Names) -> str:
    events = [record.event for record in group]
    match event := events[-1]:
        case core.Noted():
            return f"this was noted: {quoted(event.text)}"
        case core.GoldMoved():
            total = sum(each.amount for each in events if isinstance(each, core.GoldMoved))
            parts = f" in {some(len(events), 'payment')}" if len(events) > 1 else ""
            moved = f"{'gained' if total > 0 else 'spent'} {gp(abs(total))}{parts}"
            return stop(f"{names[event.faction]} {moved}{f': {event.reason}' * bool(event.reason)}")
        case CounterspyingBought():
            total = sum(each.cost for each in events if isinstance(each, CounterspyingBought))
            return (
                f"{names[event.faction]} paid {gp(total)} for counter-spying, to last through "
                f"week {event.last_week}."
            )
        case core.Renamed():
            return stop(f"{event.formerly} became known as {event.name}")
        case core.SuspicionSet():
            level = f"was put at {event.level}" if event.level else "was laid to rest"
            return f"suspicion of {names[event.agent]} at {names[event.target]} {level}."
    return f"{clause(event, names)}."
