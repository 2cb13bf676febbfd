import re

import pytest

from spyledger.ledger import keys
from tests import stored

ROLL = "w1-mira-operation"
WATCH = "declare Mira surveillance Blackspire --approach covert-entry"


def check(game, week=1, roll=ROLL):
    checks = game.json(f"week show {week} --gm")["weeks"][0]["checks"]
    return next(each for each in checks if each["id"] == roll)


def stored_as(game, kind):
    return [each["data"] for each in stored.envelopes(game.path) if each["type"] == kind]


def test_a_dispute_awaits_the_game_master_until_a_ruling(caught):
    caught(f"dispute {ROLL} --by Ana --reason Boots")
    assert caught.json("status")["disputes"] == [{"roll": ROLL, "by": "Ana"}]
    caught(f"ruling {ROLL} uphold --reason Lent")
    assert caught.json("status")["disputes"] == []
    assert caught.agent("Mira")["status"] == "captured"


@pytest.mark.parametrize("options", ["", "--gm"])
def test_an_overturned_capture_frees_the_agent_and_gives_back_the_cover(caught, options):
    caught("week advance --weeks 3")
    caught(f"ruling {ROLL} success --reason Mercy")
    mira = caught.agent("Mira", options)
    assert (mira["status"], mira["cover"]) == ("placed", "Blackspire")
    assert caught.target("Blackspire", options)["disposition"] == {"Party": "unaware"}


def test_replacements_are_dated_to_the_rolls_week(caught):
    caught("week advance --weeks 3")
    caught(f"ruling {ROLL} failure --reason Mercy")
    then, now = caught.agent("Mira", "--week 1"), caught.agent("Mira")
    assert [window["week"] for window in then["disadvantage"]] == [2]
    assert (now["suspicion"], now["disadvantage"]) == ({"Blackspire": 1}, [])


def test_a_ruling_only_appends_and_the_log_keeps_what_it_voided(caught):
    before = stored.lines(caught.path)
    caught(f"ruling {ROLL} success --reason Mercy")
    assert stored.lines(caught.path)[: len(before)] == before
    voided = [each["type"] for each in caught.json("log")["events"] if each["voided"]]
    assert voided == ["spying.checked", "core.agent-captured", "core.cover-ended"]


def test_a_second_ruling_replaces_the_first(caught):
    for verdict in ("failure", "failure", "captured", "failure"):
        caught(f"ruling {ROLL} {verdict} --reason Hm")
    mira = caught.agent("Mira")
    assert (mira["status"], mira["suspicion"]) == ("placed", {"Blackspire": 1})


@pytest.mark.parametrize(
    ("numbers", "total", "dc", "outcome"),
    [
        ("--bonus 12", 14, 14, "success"),
        ("--bonus 5", 7, 14, "failure"),
        ("--bonus 4", 6, 14, "captured"),
        ("--dc 9", 2, 9, "failure"),
        ("--bonus -1 --dc 1", 1, 1, "success"),
    ],
)
def test_an_amendment_keeps_the_dice(caught, numbers, total, dc, outcome):
    caught(f"ruling {ROLL} amend {numbers} --reason Sheet")
    now = check(caught)
    assert (now["d12"], now["d20"]) == ([1], [2])
    assert (now["total"], now["dc"], now["outcome"]) == (total, dc, outcome)


@pytest.mark.parametrize(("terms", "rerolled"), [("", "insight"), ("--prefer stealth", "stealth")])
def test_an_amendment_keeps_the_skill_and_a_reroll_chooses_afresh(game, terms, rerolled):
    game("agent edit Mira --bonus stealth=5 --bonus insight=3 --gain observant")
    slots = "--slots stealth,insight,investigation,perception"
    game(f"declare Mira surveillance Blackspire --approach casing {slots} {terms}")
    game("week advance --rolls Mira=7,1,10")
    for numbers in ("--bonus 1", "--dc 12"):
        game(f"ruling {ROLL} amend {numbers} --reason Sheet")
        assert (check(game)["skill"], check(game)["total"]) == ("stealth", 11)
    game(f"ruling {ROLL} reroll --rolls 1,7,10 --reason Cocked")
    assert check(game)["skill"] == rerolled
    game(f"ruling {ROLL} amend --bonus -3 --reason Sheet")
    assert (check(game)["skill"], check(game)["total"]) == (rerolled, 7)


