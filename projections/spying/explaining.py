"""A spying check for its audit: the rule behind each number, and the chance beforehand."""

from collections.abc import Iterator
from fractions import Fraction

from spyledger.domain.core.events import Outcome, Verdict
from spyledger.domain.core.history import Roll
from spyledger.domain.core.names import listed
from spyledger.domain.core.sheet import Training
from spyledger.domain.core.traits import Trait
from spyledger.domain.spying.actions import CAPTURE_MARGIN, RollKind, slot_of
from spyledger.domain.spying.chances import chances
from spyledger.domain.spying.check import FAMILIAR_CAUGHT_UP_TO, FLOOR, slot_ways
from spyledger.domain.spying.effects import EFFECTS, Does
from spyledger.domain.spying.events import Checked, CheckPlanned, DcExplained, Mode, Slot
from spyledger.domain.spying.planning import MAINTENANCE, WINDOW
from spyledger.domain.spying.rolls import AMENDED
from spyledger.projections.chance import percent
from spyledger.projections.names import Names
from spyledger.projections.report import Block, Line, Table
from spyledger.projections.spying.telling import slot_used
from spyledger.projections.spying.wording import SLOT_LABELS, deed, terms

_RULES = {
    Training.HALF.value: "half the proficiency bonus, rounded down",
    Training.PROFICIENT.value: "the proficiency bonus",
    Training.EXPERTISE.value: "twice the proficiency bonus",
    Trait.JACK_OF_ALL_TRADES.value: "half the proficiency bonus where not proficient",
    Trait.JACK_OF_ALL_TRADES_2024.value: "half the proficiency bonus on skills without it",
    MAINTENANCE: "every maintenance check has advantage",
    AMENDED: "it takes the place of the whole bonus",
}
_THROWS = (Verdict.REROLL, Verdict.AMEND)
_KEPT = {
    Mode.ADVANTAGE: "With advantage, the higher of two d20s counts",
    Mode.DISADVANTAGE: "With disadvantage, the lower of two d20s counts",
    Mode.NORMAL: "One d20 is rolled",
}


def explain(roll: Roll, names: Names) -> list[Block]:
    plan, result = roll.plan, roll.result
    assert isinstance(plan, CheckPlanned)
    assert isinstance(result, Checked)
    slot, before = slot_used(plan, result), chances(plan)
    rows = [
        [faces, each.skill.label, f"{each.bonus:+d}", _edge(each)]
        for faces, each in zip(SLOT_LABELS, plan.slots, strict=True)
    ]
    return [
        Line(_declaration(plan, names)),
        Table(["d12", "Skill", "Bonus", "d20"], rows),
        Line(_d12(roll, plan, slot)),
        Line(f"{slot.skill.label} adds {slot.bonus:+d}:"),
        *(Line(text, 1) for text in _bonus(plan, slot)),
        Line(_d20(roll, slot, result)),
        *(Line(text, 1) for text in _edges(plan, slot)),
        Line(_dc(roll, plan)),
        Line(" ".join(_margin(roll, plan, result, names))),
        Line(
            f"Before any die, the chances were: success {percent(before[Outcome.SUCCESS])}, "
            f"failure {percent(before[Outcome.FAILURE])}, "
            f"capture {percent(before[Outcome.CAPTURED])}."
        ),
    ]


def _declaration(plan: CheckPlanned, names: Names) -> str:
    agent, order = names[plan.agent], plan.order
    if plan.kind is RollKind.MAINTENANCE:
        said = f"{agent}'s cover at {names[plan.target]} is checked in secret every week."
    else:
        said = f"{agent} declared {deed(order, names)}."
    return " ".join([said, *terms(order, names), "The slots were fixed before the dice:"])


def _edge(slot: Slot) -> str:
    mode = "advantage and disadvantage cancel" if slot.advantage else "normal"
    said = [mode if slot.mode is Mode.NORMAL else slot.mode.value]
    said += [f"at least {FLOOR}"] if slot.floor else []
    return ", ".join([*said, "always succeeds"] if slot.automatic else said)


def _d12(roll: Roll, plan: CheckPlanned, taken: Slot) -> str:
    faces = roll.faces("d12")
    shown = [plan.slots[slot_of(face)] for face in faces]
    if not plan.twice:
        return f"The d12 showed {faces[0]}, which is {taken.skill.label}."
    both = listed(f"{f} ({slot.skill.label})" for f, slot in zip(faces, shown, strict=True))
    said = f"Two d12s were rolled, thanks to {listed(plan.twice)}: {both}."
    other = next((slot for slot in shown if slot is not taken), None)
    if other is None:
        return f"{said} They agree."
    return f"{said} {taken.skill.label} was taken, {_why_taken(roll, plan, taken, other)}."


