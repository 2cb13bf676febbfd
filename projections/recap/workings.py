"""What a dossier adds when a spying check is opened."""

from spyledger.domain.core.events import Outcome
from spyledger.domain.core.history import Roll
from spyledger.domain.spying.chances import chances
from spyledger.domain.spying.events import Checked, CheckPlanned
from spyledger.projections.chance import percent
from spyledger.projections.spying.telling import slot_used


def workings(roll: Roll) -> list[str]:
    plan, result = roll.plan, roll.result
    if not (isinstance(plan, CheckPlanned) and isinstance(result, Checked)):
        return []
    parts = (f"{each.amount:+d} ({each.source})" for each in slot_used(plan, result).modifiers)
    odds = chances(plan)
    return [
        f"The bonus: {', '.join(parts)}. The odds were {percent(odds[Outcome.SUCCESS])} "
        f"for success and {percent(odds[Outcome.CAPTURED])} for capture."
    ]
