"""Covers and handoffs that the game master records by hand."""

from attrs import evolve

from spyledger.domain.core.campaign import Campaign, Facts, introduce
from spyledger.domain.core.events import CoverBegan, Ending
from spyledger.domain.core.facts import Fact
from spyledger.domain.core.fates import end_cover, require_alive, require_free
from spyledger.domain.core.names import key, unknown
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.skills import Skill
from spyledger.domain.core.state import Agent, Cover, State, Target
from spyledger.domain.spying import legality, planning
from spyledger.domain.spying.actions import Approach, Operation, RollKind
from spyledger.domain.spying.events import HandoffEnded, SlotsChanged
from spyledger.domain.spying.state import Order, Spying


def set_cover(
    campaign: Campaign,
    agent: Agent,
    target: Target,
    slots: tuple[Skill, ...],
    identity: str | None,
    *,
    real_identity: bool,
) -> Facts:
    secret = campaign.hides(agent)
    order = Order(agent.id, Operation.PLACEMENT, target.id, Approach.DEEP_COVER, slots)
    state = campaign.view(secret)
    agent = state.agents[agent.id]
    require_free(state, agent)
    require_alive(state, target)
    legality.check_form(state, order)
    legality.check_target(order, target)
    if (cover := agent.cover) and cover.target == target.id:
        # With nothing else to change, the user is asking for the best slots as they now are.
        kept = cover.slots if identity or real_identity else _best(state, agent, cover)
        real = real_identity or (cover.real_identity and not identity)
        yield Fact(SlotsChanged(agent.id, slots or kept, identity or cover.identity, real), secret)
        return
    legality.check_unplaced(state, agent)
    declared = state.of(Spying).declared(campaign.week, agent.id)
    if any(each.kind is RollKind.PLACEMENT and not each.settled for each in declared):
        raise Refusal(f"{agent.name} has a placement declared.", attempt("withdraw", agent.name))
    slots = slots or _best(state, agent, Cover(target.id, ()))
    cover = Cover(target.id, slots, identity, real_identity)
    yield from introduce(campaign, target, secret=secret)
    yield Fact(CoverBegan(agent.id, cover), secret)


def leave(campaign: Campaign, agent: Agent) -> Facts:
    secret = campaign.hides(agent)
    if not campaign.view(secret).agents[agent.id].cover:
        raise Refusal(f"{agent.name} has no cover to end.", attempt("status"))
    yield from end_cover(campaign, agent.id, Ending.LEFT, secret=secret)


def hand_off(campaign: Campaign, roll: str, *, delivered: bool) -> Facts:
    handoffs = campaign.gm.of(Spying).handoffs
    found = next((each for each in handoffs if key(each) == key(roll)), None)
    if found is None:
        raise unknown(
            "open handoff",
            roll,
            campaign.view(campaign.behind_screen).of(Spying).handoffs,
            "A handoff opens when an action that was declared with --handoff succeeds.",
        )
    agent = campaign.gm.agents[handoffs[found].agent]
    if handoffs[found].assured and not delivered:
        raise Refusal(
            f"{agent.name}'s Spy Contact means that this handoff cannot be lost.",
            attempt("handoff", found, "delivered"),
        )
    yield Fact(HandoffEnded(agent.id, delivered), campaign.hides(agent), found)


def _best(state: State, agent: Agent, cover: Cover) -> tuple[Skill, ...]:
    """The best slots for keeping a cover, since there is no placement left to roll."""
    order = evolve(planning.upkeep(state, agent, cover), slots=())
    return planning.best_slots(state, order, RollKind.MAINTENANCE)
