"""Reducing a mission to data: the spy's level, what they face, and where they stand."""

from attrs import evolve

from spyledger.domain.core.rolling import roll_id
from spyledger.domain.core.state import State, Target
from spyledger.domain.missions import guards
from spyledger.domain.missions.events import Conditions, MissionPlanned
from spyledger.domain.missions.state import (
    Mission,
    Missions,
    Precautions,
    Progress,
    Spy,
    Stage,
    Terms,
    Truth,
)
from spyledger.domain.missions.tables import regular_level


def level(state: State, terms: Terms) -> int:
    if terms.regular:
        return regular_level(_spy(state, terms).completed)
    return max(int(state.agents[terms.agent].sheet.rank.value), 1)


def conditions(
    state: State,
    terms: Terms,
    level: int,
    day: int,
    precautions: Precautions | None = None,
    counterspies: bool | None = None,
) -> Conditions:
    """As the week opens, for a spy who set out that many days ago. Odds may try another guard."""
    target, spy = state.targets[terms.target], _spy(state, terms)
    precautions = precautions or guards.precautions(state, target)
    others = [
        left for caught, left in guards.alarms(state, target).items() if caught != terms.agent
    ]
    return Conditions(
        level,
        precautions,
        guards.counterspies(state, target, precautions, counterspies),
        alarm_until=day + max(others) if others else 0,
        compromised=target.id in spy.compromised,
        turncoat=spy.turned_by is not None and _same_side(state.targets[spy.turned_by], target),
    )


def plan(state: State, mission: Mission) -> MissionPlanned:
    terms, day = mission.terms, mission.days_before(state.week)
    agent, facing = state.agents[terms.agent], conditions(state, terms, mission.level, day)
    at = mission.progress or Progress(truth=Truth.TURNCOAT if facing.turncoat else Truth.HONEST)
    recalled = mission.recalled
    if agent.dead or agent.captor:
        at = evolve(at, stage=Stage.LOST, post=tuple(each for each in at.post if not each.home))
    elif at.stage is Stage.LOST:
        # Set free behind the screen, so the sponsor learns of it when the spy walks in.
        at, recalled = evolve(at, stage=Stage.LYING_LOW), True
    roll = roll_id(state.week, agent.name, "mission")
    return MissionPlanned(
        roll, agent.id, terms.target, terms, facing, state.week, day, at, recalled, mission.stalled
    )


def _spy(state: State, terms: Terms) -> Spy:
    return state.of(Missions).spies.get(terms.agent) or Spy()


def _same_side(one: Target, other: Target) -> bool:
    return one.id == other.id or (one.faction is not None and one.faction == other.faction)
