"""Orders that were taken although their target has moved away in secret."""

from collections.abc import Iterable, Iterator

from spyledger.domain.core.refusal import command
from spyledger.domain.core.state import State
from spyledger.domain.spying.state import Order
from spyledger.projections.names import Names
from spyledger.projections.report import Block, Line, Tone, Verbatim


def out_of_reach(state: State, orders: Iterable[Order]) -> Iterator[Block]:
    names = Names(state)
    for order in orders:
        cover, sought = state.agents[order.agent].cover, state.targets[order.target]
        known = cover and order.from_cover and sought.profile
        if cover and known and cover.target not in (sought.id, sought.place):
            target, home = names[order.target], names[cover.target]
            said = f"{target} is not at {home}, so {names[order.agent]}'s action will be skipped."
            yield Line(said, tone=Tone.WARNING)
            yield Verbatim(command("target edit", target, "--at", home), 1)
