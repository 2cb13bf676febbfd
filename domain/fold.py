"""From events to state, for commands and views alike."""

from collections.abc import Iterable

from spyledger.domain import systems
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.events import StoodIn
from spyledger.domain.core.facts import Copy, Fact, Record, reaches
from spyledger.domain.core.history import in_force
from spyledger.domain.core.state import State


def evolve(state: State, item: Fact | Record) -> None:
    """Changes the state in place. It runs no rule and rejects nothing."""
    if item.copy is not Copy.DISPLAY:
        systems.evolver(item.event.__module__)(state, item.event, item.cause or "")


def fold(records: Iterable[Record]) -> State:
    """The state that one audience's records come to."""
    state = State()
    for record in in_force(records):
        evolve(state, record)
    return state


def fold_both(records: list[Record]) -> Campaign:
    gm, players = (fold(r for r in records if reaches(r, gm=gm)) for gm in (True, False))
    return Campaign(gm, players)


def play(campaign: Campaign, decision: Iterable[Fact]) -> Facts:
    """Runs a decision, so that each of its facts is in the state before it gives the next.

    A fact dated to an earlier time only passes through: the state must then be folded anew.
    """
    for fact in decision:
        yield fact
        if fact.week is not None:
            continue
        for gm in (True, False):
            if reaches(fact, gm=gm):
                evolve(campaign.view(gm), fact)
        if isinstance(fact.event, StoodIn):
            # The one place where one system's event sets off another's rules.
            settle = systems.module("spying", "standin").settle
            yield from play(campaign, settle(campaign, fact.event, fact.cause))
