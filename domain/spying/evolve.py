"""How the spying events change the state."""

from attrs import evolve as changed

from spyledger.domain.core.evolve import pay
from spyledger.domain.core.facts import Event
from spyledger.domain.core.state import Counterspying, State
from spyledger.domain.spying import events as ev
from spyledger.domain.spying.actions import RollKind
from spyledger.domain.spying.state import Declaration, Handoff, Spying


def evolve(state: State, event: Event, cause: str) -> None:
    spying = state.keep(Spying)
    match event:
        case ev.CheckPlanned() | ev.DcExplained():
            pass
        case ev.Checked():
            spying.last_dc[event.target] = event.dc
        case ev.Declared():
            declaration = Declaration(event.order, event.kind, event.slots, state.week)
            spying.declarations = [*spying.declared(state.week), declaration]
            if event.kind is not RollKind.FAST_HANDS:
                agent = state.agents[event.order.agent]
                agent.errand, agent.promised = event.order.target, event.cost
        case ev.Withdrawn():
            spying.declarations = [
                each
                for each in spying.declarations
                if (each.order.agent, each.kind) != (event.agent, event.kind)
            ]
            if event.kind is not RollKind.FAST_HANDS:
                _release(state, event.agent)
        case ev.OperationSettled():
            for first in spying.declared(state.week, event.order.agent)[:1]:
                first.settled = event.outcome
            _release(state, event.order.agent)
        case ev.PlacementPaid():
            pay(state.factions[event.faction], event.cost)
            state.agents[event.agent].promised = 0
        case ev.SlotsChanged():
            agent = state.agents[event.agent]
            agent.cover = agent.cover and changed(
                agent.cover,
                slots=event.slots,
                identity=event.identity,
                real_identity=event.real_identity,
            )
        case ev.HandoffArranged():
            spying.handoffs[cause] = Handoff(event.agent, event.method, event.assured)
        case ev.HandoffEnded():
            spying.handoffs.pop(cause, None)
        case _:
            _counterspy(state, spying, event)


def _release(state: State, agent: str) -> None:
    state.agents[agent].errand, state.agents[agent].promised = None, 0


def _counterspy(state: State, spying: Spying, event: Event) -> None:
    match event:
        case ev.CounterspyingBought():
            faction = state.factions[event.faction]
            pay(faction, event.cost)
            bought = Counterspying(event.pb, event.months, event.last_week, event.renew)
            faction.counterspying = [
                *(each for each in faction.counterspying if not _is_renewed(state, each, bought)),
                bought,
            ]
            spying.lapses.pop(faction.id, None)
        case ev.CounterspyingLapsed():
            faction = state.factions[event.faction]
            faction.counterspying = [
                each
                for each in faction.counterspying
                if (each.pb, each.last_week) != (event.pb, event.last_week)
            ]
            if not any(
                e.pb >= event.pb and e.last_week >= state.week for e in faction.counterspying
            ):
                spying.lapses[faction.id] = state.week
        case ev.RenewalStopped():
            faction = state.factions[event.faction]
            faction.counterspying = [changed(each, renew=False) for each in faction.counterspying]


def _is_renewed(state: State, old: Counterspying, new: Counterspying) -> bool:
    return old.renew and old.last_week < state.week and old.pb == new.pb
