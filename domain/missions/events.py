"""The events of missions. Days count from a mission's first, unless they say otherwise."""

from enum import StrEnum

from attrs import frozen

from spyledger.domain.core.events import Plan, Result
from spyledger.domain.core.facts import Consequence, Event
from spyledger.domain.missions.state import (
    Category,
    Dispatch,
    Precautions,
    Progress,
    Terms,
    Truth,
)
from spyledger.domain.missions.tables import Ending

UNDER_WAY = "under-way"
"""The outcome of a week in which no attempt ended."""


# Orders


@frozen
class MissionStarted(Event):
    terms: Terms
    level: int
    attempt: int


@frozen
class SpyRecalled(Event):
    agent: str


@frozen
class InsiderUrged(Event):
    """A spy who lies low inside the target is told to try again."""

    agent: str


@frozen
class LeadershipChanged(Event):
    agent: str
    target: str
    leader: bool


@frozen
class GuardSet(Event):
    """None leaves a thing as it was."""

    target: str
    precautions: Precautions | None
    counterspies: bool | None


@frozen
class AlarmSet(Event):
    """By the game master's word, in place of all others there. No days ends them."""

    target: str
    days: int


# A week of a mission


@frozen
class Conditions:
    """All that bears on a spy's dice, besides the terms."""

    level: int
    precautions: Precautions
    counterspies: bool
    alarm_until: int = 0
    compromised: bool = False
    turncoat: bool = False  # already in this target's service
    bonus: int = 0  # points that a ruling adds to the chance of success


@frozen
class MissionPlanned(Plan):
    agent: str
    target: str
    terms: Terms
    conditions: Conditions
    week: int
    day: int  # the last before this week
    progress: Progress
    recalled: bool
    stalled: bool


@frozen
class Risk:
    """One check for discovery."""

    on_site: int
    percent: int  # for a whole period
    alarmed: bool
    part: int  # the days that it covers, if they are less than a period; else 0
    tenths: int  # the chance itself, in tenths of a percent


class Test(StrEnum):
    TRAP = "trap"
    DAYS = "days"
    DISCOVERY = "discovery"
    SUCCESS = "success"
    FAILURE = "failure"
    TORTURE = "torture"
    ALARM = "alarm"
    RECALL = "recall"
    RULING = "ruling"
    DECEIT = "deceit"


@frozen
class Step:
    """One thing that a week called for, with its dice."""

    day: int
    test: Test
    task: Category
    faces: tuple[int, ...] = ()
    number: int = 0  # the days, the chance of success or the failure total
    hit: bool = False  # trapped, discovered or successful; on the failure table, discovered
    risk: Risk | None = None
    ending: Ending | None = None


@frozen
class MissionPlayed(Result):
    agent: str
    steps: tuple[Step, ...]
    arrived: tuple[Dispatch, ...]
    progress: Progress


# An alarm after a capture under the other rules


@frozen
class AlarmPlanned(Plan):
    target: str
    caught: str
    week: int


@frozen
class AlarmMeasured(Result):
    days: int


# What the sponsor sees


@frozen
class Reported(Consequence):
    """The same whether the report is true or false."""

    agent: str
    target: str
    day: int
    report: Category
    home: bool


@frozen
class NothingLearned(Consequence):
    """The same whether or not the target now lies in wait."""

    agent: str
    target: str
    day: int
    home: bool


@frozen
class MissionCompleted(Consequence):
    agent: str
    due: int
    level: int | None  # a regular spy's new one


@frozen
class FeePaid(Consequence):
    agent: str
    faction: str
    amount: int
    advance: bool


# What only the game master sees


@frozen
class ReportFalsified(Consequence):
    agent: str
    truth: Truth


@frozen
class DeathUnheard(Consequence):
    """The spy stays `away`, as the players believe, until a public fate says otherwise."""

    agent: str
    target: str


@frozen
class SpyCompromised(Consequence):
    agent: str
    target: str


@frozen
class SpyTurned(Consequence):
    agent: str
    target: str


@frozen
class SponsorExposed(Consequence):
    agent: str
    target: str
    faction: str


@frozen
class AlarmRaised(Consequence):
    agent: str
    target: str
    week: int
    weekday: int  # of the catch, from 1 to 7
    days: int


TYPES: dict[str, type[Event]] = {
    "missions.mission-started": MissionStarted,
    "missions.spy-recalled": SpyRecalled,
    "missions.insider-urged": InsiderUrged,
    "missions.leadership-changed": LeadershipChanged,
    "missions.guard-set": GuardSet,
    "missions.alarm-set": AlarmSet,
    "missions.mission-planned": MissionPlanned,
    "missions.mission-played": MissionPlayed,
    "missions.alarm-planned": AlarmPlanned,
    "missions.alarm-measured": AlarmMeasured,
    "missions.reported": Reported,
    "missions.nothing-learned": NothingLearned,
    "missions.mission-completed": MissionCompleted,
    "missions.fee-paid": FeePaid,
    "missions.report-falsified": ReportFalsified,
    "missions.death-unheard": DeathUnheard,
    "missions.spy-compromised": SpyCompromised,
    "missions.spy-turned": SpyTurned,
    "missions.sponsor-exposed": SponsorExposed,
    "missions.alarm-raised": AlarmRaised,
}
