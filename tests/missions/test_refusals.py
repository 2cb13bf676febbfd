"""An impossible request is refused with its reason, and writes nothing."""

import pytest

START = "mission start Mira Blackspire"
SIMPLE = f"{START} --category simple"
LONG = f"{START} --category extraordinary"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (START, "needs a category"),
        (f"{START} --category dificult", "Did you mean difficult"),
        (f"{SIMPLE} --travel -1", "from 0 to 365"),
        (f"{SIMPLE} --travel 366", "from 0 to 365"),
        (f"{SIMPLE} --days 3", "days are rolled"),
        (f"{SIMPLE} --reports simple", "brings one report"),
        (f"{SIMPLE} --fee -1", "The fee cannot be"),
        (f"{SIMPLE} --fee 10 --advance 11", "more than the fee"),
        (f"{SIMPLE} --fee 1001", "cannot pay 1,001 gp"),
        (f"{SIMPLE} --precautions paranoid", "no level of precautions"),
        (f"{SIMPLE} --goal '\x1b[2J'", "control character"),
        (LONG, "Give --days"),
        (f"{LONG} --days 0", "from 1 to 1,000"),
        (f"{LONG} --days 9 --reports extraordinary", "simple or difficult"),
        ("mission start Mirra Blackspire --category simple", "Did you mean Mira"),
        ("mission recall Mira", "has not been sent"),
        ("mission retry Mira", "has not been sent"),
        ("mission leader Mira", "has not been sent"),
        ("mission show Mira", "has not been sent"),
        ("mission guard Blackspire", "Give --precautions"),
        ("mission guard Blackspire --alarm -1", "from 0 to 1,000"),
        ("mission odds", "needs only --level"),
        ("mission odds Mira --category simple", "both a spy and a target"),
        ("mission odds --level 3 --precautions strong", "both a spy and a target"),
        ("mission odds --level 0 --category simple", "from 1 to 30"),
        ("mission odds Mira Nowhere --category simple --gm", "no target called"),
    ],
)
def test_bad_terms(game, line, reason):
    assert reason in game.refused(line)


@pytest.mark.parametrize(
    ("earlier", "line", "reason"),
    [
        (SIMPLE, SIMPLE, "away on a mission"),
        (SIMPLE, "declare Mira placement Blackspire", "away on a mission"),
        (SIMPLE, "mission retry Mira", "no word of a failure"),
        (SIMPLE, "week advance --secret-rolls Mira=9", "9 for a d8"),
        (SIMPLE, "week advance --secret-rolls Mira=1", "d100 (discovery)"),
        ("declare Mira placement Blackspire", SIMPLE, "action declared"),
        ("cover set Mira Blackspire", SIMPLE, "deep cover"),
        ("fate Mira killed", SIMPLE, "is dead"),
        ("fate Mira held --at Blackspire", SIMPLE, "is a captive"),
        (
            'fate "Lord Vane" killed',
            'mission start Mira "Lord Vane" --category simple',
            "eliminated",
        ),
        ("week seal", SIMPLE, "is sealed"),
    ],
)
def test_bad_moments(game, earlier, line, reason):
    game(earlier)
    assert reason in game.refused(line)


def test_a_spy_is_recalled_once(game, mira):
    mira.send()
    game("mission recall Mira")
    assert "recalled already" in game.refused("mission recall Mira")


def test_a_finished_mission_takes_no_orders(game, mira):
    mira.send()
    mira.succeeds()
    assert "is over" in game.refused("mission recall Mira")
    assert "nothing to retry" in game.refused("mission retry Mira")


def test_gold_promised_to_a_placement_cannot_hire_a_spy(game):
    game("agent add Bo --level 1")
    game("declare Bo placement Blackspire")
    assert "promised" in game.refused(f"{SIMPLE} --fee 801")
