"""The events of a stealth scene."""

from enum import StrEnum

from attrs import frozen

from spyledger.domain.core.events import Plan, Result
from spyledger.domain.core.facts import Consequence, Event
from spyledger.domain.scenes.state import Activity, Grade, Obscurity


class Skill(StrEnum):
    STEALTH = "stealth"
    PRETEND = "pretend"
    ATTACK = "attack"
    FORCE = "force"
    INTERFACE = "interface"
    PERCEPTION = "perception"
    SPINE = "spine"
    TRACKING = "tracking"
    SAVE = "save"


class Ending(StrEnum):
    SUCCESS = "success"
    WITHDRAWN = "withdrawn"
    CHASE = "chase"
    FIGHT = "fight"
    CONVERSATION = "conversation"

    @property
    def is_discovery(self) -> bool:
        return self not in (Ending.SUCCESS, Ending.WITHDRAWN)


# Numbers that outlast a scene


@frozen
class ThresholdsSet(Event):
    thresholds: tuple[int, ...]


@frozen
class EdgesSet(Event):
    who: str
    edges: dict[Skill, int]


@frozen
class DamageNoted(Event):
    agent: str
    damage: int


# Play


@frozen
class Cast:
    """Which scene, and who is in it at the time, so that each event can be told by itself."""

    id: str
    target: str
    party: tuple[str, ...]


@frozen
class InScene(Event):
    scene: Cast

    @property
    def subject(self) -> str:
        """What a ruling puts in doubt by changing this: the rest of the scene."""
        return self.scene.id


@frozen
class Step(InScene):
    """Something that the party sees happen, and that may call for rolls."""


@frozen
class SceneBegan(InScene):
    number: int
    zones: tuple[str | None, ...]
    stand_ins: dict[str, str]


@frozen
class ZoneDescribed(InScene):
    zone: int
    challenge: str | None
    obscurity: Obscurity


@frozen
class ZoneEntered(Step):
    zone: int
    name: str | None


@frozen
class ChallengeOvercome(InScene):
    zone: int
    how: str | None


@frozen
class PartyHid(InScene):
    how: str
    obscurity: Obscurity


@frozen
class RerollBought(Step):
    skill: Skill
    complication: str


@frozen
class WatcherPosted(InScene):
    watcher: str
    zone: int
    activity: Activity


@frozen
class WatcherSeen(InScene):
    watcher: str
    zone: int


@frozen
class WatcherLeft(InScene):
    watcher: str


@frozen
class WatchFoiled(InScene):
    """Complete obscurity fails a watcher's roll without a die."""

    watcher: str


@frozen
class FailsafeSpent(InScene):
    watcher: str
    detection: str
    narration: str


@frozen
class HuntBegan(InScene):
    pass


@frozen
class HuntPressed(Step):
    pass


@frozen
class Questioned(Step):
    watcher: str
    zone: int


@frozen
class Ambushed(Step):
    agent: str
    watchers: dict[str, int]  # each with their zone


@frozen
class BodyFound(InScene):
    watcher: str


@frozen
class SceneEnded(InScene):
    ending: Ending


# Rolls


@frozen
class Roller:
    who: str
    name: str  # to tell one member's dice from another's
    level: int  # of advantage, or of disadvantage if negative
    reasons: tuple[tuple[str, int], ...]  # before any limit


@frozen
class Throw:
    """What the dice of any scene roll need."""

    skill: Skill
    rollers: tuple[Roller, ...]
    thresholds: tuple[int, ...]
    needs: Grade | None  # None for a grade that is to stand
    entered: bool  # whether the table gave grades in place of dice
    shift: int = 0  # grades that a ruling adds


@frozen
class ScenePlan(Plan):
    scene: Cast
    step: int
    throw: Throw


@frozen
class StandingPlanned(ScenePlan):
    """Stealth or Pretend."""


@frozen
class WatchPlanned(ScenePlan):
    """Perception against Stealth, or Spine against Pretend."""

    target: str
    zone: int


@frozen
class TrackingPlanned(ScenePlan):
    target: str
    toward: int


@frozen
class Blow:
    lethal: bool
    base_damage: int | None
    fells: bool


@frozen
class AttackPlanned(ScenePlan):
    """The agent's attack, or the watcher's save against it."""

    agent: str
    target: str
    zone: int
    blow: Blow


@frozen
class StashPlanned(ScenePlan):
    target: str


@frozen
class Graded(Result):
    grade: Grade
    each: tuple[Grade, ...]


# Consequences


@frozen
class GradeStood(InScene, Consequence):
    skill: Skill
    grade: Grade


@frozen
class Detected(InScene, Consequence):
    watcher: str
    zone: int
    step: int
    unmasked: bool = False


@frozen
class HunterClosed(InScene, Consequence):
    watcher: str
    zone: int
    step: int


@frozen
class Struck(InScene, Consequence):
    watcher: str
    damage: int | None


@frozen
class BodyStashed(InScene, Consequence):
    watcher: str


TYPES: dict[str, type[Event]] = {
    "scenes.thresholds-set": ThresholdsSet,
    "scenes.edges-set": EdgesSet,
    "scenes.damage-noted": DamageNoted,
    "scenes.scene-began": SceneBegan,
    "scenes.zone-described": ZoneDescribed,
    "scenes.zone-entered": ZoneEntered,
    "scenes.challenge-overcome": ChallengeOvercome,
    "scenes.party-hid": PartyHid,
    "scenes.reroll-bought": RerollBought,
    "scenes.watcher-posted": WatcherPosted,
    "scenes.watcher-seen": WatcherSeen,
    "scenes.watcher-left": WatcherLeft,
    "scenes.watch-foiled": WatchFoiled,
    "scenes.failsafe-spent": FailsafeSpent,
    "scenes.hunt-began": HuntBegan,
    "scenes.hunt-pressed": HuntPressed,
    "scenes.questioned": Questioned,
    "scenes.ambushed": Ambushed,
    "scenes.body-found": BodyFound,
    "scenes.scene-ended": SceneEnded,
    "scenes.standing-planned": StandingPlanned,
    "scenes.watch-planned": WatchPlanned,
    "scenes.tracking-planned": TrackingPlanned,
    "scenes.attack-planned": AttackPlanned,
    "scenes.stash-planned": StashPlanned,
    "scenes.graded": Graded,
    "scenes.grade-stood": GradeStood,
    "scenes.detected": Detected,
    "scenes.hunter-closed": HunterClosed,
    "scenes.struck": Struck,
    "scenes.body-stashed": BodyStashed,
}
