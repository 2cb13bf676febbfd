"""Starting a campaign, and its factions, agents and targets."""

import json

from tests.secrecy import moves

SHEET = {
    "name": "Whisper",
    "type": "npc",
    "system": {"abilities": {"dex": {"value": 15}}, "details": {"cr": 1}, "skills": {}},
    "items": [],
}
FILES = {"sheet.json": json.dumps(SHEET), "rival.json": json.dumps(SHEET | {"name": "Rival"})}
SETUP = moves.SETUP
SECRETS = [
    *moves.SECRETS,
    'agent import sheet.json --name "Whisper {n}" --faction Cabal',
    'target import rival.json --name "Rival {n}"',
]

PUBLIC = {
    "init": ["init Again", "init Second --seed second --campaign second.spyledger"],
    "faction add": ["faction add Guild --players --gold 300"],
    "faction edit": ["faction edit Guild --name Lanterns", "faction edit Miracles --pb 3"],
    "gold": ["gold Party --add 50", "gold Party --spend 99999", "gold Cabel --add 1"],
    "agent add": ["agent add Bo --level 2 --faction Lanterns"],
    "agent import": ["agent import sheet.json", "agent import sheet.json"],
    "agent edit": ["agent edit Mira --level 5", "agent edit Mirab --level 5"],
    "agent show": ["agent show Mira", "agent show Ghost", 'agent show "Mirabel 2"'],
    "target add": ["target add Mill --location --faction Party"],
    "target import": [
        "target import sheet.json --name Porter --faction Party --at Blackspire",
        "target import rival.json --faction Party",
    ],
    "target edit": ['target edit Mill --faction "Black Hand"', "target edit Blacksp --pb 3"],
    "target show": ["target show Blackspire", "target show Mill", "target show Undercroft"],
    "counterspy buy": ["counterspy buy Party --pb 3 --renew"],
    "counterspy stop": ["counterspy stop Party"],
    "demo": ["demo --campaign demo.spyledger"],
}
