"""`week plan`."""

from tests.spying.play import BURGLARY, CASING, LISTENING, PLACEMENT, SABOTAGE, gain


def checks(game, options=""):
    return game.json(f"week plan {options}")["checks"]


def test_an_empty_week_says_how_to_declare(game):
    assert "spyledger declare" in game("week plan")
    assert checks(game) == []


def test_it_lists_the_rolls_that_the_week_then_makes_in_their_order(game):
    game('agent add Shade --level 1 --faction "Black Hand"')
    gain(game, "fast hands,etherealness,modify memory")
    game("cover set Mira Blackspire")
    game(f"declare Shade {PLACEMENT}")
    game(f"declare Mira {SABOTAGE}")
    game(f"declare Mira {BURGLARY}")
    before = game.path.read_bytes()
    planned = [(each["id"], each["dc"]) for each in checks(game, "--gm")]
    assert game.path.read_bytes() == before
    assert planned == [(each["id"], each["dc"]) for each in game.advance()]
    assert len(planned) == 4


def test_each_action_has_its_declared_slots_and_its_odds(game):
    game(f"declare Mira {CASING} --slots insight,perception,investigation,stealth")
    game("agent edit Mira --bonus stealth=12")
    (check,) = checks(game)
    assert check["slots"] == ["insight", "perception", "investigation", "stealth"]
    assert check["success"] == "2/5"  # (11 x 7 + 19) / 240
    assert "Success 40%" in game("week plan")


def test_the_players_plan_owes_nothing_to_secrets(game):
    game("cover set Mira Blackspire")
    game('declare Mira surveillance "Lord Vane" --approach deep-cover')
    before = game("week plan")
    assert [(each["kind"], each["obstacle"]) for each in checks(game)] == [
        ("maintenance", None),
        ("operation", None),
    ]
    game('counterspy buy "Black Hand" --pb 6')
    game('agent add Shade --level 1 --faction "Black Hand"')
    game(f"declare Shade {CASING}")
    game('fate "Lord Vane" killed --secret')
    game('target edit "Lord Vane" --at ""')
    assert game("week plan") == before
    assert checks(game, "--gm")[0]["dc"] == 18


def test_it_names_an_obstacle_that_is_already_known(game):
    game("cover set Mira Blackspire")
    game(f"declare Mira {LISTENING}")
    game("cover end Mira")
    assert "it will be skipped" in game.says("week plan")
    assert "no cover there" in checks(game)[0]["obstacle"]


def test_a_sealed_week_says_how_to_roll_it(game):
    game(f"declare Mira {CASING}")
    game("week seal --witness Ana")
    assert "--word Ana=WORD" in game("week plan")


def test_players_learn_only_that_a_mission_goes_on(game):
    game("mission start Mira Blackspire --category difficult")
    assert "Mira is on a mission to Blackspire" in game("week plan")
    assert (checks(game), game.json("week plan")["on_mission"]) == ([], ["Mira"])
    assert [each["id"] for each in checks(game, "--gm")] == [each["id"] for each in game.advance()]
