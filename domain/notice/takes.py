"""The Take rows: what a watcher counts in place of a d20, by what they are doing."""

from enum import StrEnum
from typing import NamedTuple

from spyledger.domain.notice.state import Activity


class Action(StrEnum):
    """What is spent on noticing."""

    STANDARD = "standard"
    MOVE = "move"
    SWIFT = "swift"
    FREE = "free"


class Row(NamedTuple):
    action: Action
    distraction: int = 0


TAKE = 10
HURRY = {Action.STANDARD: 0, Action.MOVE: -2, Action.SWIFT: -5}
DISTRACTED, EXTREMELY_DISTRACTED = -5, -10
IN_COMBAT = (Activity.COMBAT, Activity.THREATENED)

NORMAL_PACE = {
    Activity.GUARD: Row(Action.STANDARD),
    Activity.WALKING: Row(Action.SWIFT),
    Activity.BUSY: Row(Action.SWIFT, DISTRACTED),
    Activity.PASSIVE: Row(Action.FREE),
    Activity.COMBAT: Row(Action.FREE, DISTRACTED),
    Activity.THREATENED: Row(Action.FREE, EXTREMELY_DISTRACTED),
}
HUSTLING = NORMAL_PACE | {
    Activity.WALKING: Row(Action.STANDARD),
    Activity.BUSY: Row(Action.MOVE, DISTRACTED),
}

_FAR = dict.fromkeys(Activity, Row(Action.FREE))
_NEAR = dict.fromkeys(Activity, Row(Action.FREE, DISTRACTED)) | {
    Activity.GUARD: Row(Action.STANDARD),
    Activity.WALKING: Row(Action.FREE),
    Activity.PASSIVE: Row(Action.FREE),
}
# By the reach of Sense Presence, and whether the watcher is hustling.
BLINDSENSE = {
    (60, False): _FAR | {Activity.GUARD: Row(Action.SWIFT)},
    (60, True): _FAR | {Activity.GUARD: Row(Action.STANDARD)},
    (15, False): _NEAR,
    (15, True): _NEAR | {Activity.WALKING: Row(Action.STANDARD)},
}
REACHES = (15, 60)
BLINDSENSE_DC = 0

RANKS_TO_TAKE_TEN = 4
CONCENTRATION_DC = 15
CONCENTRATION_RANKS, CONCENTRATION_RANKS_IN_COMBAT = 1, 5


def perception_row(activity: Activity, *, hustling: bool, sensing: bool) -> Row:
    row = (HUSTLING if hustling else NORMAL_PACE)[activity]
    return Row(Action.FREE, min(row.distraction, DISTRACTED)) if sensing else row


def concentrates_surely(activity: Activity, bonus: int, ranks: int) -> bool:
    needed = CONCENTRATION_RANKS_IN_COMBAT if activity in IN_COMBAT else CONCENTRATION_RANKS
    return ranks >= needed and TAKE + bonus >= CONCENTRATION_DC


def to_sense(dc: int, *, masked: bool) -> int:
    """The least Blindsense result that finds something in reach."""
    return dc if masked else BLINDSENSE_DC + 1
