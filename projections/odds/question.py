"""What `odds` was asked, and what must be said beside any answer."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve

from spyledger.domain.core.campaign import Campaign, match
from spyledger.domain.core.names import listed, nearest, proper
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.state import Agent, Kind, State, Target
from spyledger.domain.spying import legality, planning
from spyledger.domain.spying.actions import Operation
from spyledger.domain.spying.state import Order
from spyledger.projections.core.wording import gp
from spyledger.projections.names import Names

UNMET = "unmet"  # the id of a target that the reader knows nothing of


class Scope(NamedTuple):
    """The campaign as the reader knows it, with the target that they asked about."""

    view: Campaign
    target: Target

    @property
    def state(self) -> State:
        return self.view.gm

    @property
    def names(self) -> Names:
        return Names(self.state)


def scope(view: Campaign, typed: str, *, creature: bool) -> Scope:
    """Players get the same answer for a name that they have not met, whether it exists or not."""
    state = view.gm
    if view.behind_screen or match(typed, state.targets.values()):
        return Scope(view, view.target(typed))
    name = proper(typed)
    if agent := match(name, state.agents.values()):
        raise Refusal(f"{agent.name} is an agent, not a target.", "Name a location or a creature.")
    if close := nearest(name, (target.name for target in state.targets.values())):
        raise Refusal(
            f'The players know of no target called "{name}".',
            f"Did you mean {listed(close, 'or')}? For one that they have not met, add --gm.",
        )
    target = Target(UNMET, name, Kind.CREATURE if creature else Kind.LOCATION)
    supposed = evolve(state, targets=state.targets | {UNMET: target})
    return Scope(Campaign(supposed, supposed), target)


def require_sheet(agent: Agent) -> None:
    if agent.faction is None:
        raise Refusal(f"{agent.name}'s sheet is behind the game master's screen.", "Add --gm.")


def vet(scope: Scope, order: Order) -> None:
    """Refuses only what has no odds at all. The rest is a what-if, with its obstacle told."""
    require_sheet(scope.state.agents[order.agent])
    legality.check_form(scope.state, order)
    legality.check_target(order, scope.target)
    legality.check_passive(order, scope.target)


def notes(scope: Scope, order: Order) -> Iterator[str]:
    state, target, names = scope.state, scope.target, scope.names
    cover = state.agents[order.agent].cover
    if target.id == UNMET:
        yield f"The players have not met {target.name}. For a target's true odds, add --gm."
    if reason := legality.obstacle(scope.view, order):
        yield f"Only a what-if for now. {reason}"
    elif order.operation is Operation.PLACEMENT:
        cost = planning.cost(state, order)
        yield f"It costs {gp(cost)}, whether it works or not." if cost else "It costs nothing."
    elif cover and cover.target != target.id and not target.profile and order.from_cover:
        yield f"This needs {target.name} to be at {names[cover.target]}, where the cover is."
    if order.operation is Operation.ASSASSINATION:
        rank = target.profile and target.profile.rank
        yield (
            f"A success eliminates a level or CR of up to {planning.lethal_rank(state, order):g}, "
            f"and surprises anyone greater.{f' {target.name} is {rank}.' if rank else ''}"
        )
