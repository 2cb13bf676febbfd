"""An actor exported from Foundry VTT's dnd5e system."""

from spyledger.cli.readers.sheets import things
from spyledger.cli.readers.sheets.document import REMEDY, Node
from spyledger.cli.readers.sheets.findings import Findings
from spyledger.cli.readers.sheets.formula import evaluate
from spyledger.cli.readers.sheets.foundry_effects import Item, owner, read_item, system_of
from spyledger.cli.readers.sheets.foundry_values import Values
from spyledger.cli.readers.sheets.things import Sort
from spyledger.domain.core.importing import Reading
from spyledger.domain.core.names import key
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.sheet import Training, ability_modifier, better, rank
from spyledger.domain.core.skills import TOOLS, Ability, Skill
from spyledger.domain.core.traits import Trait

TOOL = "Foundry VTT"

PLACES = {
    Skill.ACROBATICS: "skills.acr",
    Skill.DECEPTION: "skills.dec",
    Skill.INSIGHT: "skills.ins",
    Skill.INVESTIGATION: "skills.inv",
    Skill.PERCEPTION: "skills.prc",
    Skill.PERSUASION: "skills.per",
    Skill.SLEIGHT_OF_HAND: "skills.slt",
    Skill.STEALTH: "skills.ste",
    Skill.DISGUISE_KIT: "tools.disg",
    Skill.FORGERY_KIT: "tools.forg",
    Skill.THIEVES_TOOLS: "tools.thief",
}
TRAININGS = {0: Training.NONE, 0.5: Training.HALF, 1: Training.PROFICIENT, 2: Training.EXPERTISE}
OBSERVANT = 5
USUAL_SPEED = 30

_SKILLS = tuple(skill for skill in Skill if skill not in TOOLS)


def read(actor: Node) -> Reading:
    _check_kind(actor)
    found = Findings()
    items = [read_item(node) for node in actor["items"]]
    values = Values(actor, items, found)
    _rank(values, items)
    _scores(values)
    for skill in Skill:
        _training(values, skill)
    _bonuses(values)
    _named_things(values, items)
    _features(values, items)
    for item in items:
        _equipment(found, item)
    for way, trait in things.SPEEDS.items():
        _speed(values, items, way, trait)
    id = actor["_stats.exportSource.uuid"].text.removeprefix("Actor.") or actor["_id"].text
    return found.reading(TOOL, id, actor["name"].text)


def _check_kind(actor: Node) -> None:
    game = (actor["_stats.systemId"] or actor["flags.exportSource.system"]).label
    if game and game != "dnd5e":
        raise Refusal(f"This Foundry file is for the {game} system, not dnd5e.", REMEDY)
    if (kind := actor["type"].label.lower()) not in ("character", "npc"):
        raise Refusal(f'This Foundry file is of the type "{kind}", not character or npc.', REMEDY)
    if not system_of(actor)["abilities"]:
        raise Refusal("This Foundry actor has no dnd5e ability scores.", REMEDY)


def _rank(values: Values, items: list[Item]) -> None:
    found, cr = values.found, values.system["details.cr"].label
    classes = [item for item in items if item.type == "class"]
    levels = [item.system["levels"].whole or 0 for item in classes]
    level, npc = sum(levels), values.actor["type"].word == "npc"
    if not npc or (level and not cr):
        found.level(level)
    else:
        try:
            found.rank = rank(None, cr or "0") or found.rank
        except Refusal as refusal:
            raise values.system["details.cr"].wrong("a challenge rating") from refusal
        if not cr:
            found.doubt_rank("The sheet has no challenge rating, so 0 stands in.", "--cr", "N")
        elif level > found.rank.value:
            text = f"The sheet has both {found.rank} and level {level}. The CR is used."
            found.doubt_rank(text, "--level", str(level))
    values.known |= dict.fromkeys(("prof", "attributes.prof"), found.rank.pb)
    values.known |= {"details.level": level, "details.cr": found.rank.value}
    for item, own in zip(classes, levels, strict=True):
        values.known[f"classes.{item.system['identifier'].text or item.name.lower()}.levels"] = own


def _scores(values: Values) -> None:
    found = values.found
    for skill in _SKILLS:
        # A tool's stored ability is often wrong, and the spying rules give their own.
        if (ability := values.text(f"{PLACES[skill]}.ability")) in list(Ability):
            found.swapped[skill] = Ability(ability)
    for ability in Ability:
        place = f"abilities.{ability}"
        stored = values.system[f"{place}.value"].whole
        changes = values.active(f"{place}.value", ability.label, found.by(ability))
        score, unclear = values.apply(10 if stored is None else stored, changes)
        found.score(ability, None if stored is None and not changes else int(score))
        for what in unclear:
            found.doubt_score(ability, f"{what} is left out of {ability.label}.")
        values.known[f"{place}.value"] = found.scores[ability]
        values.known[f"{place}.mod"] = ability_modifier(found.scores[ability])


def _training(values: Values, skill: Skill) -> None:
    place, found = PLACES[skill], values.found
    stored = values.system[f"{place}.value"].number
    if stored is None and skill in TOOLS:
        # A tool that is listed at all is proficient. Older releases kept only such a list.
        older = [each.text for each in values.system["traits.toolProf.value"]]
        stored = bool(values.system[place]) or place.removeprefix("tools.") in older
    changes = values.active(f"{place}.value", skill.label, [skill])
    times, unclear = values.apply(stored or 0, changes)
    training = TRAININGS.get(min(times, 2))
    for what in unclear if training else [f"{times:g} times the proficiency bonus"]:
        found.doubt([skill], what)
    if training is Training.PROFICIENT and skill in TOOLS and values.flag("toolExpertise"):
        training = Training.EXPERTISE
    found.train([skill], training or Training.NONE)


