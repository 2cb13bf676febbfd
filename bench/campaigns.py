"""Generates a campaign of all five rule systems: `python -m bench.campaigns FOLDER EVENTS`.

It also saves the files that the evening's commands read, and prints the open week.
"""

import random
import sys
from pathlib import Path

from tests.driver import Game
from tests.imports.sheets import large_sheet
from tests.stored import sql

SPIES = [f"Spy-{number}" for number in range(6)]
KEEPS = [f"Keep-{number}" for number in range(5)]
ACTIONS = [
    f"{operation} {{}} --approach {approach}"
    for operation in ("surveillance", "acquisition", "sabotage")
    for approach in ("shallow-cover", "covert-entry")
]


def set_up(game: Game) -> None:
    game("init Benchmark --gold 900000000 --seed benchmark")
    game("faction add Hand --gold 900000000")
    game("counterspy buy Hand --pb 4 --renew")
    sheet = "--abilities dex=18,cha=16 --expertise stealth,deception --has 'modify memory,skulker'"
    for name in (*SPIES, "Mira", "Mole", "Wren"):
        game(f"agent add {name} --level 9 {sheet}")
    game(f"agent add Shade --level 9 --faction Hand {sheet}")
    for name in KEEPS:
        game(f"target add {name} --location --faction Hand")
    game("target add Home --location --faction Party")
    game("target add Sentry --creature --cr 1 --at Keep-0 --faction Hand")
    game("declare Shade surveillance Home --approach casing --repeat")
    game("covert set Mira --dex 11 --ranks stealth=3")
    game("covert set Sentry --will 10 --broad awareness")
    game("notice set Sentry --bonus 3 --activity guard")


def play_a_season(game: Game, chance: random.Random) -> None:
    """The dice make some of these illegal, as they would at a table; those are passed over."""
    for spy in SPIES:
        game.run(f"withdraw {spy}")
        game(f"declare {spy} {chance.choice(ACTIONS).format(chance.choice(KEEPS))} --repeat")
    for line in (
        f"declare Mole placement {chance.choice(KEEPS)}",
        "fate Wren freed",
        "mission recall Wren",
        f"mission start Wren {chance.choice(KEEPS)} --category difficult --fee 100",
        "covert sneak Mira --past Sentry",
        "notice check Sentry --dc 12 --agent Mira",
        "scene start Mira --at Keep-0 --zones 2",
        "scene watcher Sentry --zone 1",
        "scene move",
        "scene failsafe 'A cat upsets a pail'",
        "scene end withdrawn",
        f"note 'Rumour {chance.randrange(10**6)} reaches the party'",
    ):
        game.run(line)


def count(game: Game) -> int:
    return sql(game.path, "SELECT count(*) FROM stored_events")[0][0]


def generate(folder: Path, events: int) -> int:
    game, chance = Game(folder / "campaign.spyledger"), random.Random(events)
    set_up(game)
    while (missing := events - count(game)) > 0:
        play_a_season(game, chance)
        game(f"week advance --weeks {min(10, missing // 70 + 1)}")
    (folder / "sheet.json").write_bytes(large_sheet())
    orders = "agent,operation,target,approach\nMira,surveillance,Mill,casing\n"
    (folder / "orders.csv").write_text(orders, encoding="utf-8")
    return game.json("status")["week"]


if __name__ == "__main__":
    print(generate(Path(sys.argv[1]), int(sys.argv[2])))
