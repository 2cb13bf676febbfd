"""What a newcomer mistypes is either understood, or answered with the next step."""

import pytest


def misused(game, line):
    before = game.path.read_bytes()
    result = game.run(line)
    assert (result.exit_code, game.path.read_bytes()) == (2, before)
    return " ".join(result.stderr.split())


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("agent add Lady Ash --level 3", '"Ash" is left over. Put quotation marks around'),
        ("agent add Ash --level 3 --abilities dex=18, cha=16", '"cha=16" is left over'),
        ("agent add Ash --level three", "'--level': give a whole number."),
        ("fate Mira", "Held, interrogated, ransomed"),
        ("gold 500", "Try: spyledger gold Party --add 500"),
        ("help", "Try: spyledger --help"),
        ("stauts", "Did you mean status?"),
        ("advance", "Did you mean week advance?"),
        ("add agent Ash", "Did you mean agent add?"),
        ("agent list", "Try: spyledger status"),
        ("week next", "Try: spyledger week advance"),
        ("week dance", "Did you mean advance?"),
        ("cover blow", "Choose from set or end."),
    ],
)
def test_wrong_usage_names_the_next_step(game, line, advice):
    assert advice in misused(game, line)


@pytest.mark.parametrize("typed", ["2500", "2,500", "2500gp", "2,500 GP", "2 500"])
def test_gold_is_read_as_people_write_it(game, typed):
    game("gold Party --add", typed)
    assert game.faction("Party")["gold"] == 3500


@pytest.mark.parametrize("typed", ["2.500", "2,5", "25,00", "2k", "500sp"])
def test_an_amount_that_could_mean_something_else_is_refused(game, typed):
    assert "whole gold pieces" in misused(game, f"gold Party --add {typed}")


def test_a_skill_that_spying_never_uses_is_left_out_and_named(game):
    said = game.says("agent edit Mira --proficient 'perception,athletics,animal handling'")
    assert "Athletics and Animal Handling" in said
    assert game.json("agent show Mira")["bonuses"]["perception"] == 2


def test_a_thing_is_suggested_from_its_words_in_any_order(game):
    assert "Did you mean Boots of Elvenkind" in game.refused("agent edit Mira --gain 'elven boots'")


@pytest.mark.parametrize("rolls", ["--rolls Bo=2 --rolls Mira=9", "--rolls Bo=2,Mira=9"])
def test_names_are_refused_where_dice_go_out_in_order(game, rolls):
    game("agent add Bo --level 1")
    assert "by name" in game.refused(f"scene start Mira Bo --at Blackspire --zones 1 {rolls}")
