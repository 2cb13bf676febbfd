"""Where everyone stands. Only `evolve` changes these."""

from enum import StrEnum
from typing import Any, TypeVar

from attrs import Factory, define, frozen

from spyledger.domain.core.sheet import Rank, Sheet
from spyledger.domain.core.skills import Skill
from spyledger.domain.core.traits import Trait

Part = TypeVar("Part")

USUAL_PB = 2


class Kind(StrEnum):
    AGENT = "agent"
    FACTION = "faction"
    LOCATION = "location"
    CREATURE = "creature"


class AgentStatus(StrEnum):
    AVAILABLE = "available"
    PLACED = "placed"
    ON_MISSION = "on-mission"
    CAPTURED = "captured"
    DEAD = "dead"


class TargetStatus(StrEnum):
    ACTIVE = "active"
    SURPRISED = "surprised"
    KNOCKED_OUT = "knocked-out"
    ELIMINATED = "eliminated"


class Disposition(StrEnum):
    UNAWARE = "unaware"
    SUSPICIOUS = "suspicious"
    HOSTILE = "hostile"


class SlippedCover(StrEnum):
    LOST = "lost"
    KEPT = "kept"


@frozen
class Cover:
    target: str
    slots: tuple[Skill, ...]
    identity: str | None = None
    real_identity: bool = False
    familiar: str | None = None


@frozen
class Window:
    """Disadvantage on one action, in one week."""

    target: str
    operation: str
    approach: str
    week: int
    cause: str


@define
class Suspicion:
    level: int = 0
    set_to: int | None = None  # where the game master last put it
    causes: list[str] = Factory(list)  # the rolls that have drawn it since


@frozen
class Counterspying:
    pb: int
    months: int
    last_week: int
    renew: bool


@frozen
class Profile:
    """A target's numbers and allegiance. Secret unless it belongs to a players' faction."""

    faction: str | None = None
    at: str | None = None
    rank: Rank | None = None
    pb: int | None = None
    passive: dict[Skill, int] = Factory(dict)


@frozen
class Imported:
    """What a character sheet's file said last time, so that the next applies only what differs."""

    tool: str
    id_mark: str | None  # digests, by which the same character is known again
    name_mark: str
    sheet: Sheet  # for a target, the rank alone
    passive: dict[Skill, int] = Factory(dict)
    granted: tuple[Trait, ...] = ()  # what the game master had given before the file had it


@define
class Faction:
    id: str
    name: str
    players: bool = False
    pb: int | None = None  # None to those who know only the name
    gold: int | None = None  # None without a purse
    spent: int = 0
    counterspying: list[Counterspying] = Factory(list)


@define
class Agent:
    id: str
    name: str
    faction: str | None = None  # None to those who know only the name
    sheet: Sheet = Factory(Sheet)
    cover: Cover | None = None
    errand: str | None = None  # the target of this week's declared action
    promised: int = 0  # gold that this week's action will cost
    away: str | None = None  # the target of a mission
    captor: str | None = None
    captivity: str | None = None  # what the captor has done so far
    dead: bool = False
    suspicion: dict[str, Suspicion] = Factory(dict)
    windows: list[Window] = Factory(list)

    @property
    def status(self) -> AgentStatus:
        if self.dead:
            return AgentStatus.DEAD
        if self.captor:
            return AgentStatus.CAPTURED
        if self.away:
            return AgentStatus.ON_MISSION
        return AgentStatus.PLACED if self.cover else AgentStatus.AVAILABLE

    @property
    def is_free(self) -> bool:
        return not (self.dead or self.captor or self.away)


@define
class Target:
    id: str
    name: str
    kind: Kind
    profile: Profile | None = None  # None to those who know only the name
    haunts: list[str] = Factory(list)  # every place that it has been at
    status: TargetStatus = TargetStatus.ACTIVE
    disposition: dict[str, Disposition] = Factory(dict)  # toward each faction
    blamed: dict[str, int] = Factory(dict)  # suspicion on real creatures that impostors played
    caught: dict[str, int] = Factory(dict)  # the week in which each agent was last caught here

    @property
    def faction(self) -> str | None:
        return self.profile.faction if self.profile else None

    @property
    def place(self) -> str:
        return (self.profile and self.profile.at) or self.id


@define
class State:
    """A campaign as one audience knows it."""

    name: str = ""
    week: int = 1
    first_week: int = 1
    month_weeks: int = 4
    slipped_cover: SlippedCover = SlippedCover.LOST
    seeded: bool = False
    master_key: str = ""
    factions: dict[str, Faction] = Factory(dict)
    agents: dict[str, Agent] = Factory(dict)
    targets: dict[str, Target] = Factory(dict)
    witnesses: tuple[str, ...] | None = None  # None until the open week is sealed
    sealed: dict[str, str] = Factory(dict)  # the open week's commitments, by roll id
    kept_words: dict[int, dict[str, str]] = Factory(dict)  # of weeks that were undone
    rolled: list[str] = Factory(list)  # the open week's roll ids so far
    disputes: dict[str, str] = Factory(dict)  # who awaits a ruling, by roll id
    parts: dict[str, Any] = Factory(dict)  # by the name of each rule system's folder
    imports: dict[str, Imported] = Factory(dict)  # by the agent's or target's id

    def of(self, part: type[Part]) -> Part:
        """What one rule system remembers. Looking leaves no trace, which could tell of a secret."""
        found: Part = self.parts.get(system_of(part)) or part()
        return found

    def keep(self, part: type[Part]) -> Part:
        """The same, for `evolve` to change."""
        found = self.parts[system_of(part)] = self.of(part)
        return found


def system_of(kind: type) -> str:
    """The folder under `domain` that defines a class."""
    return kind.__module__.split(".")[2]
