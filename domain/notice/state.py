"""What the perception rules remember: each watcher's numbers, and what they are doing."""

from enum import StrEnum

from attrs import Factory, define, frozen


class Activity(StrEnum):
    GUARD = "guard"
    WALKING = "walking"
    BUSY = "busy"
    PASSIVE = "passive"
    COMBAT = "combat"
    THREATENED = "threatened"


@frozen
class Senses:
    """What has been said of a watcher. None is what has not."""

    bonus: int | None = None
    ranks: int | None = None
    activity: Activity | None = None
    hustling: bool | None = None
    concentration: int | None = None
    concentration_ranks: int | None = None
    dowsing: int | None = None
    dowsing_ranks: int | None = None
    sense: int | None = None  # the reach of Sense Presence in feet, or 0 while it is not in use
    foil_senses: bool | None = None

    def changed(self, change: "Senses") -> "Senses":
        pairs = ((getattr(self, name), getattr(change, name)) for name in self.__match_args__)
        return Senses(*(old if new is None else new for old, new in pairs))


@define
class Notice:
    senses: dict[str, Senses] = Factory(dict)  # by agent or target


PART = Notice
