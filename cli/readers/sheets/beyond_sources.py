"""Where a D&D Beyond character's modifiers and spells come from, and which are in force.

The file lists the features of levels not yet reached, and the powers of items not in use.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from spyledger.cli.readers.sheets import things
from spyledger.cli.readers.sheets.document import Node
from spyledger.cli.readers.sheets.things import Sort

GROUPS = ("race", "class", "background", "feat", "item")


class Source(NamedTuple):
    group: str
    id: str
    type: str  # ids are unique only within a type
    name: str
    sort: Sort
    idle: str | None = None  # why it is not in force
    second_class: bool = False
    revised: bool = False  # from a class of the 2024 rules


class Grant(NamedTuple):
    """One of the file's modifiers."""

    type: str
    subtype: str
    source: Source
    idle: str | None
    node: Node

    @property
    def restriction(self) -> str:
        return self.node["restriction"].label

    @property
    def value(self) -> int | None:
        return (self.node["value"] or self.node["fixedValue"]).whole


class Sources:
    def __init__(self, character: Node, level: int) -> None:
        self.character = character
        self.all = [*_features(character), *_others(character, level), *_items(character)]
        self._by_id: dict[tuple[str, str], dict[str, Source]] = {}
        # Of two copies of one item, the one in use is entered last.
        for source in sorted(self.all, key=lambda each: not each.idle):
            self._by_id.setdefault((source.group, source.id), {})[source.type] = source

    def of(self, group: str, granted: Node) -> Source:
        same_id = self._by_id.get((group, granted["componentId"].text), {})
        kind = granted["componentTypeId"].text
        found = same_id.get(kind) or same_id.get("")
        if found := found or (None if kind else next(iter(same_id.values()), None)):
            return found
        if group == "item":
            return Source(group, "", "", "an item", Sort.ITEM, "not in the inventory")
        return Source(group, "", "", f"a {group} feature", Sort.FEATURE)

    def grants(self) -> Iterator[Grant]:
        superseded, seen = self._background_gives_scores(), set()
        for group in GROUPS:
            for node in self.character["modifiers"][group]:
                source, kind, subtype = (
                    self.of(group, node),
                    node["type"].word,
                    node["subType"].word,
                )
                idle = source.idle
                if superseded and group == "race" and subtype.endswith("-score"):
                    idle = "a 2024 background gives the scores in its place"
                first_class_only = node["availableToMulticlass"].flag is False
                if kind == "proficiency" and source.second_class and first_class_only:
                    idle = "only for a first class"
                # A second copy of an item repeats its modifiers, but does not double them.
                which = (source, node["id"].text, kind, subtype)
                if group != "item" or which not in seen:
                    yield Grant(kind, subtype, source, idle, node)
                seen.add(which)

    def _background_gives_scores(self) -> bool:
        granted = self.character["background.definition.grantedFeats"]
        feats = (source.name for source in self.all if source.group == "feat")
        return any(each["name"].text.startswith("Ability Score") for each in granted) or any(
            re.search(r". Ability Score (Improvement|Increase)", name) for name in feats
        )


def _source(group: str, definition: Node, sort: Sort = Sort.FEATURE, level: int = 0) -> Source:
    needs = definition["requiredLevel"].whole or 0
    idle = f"not until level {needs}" if level and needs > level else None
    id, kind = definition["id"].text, definition["entityTypeId"].text
    return Source(group, id, kind, definition["name"].label or f"a {sort}", sort, idle)


def _features(character: Node) -> Iterator[Source]:
    replaced = {each["affectedClassFeatureId"].text for each in character["optionalClassFeatures"]}
    for taken in character["classes"]:
        level, name = taken["level"].whole or 1, taken["definition.name"].label
        features = [_source("class", f["definition"], level=level) for f in taken["classFeatures"]]
        revised = any(feature.name == f"Core {name} Traits" for feature in features)
        for feature in features:
            idle = feature.idle and f"{feature.idle} as a {name or 'member of its class'}"
            if feature.id and feature.id in replaced:
                idle = "replaced by an optional feature"
            second = taken["isStartingClass"].flag is False
            yield feature._replace(idle=idle, second_class=second, revised=revised)


def _others(character: Node, level: int) -> Iterator[Source]:
    for trait in character["race.racialTraits"]:
        yield _source("race", trait["definition"], level=level)
    for feat in character["feats"]:
        yield _source("feat", feat["definition"])
    for group in ("race", "class", "feat"):
        for option in character["options"][group]:
            yield _source(group, option["definition"])
    background = character["background"]
    if background["hasCustomBackground"].flag:
        # Whatever it is called, a custom background has the feature of the one that it borrows.
        background = background["customBackground.featuresBackground"]
    else:
        background = background["definition"]
    yield _source("background", background, Sort.BACKGROUND)
    yield Source("", "", "", background["featureName"].label, Sort.FEATURE)


def _items(character: Node) -> Iterator[Source]:
    for entry in character["inventory"]:
        definition = entry["definition"]
        item = _source("item", definition, Sort.ITEM)
        attuned = bool(entry["isAttuned"].flag) or not definition["canAttune"].flag
        idle = things.idle(item.name, equipped=bool(entry["equipped"].flag), attuned=attuned)
        if definition["isConsumable"].flag and not things.named(item.name):
            idle = "only when it is used up"
        yield item._replace(idle="none left" if entry["quantity"].number == 0 else idle)
    for entry in character["customItems"]:
        name = entry["name"].label
        yield Source("", "", "", name, Sort.ITEM, things.idle(name, equipped=False, attuned=False))
