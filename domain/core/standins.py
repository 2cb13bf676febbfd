"""Scenes and checks that take the place of an agent's declared action."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from spyledger.domain.core.campaign import Campaign
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.sides import Side
from spyledger.domain.core.state import Agent, State, Target


def errand_of(campaign: Campaign, agent: Agent) -> Target:
    """The target of the action to be stood in for. A `StoodIn` event then settles that action."""
    if agent.errand is None:
        raise Refusal(
            f"{agent.name} has no action this week that is yet to be settled.",
            f"Declare one first.\n{attempt('week plan')}",
        )
    return campaign.gm.targets[agent.errand]


def errands_at(campaign: Campaign, party: Sequence[Agent], target: Target) -> dict[str, str]:
    """The targets of those members' actions that lie at this target's place, by agent."""
    errands = {agent.id: campaign.gm.targets[agent.errand] for agent in party if agent.errand}
    if there := {id: each.id for id, each in errands.items() if each.place == target.place}:
        return there
    raise Refusal(
        f"Nobody in the party has an action at {target.name} that is yet to be settled.",
        f"Declare one first, or leave out --stand-in.\n{attempt('week plan')}",
    )


class StandIn(NamedTuple):
    """A scene or check that has taken the place of an action, and is not yet played out."""

    agent: str
    what: str  # to open a sentence
    next_step: str


@runtime_checkable
class StandsIn(Protocol):
    """What a rule system remembers, if its stand-ins can outlast a command."""

    def stand_ins(self, state: State) -> Iterable[StandIn]: ...


def require_played_out(campaign: Campaign) -> None:
    for each in holding(campaign).values():
        name = campaign.players.agents[each.agent].name
        raise Refusal(
            f"{each.what} stands in for {name}'s action, and is not played out.", each.next_step
        )


def holding(campaign: Campaign) -> dict[str, StandIn]:
    """Those that hold up the week, by agent: the players', since a secret one must not show."""
    known = campaign.players
    return {e.agent: e for e in _open(known) if not campaign.hides(known.agents[e.agent])}


def waiting(campaign: Campaign) -> dict[str, StandIn]:
    """The game master's own, by agent. The week goes on, and their actions wait for them."""
    return {each.agent: each for each in _open(campaign.gm) if Side(campaign, each.agent).secret}


def _open(state: State) -> list[StandIn]:
    parts = (part for part in state.parts.values() if isinstance(part, StandsIn))
    return [each for part in parts for each in part.stand_ins(state)]
