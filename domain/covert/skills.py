"""From abilities and ranks to scores, resistance and rank benefits."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from spyledger.domain.core.sheet import Modifier
from spyledger.domain.core.skills import Ability as SheetAbility
from spyledger.domain.core.state import Agent, State, Target
from spyledger.domain.covert.state import Covert


class Ability(StrEnum):
    DEXTERITY = "dexterity"
    WILL = "will"


class Broad(StrEnum):
    COVERT_OPS = "covert-ops"
    AWARENESS = "awareness"
    INVESTIGATE = "investigate"


class Specialty(StrEnum):
    CONCEAL = "conceal"
    DISGUISE = "disguise"
    PICKPOCKET = "pickpocket"
    STEALTH = "stealth"
    INTUITION = "intuition"
    PERCEPTION = "perception"
    SEARCH = "search"


BROAD = {
    Specialty.CONCEAL: Broad.COVERT_OPS,
    Specialty.DISGUISE: Broad.COVERT_OPS,
    Specialty.PICKPOCKET: Broad.COVERT_OPS,
    Specialty.STEALTH: Broad.COVERT_OPS,
    Specialty.INTUITION: Broad.AWARENESS,
    Specialty.PERCEPTION: Broad.AWARENESS,
    Specialty.SEARCH: Broad.INVESTIGATE,
}
ABILITY = {
    Broad.COVERT_OPS: Ability.DEXTERITY,
    Broad.AWARENESS: Ability.WILL,
    Broad.INVESTIGATE: Ability.WILL,
}
ON_THE_SHEET = {Ability.DEXTERITY: SheetAbility.DEXTERITY, Ability.WILL: SheetAbility.WISDOM}
USUAL_SCORE = 10
HIGHEST_RANK = 12

# Each of these tables gives the steps that apply from an ability score or a rank upward.
RESISTANCE = {1: -2, 5: -1, 7: 0, 11: 1, 13: 2, 15: 3, 17: 4, 19: 5}
IMPROVED = {4: -1, 8: -2, 12: -3}
IT_TAKES_ONE = {3: 1, 6: 2, 9: 3, 12: 4}
SNEAK_ATTACK = {3: -2}

IMPROVABLE = (Specialty.DISGUISE, Specialty.STEALTH)


class Rating(NamedTuple):
    score: int
    basis: str
    modifiers: tuple[Modifier, ...] = ()


class Numbers(NamedTuple):
    """One agent's or target's abilities, broad skills and ranks."""

    known: Mapping[str, int]

    def rank(self, skill: Specialty) -> int:
        return self.known.get(skill, 0)

    def ability(self, ability: Ability) -> int:
        return self.known.get(ability, USUAL_SCORE)

    def has(self, broad: Broad) -> bool:
        """A rank in a specialty cannot be had without its broad skill."""
        return bool(self.known.get(broad)) or any(self.rank(s) for s in BROAD if BROAD[s] is broad)

    def rating(self, skill: Specialty) -> Rating:
        ability = ABILITY[BROAD[skill]]
        score, rank = self.ability(ability), self.rank(skill)
        named = f"{ability.title()} {score}"
        if rank:
            return Rating(score + rank, f"{named} + rank {rank}", self._improvement(skill))
        if self.has(BROAD[skill]):
            return Rating(score, named, (Modifier(1, "broad skill"),))
        return Rating(score // 2, f"half of {named}", (Modifier(1, "untrained"),))

    def resistance(self) -> Modifier:
        will = self.ability(Ability.WILL)
        return Modifier(_reached(RESISTANCE, will), f"Will {will}")

    def against_pickpockets(self) -> tuple[Modifier, ...]:
        wise = _reached(IT_TAKES_ONE, self.rank(Specialty.PICKPOCKET))
        return self.resistance(), *counting(Modifier(wise, "It Takes One to Know One"))

    def sneak_attack(self) -> int:
        return _reached(SNEAK_ATTACK, self.rank(Specialty.STEALTH))

    def _improvement(self, skill: Specialty) -> tuple[Modifier, ...]:
        steps = _reached(IMPROVED, self.rank(skill)) if skill in IMPROVABLE else 0
        return counting(Modifier(steps, f"Improved {skill.title()}"))


def numbers_of(state: State, who: Agent | Target) -> Numbers:
    """An agent who was given no ability score has the one on their sheet."""
    given = state.of(Covert).numbers.get(who.id, {})
    if isinstance(who, Target):
        return Numbers(given)
    return Numbers({ours: who.sheet.score(theirs) for ours, theirs in ON_THE_SHEET.items()} | given)


def counting(*modifiers: Modifier) -> tuple[Modifier, ...]:
    return tuple(each for each in modifiers if each.amount)


def steps_in(modifiers: tuple[Modifier, ...]) -> int:
    return sum(each.amount for each in modifiers)


def _reached(table: Mapping[int, int], level: int) -> int:
    """Only the highest row counts."""
    return next((steps for least, steps in reversed(list(table.items())) if level >= least), 0)
