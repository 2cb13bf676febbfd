"""Missions that end differently behind the screen, and alike for those who wait at home."""

from tests.secrecy import Twins, moves

SETUP = [
    *moves.SETUP,
    *(f"agent add {name} --level 4" for name in ("Ash", "Bo", "Cy", "Dot", "Eve")),
    "agent add Rat --level 2 --faction Cabal",
    "target add Harbour --location",
    "mission guard Blackspire --counterspies",
]
SECRETS = [
    *moves.SECRETS,
    "mission guard Blackspire --precautions strong",
    "mission guard Blackspire --precautions none",
    "mission guard Harbour --precautions moderate",
    "mission guard Harbour --alarm {n}",
    'mission start Rat "Safe House" --category difficult --fee 10',
    "mission recall Rat",
]

# The dice of a one-day attempt. Whoever is caught ends with the alarm's d4.
HONEST = "1,1,1,1"
FAILED = "1,1,1,100,35"
COMPROMISED = "1,1,1,100,36"
CAUGHT = "1,1,1,100,61,2"  # a planted report at Blackspire, and prison at the Harbour
DISCOVERED = "1,99,9,40,4"
TURNCOAT = "1,1,1,100,81,5,1"
DEAD = "1,1,1,100,81,1,3"


def advance(**dice):
    """Takes each spy's dice in one twin and in the other."""
    typed = ((f"--secret-rolls {spy}={pair[n]}" for spy, pair in dice.items()) for n in (0, 1))
    return Twins(*(" ".join(["week advance", *each]) for each in typed))


PUBLIC = {
    "mission start": [
        Twins(
            "mission start Mira Blackspire --category simple --fee 90 --advance 30 --regular",
            "mission start Mira Blackspire --category simple --fee 90 --advance 30 --regular "
            "--precautions strong",
        ),
        "mission start Ash Blackspire --category simple --travel 5 --fee 50",
        "mission start Bo Harbour --category simple",
        "mission start Cy Harbour --category simple --fee 20",
        "mission start Dot Blackspire --category extraordinary --days 1 --travel 6",
        "mission start Eve Undercrof --category simple",
        advance(
            Mira=(HONEST, TURNCOAT),
            Ash=(DISCOVERED, HONEST),
            Bo=(FAILED, COMPROMISED),
            Cy=(CAUGHT, DEAD),
            Dot=("1,1,1", "1,1,100,70,1"),
        ),
        "mission start Cy Harbour --category simple",
    ],
    "mission odds": [
        "mission odds --level 5 --category difficult",
        "mission odds Mira Blackspire --category difficult --fee 100",
        "mission odds Bo Harbour --category simple",
        "mission odds Bo Undercroft --category simple",
        'mission odds Bo "Blackspire 2" --category simple',
        "mission odds Rat Harbour --category simple",
    ],
    "mission retry": ["mission retry Bo", "mission retry Cy", "mission retry Mira"],
    "mission leader": ["mission leader Cy", "mission leader Dot"],
    "mission recall": [
        "mission recall Cy",
        "mission recall Cy",
        "mission recall Dot",
        "week plan",
        "week seal",
        advance(Bo=(HONEST, f"91,{HONEST}")),
    ],
    "mission guard": [
        'mission guard "Safe House" --precautions moderate',
        "mission start Eve Harbour --category simple --travel 2",
        advance(Eve=(DEAD, CAUGHT)),
        "week advance --weeks 3",
    ],
    "mission show": [f"mission show {name}" for name in ("Mira", "Cy", "Dot", "Rat")],
    "mission list": [
        "mission list",
        "status",
        "audit w2-cy-mission",
        "dispute w2-cy-mission --by Ana --reason Silence",
        "fate Cy killed",
        "mission list --week 1",
        "replay",
        "recap",
        "recap --output dossier.html",
        "verify",
        "export players.jsonl",
    ],
}
