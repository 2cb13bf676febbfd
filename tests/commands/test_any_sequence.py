"""What holds after any commands in any order."""

import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from spyledger.domain.fold import fold_both
from spyledger.ledger.reading import open_ledger
from tests.driver import Game

SET_UP = (
    "init Chaos --gold 700 --seed {seed} --month-weeks 2 --slipped-cover {slipped}",
    "faction add Hand --gold 3500",
    "agent add Mira --level 4 --has 'fast hands,find familiar'",
    "agent add Bo --level 9 --abilities dex=18,cha=18 --has charlatan",
    "agent add Shade --level 6 --faction Hand",
    "target add Keep --location --faction Hand",
    "target add Home --location --faction Party",
    "target add Vane --creature --cr 3 --at Keep --faction Hand",
)
MOVES = (
    "declare {agent} placement {place}",
    "declare {agent} placement {place} --repeat",
    "declare {agent} surveillance {place} --approach {approach} --repeat",
    "declare {agent} acquisition {place} --approach {approach}",
    "declare {agent} assassination Vane --approach {approach}",
    "declare {agent} extraction {place} --approach {approach} --rescue {other}",
    "declare Mira sabotage {place} --approach {approach} --familiar Bo --dc 25",
    "withdraw {agent}",
    "cover set {agent} {place}",
    "cover end {agent}",
    "counterspy buy {faction} --pb 3 --renew",
    "gold {faction} --spend 300",
    "gold {faction} --add 400",
    "fate {agent} ransomed --gold 450",
    "fate {agent} freed",
    "fate {agent} held --at {place}",
    "fate Vane survived",
    "agent edit Bo --lose charlatan",
    "undo --reason oops",
    *["week advance"] * 5,
    "week advance --weeks 3",
)
AGENTS = st.sampled_from(["Mira", "Bo", "Shade"])
COMMANDS = st.builds(
    str.format,
    st.sampled_from(MOVES),
    agent=AGENTS,
    other=AGENTS,
    place=st.sampled_from(["Keep", "Home"]),
    faction=st.sampled_from(["Party", "Hand"]),
    approach=st.sampled_from(["deep-cover", "shallow-cover", "covert-entry"]),
)


def set_up(path, seed, slipped="lost"):
    game = Game(path)
    for command in SET_UP:
        game(command.format(seed=seed, slipped=slipped))
    return game


@settings(max_examples=20)
@given(st.lists(COMMANDS, min_size=25, max_size=40), st.integers(0, 99), st.booleans())
def test_the_file_holds_what_the_commands_left(commands, seed, kept):
    with tempfile.TemporaryDirectory() as folder:
        game = set_up(Path(folder) / "game", seed, "kept" if kept else "lost")
        for command in commands:
            before, _ = open_ledger(game.path).campaign()
            stored = game.path.read_bytes()
            result = game.run(command, "--gm")
            assert result.exit_code == 0 or game.path.read_bytes() == stored
            ledger = open_ledger(game.path)
            left, _ = ledger.campaign()
            assert all(faction.gold >= 0 for faction in left.gm.factions.values())
            if command == "week advance":
                assert_no_captive_acted(game, before)
        replayed = fold_both(ledger.replay()[0])
        for gm in (True, False):
            assert replayed.view(gm) == left.view(gm)


def assert_no_captive_acted(game, before):
    [week] = game.json("week show --gm")["weeks"]
    captives = {agent.name for agent in before.gm.agents.values() if agent.captor}
    freed = {name for name in captives if any(f"{name} is rescued" in s for s in week["told"])}
    assert not {check["agent"] for check in week["checks"]} & (captives - freed)


@settings(max_examples=8)
@given(st.integers(0, 999))
def test_four_weeks_at_once_give_what_four_single_weeks_give(seed):
    with tempfile.TemporaryDirectory() as folder:
        at_once, singly = (set_up(Path(folder) / name, seed) for name in "ab")
        for game in (at_once, singly):
            for agent in ("Mira", "Bo"):
                game(f"agent edit {agent} --gain 'modify memory'")  # no capture to stop the weeks
            game("cover set Bo Keep")
            game("counterspy buy Hand --pb 3 --renew")
            game("declare Mira placement Keep --repeat")
            game("declare Bo surveillance Vane --approach deep-cover --repeat")
            game("declare Shade sabotage Home --approach covert-entry --repeat")
        assert at_once.advance("--weeks 4") == [c for _ in range(4) for c in singly.advance()]
        assert at_once.json("status --gm") == singly.json("status --gm")
        assert at_once("log --gm") == singly("log --gm")
