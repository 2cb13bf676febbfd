"""Reducing an order to a planned check: every bonus, advantage and DC, with its source."""

from attrs import evolve

from spyledger.domain.core.events import Outcome
from spyledger.domain.core.rolling import roll_id
from spyledger.domain.core.sheet import Modifier, Sheet, bonus_parts, is_proficient, training_bonus
from spyledger.domain.core.skills import Skill
from spyledger.domain.core.state import Agent, Cover, State
from spyledger.domain.core.traits import Trait
from spyledger.domain.spying.actions import (
    PLACEMENT_COST,
    POOLS,
    Approach,
    Operation,
    RollKind,
)
from spyledger.domain.spying.check import best_order
from spyledger.domain.spying.difficulty import difficulty
from spyledger.domain.spying.effects import Does, Kit
from spyledger.domain.spying.events import CheckPlanned, Slot
from spyledger.domain.spying.state import Order, Spying

WINDOW = "the failure in "  # followed by the id of the roll that opened the window
MAINTENANCE = "maintaining a cover"


def kit(state: State, order: Order) -> Kit:
    return Kit(state.agents[order.agent].sheet.has, order)


def cost(state: State, order: Order) -> int:
    if order.operation is not Operation.PLACEMENT or kit(state, order).source(Does.FREE_PLACEMENT):
        return 0
    return PLACEMENT_COST


def lethal_rank(state: State, order: Order) -> float:
    """The highest level or CR that an assassination eliminates outright."""
    poison = sum(kit(state, order).giving(Does.DEADLIER).values())
    return (state.agents[order.agent].sheet.rank.value + poison) / 2


def plan(
    state: State, order: Order, kind: RollKind, dc: int, slots: tuple[Skill, ...] = ()
) -> CheckPlanned:
    """With no slots given here or in the order, the best are found."""
    agent, things = state.agents[order.agent], kit(state, order)
    sheet = state.agents[order.familiar or order.agent].sheet
    if not order.familiar:
        sheet = evolve(sheet, has=things.traits)
    windows = [WINDOW + cause for cause in window_causes(state, order)]
    chosen = slots or order.slots
    skills = chosen or POOLS[order.operation, order.approach]
    planned = CheckPlanned(
        roll=roll_id(state.week, agent.name, kind),
        agent=agent.id,
        target=order.target,
        kind=kind,
        order=order,
        slots=tuple(_slot(sheet, things, order, skill, windows) for skill in skills),
        dc=dc,
        twice=tuple(things.giving(Does.TWICE)),
        softened=things.source(Does.SOFTENS),
    )
    return planned if chosen else evolve(planned, slots=best_order(planned))


def window_causes(state: State, order: Order) -> list[str]:
    """The failures of last week that put this order at a disadvantage."""
    return [
        window.cause
        for window in state.agents[order.agent].windows
        if (window.target, window.operation, window.approach, window.week)
        == (order.target, order.operation, order.approach, state.week)
    ]


def best_slots(state: State, order: Order, kind: RollKind) -> tuple[Skill, ...]:
    """At the DC that this state knows. For players, the true one would show in the order."""
    return tuple(slot.skill for slot in plan(state, order, kind, difficulty(state, order).dc).slots)


def maintenance(state: State, agent_id: str) -> Order | None:
    """The check that an agent's cover calls for this week."""
    agent = state.agents[agent_id]
    declared = state.of(Spying).declared(state.week, agent_id)
    just_placed = any(
        e.kind is RollKind.PLACEMENT and e.settled is Outcome.SUCCESS for e in declared
    )
    if not agent.cover or not agent.is_free or just_placed:
        return None
    return upkeep(state, agent, agent.cover)


def upkeep(state: State, agent: Agent, cover: Cover) -> Order:
    """A cover's weekly check. The familiar who helped to place it goes on helping while it can."""
    familiar = state.agents.get(cover.familiar or "")
    helped = (
        familiar
        and familiar.is_free
        and familiar.faction == agent.faction
        and Trait.FIND_FAMILIAR in agent.sheet.has
    )
    return Order(
        agent.id,
        Operation.MAINTENANCE,
        cover.target,
        Approach.DEEP_COVER,
        cover.slots,
        familiar=cover.familiar if helped else None,
    )


def _slot(sheet: Sheet, things: Kit, order: Order, skill: Skill, windows: list[str]) -> Slot:
    modifiers = list(bonus_parts(sheet, skill))
    proficient = is_proficient(sheet, skill)
    if not proficient and (aid := things.source(Does.PROFICIENCY, skill)):
        # Half proficiency is made whole, not added to.
        modifiers.append(Modifier(sheet.pb - training_bonus(sheet, skill).amount, aid.value))
        proficient = True
    modifiers += [Modifier(n, trait.value) for trait, n in things.giving(Does.BONUS, skill).items()]
    routine = [MAINTENANCE] if order.operation is Operation.MAINTENANCE else []
    floor = things.source(Does.FLOOR) if proficient else None
    automatic = things.source(Does.SUCCEEDS, skill)
    return Slot(
        skill,
        (*modifiers, *order.modifiers),
        (*routine, *map(str, things.giving(Does.ADVANTAGE, skill)), *order.advantage),
        (*windows, *order.disadvantage),
        floor and floor.value,
        automatic and automatic.value,
    )
