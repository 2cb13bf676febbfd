"""Corrections in the orders that a game master who makes mistakes comes to."""

ROLL = "w1-mira-operation"


def test_of_two_rulings_in_one_sitting_the_later_is_the_last_word(caught):
    caught(f"ruling {ROLL} amend --bonus 20 --reason Sheet")
    assert "Failure, by ruling" in caught.says(f"ruling {ROLL} failure --reason Seen")
    caught(f"ruling {ROLL} amend --bonus 5 --reason Sheet")
    assert "Failure by 7." in caught.says("week show 1")


def test_a_ruling_can_be_disputed_in_its_turn(caught):
    caught(f"ruling {ROLL} failure --reason Mercy")
    caught(f"dispute {ROLL} --by Bo --reason Still")
    caught("week advance")
    assert caught.json("status")["disputes"] == [{"roll": ROLL, "by": "Bo"}]


def test_a_cover_that_a_ruling_gives_back_does_not_outlast_a_later_capture(caught):
    caught("fate Mira freed")
    caught("fate Mira held --at Blackspire")
    caught(f"ruling {ROLL} success --reason Mercy")
    caught("fate Mira freed")
    assert caught.agent("Mira")["status"] == "available"


def test_nor_a_later_death(caught):
    caught("fate Mira killed")
    caught(f"ruling {ROLL} success --reason Mercy")
    mira = caught.agent("Mira")
    assert (mira["status"], mira["cover"]) == ("dead", None)


def test_a_captive_by_ruling_has_no_cover_to_forecast(game):
    game("declare Mira surveillance Blackspire --approach casing")
    game("week advance --rolls Mira=1,10")
    game("cover set Mira Blackspire")
    game(f"ruling {ROLL} captured --reason Seen")
    said = game.says("odds Mira placement Blackspire --weeks 2")
    assert "Mira is a captive" in said
    assert "already placed" not in said


def test_a_ruling_cannot_pay_a_fee_with_gold_that_has_been_spent_since(game):
    game("mission start Mira Blackspire --category simple --fee 900")
    game("week advance --secret-rolls Mira=1,1,1,1")
    game("ruling w1-mira-mission failure --reason Lied")
    game("gold Party --spend 700")
    line = "ruling w1-mira-mission success --reason Truthful"
    assert "gold Party --add 600" in game.refused(line)
    game("gold Party --add 600")
    game(line)
    assert game.faction("Party")["gold"] == 0
