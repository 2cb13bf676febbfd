import pytest

KEEPING = "w1-mira-maintenance"


@pytest.mark.parametrize("verdict", ["uphold", "success", "amend --dc 5", "reroll --rolls 1,20,1"])
def test_a_ruling_that_changes_nothing_for_the_players_writes_nothing_public(
    caught, public, verdict
):
    before = public()
    caught(f"ruling {KEEPING} {verdict} --reason Hm")
    assert public() == before


def test_a_capture_that_stays_a_capture_stays_as_the_players_saw_it(placed, public):
    placed("week advance --secret-rolls Mira=1,2,2")
    before = public()
    placed(f"ruling {KEEPING} reroll --rolls 1,3,3 --reason Cocked")
    assert public() == before
    placed(f"ruling {KEEPING} success --reason Mercy")
    assert placed.agent("Mira", "")["status"] == placed.agent("Mira")["status"] == "placed"


def test_players_get_the_new_consequences_but_not_the_ruling_or_its_dice(placed, public):
    placed("week advance --secret-rolls Mira=1,20,20")
    count = len(public())
    said = placed(f"ruling {KEEPING} reroll --rolls 1,2,3 --reason Informer")
    assert [each["type"] for each in public()[count:]] == [
        "core.agent-captured",
        "core.cover-ended",
    ]
    assert "d20" not in said
    assert "Informer" not in placed("log")
    assert placed.agent("Mira", "")["status"] == "captured"


def test_a_player_may_dispute_a_secret_roll_that_the_seal_listed(caught, public):
    before = public()
    said = caught(f"dispute {KEEPING} --by Ana --reason Curious")
    assert "BEHIND THE SCREEN" not in said
    assert public() == before
    assert caught.json("status --gm")["disputes"] == [{"roll": KEEPING, "by": "Ana"}]


def test_a_hidden_agents_roll_is_never_suggested(game):
    game('agent add Ghost --level 3 --faction "Black Hand"')
    game("declare Ghost surveillance Blackspire --approach casing")
    game("week advance")
    line = "dispute w1-ghos-operation --by Ana --reason Guess"
    assert "ghost" not in game.refused(line)
    assert "w1-ghost-operation" in game.refused(line, "--gm")


@pytest.mark.parametrize("line", ["dispute {} --by Ana --reason Slow", "note Slow --on {}"])
def test_a_lost_spys_skipped_roll_is_answered_like_a_living_spys(game, line):
    game("mission start Mira Blackspire --category simple --travel 30")
    game("week advance")
    living = game(line.format("w1-mira-mission"))
    game("fate Mira killed --secret")
    game("week advance")
    assert "Skipped" in game("week show 2 --gm")
    assert game(line.format("w2-mira-mission")) == living.replace("w1-", "w2-")


@pytest.mark.parametrize(
    ("order", "secret"),
    [
        ('assassination "Lord Vane"', 'target edit "Lord Vane" --cr 9'),
        ("extraction Blackspire --rescue Bo", "fate Bo killed --secret"),
        ("extraction Blackspire --rescue Bo", "note Alive --secret"),
    ],
)
def test_a_dry_run_that_foretells_what_a_success_would_find_is_screened(game, order, secret):
    game("agent add Bo --level 1")
    game("fate Bo held --at Blackspire")
    game(secret)
    game(f"declare Mira {order} --approach covert-entry")
    game("week advance --rolls Mira=1,10")
    assert game.json("ruling w1-mira-operation success --dry-run")["gm"]
    assert "gm" not in game.json("ruling w1-mira-operation captured --dry-run")
    assert "gm" not in game.json("ruling w1-mira-operation success --reason Mercy")
