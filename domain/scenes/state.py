"""What the scene rules remember."""

from collections.abc import Iterator
from enum import StrEnum

from attrs import Factory, define

from spyledger.domain.core.refusal import attempt
from spyledger.domain.core.standins import StandIn
from spyledger.domain.core.state import State

FAILSAFES = 3
OUTSIDE = 0  # where a party stands before the first zone

# The least d10 for a fail, a half-pass, a pass and a critical pass. Not the game's own numbers.
STAND_IN = (2, 5, 7, 10)


class Grade(StrEnum):
    CRITICAL_FAIL = "critical-fail"
    FAIL = "fail"
    HALF_PASS = "half-pass"
    PASS = "pass"
    CRITICAL_PASS = "critical-pass"

    @property
    def rank(self) -> int:
        return list(Grade).index(self)

    @property
    def label(self) -> str:
        return self.replace("critical-", "critical ")


class Activity(StrEnum):
    SEARCHING = "searching"
    IDLE = "idle"
    BUSY = "busy"


class Obscurity(StrEnum):
    NONE = "none"
    LIGHT = "light"
    HEAVY = "heavy"
    COMPLETE = "complete"


@define
class Zone:
    name: str | None
    challenge: str | None = None  # the players learn this and the obscurity on entering
    obscurity: Obscurity = Obscurity.NONE
    entered: bool = False
    overcome: bool = False


@define
class Watcher:
    zone: int
    post: int  # where the game master last put them
    activity: Activity | None = None  # None to the players
    met: bool = False
    moved: int = 0  # the step at which they came to this zone
    looked: int = -1  # the step of their last roll to detect
    stashed: bool = False  # of their body, like `found`
    found: bool = False


@define
class Scene:
    id: str
    number: int
    target: str
    party: tuple[str, ...]
    faction: str | None
    week: int
    zones: list[Zone]
    stand_ins: dict[str, str]  # the target of each declared action that it would settle, by agent
    step: int = 0  # how many things the party has seen happen, each of which may call for rolls
    at: int = OUTSIDE
    arrived: int = 0  # the step at which the party came to this zone
    hiding: Obscurity | None = None
    on_edge: bool = False
    grades: dict[str, Grade] = Factory(dict)  # those that stand, by skill
    watchers: dict[str, Watcher] = Factory(dict)
    detections: dict[str, tuple[str, bool]] = Factory(dict)  # who, and if by Spine, by roll id
    excuses: dict[str, str] = Factory(dict)  # each failsafe's narration, by the roll it answered
    first_roll: str = ""  # for a note to hang on
    ending: str | None = None

    @property
    def zone(self) -> Zone | None:
        return None if self.at == OUTSIDE else self.zones[self.at - 1]

    @property
    def spent(self) -> list[str]:
        """The rolls that cost a failsafe. A detection that a ruling lifts gives its own back."""
        return [roll for roll in self.excuses if roll in self.detections][:FAILSAFES]

    @property
    def failsafes(self) -> int:
        return FAILSAFES - len(self.spent)

    @property
    def hunted(self) -> bool:
        return not self.failsafes

    @property
    def unanswered(self) -> dict[str, str]:
        """The watchers whose detections still want a failsafe, by roll id."""
        spent = self.spent
        return {roll: who for roll, (who, _) in self.detections.items() if roll not in spent}

    def in_range(self, watcher: Watcher) -> bool:
        return abs(watcher.zone - self.at) <= 1

    def has_looked(self, watcher: Watcher) -> bool:
        return watcher.looked >= self.arrived

    def present(self, state: State) -> tuple[str, ...]:
        """A member who is captured, killed or sent away drops out."""
        return tuple(id for id in self.party if state.agents[id].is_free)

    def settles(self, state: State) -> list[str]:
        """The members whose action is still the one that the scene began with."""
        errands = ((id, state.agents[id].errand) for id in self.present(state))
        return [id for id, errand in errands if errand and self.stand_ins.get(id) == errand]


@define
class Scenes:
    scenes: dict[str, Scene] = Factory(dict)  # the open ones, and a faction's last at each target
    begun: int = 0
    thresholds: tuple[int, ...] = STAND_IN
    edges: dict[str, dict[str, int]] = Factory(dict)  # levels by skill, by agent or target
    damage: dict[str, int] = Factory(dict)  # base damage, by agent

    @property
    def open(self) -> list[Scene]:
        return [scene for scene in self.scenes.values() if scene.ending is None]

    def stand_ins(self, state: State) -> Iterator[StandIn]:
        for scene in self.open:
            for id in scene.settles(state):
                yield StandIn(
                    id,
                    "A scene",
                    "Finish it first, or end it as withdrawn to have the week roll the action.\n"
                    + attempt("scene show", "--scene", state.agents[id].name),
                )


PART = Scenes
