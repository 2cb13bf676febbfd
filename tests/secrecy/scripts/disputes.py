"""Disputes, rulings, undo and reveal, amid rulings that are made behind the screen."""

from tests.secrecy import AtOnce, Twins, moves

SETUP = [
    *moves.SETUP,
    "agent add Bo --level 6",
    "agent add Shade --level 2 --faction Cabal",
    "cover set Mira Blackspire",
    "cover set Bo Blackspire",
    'declare Shade surveillance "Safe House" --approach casing',
    "declare Ghost surveillance Undercroft --approach casing",
    "declare Mira sabotage Blackspire --approach deep-cover",
    "week advance --rolls Mira=1,2 --secret-rolls Mira=1,15,15 --secret-rolls Bo=1,15,15",
]
SECRETS = [
    *moves.SECRETS,
    "ruling w1-ghost-operation reroll --reason Cocked",
    "ruling w1-bo-maintenance amend --bonus {n} --reason Sheet",
    "ruling w1-bo-maintenance success --reason Mercy",
    "dispute w1-ghost-operation --by Cy --reason Luck",
]

PUBLIC = {
    "dispute": [
        "dispute w1-mira-operation --by Ana --reason Boots",
        "dispute w1-bo-maintenance --by Ana --reason Curious",
        "dispute w1-ghos-operation --by Ana --reason Guessing",
    ],
    "ruling": [
        "ruling w1-mira-operation reroll --dry-run",
        "ruling w1-mira-operation failure --dry-run",
        "ruling w1-mira-operation amend --bonus 12 --reason Sheet",
        Twins(
            "ruling w1-mira-maintenance reroll --secret-rolls 1,9,9 --reason Cocked",
            "ruling w1-mira-maintenance reroll --secret-rolls 12,13,2 --reason Cocked",
        ),
    ],
    "undo": [
        Twins("week advance --secret-rolls Bo=1,15,15", "week advance --secret-rolls Bo=7,20,1"),
        AtOnce("undo --dry-run"),
        AtOnce("undo --reason Early"),
        "week seal --witness Ana",
        "week seal",
        AtOnce("undo --reason Early"),
    ],
    "reveal": [
        "reveal w1-shade-operation",
        "reveal Undercrof",
        "reveal Undercroft",
        "audit w1-shade-operation",
        "week show 1",
        "status",
        "verify",
        "export players.jsonl",
    ],
}
