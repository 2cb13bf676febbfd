"""What a player has set by hand on a D&D Beyond sheet. It wins over all that is derived."""

from spyledger.cli.readers.sheets.document import Node
from spyledger.cli.readers.sheets.findings import THE_SHEET, Findings
from spyledger.domain.core.names import key
from spyledger.domain.core.sheet import Training
from spyledger.domain.core.skills import TOOLS, Ability, Skill
from spyledger.domain.core.traits import Trait

ABILITIES = dict(enumerate(Ability, 1))
SKILLS = {
    "3": Skill.ACROBATICS,
    "4": Skill.SLEIGHT_OF_HAND,
    "5": Skill.STEALTH,
    "8": Skill.INVESTIGATION,
    "12": Skill.INSIGHT,
    "14": Skill.PERCEPTION,
    "16": Skill.DECEPTION,
    "19": Skill.PERSUASION,
}
TRAININGS = {1: Training.NONE, 2: Training.HALF, 3: Training.PROFICIENT, 4: Training.EXPERTISE}
PASSIVES = {5: Skill.PERCEPTION, 6: Skill.INVESTIGATION, 7: Skill.INSIGHT}
SPEEDS = {3: Trait.CLIMB_SPEED, 4: Trait.FLY_SPEED}

# The kinds of `characterValues`, and the types of thing that they are about.
TOTAL, MISC_BONUS, MAGIC_BONUS, TRAINING, ABILITY, TOOL_TRAINING = 23, 24, 25, 26, 27, 34
A_SKILL, A_TOOL = "1958004211", "2103445194"
THIEVES_TOOLS = "126"

_TOOLS = {key(tool): tool for tool in TOOLS}


def swap_abilities(found: Findings, character: Node) -> None:
    """Comes first, since a bonus to one ability's checks follows the swap."""
    for entry in character["characterValues"]:
        if (skill := _skill(entry)) and entry["typeId"].whole == ABILITY and entry["value"]:
            if (ability := ABILITIES.get(entry["value"].whole or 0)) is None:
                raise entry["value"].wrong("an ability from 1 to 6")
            found.swapped[skill] = ability


def customise(found: Findings, character: Node, tool_names: dict[str, str]) -> None:
    """`tool_names` holds the tools that the file names anywhere, by id."""
    for entry in character["characterValues"]:
        kind, value = entry["typeId"].whole or 0, entry["value"]
        if kind in PASSIVES and value.whole is not None:
            found.passive_stated[PASSIVES[kind]] = value.whole
        elif kind == TOOL_TRAINING:
            _tool(found, entry, tool_names)
        elif skill := _skill(entry):
            _adjust(found, skill, kind, value)
    for entry in character["customProficiencies"]:
        if tool := _TOOLS.get(key(entry["name"].label)):
            level = entry["proficiencyLevel"]
            found.train([tool], _training(level) if level.text else Training.PROFICIENT)
            _adjust(found, tool, TOTAL, entry["override"])
            _adjust(found, tool, MISC_BONUS, entry["miscBonus"])
            _adjust(found, tool, MAGIC_BONUS, entry["magicBonus"])
    for entry in character["customSpeeds"]:
        if (speed := SPEEDS.get(entry["movementId"].whole or 0)) and entry["distance"].text:
            found.has.discard(speed)
            found.have(speed, None if entry["distance"].number else "set to 0 by hand")


def _skill(entry: Node) -> Skill | None:
    return SKILLS.get(entry["valueId"].text) if entry["valueTypeId"].text == A_SKILL else None


def _adjust(found: Findings, skill: Skill, kind: int, value: Node) -> None:
    if kind not in (TOTAL, MISC_BONUS, MAGIC_BONUS, TRAINING) or (number := value.whole) is None:
        return
    if kind == TOTAL:
        found.state(skill, number)
    elif kind == TRAINING:
        found.training[skill] = _training(value)
    else:
        found.add([skill], number, THE_SHEET)


def _tool(found: Findings, entry: Node, tool_names: dict[str, str]) -> None:
    id = entry["valueId"].text
    name = Skill.THIEVES_TOOLS if id == THIEVES_TOOLS else tool_names.get(id)
    if name is None:
        text = "A tool proficiency was added by hand, and the file does not say which."
        found.doubt_edit(text, ("--proficient", "TOOL"))
    elif tool := _TOOLS.get(key(name)):
        _adjust(found, tool, TRAINING, entry["value"])


def _training(value: Node) -> Training:
    if (training := TRAININGS.get(value.whole or 0)) is None:
        raise value.wrong("a proficiency from 1 to 4")
    return training
