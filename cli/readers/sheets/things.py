"""The things that the spying rules name, as sheets call them."""

import re
from enum import StrEnum

from spyledger.domain.core.names import key
from spyledger.domain.core.traits import ALIASES, Trait


class Sort(StrEnum):
    FEATURE = "feature"
    BACKGROUND = "background"
    SPELL = "spell"
    ITEM = "item"


SPEEDS = {"climb": Trait.CLIMB_SPEED, "fly": Trait.FLY_SPEED}

_SORTS = {
    Sort.BACKGROUND: (Trait.CHARLATAN, Trait.SPY),
    Sort.SPELL: (
        Trait.ALTER_SELF,
        Trait.DIMENSION_DOOR,
        Trait.DISGUISE_SELF,
        Trait.ETHEREALNESS,
        Trait.FIND_FAMILIAR,
        Trait.INVISIBILITY,
        Trait.MISTY_STEP,
        Trait.MODIFY_MEMORY,
        Trait.PASS_WITHOUT_TRACE,
        Trait.SUGGESTION,
        Trait.TELEPORT,
    ),
    Sort.ITEM: (
        Trait.BOOTS_OF_ELVENKIND,
        Trait.CLOAK_OF_ELVENKIND,
        Trait.CLOAK_OF_INVISIBILITY,
        Trait.HAT_OF_DISGUISE,
        Trait.POISONERS_KIT,
        Trait.RING_OF_INVISIBILITY,
    ),
}
_SPELLINGS = {trait.value: trait for trait in Trait} | ALIASES
_SPELLINGS |= dict.fromkeys(("Criminal (Spy)", "Variant Criminal (Spy)"), Trait.SPY)
_BY_NAME = {key(name): trait for name, trait in _SPELLINGS.items() if trait not in SPEEDS.values()}

# Notes that the tools add to a name, and that leave it the same thing.
_TAGS = re.compile(
    r"^(background|feature|feat): *|"
    r" *\((legacy|20\d\d|ritual|str|dex|con|int|wis|cha|intelligence|wisdom|charisma)\)$",
    re.IGNORECASE,
)


def named(name: str) -> Trait | None:
    """By the whole name, so that See Invisibility is not Invisibility."""
    return _BY_NAME.get(key(_TAGS.sub("", name)))


def hinted(name: str) -> Trait | None:
    """By a part that is set off, as in "Invisibility (self only)" or "Scroll of Suggestion"."""
    parts = re.split(r"[:(),]|scroll of ", name, flags=re.IGNORECASE)
    return next(filter(None, map(named, parts)), None) if len(parts) > 1 else None


def sort_of(trait: Trait) -> Sort:
    return next((sort for sort, traits in _SORTS.items() if trait in traits), Sort.FEATURE)


def idle(name: str, *, equipped: bool, attuned: bool) -> str | None:
    """Why an item is not in use, if it is not. `attuned` is true if it needs no attunement."""
    if named(name) is Trait.POISONERS_KIT:
        return None
    if not equipped:
        return "not equipped"
    return None if attuned else "not attuned"
