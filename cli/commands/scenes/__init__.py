"""`scene`: an infiltration, played out zone by zone."""

from spyledger.cli.menu import Menu

MENU = Menu(
    """Play an infiltration out, zone by zone (Chimera D10).

    spyledger scene start Mira --at Blackspire --zones 3
    spyledger scene watcher Sentry --zone 1 --activity busy
    spyledger scene move
    spyledger scene failsafe "A cat knocks over a pail"
    spyledger scene overcome "Picks the postern's lock"
    spyledger scene show

    Each command ends with what can happen next.
    """,
    {
        "start": "scenes.setting:start",
        "zone": "scenes.setting:zone",
        "watcher": "scenes.setting:watcher",
        "show": "scenes.setting:show",
        "move": "scenes.party:move",
        "overcome": "scenes.party:overcome",
        "failsafe": "scenes.party:failsafe",
        "reroll": "scenes.party:reroll",
        "pretend": "scenes.party:pretend",
        "hide": "scenes.party:hide",
        "watch": "scenes.watchers:watch",
        "spine": "scenes.watchers:spine",
        "hunt": "scenes.watchers:hunt",
        "attack": "scenes.watchers:attack",
        "stash": "scenes.watchers:stash",
        "found": "scenes.watchers:found",
        "end": "scenes.party:end",
        "edge": "scenes.setting:edge",
        "thresholds": "scenes.setting:thresholds",
    },
)
