"""`covert`: step-die skills."""

from spyledger.cli.menu import Menu

MENU = Menu(
    """Hide, sneak, tail, disguise and pick pockets, with step dice.

    spyledger covert set Mira --dex 12 --ranks stealth=4,pickpocket=2
    spyledger covert sneak Mira --by "Lord Vane"
    spyledger covert odds --score 12 --step 2

    Observers' rolls and numbers are secret. Add --gm to see them.
    """,
    {
        "set": "covert.numbers:set_",
        "show": "covert.numbers:show",
        "hide": "covert.feats:hide",
        "sneak": "covert.feats:sneak",
        "shadow": "covert.feats:shadow",
        "disguise": "covert.feats:disguise",
        "conceal": "covert.feats:conceal",
        "pickpocket": "covert.feats:pickpocket",
        "observe": "covert.feats:observe",
        "end": "covert.feats:end",
        "roll": "covert.feats:roll",
        "odds": "covert.numbers:odds",
    },
)
