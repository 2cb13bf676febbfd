"""The missions' share of a week: one secret roll for each spy who is thought to be away."""

from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.dice import Dice
from spyledger.domain.core.facts import OPENING
from spyledger.domain.core.rolling import Call, perform, roll_id, skip
from spyledger.domain.core.sides import Side
from spyledger.domain.core.state import AgentStatus, State
from spyledger.domain.missions import guards, planning
from spyledger.domain.missions.consequences import settle
from spyledger.domain.missions.events import AlarmPlanned, MissionPlanned
from spyledger.domain.missions.rolls import ALARM, MISSION
from spyledger.domain.missions.state import Missions, Stage


def calls(campaign: Campaign) -> list[Call]:
    state = campaign.gm
    alarms = [
        Call(_alarm(state, catch), secret=True, foreseen=False)
        for target in state.targets.values()
        for catch in guards.unmeasured(state, target)
    ]
    return alarms + [
        Call(planning.plan(state, mission), True, not campaign.hides(state.agents[agent]))
        for agent, mission in state.of(Missions).latest.items()
        if _is_awaited(campaign, agent)
    ]


def make(campaign: Campaign, dice: Dice, call: Call) -> Facts:
    plan = call.plan
    if isinstance(plan, AlarmPlanned):
        yield from perform(campaign, dice, ALARM, plan, secret=True)
        return
    assert isinstance(plan, MissionPlanned)
    name = campaign.gm.agents[plan.agent].name
    if not _is_awaited(campaign, plan.agent):
        yield from skip(dice, call, f"{name}'s mission has just ended.", screened=True)
    elif plan.progress.stage is Stage.LOST and not plan.progress.post:
        yield from skip(dice, call, f"{name} is lost, and no word will come.", screened=True)
    else:
        yield from perform(campaign, dice, MISSION, plan, secret=True, screened=True)


def opening(campaign: Campaign) -> Facts:
    for agent, spy in campaign.gm.of(Missions).spies.items():
        # The sponsor pays whomever they take to be alive.
        if spy.owed and not Side(campaign, agent).view.agents[agent].dead:
            yield from settle(campaign, campaign.gm.agents[agent], spy.owed, OPENING)


def _is_awaited(campaign: Campaign, agent: str) -> bool:
    """By the sponsor's belief, so that the public seal does not show when a spy is lost."""
    return Side(campaign, agent).view.agents[agent].status is AgentStatus.ON_MISSION


def _alarm(state: State, catch: guards.Catch) -> AlarmPlanned:
    both = f"{state.agents[catch.agent].name} {state.targets[catch.target].name}"
    roll = roll_id(state.week, both, "alarm")
    return AlarmPlanned(roll, None, catch.target, catch.agent, catch.week)
