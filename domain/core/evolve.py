"""How the shared events change the state."""

from spyledger.domain.core import events as ev
from spyledger.domain.core.facts import Consequence, Event
from spyledger.domain.core.sheet import SheetChange
from spyledger.domain.core.state import (
    Agent,
    Disposition,
    Faction,
    Kind,
    State,
    Suspicion,
    Target,
    TargetStatus,
    Window,
)


def evolve(state: State, event: Event, cause: str) -> None:
    match event:
        case ev.DiceRolled():
            pass  # by far the commonest event, so it is let go first
        case ev.RollKeyed():
            state.rolled.append(cause)
        case Consequence():
            _suffer(state, event, cause)
        case ev.WeekSealed():
            state.witnesses = event.witnesses
            state.sealed |= event.rolls
        case ev.SecretsSealed():
            state.sealed |= event.rolls
        case ev.WeekEnded():
            _open_week(state, event.week + 1)
        case ev.WordsKept():
            state.kept_words[event.week] = event.words
        case ev.Disputed():
            state.disputes[cause] = event.by
        case ev.Ruled():
            state.disputes.pop(cause, None)
        case _:
            _set_up(state, event)


def pay(faction: Faction, cost: int) -> None:
    faction.spent += max(cost, 0)
    if faction.gold is not None:
        faction.gold -= cost


def _set_up(state: State, event: Event) -> None:
    match event:
        case ev.CampaignStarted():
            state.name, state.seeded = event.name, event.seeded
            state.week = state.first_week = event.week
            state.month_weeks, state.slipped_cover = event.month_weeks, event.slipped_cover
        case ev.MasterKeyMade():
            state.master_key = event.key
        case ev.Named(id, Kind.AGENT, name):
            state.agents.setdefault(id, Agent(id, name)).name = name
        case ev.Named(id, Kind.FACTION, name):
            state.factions.setdefault(id, Faction(id, name)).name = name
        case ev.Named(id, kind, name):
            state.targets.setdefault(id, Target(id, name, kind)).name = name
        case ev.FactionDescribed():
            faction = state.factions[event.faction]
            faction.players, faction.pb = event.players, event.pb
        case ev.PurseOpened():
            state.factions[event.faction].gold = event.gold
        case ev.GoldMoved():
            pay(state.factions[event.faction], -event.amount)
        case ev.AgentEnlisted():
            state.agents[event.agent].faction = event.faction
        case ev.SheetEdited():
            agent = state.agents[event.agent]
            agent.sheet = agent.sheet.changed(event.change)
        case ev.TargetDescribed():
            target = state.targets[event.target]
            target.profile = event.profile
            if target.place not in target.haunts:
                target.haunts.append(target.place)
        case ev.SheetImported():
            state.imports[event.entity] = event.imported
        case ev.SuspicionSet():
            state.agents[event.agent].suspicion[event.target] = Suspicion(event.level, event.level)


def _suffer(state: State, event: Consequence, cause: str) -> None:
    match event:
        case ev.SuspicionDrawn():
            _draw_suspicion(state, event, cause)
        case ev.WindowOpened():
            window = Window(event.target, event.operation, event.approach, event.week, cause)
            state.agents[event.agent].windows.append(window)
        case ev.CoverBegan():
            state.agents[event.agent].cover = event.cover
        case ev.CoverEnded():
            state.agents[event.agent].cover = None
        case ev.AgentCaptured():
            agent = state.agents[event.agent]
            if agent.captor != event.target:  # announcing a secret capture is no new one
                state.targets[event.target].caught[agent.id] = state.week
            agent.captor, agent.captivity = event.target, None
            if agent.faction:
                state.targets[event.target].disposition[agent.faction] = Disposition.HOSTILE
        case ev.CaptiveTreated():
            state.agents[event.agent].captivity = event.treatment
        case ev.AgentFreed() | ev.AgentDied():
            agent = state.agents[event.agent]
            if agent.captor or isinstance(event, ev.AgentDied):
                agent.cover = None  # one that a ruling left behind
            agent.captor = agent.captivity = agent.away = None
            agent.dead = agent.dead or isinstance(event, ev.AgentDied)
        case ev.TraitLost():
            agent = state.agents[event.agent]
            agent.sheet = agent.sheet.changed(SheetChange(lose=(event.trait,)))
        case ev.TargetStatusChanged():
            target = state.targets[event.target]
            # Players can attack someone who has died in secret. Only `fate` brings them back.
            if target.status is not TargetStatus.ELIMINATED or not cause:
                target.status = event.status


def _draw_suspicion(state: State, event: ev.SuspicionDrawn, cause: str) -> None:
    agent, target = state.agents[event.agent], state.targets[event.target]
    if event.blamed:
        target.blamed[event.blamed] = target.blamed.get(event.blamed, 0) + 1
    else:
        suspicion = agent.suspicion.setdefault(target.id, Suspicion())
        suspicion.level += 1
        suspicion.causes.append(cause)
    if agent.faction:
        target.disposition.setdefault(agent.faction, Disposition.SUSPICIOUS)


def _open_week(state: State, week: int) -> None:
    state.kept_words.pop(state.week, None)
    state.week, state.witnesses, state.sealed, state.rolled = week, None, {}, []
    for agent in state.agents.values():
        agent.errand, agent.promised = None, 0
        if agent.windows:
            agent.windows = [window for window in agent.windows if window.week >= week]
