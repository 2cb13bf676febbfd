"""The odds of one action: each slot's share, and what each thing on the sheet is worth."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from attrs import evolve

from spyledger.domain.core.events import Outcome
from spyledger.domain.core.names import listed
from spyledger.domain.core.state import State
from spyledger.domain.core.traits import Trait
from spyledger.domain.spying import planning
from spyledger.domain.spying.actions import Operation
from spyledger.domain.spying.chances import chances, merit, slot_chances
from spyledger.domain.spying.effects import EFFECTS, OFF_THE_DICE
from spyledger.domain.spying.events import CheckPlanned, Mode, Slot
from spyledger.domain.spying.prospects import prospect, without_each, without_windows
from spyledger.domain.spying.state import Order
from spyledger.projections.chance import percent
from spyledger.projections.odds import figures
from spyledger.projections.odds.question import Scope, notes, vet
from spyledger.projections.report import (
    GAP,
    Block,
    Data,
    Heading,
    Line,
    Report,
    Table,
    Tone,
    Verbatim,
)
from spyledger.projections.spying.telling import title
from spyledger.projections.spying.wording import SLOT_LABELS

_TOLD = (Outcome.SUCCESS, Outcome.CAPTURED)


def one(scope: Scope, order: Order) -> Report:
    vet(scope, order)
    told = report(scope, prospect(scope.state, order), list(notes(scope, order)))
    if order.operation is not Operation.PLACEMENT:
        return told
    onward = Line("To see how long the cover lasts, add --weeks 12.")
    return told._replace(blocks=[*told.blocks, GAP, onward])


def report(scope: Scope, plan: CheckPlanned, remarks: Sequence[str]) -> Report:
    state, names = scope.state, scope.names
    worth = {
        trait: _gain(plan, lacking) for trait, lacking in without_each(state, plan.order).items()
    }
    remarks = [*_windows(state, plan), *remarks]
    blocks: list[Block] = [
        Heading(f"{title(plan, names)}, week {state.week}"),
        Line(figures.three_ways(plan, names)),
        Line(figures.dc(plan, state)),
        *(Line(remark, tone=Tone.WARNING) for remark in remarks),
        GAP,
        _slots(plan),
        GAP,
        *map(Line, _about_the_dice(state, plan)),
        *_to_declare(scope, plan),
        *_worth(worth),
    ]
    data = {
        "week": state.week,
        **figures.data(plan, state, names),
        "skills": [_slot_data(plan, slot) for slot in plan.slots],
        "worth": [{"thing": trait, **figures.fractions(gain)} for trait, gain in worth.items()],
        "notes": remarks,
    }
    return Report(blocks, data)


def _windows(state: State, plan: CheckPlanned) -> Iterator[str]:
    if causes := planning.window_causes(state, plan.order):
        rested = chances(without_windows(state, plan.order))[Outcome.SUCCESS]
        yield (
            f"Disadvantage this week, after the failure in {listed(causes)}. "
            f"Without it, success would be {percent(rested)}."
        )


def _slots(plan: CheckPlanned) -> Table:
    rows = [
        (
            faces,
            slot.skill.label,
            f"{slot.bonus:+d}",
            *(percent(slot_chances(plan, slot)[outcome]) for outcome in _TOLD),
            _d20(slot),
        )
        for faces, slot in zip(SLOT_LABELS, plan.slots, strict=True)
    ]
    return Table(("d12", "Skill", "Bonus", "Success", "Captured", "d20"), rows)


def _d20(slot: Slot) -> str:
    if slot.automatic:
        return f"always succeeds ({slot.automatic})"
    said = {
        Mode.NORMAL: "advantage cancelled" if slot.advantage else "normal",
        Mode.ADVANTAGE: f"advantage ({listed(slot.advantage)})",
        Mode.DISADVANTAGE: "disadvantage",
    }[slot.mode]
    return f"{said}, at least 10 ({slot.floor})" if slot.floor else said


def _slot_data(plan: CheckPlanned, slot: Slot) -> Data:
    odds = figures.fractions(slot_chances(plan, slot))
    return {"skill": slot.skill, "bonus": slot.bonus, "mode": slot.mode, **odds}


def _about_the_dice(state: State, plan: CheckPlanned) -> Iterator[str]:
    best = prospect(state, evolve(plan.order, slots=()))
    if merit(best) > merit(plan):
        success, captured = (percent(chances(best)[outcome]) for outcome in _TOLD)
        yield (
            f"The best of the 24 orders gives success {success}, captured {captured}: "
            f"{figures.slot_order(best)}."
        )
    else:
        yield "None of the 24 slot orders is better."
    if plan.twice:
        taken = f"{plan.order.prefer.label} or else the" if plan.order.prefer else "the"
        yield f"Two d12s are rolled ({listed(plan.twice)}), and {taken} better skill is taken."
    if plan.softened:
        yield f"A failure is never a capture ({plan.softened})."


def _to_declare(scope: Scope, plan: CheckPlanned) -> Iterator[Block]:
    view, agent = scope.view, scope.state.agents[plan.agent]
    if view.behind_screen and not plan.order.slots and not view.hides(agent):
        yield Line("A declaration picks its slots by the DC that players know. To use these, add:")
        yield Verbatim(f"--slots {','.join(slot.skill for slot in plan.slots)}", 1)


def _gain(plan: CheckPlanned, lacking: CheckPlanned) -> dict[Outcome, Fraction]:
    had, without = chances(plan), chances(lacking)
    return {outcome: had[outcome] - without[outcome] for outcome in Outcome}


def _worth(worth: dict[Trait, dict[Outcome, Fraction]]) -> Iterator[Block]:
    if not worth:
        return
    yield Heading("What each thing adds")
    ranked = sorted(worth, key=lambda t: (-worth[t][Outcome.SUCCESS], worth[t][Outcome.CAPTURED]))
    rows = [
        (trait.value, *(_change(worth[trait][outcome]) for outcome in _TOLD))
        for trait in ranked
        if any(worth[trait].values())
    ]
    if rows:
        yield Table(("Thing", "Success", "Captured"), rows)
    if idle := [_with_its_use(trait) for trait in ranked if not any(worth[trait].values())]:
        yield Line(f"No change to these odds: {listed(idle)}.")


def _change(gain: Fraction) -> str:
    size = percent(abs(gain))
    if not gain or not size[0].isdigit():
        return f"{size} {'more' if gain > 0 else 'less'}" if gain else "the same"
    return f"{'+' if gain > 0 else '-'}{size}"


def _with_its_use(trait: Trait) -> str:
    uses = [effect.does.value for effect in EFFECTS[trait] if effect.does in OFF_THE_DICE]
    return f"{trait} ({listed(uses)})" if uses else trait.value
