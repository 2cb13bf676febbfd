"""Declaring and withdrawing a week's actions."""

from spyledger.domain.core.campaign import Campaign, Facts, introduce
from spyledger.domain.core.facts import OPENING, Fact
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.state import Agent
from spyledger.domain.spying import legality, planning
from spyledger.domain.spying.actions import Operation, RollKind
from spyledger.domain.spying.effects import Does
from spyledger.domain.spying.events import Declared, Withdrawn
from spyledger.domain.spying.state import Order, Spying


def declare(campaign: Campaign, order: Order, cause: str | None = None) -> Facts:
    agent, target = campaign.gm.agents[order.agent], campaign.gm.targets[order.target]
    secret = campaign.hides(agent)
    legality.check_form(campaign.view(secret), order)
    legality.check_target(order, target)
    legality.check_possible(campaign, order, declaring=True)
    kind = _kind(campaign, agent, order)
    if cause != OPENING:  # a standing order that ended over a secret number would give it away
        legality.check_passive(order, target)
        legality.check_rank(order, target)
    slots = planning.best_slots(campaign.view(secret), order, kind)
    yield from introduce(campaign, target, secret=secret)
    yield Fact(Declared(order, kind, slots, planning.cost(campaign.gm, order)), secret, cause)


def withdraw(campaign: Campaign, agent: Agent, *, only_second: bool) -> Facts:
    declared = campaign.gm.of(Spying).declared(campaign.week, agent.id)[1 if only_second else 0 :]
    if not declared:
        what = "no Fast Hands acquisition" if only_second else "nothing"
        raise Refusal(f"{agent.name} has {what} declared this week.", attempt("week plan"))
    if declared[0].settled:
        raise Refusal(
            f"{agent.name}'s action has been played out this week.",
            "Withdraw a standing order once the week is advanced.",
        )
    for declaration in reversed(declared):
        yield Fact(Withdrawn(agent.id, declaration.kind), campaign.hides(agent))


def _kind(campaign: Campaign, agent: Agent, order: Order) -> RollKind:
    earlier = campaign.gm.of(Spying).declared(campaign.week, agent.id)
    if not earlier:
        placing = order.operation is Operation.PLACEMENT
        return RollKind.PLACEMENT if placing else RollKind.OPERATION
    first = earlier[0]
    taken = f"{agent.name} already has {first.order.operation} declared for week {campaign.week}"
    if len(earlier) > 1 or not planning.kit(campaign.gm, order).source(Does.SECOND_ACTION):
        raise Refusal(f"{taken}.", attempt("withdraw", agent.name))
    if (
        first.kind is not RollKind.OPERATION
        or order.operation is not Operation.ACQUISITION
        or not legality.may_meet(campaign, order, first.order.target, declaring=True)
    ):
        raise Refusal(
            f"{taken}. Fast Hands adds only an acquisition at the same place, declared after "
            "an operation.",
            attempt("withdraw", agent.name),
        )
    return RollKind.FAST_HANDS
