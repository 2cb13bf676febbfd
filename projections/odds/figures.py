"""A planned check's chances, in words and as data."""

from collections.abc import Mapping
from fractions import Fraction

from spyledger.domain.core.events import Outcome
from spyledger.domain.core.state import State
from spyledger.domain.spying.chances import chances, familiar_caught
from spyledger.domain.spying.difficulty import difficulty
from spyledger.domain.spying.events import CheckPlanned
from spyledger.projections.chance import exact, percent
from spyledger.projections.names import Names
from spyledger.projections.report import Data
from spyledger.projections.spying.wording import slots


def three_ways(plan: CheckPlanned, names: Names) -> str:
    success, failure, captured = map(percent, chances(plan).values())
    said = f"Success {success}, failure {failure}, captured {captured}."
    if caught := familiar_caught(plan):
        said += f" Failure includes {percent(caught)} that {names[plan.order.familiar]} is caught."
    return said


def dc(plan: CheckPlanned, state: State) -> str:
    return f"DC {plan.dc}: {difficulty(state, plan.order).basis}."


def slot_order(plan: CheckPlanned) -> str:
    return slots(slot.skill for slot in plan.slots)


def fractions(odds: Mapping[Outcome, Fraction]) -> Data:
    return {outcome.value: exact(chance) for outcome, chance in odds.items()}


def data(plan: CheckPlanned, state: State, names: Names) -> Data:
    return {
        "agent": names[plan.agent],
        "target": names[plan.target],
        "operation": plan.order.operation,
        "approach": plan.order.approach,
        "dc": plan.dc,
        "dc_assumed": difficulty(state, plan.order).assumed,
        "slots": [slot.skill for slot in plan.slots],
        **fractions(chances(plan)),
        "familiar_caught": exact(familiar_caught(plan)),
    }
