"""What befalls agents and targets, by a roll or by the game master's word."""

from enum import StrEnum

from spyledger.domain.core import events as ev
from spyledger.domain.core import limits
from spyledger.domain.core.campaign import Campaign, Facts, introduce
from spyledger.domain.core.factions import afford
from spyledger.domain.core.facts import Fact
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.state import Agent, State, Target, TargetStatus


class Fate(StrEnum):
    HELD = "held"
    INTERROGATED = "interrogated"
    RANSOMED = "ransomed"
    FREED = "freed"
    KILLED = "killed"
    SURVIVED = "survived"


def require_free(state: State, agent: Agent) -> None:
    """Refuses an agent who cannot act, as far as this state knows."""
    known = state.agents[agent.id]
    if known.dead:
        raise Refusal(f"{known.name} is dead.", "Choose another agent.")
    if known.captor:
        raise Refusal(
            f"{known.name} is a captive of {state.targets[known.captor].name}.",
            f"Send an extraction with --rescue, or record a release.\n"
            f"{attempt('fate', known.name, Fate.FREED)}",
        )
    if known.away:
        raise Refusal(f"{known.name} is away on a mission.", attempt("mission recall", known.name))


def require_alive(state: State, target: Target) -> None:
    known = state.targets.get(target.id)
    if known and known.status is TargetStatus.ELIMINATED:
        raise Refusal(f"{target.name} has been eliminated.", "Choose another target.")


def end_cover(
    campaign: Campaign, agent: str, how: ev.Ending, *, secret: bool, cause: str | None = None
) -> Facts:
    """Ends the agent's cover, if they have one that this audience knows of."""
    known = campaign.view(secret).agents.get(agent)
    if known and known.cover:
        yield Fact(ev.CoverEnded(agent, known.cover.target, how), secret, cause)


def capture(
    campaign: Campaign, agent: str, captor: str, *, secret: bool, cause: str | None = None
) -> Facts:
    yield Fact(ev.AgentCaptured(agent, captor), secret, cause)
    yield from end_cover(campaign, agent, ev.Ending.BLOWN, secret=secret, cause=cause)


def decide_agent(
    campaign: Campaign,
    agent: Agent,
    fate: Fate,
    *,
    gold: int | None,
    at: Target | None,
    secret: bool,
) -> Facts:
    """A public fate also announces a capture that was secret until now."""
    if fate is Fate.SURVIVED:
        raise Refusal(
            f"{agent.name} is an agent, and only a target survives a fight.",
            "Choose from held, interrogated, ransomed, freed or killed.",
        )
    if (gold is not None) != (fate is Fate.RANSOMED):
        raise Refusal(
            "A ransom goes with --gold, and no other fate does.",
            attempt("fate", agent.name, Fate.RANSOMED, "--gold", 500 if gold is None else gold),
        )
    yield from introduce(campaign, agent, secret=secret)
    known = campaign.view(secret).agents[agent.id]
    if known.dead or (agent.dead and campaign.behind_screen and fate is not Fate.KILLED):
        raise Refusal(f"{agent.name} is dead.", "If that was a slip, take it back with undo.")
    if fate is Fate.KILLED:
        yield from _kill(campaign, agent, secret)
        return
    captor = at or campaign.gm.targets.get(agent.captor or known.captor or "")
    if captor is None:
        raise Refusal(
            f"{agent.name} is not a captive.",
            f"To record a capture, name the captor.\n"
            f"{attempt('fate', agent.name, Fate.HELD, '--at', 'TARGET')}",
        )
    if agent.dead:
        raise Refusal(f"That fate cannot be recorded for {agent.name}.", "Add --gm to see why.")
    if known.captor != captor.id:
        yield from introduce(campaign, captor, secret=secret)
        yield from capture(campaign, agent.id, captor.id, secret=secret)
        yield from end_cover(campaign, agent.id, ev.Ending.BLOWN, secret=True)
    if gold is not None:
        yield from _ransom(campaign, agent, captor, gold)
    if fate in (Fate.HELD, Fate.INTERROGATED):
        yield Fact(ev.CaptiveTreated(agent.id, fate.value), secret)
    else:
        yield Fact(ev.AgentFreed(agent.id, ev.Release(fate)), secret)


def decide_target(campaign: Campaign, target: Target, fate: Fate, *, secret: bool) -> Facts:
    statuses = {Fate.KILLED: TargetStatus.ELIMINATED, Fate.SURVIVED: TargetStatus.ACTIVE}
    if fate not in statuses:
        raise Refusal(
            f"{target.name} is a target, and cannot be {fate}.", "Choose killed or survived."
        )
    if fate is Fate.KILLED:
        require_alive(campaign.view(secret), target)
    yield from introduce(campaign, target, secret=secret)
    yield Fact(ev.TargetStatusChanged(target.id, statuses[fate]), secret)


def set_suspicion(campaign: Campaign, agent: Agent, target: Target, level: int) -> Facts:
    secret = campaign.hides(agent)
    limits.within("Suspicion", level, 0, limits.LAST_WEEK)
    yield from introduce(campaign, target, secret=secret)
    yield Fact(ev.SuspicionSet(agent.id, target.id, level), secret)


def _kill(campaign: Campaign, agent: Agent, secret: bool) -> Facts:
    # The second pass ends a cover that the players never knew of.
    for audience in (secret, True):
        yield from end_cover(campaign, agent.id, ev.Ending.LEFT, secret=audience)
    yield Fact(ev.AgentDied(agent.id), secret)


def _ransom(campaign: Campaign, agent: Agent, captor: Target, gold: int) -> Facts:
    limits.within("The ransom", gold, 0, limits.GOLD)
    for owner, amount in ((agent.faction, -gold), (captor.faction, gold)):
        if owner and amount:
            faction = campaign.gm.factions[owner]
            afford(campaign.gm, faction, -amount)
            # A players' purse must not name a captive whom they have not met.
            name = agent.name if campaign.is_known(agent) or not faction.players else "a captive"
            yield Fact(ev.GoldMoved(owner, amount, f"ransom for {name}"), not faction.players)
