"""Suspicion against each agent at each target, with the rolls that drew it."""

from spyledger.domain.core.names import listed
from spyledger.domain.core.state import Agent, Suspicion
from spyledger.projections.names import Names

CAUSES_SHOWN = 3


def levels(agent: Agent, names: Names) -> dict[str, int]:
    return {names[target]: each.level for target, each in _drawn(agent).items()}


def causes(agent: Agent, names: Names) -> dict[str, list[str | None]]:
    drawn = _drawn(agent).items()
    return {names[target]: [cause or None for cause in each.causes] for target, each in drawn}


def lines(agent: Agent, names: Names) -> list[str]:
    return [
        f"Suspicion {each.level} at {names[target]}, from {_origins(each)}."
        for target, each in _drawn(agent).items()
    ]


def _drawn(agent: Agent) -> dict[str, Suspicion]:
    return {target: each for target, each in agent.suspicion.items() if each.level}


def _origins(suspicion: Suspicion) -> str:
    origins = [f"{suspicion.set_to} set by the game master"] if suspicion.set_to else []
    if (earlier := len(suspicion.causes) - CAUSES_SHOWN) > 0:
        origins.append(f"{earlier:,} earlier")
    latest = suspicion.causes[-CAUSES_SHOWN:]
    origins += filter(None, latest)
    if unnamed := latest.count(""):  # what a secret roll caused cannot name that roll
        origins.append("being seen" if unnamed == 1 else f"being seen {unnamed} times")
    return listed(origins)