def test_a_die_that_only_an_amendment_calls_for_comes_from_the_key_once(game):
    game("agent add Owl --cr 0")
    game('agent edit Mira --gain "find familiar"')
    game(f"{WATCH} --familiar Owl --slots perception,stealth,acrobatics,thieves-tools")
    game("week advance --rolls Mira=1,10")
    assert game.json(f"ruling {ROLL} amend --dc 30 --dry-run")["outcome"] is None
    for dc in (30, 14, 31):
        game(f"ruling {ROLL} amend --dc {dc} --reason Alert")
    key = stored_as(game, "core.roll-keyed")[0]["key"]
    further = [
        d["faces"] for d in stored_as(game, "core.dice-rolled") if d["purpose"] == "familiar"
    ]
    assert further == [[keys.face(key, "familiar", 1, (), 20)]]
    assert game.agent("Owl" if further[0][0] <= 10 else "Mira")["status"] == "captured"


def test_a_reroll_takes_the_next_key_and_the_weeks_words(game):
    game(WATCH)
    game("week seal --witness Bo --witness Ana")
    game("week advance --word Bo=lantern --word Ana=owlbear")
    game(f"ruling {ROLL} reroll --reason Cocked")
    key = keys.roll_key(keys.master_key("tests"), ROLL, 2)
    assert check(game)["d20"] == [keys.face(key, "d20", 1, ("owlbear", "lantern"), 20)]


def test_undoing_a_reroll_and_asking_again_gives_the_same_dice(caught):
    first = caught.json(f"ruling {ROLL} reroll --reason Cocked")["checks"]
    caught("undo --reason Fishing")
    assert caught.json(f"ruling {ROLL} reroll --reason Cocked")["checks"] == first
    caught(f"ruling {ROLL} reroll --reason Cocked")
    assert [each["attempt"] for each in stored_as(caught, "core.roll-keyed")][-3:] == [2, 2, 3]


@pytest.mark.parametrize("option", ["--rolls", "--secret-rolls"])
def test_a_reroll_takes_physical_dice(caught, option):
    caught(f"ruling {ROLL} reroll {option} 7,15 --reason Cocked")
    assert (check(caught)["d12"], check(caught)["outcome"]) == ([7], "success")


def test_a_placement_is_paid_for_once_whatever_is_ruled(game):
    game("declare Mira placement Blackspire")
    game("week advance --rolls Mira=1,2")
    for verdict in ("success", "reroll", "amend --bonus 3", "failure"):
        game(f"ruling w1-mira-placement {verdict} --reason Hm")
        assert game.faction("Party")["gold"] == 800


def test_consequences_follow_from_the_campaign_as_it_was(game):
    game("agent edit Mira --level 3")
    game('declare Mira assassination "Lord Vane" --approach covert-entry')
    game("week advance --rolls Mira=1,10")
    game("agent edit Mira --level 20")
    game(f"ruling {ROLL} success --reason Mercy")
    assert game.target("Lord Vane")["status"] == "surprised"


def test_a_later_fate_still_has_the_last_word(game):
    game("agent add Bo --level 3")
    game("fate Mira held --at Blackspire")
    game("declare Bo extraction Blackspire --approach covert-entry --rescue Mira")
    game("week advance --rolls Bo=1,10")
    game("fate Mira freed")
    game("fate Mira held --at Blackspire")
    game("ruling w1-bo-operation success --reason Mercy")
    assert game.agent("Mira")["status"] == "captured"
    assert game.agent("Mira", "--week 1")["status"] == "available"


def test_of_two_rolls_in_a_week_the_later_still_folds_later(game):
    game("agent add Bo --level 3")
    game("declare Mira surveillance Blackspire --approach casing --dc 14")
    game("declare Bo surveillance Blackspire --approach casing --dc 18")
    game("week advance --rolls Mira=1,15 --rolls Bo=1,19")
    game(f"ruling {ROLL} amend --dc 10 --reason Slip")
    assert game.json("odds Mira surveillance Blackspire --approach casing")["dc"] == 18


