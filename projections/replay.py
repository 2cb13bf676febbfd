"""The campaign played back from its events alone."""

from typing import NamedTuple

from spyledger.domain import systems
from spyledger.domain.core.events import Named, Renamed, Ruled, WeekEnded
from spyledger.domain.core.facts import OPENING, Record
from spyledger.domain.core.history import in_force
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.ledger.chain import Tip
from spyledger.ledger.envelope import Envelope
from spyledger.ledger.reading import Ledger, check_week
from spyledger.projections.log import concerning
from spyledger.projections.names import Names
from spyledger.projections.report import GAP, Block, Heading, Line, Report, Verbatim
from spyledger.projections.weeks import Week, report, tell_weeks


class Scope(NamedTuple):
    """The part of a campaign that a reader asks for."""

    first: int
    last: int
    open_week: int
    agent: str | None = None
    target: str | None = None

    @property
    def ids(self) -> list[str]:
        return [id for id in (self.agent, self.target) if id]

    def covers(self, week: int) -> bool:
        return self.first <= week <= self.last


def weeks_of(records: list[Record], scope: Scope) -> list[Week]:
    """Takes records in force. One agent's or target's weeks leave the quiet ones out."""
    chosen = {(record.secret, record.seq) for record in concerning(records, scope.ids)}
    told = tell_weeks(records, Names(), lambda record: (record.secret, record.seq) in chosen)
    return [
        week
        for week in told
        if scope.covers(week.number)
        and (week.passages or (week.number < scope.open_week and (week.standing or not scope.ids)))
    ]


def read(ledger: Ledger, scope: Scope, *, gm: bool) -> list[Week]:
    context = {systems.type_name(kind) for kind in (Named, Renamed, Ruled)}

    def wanted(each: Envelope) -> bool:
        return scope.covers(each.week) or each.type in context

    # Whom a note concerns can depend on a roll from before the first week.
    return weeks_of(in_force(ledger.history(gm=gm, only=None if scope.ids else wanted)), scope)


def pages(weeks: list[Week], scope: Scope) -> list[list[Block]]:
    """The blocks of each week, for reading one at a time."""
    told = [
        [Heading(f"Week {week.number}, still open"), *week.blocks[1:]]
        if week.number == scope.open_week
        else week.blocks
        for week in weeks
    ]
    return told or [[Line("There is nothing to replay in those weeks.")]]


def replay(ledger: Ledger, scope: Scope, *, gm: bool) -> Report:
    weeks = read(ledger, scope, gm=gm)
    # Scripts take the last of `weeks` for the latest rolls, so an open week without any is apart.
    rolled = [week for week in weeks if week.number < scope.open_week or week.checks]
    data = {
        "checkpoint": _checkpoint(ledger, scope),
        "weeks": [week.data for week in rolled],
        "open_week": next((week.data for week in weeks if week.number == scope.open_week), None),
    }
    return Report([block for page in pages(weeks, scope) for block in page], data)


def one_week(ledger: Ledger, week: int | None, *, gm: bool) -> Report:
    state = ledger.state(gm=gm)
    if week is None and state.week == state.first_week:
        raise Refusal("No week has been advanced yet.", attempt("week plan"))
    number = state.week - 1 if week is None else week
    check_week(state, number)
    scope = Scope(number, number, state.week)
    checkpoint = _checkpoint(ledger, scope)
    when = "so far" if number == state.week else "at the week's end"
    after: list[Block] = [GAP, Line(f"Checkpoint {when}:"), Verbatim(checkpoint)]
    return report(read(ledger, scope, gm=gm) or [Week(number, [], [])], checkpoint, after)


def _checkpoint(ledger: Ledger, scope: Scope) -> str:
    """The one that `week advance` printed for the last week, or the present one if it is open."""
    if scope.last == scope.open_week:
        return ledger.checkpoint()
    closing = {(scope.last, systems.type_name(WeekEnded)), (scope.last + 1, OPENING)}
    end, hashes = 0, {}

    def watch(each: Envelope) -> bool:
        nonlocal end
        if not each.secret:
            if each.seq == end + 1:
                hashes[end] = each.prev
            if not each.copy and (each.week, each.cause or each.type) in closing:
                end = each.seq
        return False

    _, chains = ledger.replay(watch)
    return Tip(end, hashes.get(end, chains.public.hash)).checkpoint
