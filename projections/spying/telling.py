"""A spying check, as a game master would say it."""

from spyledger.domain.core.events import Outcome
from spyledger.domain.core.history import Roll
from spyledger.domain.core.names import listed
from spyledger.domain.spying.actions import CAPTURE_MARGIN, RollKind
from spyledger.domain.spying.events import Checked, CheckPlanned, Mode, Slot
from spyledger.projections.names import Names
from spyledger.projections.outcomes import TONES
from spyledger.projections.spying.wording import deed
from spyledger.projections.voices import Telling


def tell(roll: Roll, names: Names) -> Telling:
    plan, result = roll.plan, roll.result
    assert isinstance(plan, CheckPlanned)
    assert isinstance(result, Checked)
    slot = slot_used(plan, result)
    d12, d20 = roll.faces("d12"), roll.faces("d20")
    twice = f" ({listed(plan.twice)})" if plan.twice else ""
    arithmetic = (
        f"d12 {listed(d12)}{twice}: {slot.skill.label}. d20 {listed(d20)}{_why(slot, result, d20)},"
        f" {result.bonus:+d} = {result.total} against DC {result.dc}."
    )
    data = {
        "agent": names[plan.agent],
        "target": names[plan.target],
        "kind": plan.kind,
        "operation": plan.order.operation,
        "approach": plan.order.approach,
        "d12": d12,
        "skill": result.skill,
        "d20": d20,
        "mode": result.mode,
        "bonus": result.bonus,
        "total": result.total,
        "dc": result.dc,
        "outcome": result.outcome,
    }
    lines = [f"{arithmetic} {_verdict(roll, plan, result, names)}"]
    return Telling(title(plan, names), lines, TONES[result.outcome], data)


def title(plan: CheckPlanned, names: Names) -> str:
    second = " with Fast Hands" if plan.kind is RollKind.FAST_HANDS else ""
    through = f" through {names[plan.order.familiar]}" if plan.order.familiar else ""
    return f"{names[plan.agent]}{through}, {deed(plan.order, names)}{second}"


def slot_used(plan: CheckPlanned, result: Checked) -> Slot:
    return next(slot for slot in plan.slots if slot.skill is result.skill)


def _why(slot: Slot, result: Checked, d20: tuple[int, ...]) -> str:
    if slot.mode is Mode.NORMAL:
        why = " (advantage and disadvantage cancel)" if slot.advantage else ""
    elif slot.mode is Mode.ADVANTAGE:
        why = f" ({listed(slot.advantage)})"
    else:
        why = f" (disadvantage: {listed(slot.disadvantage)})"
    counted = min(d20, default=0) if slot.mode is Mode.DISADVANTAGE else max(d20, default=0)
    return f"{why}, counted as {result.natural} ({slot.floor})" if counted < result.natural else why


def _verdict(roll: Roll, plan: CheckPlanned, result: Checked, names: Names) -> str:
    short, slot = result.dc - result.total, slot_used(plan, result)
    if roll.is_overruled:
        return f"{result.outcome.title()}, by ruling."
    if result.outcome is Outcome.SUCCESS:
        return f"Success all the same ({slot.automatic})." if short > 0 else "Success."
    if short < CAPTURE_MARGIN:
        return f"Failure by {short}."
    if plan.softened:
        return f"Failure by {short}, but no capture ({plan.softened})."
    if not (faces := roll.faces("familiar")):
        return f"Failure by {short}. Captured."
    caught = plan.order.familiar if result.familiar_caught else plan.agent
    return f"Failure by {short}. d20 {faces[0]} for the familiar: {names[caught]} is captured."
