"""Sealing a week, and its witnesses' words."""

import shutil
from pathlib import Path

import pytest

from tests.driver import Game
from tests.proof.forgery import ROLL, WORDS, events_of, the


@pytest.fixture
def sealed(table):
    table("week seal --witness Ana --witness Bo")
    return table


def test_the_seal_lists_what_players_can_predict_and_shows_no_die(table):
    table('agent add Shade --level 3 --faction "Black Hand"')
    table("declare Shade surveillance Blackspire --approach casing")
    assert table.json("week seal")["rolls"] == [ROLL, "w1-tam-maintenance"]
    assert not [e for e in events_of(table, secrets=True) if e["type"] == "core.roll-keyed"]


@pytest.mark.parametrize(
    "line",
    [
        "agent edit Mira --level 9",
        "target edit Blackspire --pb 6",
        "withdraw Mira",
        "gold Party --add 1",
        "week seal",
    ],
)
def test_nothing_changes_while_the_week_is_sealed(sealed, line):
    assert "sealed" in sealed.refused(line)


def test_a_note_while_sealed_does_not_spoil_the_proof(table):
    seal = table.json("week seal --witness Ana --witness Bo")["checkpoint"]
    table("note waiting")
    table("note plotting --secret")
    table(f"week advance {WORDS}")
    assert table.json(f"audit {ROLL} --gm --checkpoint {seal} {WORDS}")["grade"] == "proven"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "waits for a word from Ana and Bo"),
        ("--word Ana=owlbear", "waits for a word from Bo"),
        (f"{WORDS} --word Cy=x", "Cy is not a witness"),
        (f"{WORDS} --word ANA=x", "two words"),
        ("--word Ana= --word Bo=x", "cannot read"),
        ("--word Ana=WORD --word Bo=WORD", "only shows where"),
        (f"--word Ana={'x' * 81} --word Bo=x", "81 characters"),
        (f"{WORDS} --rolls Mira=1,2,3", "come from their words"),
        (f"{WORDS} --ask", "come from their words"),
    ],
)
def test_an_advance_takes_exactly_the_witnesses_words(sealed, options, cause):
    assert cause in sealed.refused(f"week advance {options}")


def test_a_word_needs_a_seal(table):
    assert "week seal --witness Ana" in table.refused("week advance --word Ana=owlbear")


@pytest.mark.parametrize("names", ["--witness Ana --witness ána", "--witness A=B"])
def test_a_witness_who_could_not_answer_is_refused(table, names):
    assert "witness" in table.refused(f"week seal {names}")


def test_the_dice_do_not_depend_on_how_or_in_what_order_words_are_typed(sealed):
    twin = Game(Path(shutil.copy(sealed.path, "twin.spyledger")))
    first = sealed.advance('--word "Ana=owl bear" --word Bo=strasse')
    assert twin.advance('--word "bo=STRAßE" --word "ANA= Ｏwl   Bear "') == first


def test_each_word_moves_the_dice(game):
    for name in "ABCDEF":
        game(f"agent add {name} --level 1")
        game(f"declare {name} surveillance Blackspire --approach casing")
    game("week seal --witness Ana --witness Bo")
    throws = set()
    for n, words in enumerate(["Ana=a --word Bo=b", "Ana=c --word Bo=b", "Ana=a --word Bo=c"]):
        twin = Game(Path(shutil.copy(game.path, f"{n}.spyledger")))
        throws.add(tuple(check["d20"][0] for check in twin.advance(f"--word {words}")))
    assert len(throws) == 3


def test_only_the_first_of_several_weeks_is_witnessed(sealed):
    sealed(f"week advance --weeks 3 {WORDS}")
    seals = [e["data"]["witnesses"] for e in events_of(sealed) if e["type"] == "core.week-sealed"]
    assert seals == [["Ana", "Bo"], [], []]
    assert sealed.json("verify --gm")["ok"]


def test_an_undone_week_keeps_its_witnesses_and_their_words(played):
    game = played.game
    game("undo --reason advance")
    assert '"owlbear"' in game.refused("week advance --word Ana=mimic --word Bo=lantern")
    game("undo --reason seal")
    assert "witnessed by Ana and Bo" in game.refused("week seal --witness Cy")
    game("week advance")
    words = the(events_of(game)[::-1], "core.words-given")["data"]["words"]
    assert words == {"Ana": "owlbear", "Bo": "lantern"}


def test_a_week_whose_dice_were_seen_cannot_gain_witnesses(table):
    table("week advance")
    table("undo --reason peeked")
    assert "witnessed by nobody" in table.refused("week seal --witness Ana")
