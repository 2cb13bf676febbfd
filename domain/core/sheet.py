"""An agent's sheet, and the arithmetic from scores to bonuses."""

from enum import StrEnum

from attrs import Factory, frozen

from spyledger.domain.core import limits
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.skills import ABILITY, TOOLS, Ability, Skill
from spyledger.domain.core.traits import Trait

FRACTIONAL_CRS = {"1/8": 0.125, "1/4": 0.25, "1/2": 0.5}
PASSIVE_BASE = 10
PASSIVE_ADVANTAGE = 5


class Training(StrEnum):
    """From least to most."""

    NONE = "none"
    HALF = "half proficiency"
    HALF_UP = "half proficiency (rounded up)"
    PROFICIENT = "proficiency"
    EXPERTISE = "expertise"


def better(*trainings: Training) -> Training:
    return max(trainings, key=list(Training).index)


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
    extras: dict[Skill, tuple[Modifier, ...]] = Factory(dict)
    swapped: dict[Skill, Ability] = Factory(dict)


@frozen
class Sheet:
    rank: Rank = Rank(level=1)
    abilities: dict[Ability, int] = Factory(dict)
    training: dict[Skill, Training] = Factory(dict)
    stated: dict[Skill, int] = Factory(dict)
    has: tuple[Trait, ...] = ()
    extras: dict[Skill, tuple[Modifier, ...]] = Factory(dict)  # flat bonuses, as from a luckstone
    swapped: dict[Skill, Ability] = Factory(dict)  # where a skill goes by an unusual ability

    @property
    def pb(self) -> int:
        return self.rank.pb

    def score(self, ability: Ability) -> int:
        return self.abilities.get(ability, 10)

    def ability(self, skill: Skill) -> Ability:
        return self.swapped.get(skill, ABILITY[skill])

    def trained(self, skill: Skill) -> Training:
        return self.training.get(skill, Training.NONE)

    def changed(self, change: SheetChange) -> "Sheet":
        stated = {**self.stated, **change.stated}
        has = dict.fromkeys((*self.has, *change.gain))
        return Sheet(
            change.rank or self.rank,
            self.abilities | change.abilities,
            self.training | change.training,
            {skill: total for skill, total in stated.items() if total is not None},
            tuple(trait for trait in has if trait not in change.lose),
            {skill: flat for skill, flat in (self.extras | change.extras).items() if flat},
            self.swapped | change.swapped,
        )


def ability_modifier(score: int) -> int:
    return (score - 10) // 2


def is_proficient(sheet: Sheet, skill: Skill) -> bool:
    return sheet.training.get(skill) in (Training.PROFICIENT, Training.EXPERTISE)


def training_bonus(sheet: Sheet, skill: Skill) -> Modifier:
    training, pb = sheet.trained(skill), sheet.pb
    dabbles = Trait.JACK_OF_ALL_TRADES in sheet.has or (
        Trait.JACK_OF_ALL_TRADES_2024 in sheet.has and skill not in TOOLS
    )
    if training is Training.NONE and dabbles:
        return Modifier(pb // 2, Trait.JACK_OF_ALL_TRADES.value)
    amounts = {
        Training.NONE: 0,
        Training.HALF: pb // 2,
        Training.HALF_UP: (pb + 1) // 2,
        Training.PROFICIENT: pb,
        Training.EXPERTISE: 2 * pb,
    }
    return Modifier(amounts[training], training.value)


def bonus_parts(sheet: Sheet, skill: Skill) -> tuple[Modifier, ...]:
    """Where a skill's bonus comes from."""
    if skill in sheet.stated:
        return (Modifier(sheet.stated[skill], "stated on the sheet"),)
    ability = sheet.ability(skill)
    score = sheet.score(ability)
    natural = Modifier(ability_modifier(score), f"{ability.label} {score}")
    trained = training_bonus(sheet, skill)
    derived = (natural, trained) if trained.amount else (natural,)
    return derived + sheet.extras.get(skill, ())


def bonus(sheet: Sheet, skill: Skill) -> int:
    return sum(part.amount for part in bonus_parts(sheet, skill))


def passive_score(
    sheet: Sheet, skill: Skill, extra: int = 0, advantage: bool = False, disadvantage: bool = False
) -> int:
    """`extra` is what adds to the passive score alone, as the Observant feat of 2014 does."""
    edge = PASSIVE_ADVANTAGE * (advantage - disadvantage)
    return PASSIVE_BASE + bonus(sheet, skill) + extra + edge
