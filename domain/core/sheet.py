"""An agent's sheet, and the arithmetic from scores to bonuses."""

from enum import StrEnum

from attrs import Factory, frozen

from spyledger.domain.core import limits
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.skills import ABILITY, TOOLS, Ability, Skill
from spyledger.domain.core.traits import Trait

FRACTIONAL_CRS = {"1/8": 0.125, "1/4": 0.25, "1/2": 0.5}


class Training(StrEnum):
    NONE = "none"
    HALF = "half proficiency"
    PROFICIENT = "proficiency"
    EXPERTISE = "expertise"


_HALVES = {Training.NONE: 0, Training.HALF: 1, Training.PROFICIENT: 2, Training.EXPERTISE: 4}


@frozen
class Modifier:
    amount: int
    source: str


@frozen
class Rank:
    """A level or a challenge rating: the rules use whichever a creature has."""

    level: int | None = None
    cr: str | None = None

    @property
    def value(self) -> float:
        if self.cr is None:
            return self.level or 0
        return FRACTIONAL_CRS.get(self.cr) or int(self.cr)

    @property
    def pb(self) -> int:
        return 2 + (max(int(self.value), 1) - 1) // 4

    def __str__(self) -> str:
        return f"level {self.level}" if self.cr is None else f"CR {self.cr}"


def rank(level: int | None, cr: str | None) -> Rank | None:
    """A rank as the user gave it, if they gave one."""
    if level is not None and cr is not None:
        raise Refusal("A creature has a level or a CR, not both.", "Give --level or --cr.")
    if level is not None:
        return Rank(level=limits.within("The level", level, 1, limits.LEVEL))
    if cr is None:
        return None
    spellings = {str(whole): str(whole) for whole in range(limits.LEVEL + 1)}
    for fraction, value in FRACTIONAL_CRS.items():
        spellings |= dict.fromkeys([fraction, str(value), str(value)[1:]], fraction)
    if cr.strip() not in spellings:
        raise Refusal(
            f'"{cr[:20]}" is not a challenge rating.',
            f"Give 0, 1/8, 1/4, 1/2 or a whole number up to {limits.LEVEL}.",
        )
    return Rank(cr=spellings[cr.strip()])


@frozen
class SheetChange:
    """Only what differs. A stated total of None goes back to being derived."""

    rank: Rank | None = None
    abilities: dict[Ability, int] = Factory(dict)
    training: dict[Skill, Training] = Factory(dict)
    stated: dict[Skill, int | None] = Factory(dict)
    gain: tuple[Trait, ...] = ()
    lose: tuple[Trait, ...] = ()


@frozen
class Sheet:
    rank: Rank = Rank(level=1)
    abilities: dict[Ability, int] = Factory(dict)
    training: dict[Skill, Training] = Factory(dict)
    stated: dict[Skill, int] = Factory(dict)
    has: tuple[Trait, ...] = ()

    @property
    def pb(self) -> int:
        return self.rank.pb

    def score(self, ability: Ability) -> int:
        return self.abilities.get(ability, 10)

    def changed(self, change: SheetChange) -> "Sheet":
        stated = {**self.stated, **change.stated}
        has = dict.fromkeys((*self.has, *change.gain))
        return Sheet(
            change.rank or self.rank,
            self.abilities | change.abilities,
            self.training | change.training,
            {skill: total for skill, total in stated.items() if total is not None},
            tuple(trait for trait in has if trait not in change.lose),
        )


def is_proficient(sheet: Sheet, skill: Skill) -> bool:
    return sheet.training.get(skill) in (Training.PROFICIENT, Training.EXPERTISE)


def training_bonus(sheet: Sheet, skill: Skill) -> Modifier:
    training = sheet.training.get(skill, Training.NONE)
    dabbles = Trait.JACK_OF_ALL_TRADES in sheet.has or (
        Trait.JACK_OF_ALL_TRADES_2024 in sheet.has and skill not in TOOLS
    )
    if training is Training.NONE and dabbles:
        return Modifier(sheet.pb // 2, Trait.JACK_OF_ALL_TRADES.value)
    return Modifier(sheet.pb * _HALVES[training] // 2, training.value)


def bonus_parts(sheet: Sheet, skill: Skill) -> tuple[Modifier, ...]:
    """Where a skill's bonus comes from."""
    if skill in sheet.stated:
        return (Modifier(sheet.stated[skill], "stated on the sheet"),)
    ability = ABILITY[skill]
    score = sheet.score(ability)
    natural = Modifier((score - 10) // 2, f"{ability.label} {score}")
    trained = training_bonus(sheet, skill)
    return (natural, trained) if trained.amount else (natural,)


def bonus(sheet: Sheet, skill: Skill) -> int:
    return sum(part.amount for part in bonus_parts(sheet, skill))
