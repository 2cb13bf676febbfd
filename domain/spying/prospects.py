"""What-ifs: an order's check as it would be planned, and what each thing adds to it."""

from attrs import evolve

from spyledger.domain.core.state import State
from spyledger.domain.core.traits import Trait
from spyledger.domain.spying import planning
from spyledger.domain.spying.actions import Operation, RollKind
from spyledger.domain.spying.difficulty import difficulty
from spyledger.domain.spying.events import CheckPlanned
from spyledger.domain.spying.state import Order

_KINDS = {Operation.PLACEMENT: RollKind.PLACEMENT, Operation.MAINTENANCE: RollKind.MAINTENANCE}


def prospect(state: State, order: Order) -> CheckPlanned:
    """At the DC that this state knows, and with the best slots unless the order has its own."""
    kind = _KINDS.get(order.operation, RollKind.OPERATION)
    return planning.plan(state, order, kind, difficulty(state, order).dc)


def without_each(state: State, order: Order) -> dict[Trait, CheckPlanned]:
    """The check once more for each thing that the agent brings, with that one left behind."""
    brought = (*state.agents[order.agent].sheet.has, *order.using)
    return {
        trait: prospect(state, _leaving(order, trait))
        for trait in brought
        if trait not in order.without
    }


def without_windows(state: State, order: Order) -> CheckPlanned:
    rested = evolve(state.agents[order.agent], windows=[])
    return prospect(evolve(state, agents=state.agents | {rested.id: rested}), order)


def _leaving(order: Order, trait: Trait) -> Order:
    familiar = None if trait is Trait.FIND_FAMILIAR else order.familiar
    return evolve(order, without=(*order.without, trait), familiar=familiar)
