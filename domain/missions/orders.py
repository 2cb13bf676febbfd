"""Sending, recalling and retrying a spy, each judged by what the sponsor knows."""

from spyledger.domain.core import limits
from spyledger.domain.core.campaign import Campaign, Facts, introduce
from spyledger.domain.core.factions import afford
from spyledger.domain.core.facts import Fact
from spyledger.domain.core.fates import require_alive, require_free
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.state import Agent, AgentStatus, State, Target
from spyledger.domain.missions import events as ev
from spyledger.domain.missions import planning
from spyledger.domain.missions.state import Category, Mission, Missions, Precautions, Terms

LONGEST_JOURNEY = 365
LONGEST_INSINUATION = 1_000
LONGEST_ALARM = 1_000


def check_terms(terms: Terms) -> None:
    limits.within("The days of travel", terms.travel, 0, LONGEST_JOURNEY)
    limits.within("The fee", terms.fee, 0, limits.GOLD)
    if limits.within("The advance", terms.advance, 0, limits.GOLD) > terms.fee:
        raise Refusal(
            f"The advance of {terms.advance:,} gp is more than the fee of {terms.fee:,} gp.",
            "The advance is the part of --fee that is paid at once. Raise --fee, or lower it.",
        )
    if terms.category is not Category.EXTRAORDINARY:
        if terms.days is not None or terms.reports:
            raise Refusal(
                f"A {terms.category} mission's days are rolled, and it brings one report.",
                "Leave out --days and --reports, or choose --category extraordinary.",
            )
        return
    if terms.days is None:
        raise Refusal(
            "An extraordinary mission takes as long as the game master says.",
            "Give --days: how long the spy needs to get inside, such as --days 60.",
        )
    limits.within("The days to get inside", terms.days, 1, LONGEST_INSINUATION)
    limits.few("kinds of report", len(terms.reports))
    if Category.EXTRAORDINARY in terms.reports:
        raise Refusal(
            "An insider's reports are simple or difficult.", "Give --reports simple,difficult"
        )


def start(campaign: Campaign, terms: Terms, number: int = 1) -> Facts:
    """Only the first attempt is paid an advance."""
    agent, target = campaign.gm.agents[terms.agent], campaign.gm.targets[terms.target]
    secret = campaign.hides(agent)
    state = campaign.view(secret)
    check_terms(terms)
    _require_idle(state, state.agents[agent.id])
    require_alive(state, target)
    faction, advance = state.factions[agent.faction or ""], terms.advance if number == 1 else 0
    afford(state, faction, advance + terms.balance)
    yield from introduce(campaign, target, secret=secret)
    yield Fact(ev.MissionStarted(terms, planning.level(state, terms), number), secret)
    if advance:
        yield Fact(ev.FeePaid(agent.id, faction.id, advance, advance=True), secret)


def recall(campaign: Campaign, agent: Agent) -> Facts:
    if _under_way(campaign, agent).recalled:
        raise Refusal(f"{agent.name} has been recalled already.", attempt("week advance"))
    yield Fact(ev.SpyRecalled(agent.id), campaign.hides(agent))


def retry(campaign: Campaign, agent: Agent) -> Facts:
    state = campaign.view(campaign.hides(agent))
    mission = latest(state, agent)
    if state.agents[agent.id].status is AgentStatus.ON_MISSION:
        if mission.recalled or not mission.stalled:
            why = "has been recalled" if mission.recalled else "has sent no word of a failure"
            raise Refusal(f"{agent.name} {why}, and is still away.", attempt("week advance"))
        yield Fact(ev.InsiderUrged(agent.id), campaign.hides(agent))
    elif mission.reports:
        target = state.targets[mission.terms.target].name
        raise Refusal(
            f"{agent.name}'s mission brought its report, so there is nothing to retry.",
            attempt("mission start", agent.name, target, "--category", Category.SIMPLE),
        )
    else:
        yield from start(campaign, mission.terms, mission.attempt + 1)


def lead(campaign: Campaign, agent: Agent, *, leader: bool) -> Facts:
    terms = _under_way(campaign, agent).terms
    if leader != terms.leader:
        yield Fact(ev.LeadershipChanged(agent.id, terms.target, leader), campaign.hides(agent))


def guard(
    campaign: Campaign,
    target: Target,
    precautions: Precautions | None,
    counterspies: bool | None,
    alarm: int | None = None,
) -> Facts:
    if precautions or counterspies is not None:
        yield Fact(ev.GuardSet(target.id, precautions, counterspies), campaign.hides(target))
    if alarm is not None:
        limits.within("The alarm's days", alarm, 0, LONGEST_ALARM)
        yield Fact(ev.AlarmSet(target.id, alarm), secret=True)


def latest(state: State, agent: Agent) -> Mission:
    if mission := state.of(Missions).latest.get(agent.id):
        return mission
    raise Refusal(
        f"{agent.name} has not been sent on a mission.",
        attempt("mission start", agent.name, "TARGET", "--category", Category.SIMPLE),
    )


def _under_way(campaign: Campaign, agent: Agent) -> Mission:
    state = campaign.view(campaign.hides(agent))
    mission = latest(state, agent)
    if state.agents[agent.id].status is not AgentStatus.ON_MISSION:
        require_free(state, agent)
        raise Refusal(f"{agent.name}'s mission is over.", attempt("mission show", agent.name))
    return mission


def _require_idle(state: State, agent: Agent) -> None:
    require_free(state, agent)
    if agent.errand:
        raise Refusal(
            f"{agent.name} has an action declared this week.", attempt("withdraw", agent.name)
        )
    if agent.cover:
        raise Refusal(
            f"{agent.name} is in deep cover at {state.targets[agent.cover.target].name}.",
            attempt("cover end", agent.name),
        )
