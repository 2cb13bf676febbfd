"""Whether an order can be carried out. Asked when it is declared, and again when it is rolled."""

from spyledger.domain.core import limits
from spyledger.domain.core.campaign import Campaign
from spyledger.domain.core.factions import afford
from spyledger.domain.core.fates import require_alive, require_free
from spyledger.domain.core.names import listed
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.state import Agent, Kind, State, Target
from spyledger.domain.core.traits import Trait
from spyledger.domain.spying import planning
from spyledger.domain.spying.actions import POOLS, Approach, Operation, approaches_for
from spyledger.domain.spying.effects import Does
from spyledger.domain.spying.state import Order

VERBS = {
    Operation.SURVEILLANCE: "watch",
    Operation.ACQUISITION: "steal from",
    Operation.SABOTAGE: "sabotage",
    Operation.ASSASSINATION: "assassinate",
    Operation.EXTRACTION: "extract anyone from",
    Operation.MAINTENANCE: "stay in",
}


def check_form(state: State, order: Order) -> None:
    """What must hold of the order itself, whoever and wherever its target is."""
    if (order.operation, order.approach) not in POOLS:
        raise Refusal(
            f"The rules have no {order.operation} by {order.approach.replace('-', ' ')}.",
            f"Choose --approach {listed(approaches_for(order.operation), 'or')}.",
        )
    pool = POOLS[order.operation, order.approach]
    if order.slots and sorted(order.slots) != sorted(pool):
        raise Refusal(
            f"The slots must hold each of {listed(skill.label for skill in pool)} once.",
            f"Reorder these: --slots {','.join(pool)}",
        )
    if order.prefer and order.prefer not in pool:
        raise Refusal(
            f"{order.prefer.label} is not in this action's pool.",
            f"Choose --prefer {listed(pool, 'or')}.",
        )
    _check_numbers(order)
    _check_options(order)
    if both := [trait for trait in order.using if trait in order.without]:
        raise Refusal(f"{listed(both)} is in both --with and --without.", "Keep one of the two.")
    if order.familiar:
        _check_familiar(state, order)


def check_target(order: Order, target: Target) -> None:
    needs = {Operation.PLACEMENT: Kind.LOCATION, Operation.ASSASSINATION: Kind.CREATURE}
    if (kind := needs.get(order.operation, target.kind)) is not target.kind:
        raise Refusal(
            f"{target.name} is a {target.kind}, and {order.operation} needs a {kind}.",
            f"Choose a {kind}, or add one.\n{attempt('target add', 'NAME', f'--{kind}')}",
        )
    if order.versus and target.kind is not Kind.CREATURE:
        raise Refusal(f"{target.name} is a location, and has no passive score.", "Leave out --vs.")


def check_passive(order: Order, target: Target) -> None:
    if order.versus and target.profile and order.versus not in target.profile.passive:
        raise Refusal(
            f"{target.name} has no passive {order.versus.label} on record.",
            attempt("target edit", target.name, "--passive", f"{order.versus}=12"),
        )


def check_rank(order: Order, target: Target) -> None:
    if order.operation is Operation.ASSASSINATION and target.profile and not target.profile.rank:
        raise Refusal(
            f"An assassination needs {target.name}'s level or CR.",
            attempt("target edit", target.name, "--cr", 1),
        )


def check_possible(
    campaign: Campaign, order: Order, *, dead_or_alive: bool = False, declaring: bool = False
) -> None:
    """What must hold of the campaign, as the agent's own side knows it."""
    agent, target = campaign.gm.agents[order.agent], campaign.gm.targets[order.target]
    state = campaign.view(campaign.hides(agent))
    agent = state.agents[agent.id]
    require_free(state, agent)
    if not dead_or_alive:
        require_alive(state, target)
    if order.familiar:
        _check_familiar(state, order)
        require_free(state, state.agents[order.familiar])
    if order.operation is Operation.PLACEMENT:
        check_unplaced(state, agent)
        purse = state.factions[agent.faction or ""]
        afford(state, purse, planning.cost(state, order), agent.promised)
    elif order.from_cover:
        _check_cover(campaign, agent, order, target, declaring)
    if order.rescue:
        _check_rescue(campaign, state, order, order.rescue, declaring)


def obstacle(campaign: Campaign, order: Order, *, dead_or_alive: bool = False) -> str | None:
    try:
        check_possible(campaign, order, dead_or_alive=dead_or_alive)
    except Refusal as refusal:
        return refusal.cause
    return None


def same_place(state: State, one: str, other: str) -> bool:
    first, second = state.targets[one], state.targets[other]
    return bool({first.id, first.place} & {second.id, second.place})


