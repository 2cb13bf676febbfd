"""How the mission events change the state."""

from attrs import evolve as changed

from spyledger.domain.core.evolve import pay
from spyledger.domain.core.facts import Event
from spyledger.domain.core.state import Disposition, State
from spyledger.domain.missions import events as ev
from spyledger.domain.missions.state import Guard, Mission, Missions, Spy, Stage, last_day_of

BY_HAND = ""
"""In place of the spy who was caught, for an alarm that the game master set."""


def evolve(state: State, event: Event, cause: str) -> None:
    missions = state.keep(Missions)
    match event:
        case ev.MissionStarted(terms):
            missions.latest[terms.agent] = Mission(terms, event.level, state.week, event.attempt)
            missions.spies.setdefault(terms.agent, Spy())
            state.agents[terms.agent].away = terms.target
        case ev.GuardSet() | ev.AlarmSet() | ev.AlarmRaised():
            _guard(state, missions.guards.setdefault(event.target, Guard()), event)
        case ev.DeathUnheard():
            state.agents[event.agent].away = event.target
        case ev.MissionPlanned() | ev.AlarmPlanned() | ev.AlarmMeasured():
            pass
        case _:
            _mission(state, missions.latest, event)
            _spy(state, missions.spies, event)


def _mission(state: State, latest: dict[str, Mission], event: Event) -> None:
    match event:
        case ev.MissionPlayed(agent=agent):
            latest[agent].played_in = state.week
            # A week on the road home changes nothing, so a ruling on an earlier one outlasts it.
            if event.steps or event.arrived or event.progress.stage is not Stage.HOMEWARD:
                latest[agent].progress = event.progress
        case ev.SpyRecalled(agent):
            latest[agent].recalled = True
        case ev.InsiderUrged(agent):
            latest[agent].stalled = False
        case ev.LeadershipChanged(agent):
            latest[agent].terms = changed(latest[agent].terms, leader=event.leader)
        case ev.ReportFalsified(agent):
            latest[agent].false_reports += 1
        case ev.Reported(agent) | ev.NothingLearned(agent):
            mission = latest[agent]
            if isinstance(event, ev.Reported):
                mission.reports, mission.reported_in = mission.reports + 1, state.week
            mission.stalled = isinstance(event, ev.NothingLearned) and not event.home
            if event.home:
                mission.home, state.agents[agent].away = True, None


def _spy(state: State, spies: dict[str, Spy], event: Event) -> None:
    match event:
        case ev.MissionCompleted(agent):
            spies[agent].completed += 1
            spies[agent].owed += event.due
        case ev.FeePaid(agent):
            pay(state.factions[event.faction], event.amount)
            if not event.advance:
                spies[agent].owed = max(spies[agent].owed - event.amount, 0)
        case ev.SpyCompromised(agent, target) if target not in spies[agent].compromised:
            spies[agent].compromised.append(target)
        case ev.SpyTurned(agent, target):
            spies[agent].turned_by = target
        case ev.SponsorExposed(agent, target):
            state.targets[target].disposition[event.faction] = Disposition.HOSTILE
            if target not in spies[agent].betrayed_to:
                spies[agent].betrayed_to.append(target)


def _guard(state: State, guard: Guard, event: Event) -> None:
    today = last_day_of(state.week - 1)
    match event:
        case ev.GuardSet():
            guard.precautions = event.precautions or guard.precautions
            if event.counterspies is not None:
                guard.counterspies = event.counterspies
        case ev.AlarmSet():
            guard.alarms = {BY_HAND: today + event.days}
            guard.measured |= state.targets[event.target].caught
        case ev.AlarmRaised():
            last = last_day_of(event.week - 1) + event.weekday + event.days
            guard.alarms = {spy: end for spy, end in guard.alarms.items() if end > today}
            guard.alarms[event.agent] = max(last, guard.alarms.get(event.agent, 0))
            guard.measured[event.agent] = event.week
