"""Watchers who differ in their numbers, and in how often they have looked, to the same end."""

from tests.secrecy import Screened, moves

SETUP = [
    *moves.SETUP,
    "target add Sentry --creature --cr 1 --at Blackspire",
    "notice set Sentry --bonus 4",
    "notice check Sentry --at Blackspire --dc 5 --agent Mira",
]
SECRETS = [
    *moves.SECRETS,
    "notice set Sentry --bonus {n} --activity busy --concentration 2",
    "notice set Ghost --foil-senses",
    "notice forget Sentry",
    "notice check Sentry=combat,swift --at Undercroft --dc 100 --agent Mira",
    "notice check --party --dc 1 --agent Ghost --at Undercroft",
    "notice check --party --dc {n} --what Tripwire --object",
    "ruling w1-mira-secret-notice amend --dc 4 --reason Sheet",
]

PUBLIC = {
    "notice score": ["notice score --bonus 4 --activity busy --hustling", "status"],
    "notice set": ["notice set Mira --bonus 3", "notice set Sentri --bonus 1", "status"],
    "notice check": [
        "notice check Sentri --dc 10",
        "notice check --dc 10 --agent Mira --stand-in",
        Screened("notice check --at Blackspire --dc -50 --agent Mira"),
        "declare Mira sabotage Blackspire --approach covert-entry",
        Screened("notice check Blackspire --dc 90 --agent Mira --stand-in"),
    ],
    "notice forget": [
        "notice forget Mira",
        "week advance",
        "audit w1-mira-secret-notic",
        "log",
        "replay",
        "recap",
        "export players.jsonl",
    ],
}
