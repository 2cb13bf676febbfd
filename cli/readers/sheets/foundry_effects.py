"""A Foundry actor's items, and the active effects that change its stored numbers."""

from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from spyledger.cli.readers.files import label
from spyledger.cli.readers.sheets import things
from spyledger.cli.readers.sheets.document import ENTRIES, REMEDY, Node
from spyledger.cli.readers.sheets.things import Sort
from spyledger.domain.core.refusal import Refusal

_SORTS = {"spell": Sort.SPELL, "background": Sort.BACKGROUND}
_SORTS |= dict.fromkeys(("feat", "race", "class", "subclass"), Sort.FEATURE)

ON_USE = "only while it is used"


class Mode(IntEnum):
    CUSTOM = 0
    MULTIPLY = 1
    ADD = 2
    DOWNGRADE = 3
    UPGRADE = 4
    OVERRIDE = 5


_MODES = {spelling: mode for mode in Mode for spelling in (str(mode.value), mode.name.lower())}


class Item(NamedTuple):
    id: str
    name: str
    type: str
    sort: Sort
    idle: str | None  # why it is not in use
    system: Node
    node: Node


class Change(NamedTuple):
    priority: float
    mode: Mode
    value: str
    source: str
    idle: str | None  # why it does not apply


def system_of(document: Node) -> Node:
    """Foundry called it `data` until version 10."""
    return document["system"] or document["data"]


def read_item(node: Node) -> Item:
    system, name, kind = system_of(node), node["name"].label, node["type"].word
    attunement = system["attunement"].word
    for key, change in _enchantments(node):
        if key == "name":
            said = label(change.value)
            name = label(f"{name} {said}" if change.mode is Mode.ADD else said.replace("{}", name))
        elif key == "attunement":
            attunement = change.value
    sort, idle = _SORTS.get(kind, Sort.ITEM), None
    if sort is Sort.ITEM:
        # Older releases stored 1 for "required" and 2 for "attuned".
        attuned = attunement not in ("required", "1") or bool(system["attuned"].flag)
        idle = things.idle(name, equipped=system["equipped"].flag is not False, attuned=attuned)
        idle = "none left" if system["quantity"].number == 0 else idle
    return Item(node["_id"].text, name, kind, sort, idle, system, node)


def owner(reference: str, items: dict[str, Item]) -> Item | None:
    """The item that a reference such as `.Item.ID.Activity.ID` leads through."""
    return items.get(reference.partition("Item.")[2].partition(".")[0] or "no id")


def read_changes(actor: Node, items: list[Item]) -> dict[str, list[Change]]:
    """By the key that they change, each in the order in which Foundry applies them."""
    changes, count = defaultdict(list), 0
    for effect, source, idle in _effects(actor, items):
        if _is_enchantment(effect):
            continue
        idle = idle or ("switched off" if effect["disabled"].flag else None)
        for key, change in _changes(effect, source or "an effect", idle):
            changes[key].append(change)
            if (count := count + 1) > ENTRIES:
                raise Refusal(f"The sheet's effects make more than {ENTRIES:,} changes.", REMEDY)
    return {key: sorted(some, key=lambda each: each.priority) for key, some in changes.items()}


def _effects(actor: Node, items: list[Item]) -> Iterator[tuple[Node, str, str | None]]:
    by_id, copied = {item.id: item for item in items}, set()
    for effect in actor["effects"]:
        item = owner(effect["origin"].text, by_id)
        # Older releases copied an item's effects onto the actor, and they must not count twice.
        copied.add((item and item.id, _title(effect)))
        passing = _has_duration(effect) or (item and item.sort is Sort.SPELL)
        idle = "it does not last" if passing else item and item.idle
        yield effect, item.name if item else _title(effect), idle
    for item in items:
        for effect in item.node["effects"]:
            if (item.id, _title(effect)) in copied:
                continue
            if effect["transfer"].flag:
                yield effect, item.name, item.idle
            elif item.sort is not Sort.SPELL:
                yield effect, item.name, ON_USE


def _enchantments(item: Node) -> Iterator[tuple[str, Change]]:
    """Those that lie on the item, as opposed to those that it can cast on others."""
    for effect in item["effects"]:
        origin = effect["origin"].text
        from_elsewhere = origin and item["_id"].text not in origin
        applied = effect["transfer"].flag or from_elsewhere
        if _is_enchantment(effect) and applied and not effect["disabled"].flag:
            yield from _changes(effect, "", None)


def _changes(effect: Node, source: str, idle: str | None) -> Iterator[tuple[str, Change]]:
    for change in effect["changes"] or effect["system.changes"]:
        if isinstance(change["value"].value, dict | list):
            continue  # no number that spying needs is set that way
        mode = _MODES.get((change["mode"] or change["type"]).word, Mode.CUSTOM)
        priority = change["priority"].number
        key = change["key"].text.removeprefix("system.").removeprefix("data.")
        order = mode * 10 if priority is None else priority
        yield key, Change(order, mode, change["value"].text, source, idle)


def _title(effect: Node) -> str:
    return (effect["name"] or effect["label"]).label


def _is_enchantment(effect: Node) -> bool:
    return "enchantment" in (effect["type"].word, effect["flags.dnd5e.type"].text)


def _has_duration(effect: Node) -> bool:
    return any(effect["duration"][unit].number for unit in ("seconds", "rounds", "turns", "value"))
