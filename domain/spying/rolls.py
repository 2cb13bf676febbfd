"""The spying check, as advance, audit and rulings know it."""

from attrs import evolve

from spyledger.domain.core.events import Outcome
from spyledger.domain.core.rolling import Rules
from spyledger.domain.core.sheet import Modifier
from spyledger.domain.spying.check import resolve
from spyledger.domain.spying.consequences import follow
from spyledger.domain.spying.events import Checked, CheckPlanned

AMENDED = "amended by a ruling"


def overrule(plan: CheckPlanned, result: Checked, outcome: Outcome) -> Checked:
    return evolve(result, outcome=outcome, familiar_caught=False)


def amend(plan: CheckPlanned, result: Checked, bonus: int | None, dc: int | None) -> CheckPlanned:
    """A new bonus goes to the skill that was taken."""
    slots = tuple(
        evolve(slot, modifiers=(Modifier(bonus, AMENDED),))
        if bonus is not None and slot.skill is result.skill
        else slot
        for slot in plan.slots
    )
    return evolve(plan, slots=slots, dc=plan.dc if dc is None else dc)


CHECK = Rules(resolve, follow, overrule, amend)
RULES = {CheckPlanned: CHECK}