def _why_taken(roll: Roll, plan: CheckPlanned, taken: Slot, other: Slot) -> str:
    ours, theirs = slot_ways(plan, taken), slot_ways(plan, other)
    if roll.choices:
        return "by the player's choice at the table"
    if plan.order.prefer is taken.skill:
        return "as the declaration preferred it"
    throws = [each.verdict for each in roll.rulings if each.verdict in _THROWS]
    if throws and throws[-1] is Verdict.AMEND:
        return "as it was before the amendment"
    if ours.merit == theirs.merit:
        return "as the first of two that were equally good"
    what, counts = ("better chance of success", (ours.success, theirs.success))
    if ours.success == theirs.success:
        what, counts = "lower chance of capture", (ours.captured, theirs.captured)
    return f"for its {what}: " + " against ".join(percent(Fraction(n, ours.throws)) for n in counts)


def _bonus(plan: CheckPlanned, slot: Slot) -> Iterator[str]:
    for modifier in slot.modifiers:
        source = modifier.source
        if modifier in plan.order.modifiers:
            rule = "granted with the declaration"
        elif source.rpartition(" ")[2].isdigit():
            rule = "the ability modifier"
        else:
            rule = _rule(source, Does.BONUS, Does.PROFICIENCY)
        yield f"{modifier.amount:+d} {source}{f': {rule}' if rule else ''}."


def _d20(roll: Roll, slot: Slot, result: Checked) -> str:
    faces = roll.faces("d20")
    if slot.mode is not Mode.NORMAL:
        return f"{_KEPT[slot.mode]}: {listed(faces)} give {result.natural}."
    cancelled = ", since any advantage and any disadvantage cancel" if slot.advantage else ""
    counted = f", which counts as {result.natural}" if faces[0] != result.natural else ""
    return f"{_KEPT[slot.mode]}{cancelled}: {faces[0]}{counted}."


def _edges(plan: CheckPlanned, slot: Slot) -> Iterator[str]:
    declared = (*plan.order.advantage, *plan.order.disadvantage)
    for what, sources in (("Advantage", slot.advantage), ("Disadvantage", slot.disadvantage)):
        for source in sources:
            if source in declared:
                rule = "given with the declaration"
            elif source.startswith(WINDOW):
                rule = "the same action is harder in the week after it fails"
            else:
                rule = _rule(source, Does.ADVANTAGE)
            yield f"{what} from {source}{f': {rule}' if rule else ''}."
    if slot.floor:
        yield f"{slot.floor}: where proficient, a d20 below {FLOOR} counts as {FLOOR}."


def _rule(source: str, *does: Does) -> str:
    """What the rules say that a source of a bonus or advantage does."""
    effects = next((each for trait, each in EFFECTS.items() if trait == source), ())
    for effect in (each for each in effects if each.does in does):
        gives = f"{effect.amount:+d}" if effect.amount else effect.does.value
        where = listed(skill.label for skill in effect.on) or "any check"
        return f"it gives {gives} on {where}{' in this kind of action' if effect.when else ''}"
    return _RULES.get(source, "")


def _dc(roll: Roll, plan: CheckPlanned) -> str:
    if any(ruling.dc is not None for ruling in roll.rulings):
        return f"The DC is {plan.dc}, as amended by a ruling."
    for record in roll.records:
        if isinstance(record.event, DcExplained):
            return f"The DC was {plan.dc}: {record.event.basis}."
    if plan.order.dc is not None:
        return f"The DC was {plan.dc}, set with the declaration."
    return f"The DC was {plan.dc}. How it came about is the game master's secret."


def _margin(roll: Roll, plan: CheckPlanned, result: Checked, names: Names) -> Iterator[str]:
    short, automatic = result.dc - result.total, slot_used(plan, result).automatic
    total = f"{result.natural} {'-' if result.bonus < 0 else '+'} {abs(result.bonus)}"
    total += f" = {result.total}"
    if short <= 0:
        yield f"{total} {f'beats the DC by {-short}' if short else 'meets the DC'}: a success."
    elif automatic:
        yield f"{total} is {short} short, but with {automatic} this skill always succeeds here."
    elif short < CAPTURE_MARGIN:
        yield f"{total} is {short} short: a failure. Capture takes {CAPTURE_MARGIN} or more."
    else:
        yield f"{total} is {short} short, and {CAPTURE_MARGIN} or more means capture."
        if plan.softened:
            yield f"{plan.softened} makes that a failure by {CAPTURE_MARGIN - 1}."
        elif faces := roll.faces("familiar"):
            yield (
                f"On a further d20 of 1 to {FAMILIAR_CAUGHT_UP_TO}, {names[plan.order.familiar]} "
                f"is caught instead. It showed {faces[0]}."
            )
    if roll.is_overruled:
        yield f"The game master's ruling then set the outcome: {result.outcome}."
