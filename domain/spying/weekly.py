"""Spying's share of a week: maintenance first, then actions in the order declared."""

from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.dice import Dice
from spyledger.domain.core.facts import OPENING, Fact
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.rolling import Call, perform, roll_id, skip
from spyledger.domain.spying import counterspying, legality, planning
from spyledger.domain.spying.actions import RollKind
from spyledger.domain.spying.declaring import declare
from spyledger.domain.spying.difficulty import difficulty
from spyledger.domain.spying.effects import Does
from spyledger.domain.spying.events import (
    CheckPlanned,
    DcExplained,
    PlacementPaid,
    StandingOrderEnded,
)
from spyledger.domain.spying.rolls import CHECK
from spyledger.domain.spying.state import Declaration, Order, Spying


def calls(campaign: Campaign) -> list[Call]:
    state = campaign.gm
    covers = [
        Declaration(order, RollKind.MAINTENANCE, order.slots, state.week)
        for agent in state.agents.values()
        if (order := planning.maintenance(campaign.view(campaign.hides(agent)), agent.id))
    ]
    actions = [each for each in state.of(Spying).declared(state.week) if not each.settled]
    return [_call(campaign, each) for each in (*covers, *actions)]


def make(campaign: Campaign, dice: Dice, call: Call) -> Facts:
    plan = call.plan
    assert isinstance(plan, CheckPlanned)
    screened = plan.kind is RollKind.MAINTENANCE
    if reason := obstacle(campaign, plan) or _left_alone(campaign, plan):
        yield from skip(dice, call, reason, screened=screened)
        return
    if plan.kind is RollKind.PLACEMENT:
        yield payment(campaign, plan.order, plan.roll)
    basis = difficulty(campaign.gm, plan.order).basis
    hidden = call.secret or campaign.hides(campaign.gm.targets[plan.target])
    yield Fact(DcExplained(plan.target, plan.dc, basis), hidden, plan.roll)
    yield from perform(campaign, dice, CHECK, plan, secret=call.secret, screened=screened)


def opening(campaign: Campaign) -> Facts:
    yield from counterspying.lapse_or_renew(campaign)
    for last in campaign.gm.of(Spying).declared(campaign.week - 1):
        if last.order.repeat:
            yield from _declare_anew(campaign, last.order)


def obstacle(campaign: Campaign, plan: CheckPlanned) -> str | None:
    """Why a check would be skipped, if it came up now."""
    if plan.kind is not RollKind.FAST_HANDS:
        return legality.obstacle(campaign, plan.order)
    if not planning.kit(campaign.gm, plan.order).source(Does.SECOND_ACTION):
        return f"{campaign.gm.agents[plan.agent].name} no longer has Fast Hands."
    first = _first(campaign, plan).order.target
    if not legality.may_meet(campaign, plan.order, first, declaring=False):
        one, other = (campaign.gm.targets[id].name for id in (first, plan.target))
        return f"{one} and {other} are not in the same place."
    # An assassin may rob the victim.
    return legality.obstacle(campaign, plan.order, dead_or_alive=first == plan.target)


def payment(campaign: Campaign, order: Order, cause: str | None) -> Fact:
    agent = campaign.gm.agents[order.agent]
    paid = PlacementPaid(agent.id, agent.faction or "", planning.cost(campaign.gm, order))
    return Fact(paid, campaign.hides(agent), cause)


def _call(campaign: Campaign, declaration: Declaration) -> Call:
    order, kind = declaration.order, declaration.kind
    hidden = campaign.hides(campaign.gm.agents[order.agent])
    secret = hidden or kind is RollKind.MAINTENANCE
    dc = difficulty(campaign.gm, order).dc
    plan = planning.plan(campaign.view(secret), order, kind, dc, declaration.slots)
    return Call(plan, secret, foreseen=not hidden)


def _first(campaign: Campaign, plan: CheckPlanned) -> Declaration:
    return campaign.gm.of(Spying).declared(campaign.week, plan.agent)[0]


def _left_alone(campaign: Campaign, plan: CheckPlanned) -> str | None:
    if plan.kind is not RollKind.FAST_HANDS:
        return None
    agent, first = campaign.gm.agents[plan.agent], _first(campaign, plan)
    if first.settled or roll_id(campaign.week, agent.name, first.kind) in campaign.gm.rolled:
        return None
    return "The operation that it was to go with did not take place."


def _declare_anew(campaign: Campaign, order: Order) -> Facts:
    try:
        yield from declare(campaign, order, OPENING)
    except Refusal as refusal:
        secret = campaign.hides(campaign.gm.agents[order.agent])
        yield Fact(StandingOrderEnded(order.agent, refusal.cause), secret, OPENING)