def may_meet(campaign: Campaign, order: Order, other: str, *, declaring: bool) -> bool:
    """Whether an order's target may be in the same place as another."""
    first, second = (_places(campaign, order, id, declaring) for id in (order.target, other))
    return first is None or second is None or bool(first & second)


def _places(campaign: Campaign, order: Order, id: str, declaring: bool) -> set[str] | None:
    """None in a players' report, which has no secret profile to go by.

    A secret move must not refuse a players' order, so it counts only once the agent goes looking.
    """
    target, agent = campaign.gm.targets[id], campaign.gm.agents[order.agent]
    if target.profile is None:
        return None
    unaware = declaring and campaign.hides(target) and not campaign.hides(agent)
    return {id, target.place, *(target.haunts if unaware else ())}


def _check_numbers(order: Order) -> None:
    if order.dc is not None:
        limits.within("The DC", order.dc, 1, limits.DC)
    limits.few("spells and items", len((*order.using, *order.without)))
    limits.few("modifiers", len((*order.modifiers, *order.advantage, *order.disadvantage)))
    for modifier in order.modifiers:
        limits.within("A modifier", modifier.amount, -limits.BONUS, limits.BONUS)


def _check_options(order: Order) -> None:
    exfiltrates = order.approach is Approach.DEEP_COVER and order.operation in (
        Operation.SURVEILLANCE,
        Operation.ACQUISITION,
    )
    poses = order.operation is Operation.PLACEMENT or order.approach is Approach.SHALLOW_COVER
    for option, given, fits, where in (
        ("--handoff", order.handoff, exfiltrates, "surveillance or acquisition in deep cover"),
        ("--rescue", order.rescue, order.operation is Operation.EXTRACTION, "an extraction"),
        ("--identity", order.identity, poses, "a placement or shallow cover"),
        ("--real-identity", order.real_identity, poses, "a placement or shallow cover"),
        ("--vs", order.versus, order.dc is None, "a check that has no --dc"),
    ):
        if given and not fits:
            raise Refusal(f"{option} goes only with {where}.", f"Leave out {option}.")


def _check_familiar(state: State, order: Order) -> None:
    agent = state.agents[order.agent]
    if not planning.kit(state, order).source(Does.FAMILIAR):
        raise Refusal(
            f"{agent.name} needs Find Familiar to make a check through a familiar.",
            attempt("agent edit", agent.name, "--gain", Trait.FIND_FAMILIAR),
        )
    familiar = state.agents.get(order.familiar or "")
    if familiar is None or familiar is agent or familiar.faction != agent.faction:
        raise Refusal(
            f"{agent.name}'s familiar must be another agent of the same faction.",
            attempt("agent add", "NAME", "--cr", 0),
        )


def check_unplaced(state: State, agent: Agent) -> None:
    if agent.cover:
        raise Refusal(
            f"{agent.name} already has a cover at {state.targets[agent.cover.target].name}.",
            attempt("cover end", agent.name),
        )


def _check_cover(
    campaign: Campaign, agent: Agent, order: Order, target: Target, declaring: bool
) -> None:
    places = _places(campaign, order, target.id, declaring)
    if agent.cover and (places is None or agent.cover.target in places):
        return
    # Where a creature can be found is the game master's to tell.
    there = target.name if target.kind is Kind.LOCATION else "LOCATION"
    next_step = attempt("declare", agent.name, Operation.PLACEMENT, there)
    if agent.cover and target.kind is Kind.CREATURE:
        home = campaign.gm.targets[agent.cover.target].name
        next_step = f"If {target.name} is at {home}, say so.\n"
        next_step += attempt("target edit", target.name, "--at", home)
    raise Refusal(
        f"{agent.name} cannot {VERBS[order.operation]} {target.name} from deep cover: "
        "no cover there.",
        next_step,
    )


def _check_rescue(
    campaign: Campaign, state: State, order: Order, sought: str, declaring: bool
) -> None:
    captive, target = state.agents.get(sought), campaign.gm.targets[order.target]
    if captive and captive.away and not captive.captor:
        return  # a silent spy may be a prisoner, and asking must not tell
    if not captive or not captive.captor:
        name = campaign.gm.agents[sought].name
        raise Refusal(f"{name} is not known to be a captive.", "Leave out --rescue.")
    if not may_meet(campaign, order, captive.captor, declaring=declaring):
        captor = state.targets[captive.captor].name
        raise Refusal(
            f"{captive.name} is held by {captor}, not by {target.name}.",
            f"Aim the extraction at {captor}, or record that the captive was moved.\n"
            f"{attempt('fate', captive.name, 'held', '--at', target.name)}",
        )
