"""Disadvantage windows: the actions that a recent failure has made harder."""

from spyledger.domain.core.state import Agent, State, Window
from spyledger.projections.core.wording import action
from spyledger.projections.names import Names
from spyledger.projections.report import Data


def open_for(agent: Agent, state: State) -> list[Window]:
    return [window for window in agent.windows if window.week >= state.week]


def data(agent: Agent, state: State, names: Names) -> list[Data]:
    windows = [
        (names[each.target], each.operation, each.approach, each.week)
        for each in open_for(agent, state)
    ]
    keys = ("target", "operation", "approach", "week")
    return [dict(zip(keys, window, strict=True)) for window in dict.fromkeys(windows)]


def lines(agent: Agent, state: State, names: Names) -> list[str]:
    return [
        f"Disadvantage in week {each.week} on "
        f"{action(each.operation, each.approach, each.target, names)}, from {each.cause}."
        for each in open_for(agent, state)
    ]
