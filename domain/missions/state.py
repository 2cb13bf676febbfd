"""What the mission rules remember. The players' copy never gets a `Progress` or a betrayal."""

from enum import StrEnum

from attrs import Factory, define, frozen

WEEK = 7


class Category(StrEnum):
    SIMPLE = "simple"
    DIFFICULT = "difficult"
    EXTRAORDINARY = "extraordinary"


class Precautions(StrEnum):
    NONE = "none"
    MINIMAL = "minimal"
    MODERATE = "moderate"
    STRONG = "strong"


class Stage(StrEnum):
    READY = "ready"  # to begin an attempt, once the road is behind them
    SPYING = "spying"
    LYING_LOW = "lying-low"
    HOMEWARD = "homeward"
    LOST = "lost"


class Truth(StrEnum):
    HONEST = "honest"
    PLANTED = "planted"
    TURNCOAT = "turncoat"


@frozen
class Terms:
    """What a spy is hired to do."""

    agent: str
    target: str
    category: Category
    travel: int = 0  # days each way
    days: int | None = None  # that an extraordinary mission's insinuation takes
    reports: tuple[Category, ...] = ()  # what an insider then seeks, in turn
    fee: int = 0
    advance: int = 0
    regular: bool = False  # no assassin, so levelled by missions and not by the sheet
    fanatic: bool = False
    leader: bool = False
    goal: str | None = None

    @property
    def balance(self) -> int:
        return self.fee - self.advance


@frozen
class Dispatch:
    """Word on its way to the sponsor."""

    day: int  # of the mission, on which it arrives
    report: Category | None  # None when there is nothing to report
    home: bool  # whether the spy brings it in person
    truth: Truth


@define
class Progress:
    """Where a spy truly is."""

    stage: Stage = Stage.READY
    truth: Truth = Truth.HONEST
    on_site: int = 0  # days spent spying, over all of an insider's attempts
    spent: int = 0  # days of the present attempt
    needed: int = 0
    sent: int = 0  # reports so far
    post: tuple[Dispatch, ...] = ()


@define
class Mission:
    terms: Terms
    level: int
    first_week: int
    attempt: int = 1
    recalled: bool = False
    stalled: bool = False  # an insider has sent word of a setback, and waits for orders
    home: bool = False
    reports: int = 0
    reported_in: int | None = None  # the week of the latest report
    false_reports: int = 0
    progress: Progress | None = None
    played_in: int | None = None  # the week at whose end `progress` held

    def days_before(self, week: int) -> int:
        return (week - self.first_week) * WEEK


@define
class Spy:
    """What stays with an agent from one mission to the next."""

    completed: int = 0
    owed: int = 0
    turned_by: str | None = None
    compromised: list[str] = Factory(list)  # targets that lie in wait for them
    betrayed_to: list[str] = Factory(list)  # targets that know who sent them


@define
class Guard:
    """How a target watches for spies."""

    precautions: Precautions | None = None
    counterspies: bool | None = None  # the game master's word, if given
    alarms: dict[str, int] = Factory(dict)  # each one's last day, by the spy who was caught
    measured: dict[str, int] = Factory(dict)  # the week of each catch whose alarm was rolled


@define
class Missions:
    latest: dict[str, Mission] = Factory(dict)  # by agent
    spies: dict[str, Spy] = Factory(dict)
    guards: dict[str, Guard] = Factory(dict)  # by target


def last_day_of(week: int) -> int:
    """Alarms outlast missions, so they count days from the first of week 1."""
    return week * WEEK


PART = Missions
