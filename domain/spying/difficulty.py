"""The DC of a spying check."""

from typing import NamedTuple

from spyledger.domain.core.state import USUAL_PB, Kind, State, Target
from spyledger.domain.spying.actions import BASE_DC
from spyledger.domain.spying.state import Order, Spying

ASSUMED_DC = 14


class Difficulty(NamedTuple):
    dc: int
    basis: str
    assumed: bool = False


def proficiency(state: State, target: Target) -> tuple[int, str]:
    """A target's proficiency bonus against spying, and where it comes from."""
    profile, faction = target.profile, state.factions.get(target.faction or "")
    if profile and profile.pb:
        own = profile.pb, "its own"
    elif profile and profile.rank:
        own = profile.rank.pb, f"from {profile.rank}"
    elif faction and faction.pb and target.kind is Kind.LOCATION:
        own = faction.pb, "its faction's"
    else:
        own = USUAL_PB, "the usual"
    bought = max((each.pb for each in faction.counterspying), default=0) if faction else 0
    return (bought, "from counter-spying") if bought > own[0] else own


def difficulty(state: State, order: Order) -> Difficulty:
    """The DC as well as this state knows it: the true one, or else the players' best guess."""
    if order.dc is not None:
        return Difficulty(order.dc, "set by the game master")
    target = state.targets.get(order.target)
    if target is None or target.profile is None:
        if seen := state.of(Spying).last_dc.get(order.target):
            return Difficulty(seen, "assumed, as last seen there", assumed=True)
        return Difficulty(ASSUMED_DC, "assumed, as none has been seen there", assumed=True)
    if order.versus and order.versus in target.profile.passive:
        return Difficulty(target.profile.passive[order.versus], f"passive {order.versus.label}")
    # Also for a passive score that has gone since the order was given: the week must go on.
    pb, source = proficiency(state, target)
    return Difficulty(BASE_DC + pb, f"{BASE_DC} + proficiency bonus {pb}, {source}")
