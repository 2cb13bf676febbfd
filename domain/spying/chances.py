"""A planned check's exact chances."""

from fractions import Fraction

from spyledger.domain.core.events import Outcome
from spyledger.domain.spying.check import FAMILIAR_CAUGHT_UP_TO, ways
from spyledger.domain.spying.events import CheckPlanned


def chances(plan: CheckPlanned) -> dict[Outcome, Fraction]:
    """For the agent: a familiar who is caught in their place makes it a failure."""
    counted = ways(plan)
    success = Fraction(counted.success, counted.throws)
    captured = Fraction(counted.captured, counted.throws)
    if plan.order.familiar:
        captured *= 1 - Fraction(FAMILIAR_CAUGHT_UP_TO, 20)
    return {
        Outcome.SUCCESS: success,
        Outcome.FAILURE: 1 - success - captured,
        Outcome.CAPTURED: captured,
    }
