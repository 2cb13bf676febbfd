"""How well a target is guarded, as far as one state knows."""

from typing import NamedTuple

from spyledger.domain.core.state import State, Target
from spyledger.domain.missions.state import Guard, Missions, Precautions, last_day_of

USUAL_PRECAUTIONS = Precautions.MINIMAL
ALARM_DIE = 4


class Catch(NamedTuple):
    """A capture outside any mission. It counts as made on the last day of its week."""

    agent: str
    target: str
    week: int


def alarm_days(face: int) -> int:
    return (face + 1) * 10


def precautions(state: State, target: Target) -> Precautions:
    given = (guard.precautions for guard in _guards(state, target) if guard.precautions)
    return next(given, USUAL_PRECAUTIONS)


def counterspies(state: State, target: Target, taken: Precautions, own: bool | None = None) -> bool:
    faction = state.factions.get(target.faction or "")
    said = (each.counterspies for each in _guards(state, target) if each.counterspies is not None)
    paid = faction is not None and bool(faction.counterspying)
    return taken is Precautions.STRONG or paid or (next(said, False) if own is None else own)


def alarms(state: State, target: Target) -> dict[str, int]:
    """The days left of each alarm as the week opens, by the spy who was caught."""
    ends = dict(_guard(state, target.id).alarms)
    for catch in unmeasured(state, target):
        # Until its die is rolled, it is sure to last as long as the shortest.
        sure = last_day_of(catch.week) + alarm_days(1)
        ends[catch.agent] = max(sure, ends.get(catch.agent, 0))
    today = last_day_of(state.week - 1)
    return {spy: last - today for spy, last in ends.items() if last > today}


def unmeasured(state: State, target: Target) -> list[Catch]:
    """Captures under the other rules whose alarm may still run, and has no length yet."""
    if target.profile is None:
        return []  # what a target makes of a capture is as secret as its numbers
    measured, today = _guard(state, target.id).measured, last_day_of(state.week - 1)
    return [
        Catch(agent, target.id, week)
        for agent, week in target.caught.items()
        if measured.get(agent) != week and 0 <= today - last_day_of(week) < alarm_days(ALARM_DIE)
    ]


def _guard(state: State, target: str) -> Guard:
    return state.of(Missions).guards.get(target) or Guard()


def _guards(state: State, target: Target) -> list[Guard]:
    """A creature has the guard of its place, where it has none of its own."""
    return [_guard(state, target.id), _guard(state, target.place)]
