"""A character's JSON from D&D Beyond."""

import re

from spyledger.cli.readers.sheets import beyond_custom as custom
from spyledger.cli.readers.sheets import things
from spyledger.cli.readers.sheets.beyond_sources import GROUPS, Grant, Sources
from spyledger.cli.readers.sheets.document import Node
from spyledger.cli.readers.sheets.findings import Findings, labels
from spyledger.cli.readers.sheets.things import Sort
from spyledger.domain.core.importing import Reading
from spyledger.domain.core.sheet import Training, ability_modifier
from spyledger.domain.core.skills import TOOLS, Ability, Skill
from spyledger.domain.core.traits import Trait

TOOL = "D&D Beyond"

USUAL_MAXIMUM = 20
TRAININGS = {
    "half-proficiency": Training.HALF,
    "half-proficiency-round-up": Training.HALF_UP,
    "proficiency": Training.PROFICIENT,
    "expertise": Training.EXPERTISE,
    "twice-proficiency": Training.EXPERTISE,
}
PROFICIENCY_BONUS = 1  # among a modifier's `bonusTypes`


def read(character: Node) -> Reading:
    found = Findings()
    found.level(sum(each["level"].whole or 0 for each in character["classes"]))
    sources = Sources(character, found.rank.level or 1)
    grants = list(sources.grants())
    custom.swap_abilities(found, character)
    for id, ability in custom.ABILITIES.items():
        found.score(ability, _score(found, character, grants, id, ability))
    reach = _reach(found)
    for grant in grants:
        if skills := reach.get(grant.subtype.removeprefix("passive-")):
            _on_checks(found, grant, skills)
    _named_things(found, sources)
    _speeds(found, character, grants)
    custom.customise(found, character, _tool_names(sources, grants))
    return found.reading(TOOL, character["id"].text, character["name"].text)


def _score(
    found: Findings, character: Node, grants: list[Grant], id: int, ability: Ability
) -> int | None:
    base, extra, override = (
        next((each["value"].whole for each in character[name] if each["id"].whole == id), None)
        for name in ("stats", "bonusStats", "overrideStats")
    )
    if override or base is None:
        return override or None
    raised, least, most = base, 0, USUAL_MAXIMUM + _higher_maximum(grants, id)
    for grant in grants:
        if grant.subtype != f"{ability.label.lower()}-score":
            continue
        if grant.idle:
            found.skip(f"{grant.source.name}, on {ability.label}", grant.idle, found.by(ability))
        elif grant.value is None or grant.type not in ("bonus", "set"):
            text = f"A change from {grant.source.name} is left out of {ability.label}."
            found.doubt_score(ability, text)
        elif grant.type == "set":
            least = max(least, grant.value)
        else:
            raised += grant.value
            if cap := re.search(r"maximum (?:is now|of) (\d\d)", grant.restriction.lower()):
                most = max(most, int(cap[1]))
    return max(min(raised, max(most, base)) + (extra or 0), least)


def _higher_maximum(grants: list[Grant], id: int) -> int:
    raising = (each for each in grants if each.subtype == "ability-score-maximum" and not each.idle)
    return sum(each.value or 0 for each in raising if each.node["statId"].whole == id)


def _reach(found: Findings) -> dict[str, tuple[Skill, ...]]:
    """The skills and tools that a modifier bears on, by its subtype."""
    reach: dict[str, tuple[Skill, ...]] = {skill.value: (skill,) for skill in Skill}
    reach |= {f"{ability.label.lower()}-ability-checks": found.by(ability) for ability in Ability}
    skills = tuple(skill for skill in Skill if skill not in TOOLS)
    return reach | {"ability-checks": tuple(Skill), "skill-checks": skills}


def _on_checks(found: Findings, grant: Grant, skills: tuple[Skill, ...]) -> None:
    source, passive = grant.source.name, grant.subtype.startswith("passive-")
    if things.named(source) is Trait.JACK_OF_ALL_TRADES:
        return  # the domain knows what it adds
    if grant.type in ("advantage", "disadvantage"):
        if not (grant.idle or grant.restriction):
            found.edge(skills, source, advantage=grant.type == "advantage")
    elif grant.idle:
        found.skip(f"{source}, on {labels(skills)}", grant.idle, skills)
    elif grant.restriction:
        found.doubt(skills, f"What {source} gives ({grant.restriction})", passive)
    elif grant.type in TRAININGS:
        found.train(skills, TRAININGS[grant.type])
    elif grant.type == "bonus" and (amount := _amount(found, grant)) is not None:
        found.add(skills, amount, source, passive)
    else:
        dice = grant.node["dice.diceString"].label
        found.doubt(skills, f'"{dice}" from {source}' if dice else f"What {source} gives", passive)


def _amount(found: Findings, grant: Grant) -> int | None:
    if grant.node["dice.diceCount"].whole or grant.node["dice.diceString"].text:
        return None
    parts = [] if grant.value is None else [grant.value]
    if ability := custom.ABILITIES.get(grant.node["statId"].whole or 0):
        parts.append(ability_modifier(found.scores[ability]))
    for kind in grant.node["bonusTypes"]:
        if kind.whole != PROFICIENCY_BONUS:
            return None
        parts.append(found.rank.pb)
    return sum(parts) if parts else None


def _named_things(found: Findings, sources: Sources) -> None:
    for source in sources.all:
        if source.revised and things.named(source.name) is Trait.JACK_OF_ALL_TRADES:
            found.have(Trait.JACK_OF_ALL_TRADES_2024, source.idle)
        else:
            found.see(source.sort, source.name, source.idle)
        if source.name == "Tool Expertise" and not source.idle:
            trained = [tool for tool in TOOLS if found.training.get(tool) is Training.PROFICIENT]
            found.train(trained, Training.EXPERTISE)
    for book in sources.character["classSpells"]:
        for spell in book["spells"]:
            found.see(Sort.SPELL, spell["definition.name"].label)
    for group in GROUPS:
        for spell in sources.character["spells"][group]:
            source = sources.of(group, spell)
            unless = f"cast from {source.name}" if group == "item" else source.idle
            found.see(Sort.SPELL, spell["definition.name"].label, unless)


def _speeds(found: Findings, character: Node, grants: list[Grant]) -> None:
    for way, speed in things.SPEEDS.items():
        if character["race.weightSpeeds.normal"][way].number:
            found.have(speed)
        for grant in grants:
            # A speed with no value is equal to walking.
            if (
                grant.type == "set"
                and grant.subtype.endswith(f"speed-{way}ing")
                and grant.value != 0
            ):
                lasting = re.search(r"armor|higher|equal|^$", grant.restriction.lower())
                unless = grant.idle or (None if lasting else grant.restriction)
                found.have(speed, unless and f"from {grant.source.name}, {unless}")


def _tool_names(sources: Sources, grants: list[Grant]) -> dict[str, str]:
    carried = {each.id: each.name for each in sources.all if each.type == custom.A_TOOL}
    taught = (each for each in grants if each.node["entityTypeId"].text == custom.A_TOOL)
    return carried | {each.node["entityId"].text: each.subtype for each in taught}