def _bonuses(values: Values) -> None:
    """Each bonus has two keys, since dnd5e 6 moves them."""
    values.bonus(tuple(Skill), "bonuses.abilities.check", "rolls.ability.check.bonus")
    values.bonus(_SKILLS, "bonuses.abilities.skill", "rolls.ability.skill.bonus")
    for ability in Ability:
        skills, place = values.found.by(ability), f"abilities.{ability}"
        values.bonus(skills, f"{place}.bonuses.check", f"{place}.check.roll.bonus")
        values.edge(skills, f"{place}.check.roll.mode")
    for skill, place in PLACES.items():
        values.bonus([skill], f"{place}.bonuses.check", f"{place}.roll.bonus")
        values.bonus([skill], f"{place}.bonuses.passive", passive=True)
        values.edge([skill], f"{place}.roll.mode")


def _named_things(values: Values, items: list[Item]) -> None:
    by_id = {item.id: item for item in items}
    for item in items:
        unless = item.idle
        if cached := item.node["flags.dnd5e.cachedFor"].text:
            giver = owner(cached, by_id)
            if not giver or giver.sort is Sort.ITEM:
                unless = f"cast from {giver.name if giver else 'an item'}"
        values.found.see(item.sort, item.name, unless)
    # Before backgrounds were items, this held a name. Now it holds an id.
    if isinstance((background := values.system["details.background"]).value, str):
        values.found.see(Sort.BACKGROUND, background.label)


def _features(values: Values, items: list[Item]) -> None:
    """Those that Foundry keeps as switches on the actor."""
    found = values.found
    if values.flag("reliableTalent"):
        found.have(Trait.RELIABLE_TALENT)
    if values.flag("observantFeat"):
        found.have(Trait.OBSERVANT)
        found.add([Skill.PERCEPTION, Skill.INVESTIGATION], OBSERVANT, "Observant", passive=True)
    if values.flag("remarkableAthlete") and not _is_2024(values, items, "Remarkable Athlete"):
        for ability in (Ability.STRENGTH, Ability.DEXTERITY, Ability.CONSTITUTION):
            found.train(found.by(ability), Training.HALF_UP)
    if values.flag("jackOfAllTrades") or Trait.JACK_OF_ALL_TRADES in found.has:
        found.has.discard(Trait.JACK_OF_ALL_TRADES)
        newer = _is_2024(values, items, Trait.JACK_OF_ALL_TRADES)
        found.have(Trait.JACK_OF_ALL_TRADES_2024 if newer else Trait.JACK_OF_ALL_TRADES)


def _is_2024(values: Values, items: list[Item], feature: str) -> bool:
    """By the feature's own source, else by a class's or the actor's."""
    holders = [item.system for item in items if key(item.name).startswith(key(feature))]
    holders += [*(item.system for item in items if item.type == "class"), values.system]
    sources = (each["source"] for each in holders if isinstance(each["source"].value, dict))
    return next(filter(None, (source["rules"].text for source in sources)), "") == "2024"


def _equipment(found: Findings, item: Item) -> None:
    """What armour and kits say of themselves, outside any effect."""
    properties = item.system["properties"].value
    noisy = isinstance(properties, list) and "stealthDisadvantage" in properties
    if noisy and not item.idle:
        found.edge([Skill.STEALTH], item.name, advantage=False)
    for skill in TOOLS if item.type == "tool" else ():
        if key(skill) not in key(item.name):
            continue
        own = TRAININGS.get(evaluate(item.system["proficient"].text, {}) or 0, Training.NONE)
        if better(own, found.training[skill]) is not found.training[skill]:
            found.doubt([skill], f"The {own} that is marked on {item.name} alone")
        if (bonus := item.system["bonus"].label) not in ("", "0"):
            found.doubt([skill], f'"{bonus}" from {item.name}')


def _speed(values: Values, items: list[Item], way: str, trait: Trait) -> None:
    found, keys = values.found, (f"movement.{way}", f"movement.speeds.{way}")
    # Only whether there is a speed matters, so one that follows walking is given the usual.
    for walking in ("walk", "speed", "speeds.walk"):
        values.known[f"attributes.movement.{walking}"] = USUAL_SPEED
    holders = [values.system["attributes"], *(item.system for item in items if item.type == "race")]
    stored = [holder[each].label for holder in holders for each in keys if holder[each].text]
    speeds = {text: evaluate(text, values.known) for text in stored}
    changes = values.changes(*(f"attributes.{each}" for each in keys))
    natural = max((speed or 0 for speed in speeds.values()), default=0)
    speed, unclear = values.apply(natural, [change for change in changes if not change.idle])
    if speed > 0:
        found.have(trait)
        return
    for change in changes:
        if change.idle:
            found.have(trait, f"from {change.source}, {change.idle}")
    for what in [*(f'"{text}"' for text, speed in speeds.items() if speed is None), *unclear]:
        found.doubt_edit(f"A {trait} of {what} is left out.", ("--gain", trait.value))
