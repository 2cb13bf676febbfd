"""`notice`: who notices what, while doing what."""

from spyledger.cli.menu import Menu

MENU = Menu(
    """Find out who notices what, by what each watcher is doing.

    spyledger notice set Sentry --bonus 4 --activity guard
    spyledger notice check Sentry "Cook=busy" --dc 12 --agent Mira
    spyledger notice score --bonus 4 --activity busy --hustling
    """,
    {
        "set": "notice.numbers:set_",
        "forget": "notice.numbers:forget",
        "check": "notice.checks:check",
        "score": "notice.numbers:score",
    },
)
