"""Random rulings on a campaign that has used every rule system."""

import os
from random import Random

import pytest
from attrs import evolve

from spyledger.ledger.reading import open_ledger
from tests import stored
from tests.secrecy.twins import unintroduced

CAMPAIGN = [
    *(f"agent add {name} --level 6" for name in ("Bo", "Cy", "Wren")),
    'agent add Ghost --level 6 --faction "Black Hand"',
    'target add Sentry --creature --cr 1 --at Blackspire --faction "Black Hand"',
    "cover set Mira Blackspire",
    "declare Mira surveillance Blackspire --approach deep-cover --handoff Pigeon --repeat",
    "declare Ghost surveillance Blackspire --approach casing --repeat",
    "mission start Wren Blackspire --category simple --fee 100",
    "declare Bo placement Blackspire",
    "covert set Bo --dex 12 --ranks stealth=4",
    "covert set Sentry --will 12 --broad awareness",
    "covert sneak Bo --past Sentry --stand-in --rolls 9,1",
    "notice set Sentry --bonus 4 --activity guard",
    "declare Cy sabotage Blackspire --approach covert-entry",
    "notice check Sentry --dc 30 --agent Cy --stand-in",
    "week advance --secret-rolls Mira=1,20,20 --rolls Mira=1,20",
    "scene start Cy --at Blackspire --zones 2 --grade pass",
    "scene watcher Sentry --zone 1",
    "scene move --grade Sentry=fail",
    "scene attack Sentry --damage 4",
    "scene end withdrawn",
    "week advance --weeks 2",
]
VERDICTS = ["reroll", "success", "failure", "captured", "amend --bonus 2", "amend --dc 4"]


def views(game):
    return game.json("status"), game.json("status --gm")


@pytest.mark.parametrize("seed", range(int(os.environ.get("SPYLEDGER_TWINS", "1"))))
def test_any_rulings_verify_can_be_revealed_and_can_be_undone(game, seed):
    random = Random(seed)
    for line in CAMPAIGN:
        game(line)
    events, before = stored.envelopes(game.path), views(game)
    rolls = {each["cause"] for each in events if each["type"] == "core.roll-keyed"}
    systems = {each["type"].split(".")[0] for each in events if each["cause"] in rolls}
    assert systems == {"core", "spying", "missions", "covert", "notice", "scenes"}

    for roll in random.sample(sorted(rolls) * 2, 2 * len(rolls)):
        if random.random() < 0.3:
            game.run(f"reveal {roll}")
        game.run(f"ruling {roll} {random.choice(VERDICTS)} --reason Whim")
    assert game.faction("Party", "") == game.faction("Party")
    assert unintroduced(game.path) == []
    game("verify --gm")
    game("verify")
    game("recap")

    game("reveal --all")
    campaign = open_ledger(game.path).campaign()[0]
    assert campaign.players == evolve(campaign.gm, master_key="")
    game("verify")

    commands = {each["command"] for each in stored.envelopes(game.path)[len(events) :]}
    assert len(commands) > len(rolls)
    for _ in commands:
        game("undo --reason Whim")
    assert views(game) == before
