"""A planned check's exact chances."""

from fractions import Fraction

from spyledger.domain.core.events import Outcome
from spyledger.domain.spying.check import FAMILIAR_CAUGHT_UP_TO, Ways, slot_ways, ways
from spyledger.domain.spying.events import CheckPlanned, Slot


def chances(plan: CheckPlanned) -> dict[Outcome, Fraction]:
    """For the agent: a familiar who is caught in their place makes it a failure."""
    return _shares(plan, ways(plan))


def familiar_caught(plan: CheckPlanned) -> Fraction:
    """The part of the chance of failure in which the familiar is lost."""
    counted = ways(plan)
    return Fraction(counted.captured, counted.throws) * _familiars_share(plan)


def slot_chances(plan: CheckPlanned, slot: Slot) -> dict[Outcome, Fraction]:
    """Once the d12 has picked this slot."""
    return _shares(plan, slot_ways(plan, slot))


def merit(plan: CheckPlanned) -> tuple[Fraction, Fraction]:
    """Better is a higher chance of success, then a lower chance of capture."""
    found = chances(plan)
    return found[Outcome.SUCCESS], -found[Outcome.CAPTURED]


def _shares(plan: CheckPlanned, counted: Ways) -> dict[Outcome, Fraction]:
    success = Fraction(counted.success, counted.throws)
    captured = Fraction(counted.captured, counted.throws) * (1 - _familiars_share(plan))
    return {
        Outcome.SUCCESS: success,
        Outcome.FAILURE: 1 - success - captured,
        Outcome.CAPTURED: captured,
    }


def _familiars_share(plan: CheckPlanned) -> Fraction:
    return Fraction(FAMILIAR_CAUGHT_UP_TO if plan.order.familiar else 0, 20)
