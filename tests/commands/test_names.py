"""Names are shown as typed, matched loosely, and never become anything but text."""

import pytest
from wcwidth import width


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Zoë d’Arc", "ZOE DARC"),
        ("Jean-Luc", "jean luc"),
        ("Søren Łukasz", "soren-lukasz"),
        ("Straße", "STRASSE"),
        ("Ὀδυσσεύς", "οδυσσευσ"),
        ("影の忍者", "影の 忍者"),
    ],
)
def test_a_name_is_matched_loosely_and_shown_as_typed(game, name, typed):
    game("agent add --level 1", name)
    assert game.json("agent show", typed)["name"] == name


@pytest.mark.parametrize(("one", "other"), [("カイ", "ガイ"), ("राम", "रीमा"), ("R2", "R3")])
def test_names_that_differ_by_a_letter_are_two_names(game, one, other):
    game("agent add --level 1", one)
    game("agent add --level 2", other)
    assert game.json("agent show", other)["level"] == 2


def test_the_rules_own_words_are_matched_as_loosely(game):
    game("agent edit Mira --proficient 'Thieves’ Tools' --gain 'POISONERS-KIT'")
    game("declare mira SABOTAGE blackspire --approach 'Covert Entry'")
    shown = game.json("agent show Mira")
    assert (shown["bonuses"]["thieves-tools"], shown["has"]) == (2, ["Poisoner's Kit"])


@pytest.mark.parametrize("name", ["Bob [retired]", "Bob[/x]", "Bob :smile:", "{0} %s $HOME"])
def test_markup_in_a_name_stays_text(game, name):
    game("agent add --level 1", name)
    assert f"{name}: available" in game("status")


@pytest.mark.parametrize("text", ["Bob\x1b[2J", "Bob\x07", "Bob\x9b1m", "\u202eboB", "Bob\udcff"])
def test_control_characters_are_refused_and_never_echoed(game, text):
    for command in ("agent add --level 1", "note", "agent show"):
        message = game.refused(command, text)
        assert message.isprintable()


def test_a_pasted_note_may_have_line_breaks(game):
    assert game("note", "One\r\n\ttwo") == "Note: One two.\n"


@pytest.mark.parametrize("name", ["W" * 80, "忍" * 40, "Sir Reginald of the Long Marches " * 2])
def test_reports_fit_80_columns(game, name):
    game("agent add --level 3 --has 'modify memory'", name)
    output = game("declare --approach casing", name, "surveillance", "Blackspire")
    output += game("week advance") + game("status --gm") + game("agent show", name) + game("log")
    roll_id_alone = [line for line in output.splitlines() if not line.strip().startswith("w1-")]
    assert max(map(width, roll_id_alone)) <= 80
