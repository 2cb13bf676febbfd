"""Taking back the last command."""

from spyledger.domain.core import events as ev
from spyledger.domain.core import limits
from spyledger.domain.core.campaign import Facts
from spyledger.domain.core.facts import Fact, Record
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.disputes.voiding import void


def last_command(records: list[Record]) -> list[Record]:
    """The records of the last command that is still in force, and is not itself an undo."""
    passed = {records[0].command}
    for record in records:
        if isinstance(record.event, ev.Undone) and not record.copy:
            passed |= {record.command, record.event.command}
    command = next((r.command for r in reversed(records) if r.command not in passed), None)
    if command is None:
        raise Refusal(
            "There is nothing left to undo: only init is still in force.",
            "To begin again, start another campaign with init.",
        )
    return [record for record in records if record.command == command]


def undo(records: list[Record], reason: str) -> Facts:
    """As secret as the command was. It is dated to the week that it leaves open."""
    reason = limits.text("The reason", reason)
    taken = last_command(records)
    weeks = [record.event.week for record in taken if isinstance(record.event, ev.WeekEnded)]
    reopened = min(weeks, default=None)
    secret = all(record.secret for record in taken)
    yield Fact(ev.Undone(taken[0].command, reason), secret, week=reopened)
    yield from (fact._replace(week=reopened) for fact in void(taken))
    words = {r.week: r.event.words for r in taken if isinstance(r.event, ev.WordsGiven)}
    for week in weeks:
        yield Fact(ev.WordsKept(week, words.get(week, {})), secret=False, week=reopened)
