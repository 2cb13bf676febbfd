"""The events of perception."""

from attrs import frozen

from spyledger.domain.core.facts import Consequence, Event
from spyledger.domain.core.sightings import Watch, WatchResult
from spyledger.domain.notice.state import Activity, Senses
from spyledger.domain.notice.takes import Action


@frozen
class SensesSet(Event):
    who: str
    change: Senses


@frozen
class WatcherDismissed(Event):
    who: str


@frozen
class Sense:
    """One way of noticing, reduced to numbers."""

    action: Action
    rolled: bool  # a d20 in place of the Take
    distraction: int
    bonus: int
    modifier: int = 0


@frozen
class Watcher:
    who: str
    name: str  # to tell one watcher's dice from another's
    activity: Activity
    hustling: bool
    perception: Sense
    blindsense: Sense | None = None
    reach: int = 0
    distance: int | None = None
    concentration: int | None = None  # the bonus, if there is a distraction to ignore
    sure: bool = False  # whether Concentration needs no roll

    @property
    def in_reach(self) -> bool:
        return self.distance is not None and self.distance <= self.reach


@frozen
class NoticePlanned(Watch):
    """Every watcher's check against one number."""

    dc: int
    watchers: tuple[Watcher, ...]
    what: str | None = None
    masked: str | None = None  # why Blindsense does not find it automatically
    stand_in: bool = False
    foreseen: bool = False  # whether players can predict its id, and so may see it as a cause


@frozen
class Score:
    face: int | None
    base: int  # the Take or the die, after any hurry
    distraction: int
    total: int


@frozen
class Finding:
    who: str
    concentration: int | None  # its d20
    focused: bool
    perception: Score
    blindsense: Score | None
    perceived: bool
    sensed: bool


@frozen
class Noticed(WatchResult):
    findings: tuple[Finding, ...]


@frozen
class Spotted(Consequence):
    agent: str
    place: str | None
    by: tuple[str, ...]  # only those whom this event's audience has met


@frozen
class SlippedBy(Consequence):
    """Told only when a declared action hangs on it."""

    agent: str


TYPES: dict[str, type[Event]] = {
    "notice.senses-set": SensesSet,
    "notice.watcher-dismissed": WatcherDismissed,
    "notice.planned": NoticePlanned,
    "notice.noticed": Noticed,
    "notice.spotted": Spotted,
    "notice.slipped-by": SlippedBy,
}
