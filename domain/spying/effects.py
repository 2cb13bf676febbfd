"""What each feature, feat, background, spell and item does: the book's list as one table."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import NamedTuple

from spyledger.domain.core.skills import Skill
from spyledger.domain.core.traits import Trait
from spyledger.domain.spying.actions import COVER_CHECKS, POOLS, Approach, Operation
from spyledger.domain.spying.state import Order

When = Callable[[Order], bool]


class Does(StrEnum):
    ADVANTAGE = "advantage"
    BONUS = "a bonus"
    TWICE = "a second d12"
    SUCCEEDS = "automatic success"
    SOFTENS = "no capture"
    PROFICIENCY = "proficiency"
    FLOOR = "a d20 of at least 10 where proficient"
    SECOND_ACTION = "an acquisition beside another operation"
    SHIFTS_BLAME = "suspicion on the real creature"
    FREE_PLACEMENT = "placement at no cost"
    NOTHING_WRITTEN = "nothing on paper"
    CIPHER = "papers in cipher"
    SAFE_HANDOFF = "a handoff that cannot be lost"
    FAMILIAR = "checks through a familiar"
    DEADLIER = "a higher level for assassinations"


OFF_THE_DICE = frozenset(
    {
        Does.SECOND_ACTION,
        Does.SHIFTS_BLAME,
        Does.FREE_PLACEMENT,
        Does.NOTHING_WRITTEN,
        Does.CIPHER,
        Does.SAFE_HANDOFF,
        Does.FAMILIAR,
        Does.DEADLIER,
    }
)


class Effect(NamedTuple):
    does: Does
    on: tuple[Skill, ...] = ()  # empty for every skill
    when: When | None = None
    amount: int = 0


def during(*these: Operation | Approach) -> When:
    return lambda order: order.operation in these or order.approach in these


def in_pool(*skills: Skill) -> When:
    return lambda order: any(skill in POOLS[order.operation, order.approach] for skill in skills)


def advantage(*on: Skill, when: When | None = None) -> Effect:
    return Effect(Does.ADVANTAGE, on, when)


def twice(when: When) -> Effect:
    return Effect(Does.TWICE, when=when)


def cover_succeeds(on: Skill) -> Effect:
    return Effect(Does.SUCCEEDS, (on,), during(*COVER_CHECKS))


def disguise(*approaches: Approach) -> Effect:
    return Effect(Does.PROFICIENCY, (Skill.DISGUISE_KIT,), during(*approaches))


_COVERS = (Approach.DEEP_COVER, Approach.SHALLOW_COVER)
_UNSEEN = [
    Effect(Does.BONUS, (Skill.STEALTH,), amount=10),
    Effect(Does.SOFTENS),
    twice(in_pool(Skill.STEALTH)),
]

EFFECTS: dict[Trait, list[Effect]] = {
    # Features
    Trait.EAR_FOR_DECEIT: [twice(in_pool(Skill.INSIGHT))],
    Trait.ELEGANT_MANEUVER: [advantage(Skill.ACROBATICS)],
    Trait.EYE_FOR_DETAIL: [twice(in_pool(Skill.PERCEPTION, Skill.INVESTIGATION))],
    Trait.FAST_HANDS: [Effect(Does.SECOND_ACTION)],
    Trait.IMPOSTOR: [cover_succeeds(Skill.DISGUISE_KIT), Effect(Does.SHIFTS_BLAME)],
    Trait.INFILTRATION_EXPERTISE: [cover_succeeds(Skill.FORGERY_KIT)],
    Trait.INSIGHTFUL_MANIPULATOR: [advantage(Skill.INSIGHT, Skill.DECEPTION)],
    Trait.MAGE_HAND_LEGERDEMAIN: [advantage(Skill.SLEIGHT_OF_HAND)],
    Trait.MASTER_OF_INTRIGUE: [advantage(Skill.DISGUISE_KIT, Skill.FORGERY_KIT)],
    Trait.STEADY_EYE: [advantage(Skill.PERCEPTION, Skill.INVESTIGATION)],
    Trait.SUPREME_SNEAK: [advantage(Skill.STEALTH)],
    Trait.RELIABLE_TALENT: [Effect(Does.FLOOR)],
    Trait.JACK_OF_ALL_TRADES: [],  # part of the sheet's own bonuses
    Trait.JACK_OF_ALL_TRADES_2024: [],
    # Movement
    Trait.CLIMB_SPEED: [advantage(Skill.ACROBATICS)],
    Trait.FLY_SPEED: [advantage(Skill.ACROBATICS)],
    # Feats
    Trait.ACTOR: [advantage(Skill.DECEPTION, when=during(*_COVERS))],
    Trait.KEEN_MIND: [Effect(Does.NOTHING_WRITTEN)],
    Trait.LINGUIST: [Effect(Does.CIPHER)],
    Trait.OBSERVANT: [twice(during(Operation.SURVEILLANCE))],
    Trait.SKULKER: [twice(during(Approach.COVERT_ENTRY))],
    # Backgrounds
    Trait.CHARLATAN: [Effect(Does.FREE_PLACEMENT), cover_succeeds(Skill.FORGERY_KIT)],
    Trait.SPY: [Effect(Does.SAFE_HANDOFF)],
    # Spells
    Trait.ALTER_SELF: [disguise(Approach.SHALLOW_COVER), advantage(Skill.DISGUISE_KIT)],
    Trait.ETHEREALNESS: [Effect(Does.BONUS, amount=10)],
    Trait.DIMENSION_DOOR: [advantage(when=during(Operation.ACQUISITION))],
    Trait.TELEPORT: [advantage(when=during(Operation.ACQUISITION))],
    Trait.DISGUISE_SELF: [disguise(Approach.SHALLOW_COVER)],
    Trait.FIND_FAMILIAR: [
        Effect(Does.FAMILIAR),
        advantage(Skill.STEALTH, when=lambda order: order.familiar is not None),
    ],
    Trait.INVISIBILITY: [advantage(Skill.STEALTH), Effect(Does.SOFTENS)],
    Trait.MISTY_STEP: [twice(during(Operation.ACQUISITION))],
    Trait.MODIFY_MEMORY: [Effect(Does.SOFTENS)],
    Trait.PASS_WITHOUT_TRACE: [advantage(Skill.STEALTH)],
    Trait.SUGGESTION: [twice(in_pool(Skill.PERSUASION, Skill.DECEPTION))],
    # Items
    Trait.BOOTS_OF_ELVENKIND: [advantage(Skill.STEALTH)],
    Trait.CLOAK_OF_ELVENKIND: [advantage(Skill.STEALTH)],
    Trait.CLOAK_OF_INVISIBILITY: _UNSEEN,
    Trait.RING_OF_INVISIBILITY: _UNSEEN,
    Trait.HAT_OF_DISGUISE: [disguise(*_COVERS)],
    Trait.POISONERS_KIT: [Effect(Does.DEADLIER, amount=2)],
}


class Kit:
    """The effects that an agent brings to one order."""

    def __init__(self, has: Iterable[Trait], order: Order) -> None:
        traits = [t for t in dict.fromkeys((*has, *order.using)) if t not in order.without]
        if Trait.CLOAK_OF_INVISIBILITY in traits and Trait.RING_OF_INVISIBILITY in traits:
            traits.remove(Trait.RING_OF_INVISIBILITY)  # one line of the book, so they count once
        self.traits = tuple(traits)
        self._effects = [
            (trait, effect)
            for trait in traits
            for effect in EFFECTS[trait]
            if effect.when is None or effect.when(order)
        ]

    def giving(self, does: Does, skill: Skill | None = None) -> dict[Trait, int]:
        """Each thing that has this effect, with its amount."""
        return {
            trait: effect.amount
            for trait, effect in self._effects
            if effect.does is does and (not effect.on or skill in effect.on)
        }

    def source(self, does: Does, skill: Skill | None = None) -> Trait | None:
        return next(iter(self.giving(does, skill)), None)
