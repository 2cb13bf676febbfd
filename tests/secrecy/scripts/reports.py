"""Everything that reads the whole history, and the copies that players take home."""

from tests.secrecy import Twins, moves

SETUP = [
    *moves.SETUP,
    "agent add Bo --level 6 --bonus stealth=9",
    "cover set Mira Blackspire",
    "export backup.jsonl --gm",
]
SECRETS = moves.SECRETS
KEPT = "--checkpoint {checkpoint} --word Ana=owlbear"

PUBLIC = {
    "log": [
        "declare Mira surveillance Blackspire --approach deep-cover",
        Twins(
            "week advance --rolls Mira=1,10 --secret-rolls Mira=1,20,20",
            "week advance --rolls Mira=1,10 --secret-rolls Mira=8,2,14",
        ),
        "log",
        "log --agent Mira --last 5",
        'log --target "Safe House" --week 1',
    ],
    "audit": [
        "declare Bo surveillance Blackspire --approach covert-entry",
        "week seal --witness Ana",
        "week advance --word Ana=owlbear",
        f"audit w2-bo-operation {KEPT}",
        "audit w1-mira-operation",
        "audit w1-mira-maintenance",
        "audit w1-ghost-operation",
        "audit w2-ghost-placement",
    ],
    "verify": ["verify", f"verify {KEPT}"],
    "replay": ["replay", "replay --from 2 --agent Mira --format discord"],
    "recap": ["recap", "recap --format markdown --agent Ghost", "recap --output dossier.html"],
    "export": ["export players.jsonl", "status --campaign players.jsonl"],
    "restore": [
        "restore players.jsonl --campaign copy.spyledger",
        "restore backup.jsonl --campaign copy.spyledger",
    ],
}
