"""When a scene or check may take the place of an agent's declared action."""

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
