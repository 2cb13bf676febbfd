"""A scene with other watchers far ahead, other dice that detect nothing, and a secret scene."""

from tests.secrecy import AtOnce, Twins, moves

SETUP = [
    *moves.SETUP,
    "declare Mira sabotage Blackspire --approach covert-entry",
    "scene start Mira --stand-in --zones 8 --grade pass",
    "scene watcher Dozer --zone 1",
    "scene watcher Sentry --zone 2",
    "scene watcher Cook --zone 2",
]
SECRETS = [
    *moves.SECRETS,
    'scene watcher "Sentry {n}" --zone 8',
    "scene watcher Lurker --zone 7 --activity busy",
    "scene watcher Lurker --gone",
    "scene watcher Sentry --activity searching --scene Mira",
    "scene edge Sentry perception=1",
    'scene zone 8 "Trap {n}" --obscurity heavy',
    "scene watch Dozer --grade fail",
    "scene start Ghost --at Blackspire --zones 2 --grade pass",
    "scene watcher Sentry --zone 1 --seen --scene Ghost",
    "scene move --grade critical-pass --scene Ghost",
    'scene failsafe "Fog {n}" --scene Ghost',
    "scene end chase --scene Ghost",
]
SENTRY = "w1-sentry-secret-perception-1.3"


def unseen(line, one, other):
    return Twins(f"{line} --grade {one}", f"{line} --grade {other}")


PUBLIC = {
    "scene thresholds": ["scene thresholds", "scene thresholds 2,4,7,10"],
    "scene edge": [
        "scene edge Mira force=1",
        "scene edge Mira",
        "scene edge Sentry",
        "scene edge Lurker",
    ],
    "scene move": ["scene move 3", unseen("scene move", "Dozer=fail", "Dozer=half-pass")],
    "scene watch": ["scene watch Lurker", "scene watch --obscurity complete"],
    "scene attack": [
        "scene attack Lurker",
        "scene attack Sentri",
        unseen("scene attack Dozer --save --damage 3", "fail", "critical-fail"),
    ],
    "scene stash": ["scene stash Lurker", "scene stash --grade fail"],
    "scene zone": ['scene zone 1 "A wall" --obscurity light'],
    "scene overcome": [
        "scene overcome Climbs",
        unseen("scene move", "pass,pass", "critical-pass,pass"),
    ],
    "scene failsafe": [
        "scene failsafe Cat --watcher Lurker",
        "scene failsafe Cat",
        "scene failsafe Owl",
    ],
    "scene pretend": ["scene pretend --grade half-pass"],
    "scene spine": [
        unseen("scene spine Cook", "fail", "critical-fail"),
        unseen("scene spine Cook", "half-pass", "pass"),
        "scene failsafe Bell",
        "scene failsafe Fourth",
    ],
    "scene reroll": ['scene reroll "Drops a boot"'],
    "scene hide": ["scene hide Barrel"],
    "scene watcher": ["scene watcher Cook --zone 4", "scene watcher Hound --zone 5 --seen"],
    "scene hunt": ["scene hunt --grade Cook=pass --grade Hound=fail"],
    "scene found": ["scene found Lurker", "scene found --gather 8"],
    "scene show": ["scene show", "scene show --scene Ghost", "status", f"audit {SENTRY}"],
    "scene end": ["scene end chase", AtOnce("undo --reason Slip"), "scene end fight"],
    "scene start": [
        "scene start Mira --at Undercrof",
        "scene start Mira --at Blackspire",
        "scene show",
        "week advance",
        "log",
        "replay",
        "recap",
        "verify",
        "export players.jsonl",
    ],
}
