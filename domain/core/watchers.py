"""Who is able to keep watch, in any rule system that has watchers."""

from collections.abc import Sequence

from spyledger.domain.core import limits
from spyledger.domain.core.campaign import Campaign
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.state import Agent, State, Target, TargetStatus

DOWN = (TargetStatus.KNOCKED_OUT, TargetStatus.ELIMINATED)


def someone(state: State, id: str) -> Agent | Target:
    return state.agents.get(id) or state.targets[id]


def is_down(watcher: Agent | Target) -> bool:
    return watcher.dead if isinstance(watcher, Agent) else watcher.status in DOWN


def require_standing(known: State, watcher: Agent | Target) -> None:
    """Refuses a watcher who is down, as far as this state knows."""
    believed = known.agents.get(watcher.id) or known.targets.get(watcher.id)
    if believed is None or not is_down(believed):
        return
    advice = "Name someone else."
    if believed.status is TargetStatus.KNOCKED_OUT:
        advice += f" If they have come round, say so.\n{attempt('fate', watcher.name, 'survived')}"
    raise Refusal(f"{watcher.name} is {believed.status.replace('-', ' ')}.", advice)


def able(
    campaign: Campaign, agent: Agent | None, watchers: Sequence[Agent | Target]
) -> list[Agent | Target]:
    """Refuses a watcher who is known to be down, and passes over one who secretly is."""
    limits.few("watchers", len(watchers))
    known = campaign.view(agent is not None and campaign.hides(agent))
    for index, watcher in enumerate(watchers):
        if watcher is agent:
            raise Refusal(f"{watcher.name} cannot be on both sides.", "Name someone else.")
        if watcher in watchers[:index]:
            raise Refusal(f"{watcher.name} is named twice.", "Name each watcher once.")
        require_standing(known, watcher)
    return [each for each in watchers if not is_down(each)]
