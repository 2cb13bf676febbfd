"""Spying's share of `status`: this week's declarations, open handoffs and lapses."""

from spyledger.domain.core.events import Outcome
from spyledger.domain.core.refusal import command
from spyledger.domain.core.state import State
from spyledger.domain.spying.state import Declaration, Spying
from spyledger.projections.core.wording import stop
from spyledger.projections.names import Names
from spyledger.projections.report import Block, Data, Heading, Line, Verbatim
from spyledger.projections.spying.reach import out_of_reach
from spyledger.projections.spying.wording import deed
from spyledger.projections.voices import Section

HANDOFFS_SHOWN = 5


def section(state: State) -> Section:
    spying, names = state.of(Spying), Names(state)
    declared = spying.declared(state.week)
    blocks: list[Block] = [Heading(f"Declared for week {state.week}")] if declared else []
    blocks += [Line(_declaration(each, names)) for each in declared]
    handoffs = {roll: each for roll, each in spying.handoffs.items() if not each.assured}
    orders = [each.order for each in declared if not each.settled]
    awaiting = list(out_of_reach(state, orders))
    for roll, handoff in list(handoffs.items())[-HANDOFFS_SHOWN:]:
        awaiting.append(Line(stop(f"{names[handoff.agent]}'s handoff: {handoff.method}")))
        awaiting.append(Verbatim(f"{command('handoff', roll)} delivered|lost", 1))
    if len(handoffs) > HANDOFFS_SHOWN:
        awaiting.append(Line(f"Earlier handoffs still open: {len(handoffs) - HANDOFFS_SHOWN}."))
    for faction, week in spying.lapses.items():
        if week == state.week:
            awaiting.append(Line(f"{names[faction]}'s counter-spying has lapsed."))
            awaiting.append(Verbatim(command("counterspy buy", names[faction], "--pb", "N"), 1))
    data = {"declared": [_data(each, names) for each in declared], "handoffs": list(handoffs)}
    return Section(blocks, data, awaiting)


def _declaration(declaration: Declaration, names: Names) -> str:
    order = declaration.order
    standing = ", a standing order" if order.repeat else ""
    ending = "capture" if declaration.settled is Outcome.CAPTURED else declaration.settled
    settled = f", played out as a {ending}" if ending else ""
    return f"{names[order.agent]}: {deed(order, names)}{standing}{settled}."


def _data(declaration: Declaration, names: Names) -> Data:
    order = declaration.order
    return {
        "agent": names[order.agent],
        "target": names[order.target],
        "kind": declaration.kind,
        "operation": order.operation,
        "approach": order.approach,
        "slots": declaration.slots,
        "repeat": order.repeat,
        "settled": declaration.settled,
    }
