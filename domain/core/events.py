"""The events that every rule system shares. Entities are named by id throughout."""

from enum import StrEnum

from attrs import frozen

from spyledger.domain.core.facts import Consequence, Event
from spyledger.domain.core.sheet import SheetChange
from spyledger.domain.core.state import Cover, Imported, Kind, Profile, SlippedCover, TargetStatus
from spyledger.domain.core.traits import Trait

FORMAT = 1
DICE_SCHEME = 1


# Setting up


@frozen
class CampaignStarted(Event):
    name: str
    week: int
    month_weeks: int
    slipped_cover: SlippedCover
    seeded: bool
    format: int = FORMAT
    dice_scheme: int = DICE_SCHEME


@frozen
class MasterKeyMade(Event):
    key: str


@frozen
class Named(Event):
    """Something is created, or named to the players for the first time."""

    id: str
    kind: Kind
    name: str


@frozen
class Renamed(Named):
    formerly: str


@frozen
class FactionDescribed(Event):
    faction: str
    players: bool
    pb: int


@frozen
class PurseOpened(Event):
    faction: str
    gold: int


@frozen
class GoldMoved(Event):
    faction: str
    amount: int  # negative when spent
    reason: str | None


@frozen
class AgentEnlisted(Event):
    agent: str
    faction: str


@frozen
class SheetEdited(Event):
    agent: str
    change: SheetChange


@frozen
class TargetDescribed(Event):
    target: str
    profile: Profile | None  # None when it passes out of the players' hands


@frozen
class SheetImported(Event):
    """Changes no number by itself: a `SheetEdited` or `TargetDescribed` before it does."""

    entity: str
    imported: Imported


@frozen
class Noted(Event):
    text: str


# The week


@frozen
class Salted(Event):
    """Moves the secret chain's head, so that an idle week looks like a busy one."""

    nonce: str


@frozen
class WeekSealed(Event):
    witnesses: tuple[str, ...]
    rolls: dict[str, str]
    anchor: str


@frozen
class SecretsSealed(Event):
    """Commitments to the rolls that players could not predict."""

    rolls: dict[str, str]


@frozen
class WordsGiven(Event):
    words: dict[str, str]


@frozen
class WeekEnded(Event):
    week: int
    anchor: str


# A roll: its plan, its key, its dice, and its result. The roll's id is the cause of each.


class Source(StrEnum):
    KEYED = "keyed"
    TABLE = "table"


@frozen
class Plan(Event):
    """A roll reduced to data, before any die. Each rule system adds what its resolver needs."""

    roll: str
    agent: str | None
    target: str | None


@frozen
class RollKeyed(Event):
    attempt: int
    key: str
    source: Source
    resolver: int


@frozen
class DiceRolled(Event):
    purpose: str
    sides: int
    faces: tuple[int, ...]
    attempt: int
    source: Source


@frozen
class ChoiceMade(Event):
    """At the table, a player took another option than the one that the rules would."""

    purpose: str
    option: str


@frozen
class Result(Event):
    """What the dice came to. Each rule system adds its arithmetic."""

    outcome: str


@frozen
class RollSkipped(Event):
    agent: str | None
    reason: str


# Consequences


@frozen
class SuspicionDrawn(Consequence):
    agent: str
    target: str
    blamed: str | None = None  # a real creature who takes it in the agent's place


@frozen
class SuspicionSet(Event):
    agent: str
    target: str
    level: int


@frozen
class WindowOpened(Consequence):
    agent: str
    target: str
    operation: str
    approach: str
    week: int


@frozen
class CoverBegan(Consequence):
    agent: str
    cover: Cover


class Ending(StrEnum):
    LEFT = "left"
    SLIPPED = "slipped"
    BLOWN = "blown"


@frozen
class CoverEnded(Consequence):
    agent: str
    target: str
    how: Ending


@frozen
class AgentCaptured(Consequence):
    agent: str
    target: str


@frozen
class CaptiveTreated(Consequence):
    agent: str
    treatment: str


class Release(StrEnum):
    FREED = "freed"
    RANSOMED = "ransomed"
    RESCUED = "rescued"


@frozen
class AgentFreed(Consequence):
    agent: str
    how: Release
    by: str | None = None


@frozen
class AgentDied(Consequence):
    agent: str


@frozen
class TraitLost(Consequence):
    agent: str
    trait: Trait


@frozen
class TargetStatusChanged(Consequence):
    target: str
    status: TargetStatus
    by: str | None = None


class Outcome(StrEnum):
    SUCCESS = "success"
    FAILURE = "failure"
    CAPTURED = "captured"


@frozen
class StoodIn(Consequence):
    """A scene or check took the place of the agent's declared action."""

    agent: str
    outcome: Outcome


# Disputes


@frozen
class Disputed(Event):
    by: str
    reason: str


class Verdict(StrEnum):
    UPHOLD = "uphold"
    REROLL = "reroll"
    SUCCESS = "success"
    FAILURE = "failure"
    CAPTURED = "captured"
    AMEND = "amend"


@frozen
class Ruled(Event):
    verdict: Verdict
    reason: str
    bonus: int | None = None
    dc: int | None = None


@frozen
class Undone(Event):
    command: str
    reason: str


@frozen
class Voided(Event):
    """Takes earlier events of its own audience out of force, by first and last number."""

    spans: tuple[tuple[int, int], ...]


@frozen
class WordsKept(Event):
    """An undone week keeps its words, so that advancing it again gives the same dice."""

    week: int
    words: dict[str, str]


@frozen
class Revealed(Event):
    """Copies of secret events follow: of the roll that is its cause, or else of all."""


TYPES: dict[str, type[Event]] = {
    "core.campaign-started": CampaignStarted,
    "core.master-key-made": MasterKeyMade,
    "core.named": Named,
    "core.renamed": Renamed,
    "core.faction-described": FactionDescribed,
    "core.purse-opened": PurseOpened,
    "core.gold-moved": GoldMoved,
    "core.agent-enlisted": AgentEnlisted,
    "core.sheet-edited": SheetEdited,
    "core.target-described": TargetDescribed,
    "core.sheet-imported": SheetImported,
    "core.noted": Noted,
    "core.salted": Salted,
    "core.week-sealed": WeekSealed,
    "core.secrets-sealed": SecretsSealed,
    "core.words-given": WordsGiven,
    "core.week-ended": WeekEnded,
    "core.roll-keyed": RollKeyed,
    "core.dice-rolled": DiceRolled,
    "core.choice-made": ChoiceMade,
    "core.roll-skipped": RollSkipped,
    "core.suspicion-drawn": SuspicionDrawn,
    "core.suspicion-set": SuspicionSet,
    "core.window-opened": WindowOpened,
    "core.cover-began": CoverBegan,
    "core.cover-ended": CoverEnded,
    "core.agent-captured": AgentCaptured,
    "core.captive-treated": CaptiveTreated,
    "core.agent-freed": AgentFreed,
    "core.agent-died": AgentDied,
    "core.trait-lost": TraitLost,
    "core.target-status-changed": TargetStatusChanged,
    "core.stood-in": StoodIn,
    "core.disputed": Disputed,
    "core.ruled": Ruled,
    "core.undone": Undone,
    "core.voided": Voided,
    "core.words-kept": WordsKept,
    "core.revealed": Revealed,
}
