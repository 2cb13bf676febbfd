import pytest


@pytest.mark.parametrize(
    ("at_the_limit", "past_it"),
    [
        ("week advance --weeks 1000", "week advance --weeks 1001"),
        ("week advance --weeks 1", "week advance --weeks 0"),
        ("gold Party --add 1000000000", "gold Party --add 1000000001"),
        ("gold Party --add 1", "gold Party --add -1"),
        ("gold Party --add 1", f"gold Party --add {10**40}"),
        (f"agent add {'x' * 80} --level 1", f"agent add {'y' * 81} --level 1"),
        (f"note {'x' * 4000}", f"note {'x' * 4001}"),
        ("agent edit Mira --level 30", "agent edit Mira --level 31"),
        ("agent edit Mira --abilities dex=30", "agent edit Mira --abilities dex=31"),
        ("agent edit Mira --bonus stealth=-100", "agent edit Mira --bonus stealth=-101"),
        ("target edit Blackspire --pb 20", "target edit Blackspire --pb 21"),
        ("init Late --week 1000000 --campaign a", "init Late --week 1000001 --campaign b"),
    ],
    ids=lambda command: command[:40],
)
def test_a_limit_can_be_reached_but_not_passed(game, at_the_limit, past_it):
    game.refused(past_it)
    game(at_the_limit)
