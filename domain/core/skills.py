"""The abilities, skills and tools that spying calls on."""

from enum import StrEnum

from spyledger.domain.core.names import choose, key


class Ability(StrEnum):
    STRENGTH = "str"
    DEXTERITY = "dex"
    CONSTITUTION = "con"
    INTELLIGENCE = "int"
    WISDOM = "wis"
    CHARISMA = "cha"

    @property
    def label(self) -> str:
        return self.name.title()


class Skill(StrEnum):
    ACROBATICS = "acrobatics"
    DECEPTION = "deception"
    INSIGHT = "insight"
    INVESTIGATION = "investigation"
    PERCEPTION = "perception"
    PERSUASION = "persuasion"
    SLEIGHT_OF_HAND = "sleight-of-hand"
    STEALTH = "stealth"
    DISGUISE_KIT = "disguise-kit"
    FORGERY_KIT = "forgery-kit"
    THIEVES_TOOLS = "thieves-tools"

    @property
    def label(self) -> str:
        return _LABELS.get(self) or self.replace("-", " ").title()


_LABELS = {Skill.SLEIGHT_OF_HAND: "Sleight of Hand", Skill.THIEVES_TOOLS: "Thieves' Tools"}

TOOLS = frozenset({Skill.DISGUISE_KIT, Skill.FORGERY_KIT, Skill.THIEVES_TOOLS})

# The passive scores that a character sheet prints.
PASSIVES = (Skill.PERCEPTION, Skill.INSIGHT, Skill.INVESTIGATION)

ABILITY = {
    Skill.ACROBATICS: Ability.DEXTERITY,
    Skill.DECEPTION: Ability.CHARISMA,
    Skill.INSIGHT: Ability.WISDOM,
    Skill.INVESTIGATION: Ability.INTELLIGENCE,
    Skill.PERCEPTION: Ability.WISDOM,
    Skill.PERSUASION: Ability.CHARISMA,
    Skill.SLEIGHT_OF_HAND: Ability.DEXTERITY,
    Skill.STEALTH: Ability.DEXTERITY,
    Skill.DISGUISE_KIT: Ability.CHARISMA,
    Skill.FORGERY_KIT: Ability.INTELLIGENCE,
    Skill.THIEVES_TOOLS: Ability.DEXTERITY,
}


# The rest of a sheet's skills, which people copy along with the others.
_UNUSED = (
    "Animal Handling",
    "Arcana",
    "Athletics",
    "History",
    "Intimidation",
    "Medicine",
    "Nature",
    "Performance",
    "Religion",
    "Survival",
)


def unused(typed: str) -> str | None:
    """The name of a skill that no spying calls on."""
    return next((name for name in _UNUSED if key(name) == key(typed)), None)


def skill(typed: str) -> Skill:
    return choose(Skill, "spying skill or tool", typed)


def ability(typed: str) -> Ability:
    return choose(Ability, "ability", typed, {each.label: each for each in Ability})
