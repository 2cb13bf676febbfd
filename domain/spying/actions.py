"""The sixteen actions, their skill pools, and the d12's slots."""

from enum import StrEnum

from spyledger.domain.core.names import choose
from spyledger.domain.core.skills import Skill


class Operation(StrEnum):
    SURVEILLANCE = "surveillance"
    ACQUISITION = "acquisition"
    SABOTAGE = "sabotage"
    ASSASSINATION = "assassination"
    EXTRACTION = "extraction"
    PLACEMENT = "placement"
    MAINTENANCE = "maintenance"


class Approach(StrEnum):
    DEEP_COVER = "deep-cover"
    SHALLOW_COVER = "shallow-cover"
    CASING = "casing"
    COVERT_ENTRY = "covert-entry"


class RollKind(StrEnum):
    PLACEMENT = "placement"
    MAINTENANCE = "maintenance"
    OPERATION = "operation"
    FAST_HANDS = "fast-hands"


DECLARABLE = tuple(each for each in Operation if each is not Operation.MAINTENANCE)
COVER_CHECKS = frozenset({Operation.PLACEMENT, Operation.MAINTENANCE})

_VERBS = {
    "spy": Operation.SURVEILLANCE,
    "watch": Operation.SURVEILLANCE,
    "steal": Operation.ACQUISITION,
    "theft": Operation.ACQUISITION,
    "kill": Operation.ASSASSINATION,
    "assassinate": Operation.ASSASSINATION,
    "extract": Operation.EXTRACTION,
    "rescue": Operation.EXTRACTION,
}

BASE_DC = 12
CAPTURE_MARGIN = 8
PLACEMENT_COST = 200
SLOT_FACES = (range(1, 7), range(7, 10), range(10, 12), range(12, 13))
COUNTERSPY_COST = {3: 1_000, 4: 2_000, 5: 5_000, 6: 10_000, 7: 20_000, 8: 50_000}

_TABLE = {
    Approach.DEEP_COVER: {
        Operation.SURVEILLANCE: "deception insight perception persuasion",
        Operation.ACQUISITION: "deception investigation persuasion sleight-of-hand",
        Operation.SABOTAGE: "deception investigation sleight-of-hand thieves-tools",
        Operation.ASSASSINATION: "deception insight persuasion sleight-of-hand",
        Operation.EXTRACTION: "deception insight perception persuasion",
        Operation.PLACEMENT: "deception disguise-kit forgery-kit persuasion",
        Operation.MAINTENANCE: "deception disguise-kit forgery-kit persuasion",
    },
    Approach.SHALLOW_COVER: {
        Operation.SURVEILLANCE: "deception disguise-kit investigation perception",
        Operation.ACQUISITION: "deception investigation sleight-of-hand stealth",
        Operation.SABOTAGE: "deception investigation stealth thieves-tools",
        Operation.ASSASSINATION: "deception disguise-kit insight stealth",
        Operation.EXTRACTION: "deception disguise-kit persuasion stealth",
    },
    Approach.CASING: {
        Operation.SURVEILLANCE: "insight investigation perception stealth",
    },
    Approach.COVERT_ENTRY: {
        Operation.SURVEILLANCE: "acrobatics perception stealth thieves-tools",
        Operation.ACQUISITION: "acrobatics sleight-of-hand stealth thieves-tools",
        Operation.SABOTAGE: "acrobatics investigation stealth thieves-tools",
        Operation.ASSASSINATION: "acrobatics perception sleight-of-hand stealth",
        Operation.EXTRACTION: "acrobatics perception stealth thieves-tools",
    },
}

POOLS = {
    (operation, approach): tuple(map(Skill, skills.split()))
    for approach, row in _TABLE.items()
    for operation, skills in row.items()
}


def approaches_for(operation: Operation) -> list[Approach]:
    return [approach for approach in Approach if (operation, approach) in POOLS]


def slot_of(face: int) -> int:
    return next(slot for slot, faces in enumerate(SLOT_FACES) if face in faces)


def operation(typed: str) -> Operation:
    return choose(DECLARABLE, "operation", typed, _VERBS)


def approach(typed: str) -> Approach:
    aliases = dict.fromkeys(("shadowing", "casing/shadowing"), Approach.CASING)
    return choose(Approach, "approach", typed, aliases)
