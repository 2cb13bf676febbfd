import re

import pytest

from tests import stored

WATCH = "declare Mira surveillance Blackspire --approach covert-entry"


def views(game):
    return game.json("status"), game.json("status --gm")


@pytest.mark.parametrize(
    "line",
    [
        "agent add Bo --level 2",
        "agent edit Mira --name Alys",
        'gold "Black Hand" --spend 5',
        "fate Mira ransomed --gold 500",
        "week seal --witness Ana",
        "week advance --weeks 3",
        "dispute w1-mira-operation --by Ana --reason Boots",
        "ruling w1-mira-operation failure --reason Mercy",
        "reveal w1-mira-maintenance",
        'reveal "Black Hand"',
        "reveal --all",
    ],
)
def test_an_undo_puts_both_views_back_and_only_appends(caught, line):
    before = views(caught)
    caught(line)
    written = stored.lines(caught.path)
    caught("undo --reason Slip")
    assert views(caught) == before
    assert stored.lines(caught.path)[: len(written)] == written


def test_undos_go_back_one_command_at_a_time_as_far_as_init(blank):
    blank("init Test --gold 100")
    for gold in (1, 2):
        blank(f"gold Party --add {gold}")
    blank("undo --reason Slip")
    blank("gold Party --add 4")
    for left in (101, 100):
        blank("undo --reason Slip")
        assert blank.faction("Party")["gold"] == left
    assert "nothing left to undo" in blank.refused("undo --reason Slip")


def test_an_undone_week_brings_back_the_window_and_counterspying_that_lapsed_in_it(game):
    game('counterspy buy "Black Hand" --pb 5')
    game("week advance --weeks 2")
    game(f"{WATCH} --dc 14")
    game("week advance --rolls Mira=1,10")
    game("week advance")
    assert (game.agent("Mira")["disadvantage"], game.target("Blackspire")["pb"]) == ([], 2)
    game("undo --reason Early")
    assert [window["week"] for window in game.agent("Mira")["disadvantage"]] == [4]
    assert game.target("Blackspire")["pb"] == 5


def test_an_undone_week_takes_the_same_words_and_gets_the_same_dice(game):
    game(f"{WATCH} --repeat --dc 1")
    game("week seal --witness Ana")
    first = game.advance("--word Ana=owlbear --weeks 3")
    for _ in ("advance", "seal"):
        game("undo --reason Fishing")
    game.refused("week seal --witness Bo")
    game.refused("week advance --word Ana=lantern")
    assert game.advance() + game.advance("--weeks 2") == first


def test_a_week_that_had_no_words_cannot_be_given_some(game):
    game("week advance")
    game("undo --reason Fishing")
    assert "rolled before" in game.refused("week seal --witness Ana")


def test_the_undo_of_a_secret_command_is_secret(game, public):
    before = public()
    game('agent add Ghost --level 3 --faction "Black Hand"')
    assert "Ghost" not in game("undo --dry-run")
    assert "Ghost" in game("undo --dry-run --gm")
    assert "Ghost" not in game("undo --reason Slip")
    assert public() == before
    assert "Ghost" not in game("status --gm")


def test_an_undo_says_what_it_took_back_and_what_returns(caught):
    caught("ruling w1-mira-operation success --reason Mercy")
    said = caught.says("undo --reason Harsh")
    assert "Taken back: Ruling (success): Mercy." in said
    assert "In force again: Mira is a captive of Blackspire." in said
    assert "week 1 is open again" in caught.says("undo --reason Early")


def test_a_dry_run_writes_nothing_and_shows_no_die(caught):
    before = caught.path.read_bytes()
    for options in ("--gm", "--gm --json"):
        said = caught(f"undo --dry-run {options}")
        assert "captive" in said
        assert not re.search(r"\b(d12|d20|natural|faces)\b", said)
    assert caught.path.read_bytes() == before


def test_an_export_cannot_be_undone(game):
    game("export copy.jsonl")
    assert "only be read" in game.refused("undo --reason Slip --campaign copy.jsonl")
