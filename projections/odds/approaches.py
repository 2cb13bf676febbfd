"""Every approach to one operation, best first."""

from collections.abc import Sequence

from spyledger.domain.core.refusal import Refusal, command
from spyledger.domain.spying import planning
from spyledger.domain.spying.chances import chances, merit
from spyledger.domain.spying.events import CheckPlanned
from spyledger.domain.spying.prospects import prospect
from spyledger.domain.spying.state import Order
from spyledger.projections.chance import percent
from spyledger.projections.odds import figures
from spyledger.projections.odds.question import Scope, notes, vet
from spyledger.projections.report import GAP, Block, Heading, Line, Report, Table, Tone, Verbatim


def compare(scope: Scope, orders: Sequence[Order]) -> Report:
    state, names = scope.state, scope.names
    fitting, unfit = _sift(scope, orders)
    plans = sorted((prospect(state, order) for order in fitting), key=merit, reverse=True)
    remarks = [_remarks(scope, plan) for plan in plans]
    shared = [text for text in remarks[0] if all(text in others for others in remarks)]
    best = plans[0].order
    agent, target = names[best.agent], names[best.target]
    rows = [(plan.order.approach.value, *map(percent, chances(plan).values())) for plan in plans]
    blocks: list[Block] = [
        Heading(f"{agent}, {best.operation} against {target}, week {state.week}"),
        Line(figures.dc(plans[0], state)),
        *(Line(text, tone=Tone.WARNING) for text in shared),
        GAP,
        Table(("Approach", "Success", "Failure", "Captured"), rows),
        GAP,
    ]
    for plan, said in zip(plans, remarks, strict=True):
        blocks.append(Line(f"{plan.order.approach}: {figures.slot_order(plan)}."))
        blocks += [Line(text, 1, Tone.WARNING) for text in said if text not in shared]
    blocks += [Line(f"{approach} is left out: {why}") for approach, why in unfit.items()]
    closer = command("odds", agent, best.operation, target, "--approach", best.approach)
    blocks += [GAP, Line("For each skill's share, name an approach:"), Verbatim(closer, 1)]
    listing = [
        figures.data(plan, state, names) | {"notes": said}
        for plan, said in zip(plans, remarks, strict=True)
    ]
    return Report(blocks, {"week": state.week, "approaches": listing, "left_out": unfit})


def _sift(scope: Scope, orders: Sequence[Order]) -> tuple[list[Order], dict[str, str]]:
    """An option such as --slots fits only some approaches. It is refused if it fits none."""
    fitting, refusals = [], {}
    for order in orders:
        try:
            vet(scope, order)
        except Refusal as refusal:
            refusals[order.approach.value] = refusal
        else:
            fitting.append(order)
    if not fitting:
        raise next(iter(refusals.values()))
    return fitting, {approach: refusal.cause for approach, refusal in refusals.items()}


def _remarks(scope: Scope, plan: CheckPlanned) -> list[str]:
    causes = planning.window_causes(scope.state, plan.order)
    windows = [f"Disadvantage this week, after the failure in {cause}." for cause in causes]
    return [*windows, *notes(scope, plan.order)]
