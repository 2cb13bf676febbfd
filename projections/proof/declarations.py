"""Holding a spying check against what was declared before it and what was made of it after."""

from collections.abc import Iterator

from spyledger.domain.core.events import AgentCaptured, Outcome, Result, WindowOpened
from spyledger.domain.spying.actions import POOLS, RollKind
from spyledger.domain.spying.events import Checked, CheckPlanned, Declared
from spyledger.projections.proof.weeks import Making, Week

_PUBLIC = tuple(f"-{kind}" for kind in RollKind if kind is not RollKind.MAINTENANCE)


def is_public(roll: str) -> bool:
    """Whether an entry in the public seal must end in public. The others are secret rolls."""
    return roll.endswith(_PUBLIC)


def faults(week: Week, making: Making, result: Result | None) -> Iterator[str]:
    plan = making.first.event
    if not isinstance(plan, CheckPlanned):
        return
    order, skills = plan.order, tuple(slot.skill for slot in plan.slots)
    if not plan.roll.endswith(f"-{plan.kind}"):
        yield f"its plan is for {plan.kind}"
    if sorted(skills) != sorted(POOLS.get((order.operation, order.approach), ())):
        yield "its slots are not the skills of its action"
    declared = [
        each
        for each in week.in_force(None, Declared)
        if (each.order.agent, each.kind) == (plan.agent, plan.kind)
    ]
    agrees = (order.agent, order.target) == (plan.agent, plan.target) and order.dc in (
        None,
        plan.dc,
    )
    if not agrees or any((each.order, each.slots) != (order, skills) for each in declared[-1:]):
        yield "its plan is not what was declared"
    if isinstance(result, Checked):
        yield from _consequences(week, plan, result)


def _consequences(week: Week, plan: CheckPlanned, result: Checked) -> Iterator[str]:
    """Those that follow from the result alone. The rest depend on the state of the time."""
    due: list[str | None] = [plan.order.familiar] if result.familiar_caught else []
    due += [plan.agent] if result.outcome is Outcome.CAPTURED else []
    if [each.agent for each in week.in_force(plan.roll, AgentCaptured)] != due:
        yield "who was captured is not what its result says"
    if bool(week.in_force(plan.roll, WindowOpened)) != (result.outcome is Outcome.FAILURE):
        yield "next week's disadvantage is not what its result says"
