"""Settling a declared action by a scene or check, in place of the week's roll."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.events import Outcome, Plan, StoodIn
from spyledger.domain.core.facts import OPENING
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.standins import StandIn
from spyledger.domain.core.state import TargetStatus
from spyledger.domain.spying import consequences, legality
from spyledger.domain.spying.actions import Operation, RollKind
from spyledger.domain.spying.declaring import declare
from spyledger.domain.spying.events import CheckPlanned, OperationSettled
from spyledger.domain.spying.state import Spying
from spyledger.domain.spying.weekly import payment


def settle(campaign: Campaign, stood_in: StoodIn, cause: str | None) -> Facts:
    """A failure draws no suspicion here: the scene or check drew it when the agent was seen."""
    declared = campaign.gm.of(Spying).declared(campaign.week, stood_in.agent)
    if not declared or declared[0].settled:
        return
    order = declared[0].order
    attempt = consequences.Attempt(campaign, order, cause)
    if declared[0].kind is RollKind.PLACEMENT:
        legality.check_possible(campaign, order)
        yield payment(campaign, order, cause)
    yield attempt.fact(OperationSettled(order, stood_in.outcome))
    already_struck = (
        order.operation is Operation.ASSASSINATION
        and campaign.view(attempt.secret).targets[order.target].status is not TargetStatus.ACTIVE
    )
    if stood_in.outcome is Outcome.FAILURE:
        yield attempt.fact(consequences.window(attempt, order.operation))
    elif stood_in.outcome is Outcome.CAPTURED:
        yield from consequences.be_captured(attempt)
    elif not already_struck:
        yield from consequences.succeed(attempt, declared[0].slots)


def replacing(plan: Plan, stand_ins: Mapping[str, StandIn]) -> StandIn | None:
    """The scene or check that is to take this roll's place."""
    if isinstance(plan, CheckPlanned) and plan.kind in (RollKind.OPERATION, RollKind.PLACEMENT):
        return stand_ins.get(plan.agent)
    return None


def delay(plan: Plan, waiting: Mapping[str, StandIn]) -> str | None:
    """Why the week must not roll an action, if a scene or check is yet to settle it."""
    if stand_in := replacing(plan, waiting):
        return f"{stand_in.what} is not played out, so the action waits a week."
    return None


def carry_over(campaign: Campaign, agents: Iterable[str]) -> Facts:
    """Declares the actions that waited again, as a standing order would be."""
    for agent in agents:
        order = campaign.gm.of(Spying).declared(campaign.week - 1, agent)[0].order
        if not order.repeat:
            with suppress(Refusal):  # the week has made it impossible
                yield from declare(campaign, order, OPENING)
