"""What a ruling puts in doubt: later rolls and decisions that rested on what it changed."""

from collections.abc import Iterable, Sequence

from spyledger.domain.core import events as ev
from spyledger.domain.core.facts import OPENING, Event, Record
from spyledger.domain.disputes.case import mentioned

# These would have been just the same, whatever the roll had come to.
_UNAFFECTED = (ev.Named, ev.SheetEdited, ev.AgentEnlisted, ev.TargetDescribed, ev.SuspicionSet)


def doubts(roll: str, changed: Sequence[Event], later: Sequence[Record]) -> list[Record]:
    """One record for each later roll or command. Takes records in force, in order."""
    made = {r.cause for r in later if isinstance(r.event, ev.Plan | ev.RollSkipped)}
    # A roll speaks for the declaration that led to it, so only those of the open week count.
    ended = {r.week for r in later if isinstance(r.event, ev.WeekEnded)}
    found: dict[str | None, Record] = {}
    for record in later:
        is_roll = isinstance(record.event, ev.Plan | ev.RollSkipped) and record.cause != roll
        if not is_roll and (record.cause in made or _is_spent(record, ended)):
            continue
        if any(_rests_on(record, change, is_roll=is_roll) for change in changed):
            found.setdefault(record.cause if is_roll else record.command, record)
    return list(found.values())


def differences(old: Iterable[Event], new: Iterable[Event]) -> list[Event]:
    old, new = list(old), list(new)
    return [event for event in (*old, *new) if (event in old) != (event in new)]


def _is_spent(record: Record, ended: set[int]) -> bool:
    declares = record.cause == OPENING or record.type in ("spying.declared", "spying.withdrawn")
    return declares and record.week in ended


def _rests_on(record: Record, change: Event, *, is_roll: bool) -> bool:
    event = record.event
    match change:
        case ev.SuspicionDrawn(agent, target):
            # Suspicion moves no die.
            return isinstance(event, ev.SuspicionSet) and _names(event, agent, target)
        case ev.WindowOpened(agent, target):
            return is_roll and record.week == change.week and _names(event, agent, target)
        case ev.TargetStatusChanged(target):
            subject = target
        case _:
            subject = getattr(change, "subject", None) or getattr(change, "agent", "")
    return bool(subject) and not isinstance(event, _UNAFFECTED) and _names(event, subject)


def _names(event: Event, *ids: str) -> bool:
    return mentioned(event, ids) == set(ids)
