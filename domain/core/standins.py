"""When a scene or check may take the place of an agent's declared action."""

from collections.abc import Sequence

from spyledger.domain.core.campaign import Campaign
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.state import Agent, Target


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
