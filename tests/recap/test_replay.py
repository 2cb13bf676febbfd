import pytest

WATCH = "declare Mira surveillance Blackspire --approach casing"


def numbers(replay):
    return [week["week"] for week in replay["weeks"]]


def ids(replay):
    return [check["id"] for week in replay["weeks"] for check in week["checks"]]


def test_a_replayed_week_is_what_the_advance_said(game):
    game(WATCH)
    advanced = game.json("week advance --rolls Mira=1,15")
    assert game.json("replay")["weeks"][0]["checks"] == advanced["weeks"][0]["checks"]
    assert "d20 15, +0 = 15 against DC 14. Success." in game.says("replay")


@pytest.mark.parametrize("view", ["", "--gm"])
@pytest.mark.parametrize("form", ["", "--json"])
def test_editing_a_sheet_or_target_changes_no_earlier_week(saga, view, form):
    before = saga(f"replay --to 6 {view} {form}")
    saga("agent edit Mira --name Mirabel --level 20 --expertise deception --gain invisibility")
    saga("target edit Blackspire --name Whitespire --pb 9")
    saga('faction edit "Black Hand" --name "Red Hand"')
    assert saga(f"replay --to 6 {view} {form}") == before


def test_status_of_a_past_week_is_what_status_said_then(game):
    said = {}
    game('counterspy buy "Black Hand" --pb 3 --renew')
    game(f"{WATCH} --repeat --dc 14")
    for week, dice in enumerate(["1,15", "1,9", "1,15,16", "1,18", "1,2"], 1):
        game(f"week advance --rolls Mira={dice}")
        said[week] = [game(f"status {view}") for view in ("", "--gm", "--gm --json")]
        game(f"agent edit Mira --level {4 + week}")
        game(f"gold Party --add {week}")
    game("fate Mira ransomed --gold 500")
    for week, then in said.items():
        assert [game(f"status --week {week} {v}") for v in ("", "--gm", "--gm --json")] == then


def test_names_are_those_of_the_time(saga):
    saga("agent edit Tobin --name Tobias")
    saga("declare Tobias surveillance Blackspire --approach casing")
    saga("week advance")
    checks = [c for week in saga.json("replay --agent Tobias")["weeks"] for c in week["checks"]]
    assert [check["agent"] for check in checks] == ["Tobin", "Tobin", "Mira", "Tobias"]


def test_a_range_takes_both_its_ends(saga):
    assert numbers(saga.json("replay")) == [1, 2, 3, 4, 5, 6]
    assert numbers(saga.json("replay --from 2 --to 4")) == [2, 3, 4]
    assert numbers(saga.json("replay --week 2")) == [1, 2]


@pytest.mark.parametrize("command", ["replay", "recap"])
def test_a_range_outside_the_campaign_is_refused(saga, command):
    assert "no week 8" in saga.refused(f"{command} --to 8")
    assert "no week 0" in saga.refused(f"{command} --from 0")
    assert "Week 4 comes after week 2" in saga.refused(f"{command} --from 4 --to 2")
    assert "no agent called" in saga.refused(f"{command} --agent Crow")


def test_an_agent_or_target_narrows_it(saga):
    tobin = saga.json("replay --agent tobin")
    assert ids(tobin) == ["w3-tobin-operation", "w4-tobin-operation", "w5-mira-operation"]
    assert ids(saga.json("replay --gm --target Safehouse")) == ["w1-crow-operation"]
    assert "under the altar" in saga.says("replay --agent Mira --from 3")


def test_only_the_game_master_sees_behind_the_screen(saga):
    players, gm = saga.says("replay"), saga.says("replay --gm")
    for secret in ("Crow", "w2-mira-maintenance", "counter-spying", "trapped"):
        assert secret in gm
        assert secret not in players
    assert "The altar is trapped. (secret)" in gm
    assert "Mira's cover at Blackspire slips" in players


def test_the_open_week_is_told_but_is_no_played_week(saga):
    saga('note "A bell rang"')
    assert "Week 7, still open Note: A bell rang." in saga.says("replay")
    replay = saga.json("replay")
    assert numbers(replay)[-1] == 6
    assert replay["open_week"]["told"] == ["Note: A bell rang."]


def test_a_standing_order_is_spelled_out_once(game):
    game(f"{WATCH} --repeat --dc 1")
    game("week advance --weeks 4")
    replay = game.says("replay")
    assert replay.count("Mira declares") == 1
    assert replay.count("Standing orders go on for Mira.") == 3


def test_a_skipped_roll_says_whose_it_was_and_why(game):
    game("cover set Mira Blackspire")
    game("declare Mira sabotage Blackspire --approach deep-cover")
    game("week advance --secret-rolls Mira=1,9,9")
    assert "Mira, no roll w1-mira-operation Skipped: Mira cannot" in game.says("replay")
    week = game.json("replay")["weeks"][0]
    assert (week["checks"], week["skipped"]) == ([], ["w1-mira-operation"])


def test_a_roll_is_told_once_whatever_is_said_of_it_later(saga):
    saga('dispute w3-tobin-operation --by Ana --reason "It was dark"')
    saga('ruling w3-tobin-operation success --reason "So it was"')
    assert ids(saga.json("replay")).count("w3-tobin-operation") == 1
    assert saga.says("replay").count("It was dark") == 1
    week = saga.says("week show 3")
    assert "Success, by ruling. Later, in week 7: Ruling (success): So it was." in week
    assert "draws suspicion" not in week


def test_an_undone_week_is_not_replayed(game):
    game(WATCH)
    game("week advance")
    game('undo --reason "Too soon"')
    assert game.json("replay")["weeks"] == []


def test_a_revealed_roll_stands_in_its_own_week_with_its_names(saga):
    saga("reveal w1-crow-operation")
    assert "Crow, surveillance of Safehouse by casing (revealed)" in saga.says("replay --to 1")
    assert "someone" not in saga.says("replay")


def test_a_week_has_the_checkpoint_that_its_advance_printed(game):
    game(f"{WATCH} --repeat --dc 1")
    printed = [game.json("week advance")["checkpoint"] for _ in range(3)]
    assert game.json("week show")["checkpoint"] == printed[2]
    game('note "Later"')
    assert [game.json(f"week show {week} --gm")["checkpoint"] for week in (1, 2, 3)] == printed
    game("verify --checkpoint", game.json("replay")["checkpoint"])


def test_step_waits_between_weeks_and_stops_at_q(saga):
    stepped = saga.run("replay --step", input="\nq\n")
    assert [line for line in stepped.stdout.splitlines() if line.startswith("Week")] == [
        "Week 1",
        "Week 2",
    ]
    assert stepped.stderr.count("Any key") == 2
    assert saga("replay --step", input="").split() == saga("replay").split()


def test_the_players_copy_replays_and_recaps_alike(saga):
    saga("export players.jsonl")
    for report in ("replay --to 6 --json", "recap", "recap --format html"):
        assert saga(f"{report} --campaign players.jsonl") == saga(report)
