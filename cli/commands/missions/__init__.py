"""`mission`."""

from spyledger.cli.menu import Menu

MENU = Menu(
    """Send a hired spy off for days or months (AD&D 1e).

    Each week advance moves every mission on by seven days, behind the screen.

    spyledger mission odds --level 5 --category difficult
    spyledger mission start Wren Blackspire --category difficult --fee 300
    spyledger mission list
    """,
    {
        "start": "missions.orders:start",
        "show": "missions.reports:show",
        "list": "missions.reports:list_",
        "odds": "missions.odds:odds",
        "recall": "missions.orders:recall",
        "retry": "missions.orders:retry",
        "leader": "missions.orders:leader",
        "guard": "missions.orders:guard",
    },
)
