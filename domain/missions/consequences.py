"""What follows from a week: the truth behind the screen, and the word that reaches the sponsor."""

from collections.abc import Iterator

from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.events import AgentCaptured, AgentDied, CaptiveTreated
from spyledger.domain.core.factions import afford
from spyledger.domain.core.facts import Event, Fact
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.sides import Side
from spyledger.domain.core.state import Agent
from spyledger.domain.missions import events as ev
from spyledger.domain.missions.state import WEEK, Dispatch, Truth
from spyledger.domain.missions.tables import Ending, regular_level

TORTURED = "tortured"


def follow(campaign: Campaign, plan: ev.MissionPlanned, result: ev.MissionPlayed) -> Facts:
    for step in result.steps:
        for event in _suffered(campaign, plan, step):
            yield Fact(event, True, plan.roll)
    for word in result.arrived:
        yield from _deliver(campaign, plan, word)


def sound(campaign: Campaign, plan: ev.AlarmPlanned, result: ev.AlarmMeasured) -> Facts:
    raised = ev.AlarmRaised(plan.caught, plan.target, plan.week, WEEK, result.days)
    yield Fact(raised, True, plan.roll)


def settle(campaign: Campaign, agent: Agent, due: int, cause: str) -> Facts:
    """Pays a fee if the purse can. If not, it stays owed: a report must never overdraw one."""
    secret = campaign.hides(agent)
    state = campaign.view(secret)
    faction = state.factions[agent.faction or ""]
    try:
        afford(state, faction, due)
    except Refusal:
        return
    if due:
        yield Fact(ev.FeePaid(agent.id, faction.id, due, advance=False), secret, cause)


def _suffered(campaign: Campaign, plan: ev.MissionPlanned, step: ev.Step) -> Iterator[Event]:
    agent, target = plan.agent, plan.target
    exposed = ev.SponsorExposed(agent, target, campaign.gm.agents[agent].faction or "")
    unheard = [] if Side(campaign, agent).secret else [ev.DeathUnheard(agent, target)]
    events: dict[Ending | None, list[Event]] = {
        Ending.COMPROMISED: [ev.SpyCompromised(agent, target)],
        Ending.IMPRISONED: [AgentCaptured(agent, target)],
        Ending.CONFESSED: [AgentCaptured(agent, target), CaptiveTreated(agent, TORTURED), exposed],
        Ending.DEAD: [AgentDied(agent), *unheard],
        Ending.PLANTED: [exposed],
        Ending.TURNCOAT: [ev.SpyTurned(agent, target), exposed],
    }
    yield from events.get(step.ending, ())
    if step.test is ev.Test.ALARM:
        yield ev.AlarmRaised(agent, target, plan.week, step.day - plan.day, step.number)


def _deliver(campaign: Campaign, plan: ev.MissionPlanned, word: Dispatch) -> Facts:
    """What the sponsor gets does not depend on `word.truth`."""
    agent, terms = campaign.gm.agents[plan.agent], plan.terms
    secret = campaign.hides(agent)
    if word.report is None:
        yield Fact(ev.NothingLearned(agent.id, plan.target, word.day, word.home), secret, plan.roll)
        return
    reported = ev.Reported(agent.id, plan.target, word.day, word.report, word.home)
    yield Fact(reported, secret, plan.roll)
    if word.truth is not Truth.HONEST:
        yield Fact(ev.ReportFalsified(agent.id, word.truth), True, plan.roll)
    if word.report is terms.category:
        level = plan.conditions.level
        gained = terms.regular and regular_level(level) > level
        completed = ev.MissionCompleted(agent.id, terms.balance, level + 1 if gained else None)
        yield Fact(completed, secret, plan.roll)
        yield from settle(campaign, agent, terms.balance, plan.roll)
