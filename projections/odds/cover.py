"""The deep-cover forecast."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from spyledger.domain.core.names import counted
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.state import SlippedCover, State
from spyledger.domain.spying import forecast, planning
from spyledger.domain.spying.actions import Operation
from spyledger.domain.spying.forecast import Outlook
from spyledger.domain.spying.prospects import prospect
from spyledger.domain.spying.state import Order
from spyledger.projections.chance import exact, percent
from spyledger.projections.odds import action, figures
from spyledger.projections.odds.question import Scope, notes, vet
from spyledger.projections.report import GAP, Block, Data, Heading, Line, Report, Table

ROWS = 26
_COLUMNS = {
    "placed": "Placed",
    "slipped": "Slipped out",
    "captured": "Captured",
    "never_placed": "Never placed",
}


def lasting(scope: Scope, order: Order, weeks: int) -> Report:
    """For an agent who already has that cover, this week's check is its maintenance."""
    if order.operation is not Operation.PLACEMENT:
        raise Refusal(
            "--weeks forecasts a deep cover, and goes only with a placement.",
            "Leave out --weeks, or ask for the odds of a placement.",
        )
    vet(scope, order)
    state, agent = scope.state, scope.state.agents[order.agent]
    if agent.is_free and agent.cover and agent.cover.target == order.target:
        cover = evolve(agent.cover, slots=order.slots or agent.cover.slots)
        upkeep = planning.upkeep(state, agent, cover)
        plan, outlooks = prospect(state, upkeep), forecast.of_cover(state, upkeep, weeks)
        remarks = list(_about_the_cover(scope, agent.name))
    else:
        plan = prospect(state, order)
        upkeep = forecast.upkeep_after(state, plan)
        outlooks, remarks = forecast.of_placement(state, plan, weeks), list(notes(scope, order))
    this_week = action.report(scope, plan, remarks)
    blocks: list[Block] = [
        *this_week.blocks,
        Heading(f"The cover over {counted(weeks, 'week')}, at the end of each"),
        _table(outlooks),
        GAP,
    ]
    if plan.order is not upkeep:
        weekly = prospect(state, upkeep)
        said = figures.three_ways(weekly, scope.names)
        blocks.append(Line(f"Once placed, a week's maintenance at DC {weekly.dc}: {said}"))
    blocks += map(Line, _assumptions(state, order))
    data = {"slipped_cover": state.slipped_cover, "forecast": list(map(_data, outlooks))}
    return Report(blocks, this_week.data | data)


def _about_the_cover(scope: Scope, agent: str) -> Iterator[str]:
    yield f"{agent} is already placed there, so this is the weekly maintenance check."
    if scope.state.slipped_cover is SlippedCover.KEPT and not scope.view.behind_screen:
        yield "It is assumed that last week's secret check left no disadvantage."


def _assumptions(state: State, order: Order) -> Iterator[str]:
    if state.slipped_cover is SlippedCover.KEPT:
        yield "A failure keeps the cover, and puts the next week's check at a disadvantage."
    yield "This counts no operations. Each one adds its own risk of capture."
    one_off = (order.using, order.without, order.advantage, order.disadvantage, order.modifiers)
    if any(one_off) or order.dc or order.prefer:
        yield "Options such as --with and --dc count for a placement, and not for maintenance."


def _table(outlooks: Sequence[Outlook]) -> Table:
    """A long forecast shows its first week, its last, and evenly spaced ones between."""
    step, last = -(-len(outlooks) // ROWS), len(outlooks)
    shown = [each for n, each in enumerate(outlooks, 1) if n % step == 0 or n in (1, last)]
    keys = [key for key in _COLUMNS if key != "never_placed" or outlooks[0].never_placed]
    rows = [
        (str(each.week), str(each.dc), *(percent(getattr(each, key)) for key in keys))
        for each in shown
    ]
    return Table(("Week", "DC", *(_COLUMNS[key] for key in keys)), rows)


def _data(outlook: Outlook) -> Data:
    odds = {key: exact(getattr(outlook, key)) for key in _COLUMNS}
    return {"week": outlook.week, "dc": outlook.dc, **odds}