def test_later_rolls_stand_and_those_in_doubt_are_listed(game):
    game("agent add Bo --level 3")
    game(f"{WATCH} --repeat")
    game("declare Bo surveillance Blackspire --approach casing --repeat")
    game("week advance --rolls Mira=1,10 --rolls Bo=1,20")
    game("week advance --rolls Mira=1,19,20 --rolls Bo=1,20")
    game("week advance --rolls Mira=1,20 --rolls Bo=1,20")
    freed = game.json(f"ruling {ROLL} success --dry-run")["in_doubt"]
    assert [each["cause"] for each in freed] == ["w2-mira-operation"]
    held = game.json(f"ruling {ROLL} captured --reason Seen")["in_doubt"]
    assert [each["cause"] for each in held] == ["w2-mira-operation", "w3-mira-operation", "opening"]
    assert check(game, 2, "w2-mira-operation")["mode"] == "disadvantage"


def test_a_ransom_stands_and_is_put_in_doubt(caught):
    caught("fate Mira ransomed --gold 300")
    assert "in doubt: Mira is ransomed." in caught.says(f"ruling {ROLL} success --reason Mercy")
    assert caught.faction("Party")["gold"] == 700


@pytest.mark.parametrize("verdict", ["uphold", "reroll", "success", "amend --bonus 9"])
def test_a_dry_run_writes_nothing_and_shows_no_die(caught, verdict):
    before = caught.path.read_bytes()
    for options in ("--gm", "--gm --json"):
        said = caught(f"ruling {ROLL} {verdict} --dry-run {options}")
        assert not re.search(r"\b(d12|d20|natural|faces)\b", said)
    assert caught.path.read_bytes() == before


def test_the_dry_run_of_a_reroll_is_the_same_whatever_the_dice(caught):
    lucky, unlucky = (caught(f"ruling {ROLL} reroll --dry-run --rolls 1,{d}") for d in (20, 1))
    assert lucky == unlucky
    assert "Mira is a captive" in lucky


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (f"{ROLL} amend", "--bonus, --dc or both"),
        (f"{ROLL} success --dc 3", "only with amend"),
        (f"{ROLL} amend --dc 0", "from 1 to 100"),
        (f"{ROLL} amend --bonus 101", "from -100 to 100"),
        (f"{ROLL} sucess", "Did you mean success?"),
        (f"{ROLL} success --rolls 1,2", "No roll calls for"),
        (f"{ROLL} reroll --rolls 1", "too few dice"),
        ("w1-mira-operatio uphold", f"Did you mean {ROLL}"),
        ("w9-mira-operation uphold", "There is no roll"),
    ],
)
def test_a_ruling_that_makes_no_sense_is_refused(caught, line, complaint):
    assert complaint in caught.refused(f"ruling {line} --reason Hm")


def test_a_ruling_needs_a_reason(caught):
    for line in (f"ruling {ROLL} uphold", "undo"):
        result = caught.run(line)
        assert (result.exit_code, f"spyledger {line} --reason" in result.stderr) == (2, True)
    assert "empty" in caught.refused(f"ruling {ROLL} uphold --reason", " ")


def test_a_sealed_week_takes_a_dispute_but_no_ruling_or_reveal(caught):
    caught("week seal")
    caught(f"dispute {ROLL} --by Ana --reason Boots")
    assert "is sealed" in caught.refused(f"ruling {ROLL} uphold --reason Lent")
    assert "is sealed" in caught.refused("reveal --all")


def test_a_roll_cannot_be_disputed_before_it_is_made(placed):
    placed("week seal")
    said = placed.refused("dispute w1-mira-maintenance --by Ana --reason Early")
    assert "not been rolled yet" in said


def test_a_skipped_roll_can_be_disputed_and_upheld_but_has_no_outcome(placed):
    placed("declare Mira sabotage Blackspire --approach deep-cover")
    placed("week advance --secret-rolls Mira=1,10,10")
    placed(f"dispute {ROLL} --by Ana --reason Why")
    assert "was skipped" in placed.refused(f"ruling {ROLL} success --reason Hm")
    placed(f"ruling {ROLL} uphold --reason Slipped")
    assert placed.json("status")["disputes"] == []
