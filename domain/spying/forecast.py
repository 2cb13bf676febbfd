"""How long a deep cover lasts: exact chances, week by week."""

from collections import defaultdict
from collections.abc import Iterator
from copy import deepcopy
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from attrs import evolve as changed

from spyledger.domain.core import limits
from spyledger.domain.core.campaign import Campaign
from spyledger.domain.core.events import Outcome
from spyledger.domain.core.evolve import pay
from spyledger.domain.core.state import Cover, SlippedCover, State
from spyledger.domain.spying import planning
from spyledger.domain.spying.chances import chances, familiar_caught
from spyledger.domain.spying.counterspying import lapse_or_renew
from spyledger.domain.spying.difficulty import difficulty
from spyledger.domain.spying.events import CheckPlanned
from spyledger.domain.spying.evolve import evolve
from spyledger.domain.spying.prospects import prospect
from spyledger.domain.spying.state import Order

LONGEST = 520  # each week adds five digits to an exact fraction
NEVER = Fraction(0)


class Outlook(NamedTuple):
    """Where the agent stands at the end of a week. The four chances add up to 1."""

    week: int
    dc: int
    placed: Fraction
    slipped: Fraction = NEVER
    captured: Fraction = NEVER
    never_placed: Fraction = NEVER


class Footing(NamedTuple):
    """All that one week's maintenance passes on to the next."""

    helped: bool  # the familiar is still free
    shaken: bool = False  # the last check failed, and the cover was kept


def upkeep_after(state: State, placement: CheckPlanned) -> Order:
    """The weekly check that would follow a placement."""
    slots = tuple(slot.skill for slot in placement.slots)
    cover = Cover(placement.target, slots, familiar=placement.order.familiar)
    return planning.upkeep(state, state.agents[placement.agent], cover)


def of_placement(state: State, placement: CheckPlanned, weeks: int) -> list[Outlook]:
    odds = chances(placement)
    first = Outlook(
        state.week,
        placement.dc,
        placed=odds[Outcome.SUCCESS],
        captured=odds[Outcome.CAPTURED],
        never_placed=odds[Outcome.FAILURE],
    )
    later = islice(_weeks(state, weeks), 1, None)
    return [first, *_maintained(first, upkeep_after(state, placement), later)]


def of_cover(state: State, upkeep: Order, weeks: int) -> list[Outlook]:
    """A cover that a scene won this very week is first checked in the next."""
    now = Outlook(state.week, difficulty(state, upkeep).dc, placed=Fraction(1))
    if planning.maintenance(state, upkeep.agent):
        return list(_maintained(now, upkeep, _weeks(state, weeks)))
    return [now, *_maintained(now, upkeep, islice(_weeks(state, weeks), 1, None))]


def _maintained(start: Outlook, upkeep: Order, weeks: Iterator[State]) -> Iterator[Outlook]:
    footings = {Footing(helped=upkeep.familiar is not None): start.placed}
    slipped, captured = start.slipped, start.captured
    for state in weeks:
        before, footings = footings, defaultdict(Fraction)
        for footing, chance in before.items():
            plan = prospect(state, _on(footing, upkeep))
            odds, caught = chances(plan), familiar_caught(plan)
            captured += chance * odds[Outcome.CAPTURED]
            footings[Footing(footing.helped)] += chance * odds[Outcome.SUCCESS]
            if state.slipped_cover is SlippedCover.LOST:
                slipped += chance * odds[Outcome.FAILURE]
            else:
                footings[Footing(footing.helped, True)] += chance * (odds[Outcome.FAILURE] - caught)
                footings[Footing(False, True)] += chance * caught
        placed, dc = sum(footings.values(), NEVER), difficulty(state, upkeep).dc
        yield Outlook(state.week, dc, placed, slipped, captured, start.never_placed)


def _on(footing: Footing, upkeep: Order) -> Order:
    return changed(
        upkeep,
        familiar=upkeep.familiar if footing.helped else None,
        disadvantage=("last week's failure",) if footing.shaken else (),
    )


def _weeks(state: State, count: int) -> Iterator[State]:
    """The open week and those to come, if nothing happens but what is already paid or promised."""
    limits.within("The number of weeks", count, 1, LONGEST)
    yield state
    future = deepcopy(state)
    for agent in future.agents.values():
        if agent.faction:
            pay(future.factions[agent.faction], agent.promised)
        agent.promised = 0
    for _ in range(count - 1):
        future.week += 1
        for fact in lapse_or_renew(Campaign(future, future)):
            evolve(future, fact.event, "")
        yield future
