"""`week plan`: what is about to be rolled, in order."""

from collections.abc import Iterator

from spyledger.domain.core import standins
from spyledger.domain.core.campaign import Campaign
from spyledger.domain.core.names import listed
from spyledger.domain.core.refusal import command
from spyledger.domain.core.rolling import Call
from spyledger.domain.core.state import AgentStatus, State, system_of
from spyledger.domain.spying import planning, standin, weekly
from spyledger.domain.spying.actions import COVER_CHECKS, Approach, RollKind
from spyledger.domain.spying.events import CheckPlanned, Mode
from spyledger.domain.spying.state import Spying
from spyledger.domain.week import advance_command, agenda
from spyledger.projections import voices
from spyledger.projections.core.wording import gp
from spyledger.projections.names import Names
from spyledger.projections.odds import figures
from spyledger.projections.report import GAP, Block, Data, Heading, Line, Report, Tone, Verbatim
from spyledger.projections.spying.telling import title
from spyledger.projections.spying.wording import SLOT_LABELS, deed, terms

Entry = tuple[list[Block], Data]


def plan(view: Campaign) -> Report:
    """Without the screen, both of the view's states are the players' own."""
    state, names = view.gm, Names(view.gm)
    calls = agenda(view) if view.behind_screen else weekly.calls(view)
    entries = [_entry(view, call, names) for call in calls]
    rolls = [block for blocks, _ in entries for block in blocks]
    spies = [each for each in state.agents.values() if each.status is AgentStatus.ON_MISSION]
    away = [
        Line(f"{spy.name} is on a mission to {names[spy.away]}. Its dice are secret.")
        for spy in spies
        if not view.behind_screen
    ]
    blocks = [Heading(f"The plan for week {state.week}"), *_settled(state, names), *rolls, *away]
    if not rolls and not away:
        declare = command("declare", "AGENT", "OPERATION", "TARGET", "--approach", "APPROACH")
        blocks += [Line("Nothing is to be rolled. To declare an action:"), Verbatim(declare, 1)]
    elif state.witnesses is not None:
        advance = advance_command(state.witnesses)
        blocks += [GAP, Line("The week is sealed. To roll it:"), Verbatim(advance, 1)]
    data = {
        "week": state.week,
        "sealed": state.witnesses is not None,
        "checks": [data for _, data in entries],
        "on_mission": [spy.name for spy in spies],
    }
    return Report(blocks, data)


def _entry(view: Campaign, call: Call, names: Names) -> Entry:
    plan = call.plan
    data: Data = {"id": plan.roll, "secret": call.secret}
    if not isinstance(plan, CheckPlanned):
        told = voices.sentence(plan, names)
        data |= {"agent": names[plan.agent], "kind": system_of(type(plan)), "told": told}
        return [Line(told, tag=plan.roll)], data
    state = view.gm
    obstacle = standin.delay(plan, standins.waiting(view)) or weekly.obstacle(view, plan)
    heading = f"{title(plan, names)}{' (secret dice)' if call.secret else ''}"
    blocks: list[Block] = [Line(heading, tag=plan.roll)]
    if stand_in := standin.replacing(plan, standins.holding(view)):
        obstacle = f"{stand_in.what} stands in for it, and must be played out before the week ends."
        blocks.append(Line(f"{obstacle} Without that, it would be rolled like this:", 1))
    elif obstacle:
        blocks.append(Line(f"As things stand, it will be skipped: {obstacle}", 1, Tone.BAD))
    lines = [
        f"{figures.three_ways(plan, names)} {figures.dc(plan, state)}",
        f"Slots: {_slots(plan)}.",
        " ".join([*terms(plan.order, names), *_conditions(state, plan)]),
    ]
    blocks += [Line(text, 1) for text in lines if text]
    data |= {"kind": plan.kind, **figures.data(plan, state, names), "obstacle": obstacle}
    data |= {"d12s": 2 if plan.twice else 1, "modes": [slot.mode for slot in plan.slots]}
    return blocks, data


def _slots(plan: CheckPlanned) -> str:
    """With each skill's bonus and mode, so that the table knows which dice to pick up."""
    return ", ".join(
        f"{faces} {slot.skill.label} {slot.bonus:+d}"
        + ("" if slot.mode is Mode.NORMAL or _is_uniform(plan) else f" with {slot.mode}")
        for faces, slot in zip(SLOT_LABELS, plan.slots, strict=True)
    ) + (f"; all with {plan.slots[0].mode}" if _is_uniform(plan) else "")


def _is_uniform(plan: CheckPlanned) -> bool:
    return {slot.mode for slot in plan.slots} in ({Mode.ADVANTAGE}, {Mode.DISADVANTAGE})


def _conditions(state: State, plan: CheckPlanned) -> Iterator[str]:
    order = plan.order
    if plan.twice:
        yield f"Two d12s ({listed(plan.twice)})."
    if causes := planning.window_causes(state, order):
        yield f"Disadvantage after the failure in {listed(causes)}."
    if cost := planning.cost(state, order):
        yield f"Costs {gp(cost)}."
    if order.approach is Approach.DEEP_COVER and order.operation not in COVER_CHECKS:
        yield "Rolled only if the cover holds."
    if plan.kind is RollKind.FAST_HANDS:
        yield "Rolled only after its operation, and not after a capture."


def _settled(state: State, names: Names) -> Iterator[Block]:
    for each in state.of(Spying).declared(state.week):
        if each.settled:
            action = f"{names[each.order.agent]}'s {deed(each.order, names)}"
            yield Line(f"{action} has been played out already: {each.settled}.")
