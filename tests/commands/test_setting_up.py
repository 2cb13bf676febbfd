import pytest


def test_init_opens_the_first_week_with_the_party(blank):
    blank('init "Night Below" --gold 1500 --week 31')
    status = blank.json("status")
    assert status["week"] == 31
    assert [(f["name"], f["gold"], f["pb"]) for f in status["factions"]] == [("Party", 1500, 2)]
    assert blank.json("week advance")["weeks"][0]["week"] == 31


def test_the_campaign_option_comes_before_the_variable(game, tmp_path):
    game("init Other --campaign", tmp_path / "other")
    assert game.json("status --campaign", tmp_path / "other")["name"] == "Other"
    assert game.json("status")["name"] == "Night Below"


def test_bonuses_follow_from_scores_and_training(game):
    game(
        "agent add Bo --level 5 --abilities str=8,dex=18,int=13,wis=9,Charisma=14"
        " --proficient deception,thieves-tools --expertise stealth --bonus insight=4"
    )
    assert game.json("agent show Bo")["bonuses"] == {
        "acrobatics": 4,
        "deception": 2 + 3,
        "insight": 4,
        "investigation": 1,
        "perception": -1,
        "persuasion": 2,
        "sleight-of-hand": 4,
        "stealth": 4 + 2 * 3,
        "disguise-kit": 2,
        "forgery-kit": 1,
        "thieves-tools": 4 + 3,
    }


@pytest.mark.parametrize(
    ("rank", "pb"),
    [
        *[("--level 1", 2), ("--level 4", 2), ("--level 5", 3), ("--level 13", 5)],
        *[("--level 20", 6), ("--cr 0", 2), ("--cr 1/2", 2), ("--cr 0.25", 2), ("--cr 30", 9)],
    ],
)
def test_the_proficiency_bonus_follows_from_level_or_cr(game, rank, pb):
    game(f"agent add Bo {rank}")
    game(f"target add Guard --creature {rank}")
    assert game.json("agent show Bo")["pb"] == game.json("target show Guard --gm")["pb"] == pb


def test_an_edit_changes_only_what_it_names(game):
    game("agent edit Mira --abilities dex=14 --proficient stealth --gain 'fast hands,actor'")
    game("agent edit Mira --level 5 --lose 'Fast Hands' --bonus insight=7")
    shown = game.json("agent show Mira")
    assert (shown["has"], shown["bonuses"]["stealth"], shown["bonuses"]["insight"]) == (
        ["Actor"],
        5,
        7,
    )
    game("agent edit Mira --untrained stealth --bonus insight=auto")
    bonuses = game.json("agent show Mira")["bonuses"]
    assert (bonuses["stealth"], bonuses["insight"]) == (2, 0)


def test_a_rename_keeps_standing_and_past_roll_ids(game):
    game("declare Mira surveillance Blackspire --approach casing")
    game("week advance --rolls Mira=1,13")
    game("agent edit Mira --name 'Mira Vale'")
    game("target edit Blackspire --name Whitespire")
    assert game.agent("Mira Vale")["suspicion"] == {"Whitespire": 1}
    [check] = game.json("week show 1")["weeks"][0]["checks"]
    assert (check["id"], check["agent"]) == ("w1-mira-operation", "Mira")


def test_a_purse_gains_spends_and_is_never_overdrawn(game):
    game('gold Party --add 500 --reason "Sold the jade idol"')
    game("gold Party --spend 1500")
    assert game.faction("Party")["gold"] == 0
    assert "Try: spyledger gold Party --add 1" in game.refused("gold Party --spend 1")


def test_without_a_purse_costs_are_only_totalled(blank):
    blank("init Free")
    blank("counterspy buy Party --pb 8")
    party = blank.faction("Party")
    assert (party["gold"], party["spent"]) == (None, 50_000)


def test_a_players_target_has_public_numbers_until_it_changes_hands(game):
    game("target add Safehouse --location --faction Party --pb 4")
    assert game.json("target show Safehouse")["pb"] == 4
    game("target edit Safehouse --faction 'Black Hand' --pb 5")
    assert game.json("target show Safehouse")["pb"] is None
    assert game.json("target show Safehouse --gm")["pb"] == 5


def test_a_report_as_of_a_week_leaves_out_what_came_later(game):
    game("declare Mira placement Blackspire")
    game("week advance --rolls Mira=1,20")
    then = game.json("status --gm")
    game("cover end Mira")
    game("gold Party --add 5")
    game("week advance")
    assert game.json("status --gm --week 1") == then
    assert "no week 9" in game.refused("status --week 9")


def test_the_log_can_be_narrowed(game):
    game("agent add Bo --level 1")
    game("declare Bo surveillance 'Lord Vane' --approach shadowing")
    game("declare Mira surveillance Blackspire --approach casing")
    game("week advance --rolls Mira=1,15 --rolls Bo=7,16")
    for narrowed, faces in (("--agent Mira", [[1], [15]]), ("--target 'Lord Vane'", [[7], [16]])):
        events = game.json(f"log {narrowed}")["events"]
        assert [each["data"]["faces"] for each in events if "faces" in each["data"]] == faces
    assert len(game.json("log --last 3")["events"]) == 3


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("agent add mira --level 1", "taken by the agent Mira"),
        ("target add MÍRA --location", "taken by the agent Mira"),
        ("faction add party", "taken by the faction Party"),
        ("agent add Bo", "needs a level or a CR"),
        ("agent add Bo --level 1 --cr 1", "not both"),
        ("agent add Bo --cr 1/3", "not a challenge rating"),
        ("agent add Bo --level 1 --abilities dex", "--abilities dex=18"),
        ("agent add Bo --level 1 --abilities dex=high", "where a number belongs"),
        ("agent add Bo --level 1 --proficient stelth", "Did you mean stealth?"),
        ("agent add Bo --level 1 --has skulkr", "Did you mean Skulker?"),
        ("agent add '' --level 1", "empty"),
        ('agent add "\' -" --level 1', "only punctuation"),
        ("agent edit Mira --lose actor", "no Actor to lose"),
        ("agent edit Mira --faction 'Black Hand'", "cannot move"),
        ("agent show Mria", "Did you mean Mira?"),
        ("target add Thing", "--location or a --creature"),
        ("target add Keep --location --cr 3", "is a location"),
        ("target add Cook --creature --at 'Lord Vane'", "cannot be at Lord Vane"),
        ("note Hello --on w1-mira-operation", "no roll called"),
        ("week show", "No week has been advanced"),
    ],
)
def test_bad_input_gets_one_message_and_writes_nothing(game, command, says):
    assert says in game.refused(command)


@pytest.mark.parametrize(
    "command", ["gold Party", "gold Party --add 1 --spend 1", "status --nonsense", "stauts"]
)
def test_wrong_usage_exits_with_2(game, command):
    assert game.run(command).exit_code == 2
