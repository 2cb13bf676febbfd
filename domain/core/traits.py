"""The named things on a sheet that some rule cares about."""

from enum import StrEnum

from spyledger.domain.core.names import choose


class Trait(StrEnum):
    EAR_FOR_DECEIT = "Ear for Deceit"
    ELEGANT_MANEUVER = "Elegant Maneuver"
    EYE_FOR_DETAIL = "Eye for Detail"
    FAST_HANDS = "Fast Hands"
    IMPOSTOR = "Impostor"
    INFILTRATION_EXPERTISE = "Infiltration Expertise"
    INSIGHTFUL_MANIPULATOR = "Insightful Manipulator"
    MAGE_HAND_LEGERDEMAIN = "Mage Hand Legerdemain"
    MASTER_OF_INTRIGUE = "Master of Intrigue"
    STEADY_EYE = "Steady Eye"
    SUPREME_SNEAK = "Supreme Sneak"
    RELIABLE_TALENT = "Reliable Talent"
    JACK_OF_ALL_TRADES = "Jack of All Trades"
    JACK_OF_ALL_TRADES_2024 = "Jack of All Trades (2024)"

    CLIMB_SPEED = "climb speed"
    FLY_SPEED = "fly speed"

    ACTOR = "Actor"
    KEEN_MIND = "Keen Mind"
    LINGUIST = "Linguist"
    OBSERVANT = "Observant"
    SKULKER = "Skulker"

    CHARLATAN = "Charlatan background"
    SPY = "Spy background"

    ALTER_SELF = "Alter Self"
    ETHEREALNESS = "Etherealness"
    DIMENSION_DOOR = "Dimension Door"
    TELEPORT = "Teleport"
    DISGUISE_SELF = "Disguise Self"
    FIND_FAMILIAR = "Find Familiar"
    INVISIBILITY = "Invisibility"
    MISTY_STEP = "Misty Step"
    MODIFY_MEMORY = "Modify Memory"
    PASS_WITHOUT_TRACE = "Pass Without Trace"
    SUGGESTION = "Suggestion"

    BOOTS_OF_ELVENKIND = "Boots of Elvenkind"
    CLOAK_OF_ELVENKIND = "Cloak of Elvenkind"
    CLOAK_OF_INVISIBILITY = "Cloak of Invisibility"
    RING_OF_INVISIBILITY = "Ring of Invisibility"
    HAT_OF_DISGUISE = "Hat of Disguise"
    POISONERS_KIT = "Poisoner's Kit"


ALIASES = {
    "Charlatan": Trait.CHARLATAN,
    "False Identity": Trait.CHARLATAN,
    "Charlatan (False Identity)": Trait.CHARLATAN,
    "Spy": Trait.SPY,
    "Spy Contact": Trait.SPY,
    "Spy (Spy Contact)": Trait.SPY,
    "Criminal / Spy": Trait.SPY,
    "Imposter": Trait.IMPOSTOR,
    "Jack of All Trades 2014": Trait.JACK_OF_ALL_TRADES,
    "Jack of All Trades (2014)": Trait.JACK_OF_ALL_TRADES,
    "Jack of All Trades 2024": Trait.JACK_OF_ALL_TRADES_2024,
    "climb": Trait.CLIMB_SPEED,
    "climbing speed": Trait.CLIMB_SPEED,
    "climb or fly speed": Trait.CLIMB_SPEED,
    "fly": Trait.FLY_SPEED,
    "flying speed": Trait.FLY_SPEED,
    "Pass Without a Trace": Trait.PASS_WITHOUT_TRACE,
}


def trait(typed: str) -> Trait:
    return choose(Trait, "feature, feat, spell or item in the spying rules", typed, ALIASES)
