import pytest

from tests.missions.playing import Loaded, ending, facing, hire, steps


def checks(days, conditions, **terms):
    """The day and the percent chance of each check, in a stay of so many days."""
    played = steps(hire("extraordinary", days=days, **terms), conditions, Loaded())
    return [(step.day, step.risk.tenths / 10) for step in played if step.risk]


def test_one_day_at_1_percent_a_week_is_discovered_on_99_9(mira):
    mira.send(options="--precautions none")
    _, check, failure = mira.week(1, 99, 9, 1)["steps"]
    assert (check["risk_tenths"], check["hit"], failure["number"]) == (1, True, 26)
    assert "99.9 against 99.9 or more (0.1% for 1 day): discovered" in mira.game.says(
        "week show --gm"
    )


@pytest.mark.parametrize(("days", "discovering"), [(1, 1), (3, 4), (6, 9), (7, 10)])
def test_of_a_thousand_throws_as_many_discover_as_the_chance_has_tenths(days, discovering):
    endings = [
        ending(hire(), facing("none"), Loaded(days=days, discovery=d100, tenths=d10))
        for d100 in range(1, 101)
        for d10 in range(1, 11)
    ]
    assert endings.count("failed") == discovering


def test_a_whole_check_takes_the_highest_faces():
    assert ending(hire(), facing(), Loaded(days=7, discovery=94)) == "report"
    assert ending(hire(), facing(), Loaded(days=7, discovery=95)) == "failed"  # 7 - 1 = 6%
    assert ending(hire(), facing(), Loaded(days=7, discovery=100)) == "failed"


@pytest.mark.parametrize(
    ("precautions", "expected"),
    [
        ("none", [(7, 1), (14, 1), (16, 0.3)]),
        ("minimal", [(7, 5), (14, 8), (16, 2.3)]),
        ("moderate", [(4, 2), (7, 5), (11, 8), (14, 8), (16, 4.6)]),
        ("strong", [(4, 4), (7, 10), (11, 16), (14, 16), (16, 9.1)]),
    ],
)
def test_sixteen_days_at_level_2(precautions, expected):
    assert checks(16, facing(precautions, level=2)) == expected


def test_there_is_always_1_percent():
    assert checks(14, facing(level=17)) == [(7, 1), (14, 1)]


def test_a_leader_is_checked_as_under_no_precautions():
    assert checks(14, facing("strong"), leader=True) == [(7, 1), (14, 1)]


def test_the_road_is_safe():
    assert checks(7, facing(), travel=10) == [(17, 6)]


def test_an_alarm_is_tenfold_to_its_last_day_and_at_most_certain():
    assert checks(14, facing(alarm_until=7)) == [(7, 60), (14, 9)]
    assert checks(14, facing(alarm_until=6)) == [(7, 6), (14, 9)]
    assert checks(4, facing("strong", alarm_until=9), travel=1) == [(5, 60)]
    assert checks(7, facing("strong", alarm_until=7)) == [(4, 60), (7, 100)]
    assert checks(1, facing("none", alarm_until=7)) == [(1, 1.4)]


def test_discovery_is_checked_before_success():
    played = steps(hire(), facing(), Loaded(days=7, discovery=100))
    assert [step.test for step in played] == ["days", "discovery", "failure"]


def send_bo(game):
    game("agent add Bo --level 4")
    game("mission start Bo Blackspire --category extraordinary --days 100 --precautions none")


def bos_risk(game, others=""):
    rolls = game.advance(f"--secret-rolls Bo=1 {others}")
    return next(r for r in rolls if r["id"].endswith("bo-mission"))["steps"][-1]["risk_tenths"] / 10


@pytest.mark.parametrize(("d4", "days"), [(1, 20), (2, 30), (3, 40), (4, 50)])
def test_a_catch_opens_a_window_of_20_to_50_days(mira, d4, days):
    mira.send()
    mira.fails(61, d4)
    assert mira.game.json("status --gm")["guards"][0]["alarm_days"] == days - 6
    assert "ten times the risk" in mira.game.says("status --gm")
    assert "ten times" not in mira.game.says("status")


def test_other_spies_run_the_tenfold_risk_until_the_window_shuts(game, mira):
    mira.send()
    send_bo(game)
    assert bos_risk(game, "--secret-rolls Mira=1,1,1,100,61,1") == 1
    assert [bos_risk(game) for _ in range(3)] == [10, 10, 1]  # days 14, 21 and 28


def test_a_capture_under_the_weekly_rules_raises_the_alarm_too(game):
    send_bo(game)
    game("declare Mira surveillance Blackspire --approach casing")
    assert bos_risk(game, "--rolls Mira=1,1") == 1
    assert game.json("status --gm")["guards"][0]["alarm_days"] == 20
    # The alarm's d4, then Bo's d100.
    rolls = game.json("week advance --gm --ask", input="3\n1\n")["weeks"][0]["checks"]
    assert (rolls[0]["days"], rolls[1]["steps"][0]["risk_tenths"]) == (40, 100)
    assert [bos_risk(game) for _ in range(5)] == [10, 10, 10, 10, 1]


def test_the_game_master_can_raise_and_end_an_alarm(game):
    send_bo(game)
    game("mission guard Blackspire --alarm 30")
    assert bos_risk(game) == 10
    game("mission guard Blackspire --alarm 0")
    assert bos_risk(game) == 1


def test_a_spy_who_becomes_a_leader_is_above_suspicion(game):
    send_bo(game)
    game("mission guard Blackspire --precautions minimal")
    assert bos_risk(game) == 3
    game("mission leader Bo")
    assert bos_risk(game) == 1
    game("mission leader Bo --no-longer")
    assert bos_risk(game) == 6
