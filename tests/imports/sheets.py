"""Small sheets in each tool's shape. With nothing added, each is level 5 with every score 10."""

import json
from pathlib import Path

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
A_SKILL = "1958004211"


def saved(document, name="sheet.json"):
    Path(name).write_text(json.dumps(document), encoding="utf-8")
    return name


def actor(*items, name="Vesna", level=5, cr=None, scores=None, system=None, **more):
    """A Foundry character, or with a CR an NPC."""
    abilities = {each: {"value": (scores or {}).get(each, 10)} for each in ABILITIES}
    classes = [item("Rogue", "class", levels=level)] if cr is None else []
    return {
        "name": name,
        "type": "character" if cr is None else "npc",
        "system": {"abilities": abilities, "details": {"cr": cr}, **(system or {})},
        "items": [*classes, *items],
        **more,
    }


def item(name, type, *effects, flags=None, **system):
    id = name.replace(" ", "")
    return {"_id": id, "name": name, "type": type, "system": system} | {
        "effects": list(effects),
        "flags": flags or {},
    }


def effect(key, mode, value, **more):
    changes = [{"key": key, "mode": mode, "value": value}]
    return {"name": "Charm", "transfer": True, "disabled": False, "changes": changes, **more}


def character(name="Vesna", level=5, scores=None, features=(), **more):
    """A D&D Beyond character. Each feature is a name and the level that it needs."""
    stats = [{"id": n, "value": (scores or {}).get(a, 10)} for n, a in enumerate(ABILITIES, 1)]
    classes = [taken("Rogue", level, *features)]
    return {"id": 77, "name": name, "stats": stats, "classes": classes, **more}


def taken(name, level, *features, first=True):
    listed = [{"definition": {"id": f, "name": f, "requiredLevel": at}} for f, at in features]
    return {"level": level, "isStartingClass": first} | {
        "definition": {"name": name},
        "classFeatures": listed,
    }


def modifier(type, subtype, value=None, source=None, **more):
    return {"type": type, "subType": subtype, "value": value, "componentId": source, **more}


def carried(name, equipped=True, attuned=None, **definition):
    """`attuned` is None for an item that needs no attunement."""
    definition |= {"id": name, "name": name, "canAttune": attuned is not None}
    return {"definition": definition, "equipped": equipped, "isAttuned": bool(attuned)}


def spell(name, source=None):
    return {"definition": {"name": name}, "prepared": False, "componentId": source}


def custom(type, id, value, about=A_SKILL):
    return {"typeId": type, "valueId": str(id), "valueTypeId": about, "value": value}


def large_sheet(size=2_000_000):
    """The bytes of a Foundry export of at least this size, as dense in JSON as a real one."""
    roll = {"min": None, "max": None, "mode": 0, "parts": [], "scaling": {"mode": "", "number": 1}}
    activity = {part: dict(roll) for part in ("activation", "range", "target", "uses", "damage")}
    prose = "<p>It glimmers \u2014 faintly \u2014 when a door is about to open.</p>" * 20

    def trinket(number):
        ward = effect("system.bonuses.abilities.save", 2, "1")
        details = {"description": {"value": prose}, "activities": {"use": activity}}
        return item(f"Trinket {number}", "equipment", ward, equipped=True, **details)

    def with_trinkets(count):
        things = [item("Fast Hands", "feat"), *map(trinket, range(count))]
        sheet = actor(*things, scores={"dex": 18}, system={"skills": {"ste": {"value": 2}}})
        return json.dumps(sheet, indent=2, ensure_ascii=False).encode()

    each = len(with_trinkets(2)) - len(with_trinkets(1))
    return with_trinkets(size // each + 1)
