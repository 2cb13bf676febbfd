"""What the game master should know of orders that were taken without a look behind the screen."""

from collections.abc import Iterable, Iterator

from spyledger.domain.core.refusal import Refusal, command
from spyledger.domain.core.state import State
from spyledger.domain.spying import legality
from spyledger.domain.spying.state import Order
from spyledger.projections.names import Names
from spyledger.projections.report import Block, Line, Tone, Verbatim


def cautions(state: State, orders: Iterable[Order], indent: int = 0) -> Iterator[Block]:
    """Each missing number, with what the roll will do without it, and the command that adds it."""
    for order in orders:
        agent = state.agents[order.agent].name
        for check, outcome in (
            (legality.check_passive, f"{agent} will roll against the usual DC"),
            (legality.check_rank, f"a success by {agent} will only surprise"),
        ):
            try:
                check(order, state.targets[order.target])
            except Refusal as refusal:
                yield Line(f"{refusal.cause} Without it, {outcome}.", indent, Tone.WARNING)
                yield Verbatim(refusal.next_step.removeprefix("Try: "), indent + 1)


def out_of_reach(state: State, orders: Iterable[Order]) -> Iterator[Block]:
    names = Names(state)
    for order in orders:
        cover = state.agents[order.agent].cover
        if cover and order.from_cover and not legality.reaches(cover, state.targets[order.target]):
            target, home = names[order.target], names[cover.target]
            said = f"{target} is not at {home}, so {names[order.agent]}'s action will be skipped."
            yield Line(said, tone=Tone.WARNING)
            yield Verbatim(command("target edit", target, "--at", home), 1)
