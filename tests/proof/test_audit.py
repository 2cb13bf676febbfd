"""What an audit tells, and how it grades. Mira adds +0, and the DC is 14."""

import pytest

from tests.proof import stranger
from tests.proof.forgery import ROLL, WORDS, findings, report, witness

CASING = "declare Mira surveillance Blackspire --approach casing"
SLOTS = "--slots stealth,insight,perception,investigation"


def test_it_tells_each_number_with_its_source_and_rule(game):
    game('agent edit Mira --abilities dex=18 --expertise stealth --gain "boots of elvenkind"')
    game(f'{CASING} {SLOTS} --with observant --modifier "-1:heavy rain" --goal "the vault"')
    game("week advance --rolls Mira=8,3,4,11")
    told = game.says(f"audit {ROLL}")
    for part in (
        "Mira declared surveillance of Blackspire by casing. Goal: the vault.",
        "1-6 Stealth +7 advantage 7-9 Insight -1 normal",
        "thanks to Observant: 8 (Insight) and 3 (Stealth)",
        "Stealth was taken, for its better chance of success: 91% against 30%",
        "+4 Dexterity 18: the ability modifier. +4 expertise: twice the proficiency bonus.",
        "-1 heavy rain: granted with the declaration.",
        "the higher of two d20s counts: 4 and 11 give 11",
        "Advantage from Boots of Elvenkind: it gives advantage on Stealth.",
        "11 + 7 = 18 beats the DC by 4",
        "success 75.8%",  # 3/4 of 91%, and 1/4 of 30%
        "Grade: table-dice",
    ):
        assert part in told


def test_its_json_holds_the_checks_keys_and_the_grade(game):
    game(CASING)
    (check,) = game.advance()
    audit = game.json("audit W1-MIRA-OPERATION")
    assert check.items() <= audit.items()
    assert (audit["grade"], audit["seeded"]) == ("consistent", True)


def test_it_tells_the_failure_behind_a_window_and_what_came_of_each(game):
    game(f"{CASING} {SLOTS} --repeat")
    game("week advance --rolls Mira=1,9")
    game("week advance --rolls Mira=1,20,6")
    told = game.says("audit w2-mira-operation")
    assert f"Disadvantage from the failure in {ROLL}: the same action is harder" in told
    assert "d20 9, +0 = 9 against DC 14. Failure by 5." in told
    assert "6 + 0 = 6 is 8 short, and 8 or more means capture." in told
    assert "What came of it Mira is a captive of Blackspire." in told


@pytest.mark.parametrize(
    ("options", "dice", "part"),
    [
        ("--with observant --prefer insight", "1,7,14", "as the declaration preferred it"),
        ("--with observant", "7,1,14", "Insight was taken, as the first of two"),
        ("--with observant", "1,2,14", "They agree."),
        ("--advantage fog --disadvantage dogs", "1,14", "disadvantage cancel: 14."),
        ("--with invisibility", "7,1", "Invisibility makes that a failure by 7."),
        ("--with etherealness", "1,4", "+10 Etherealness: it gives +10 on any check."),
        ("--dc 9", "1,9", "9 + 0 = 9 meets the DC"),
    ],
)
def test_it_says_which_rule_decided(game, options, dice, part):
    game(f"{CASING} {SLOTS} {options}")
    game(f"week advance --rolls Mira={dice}")
    assert part in game.says(f"audit {ROLL}")


def test_a_choice_at_the_table_is_told_and_recomputes(game):
    game(f"{CASING} {SLOTS} --with observant")
    game("week advance --ask", input="1\n7\ninsight\n15\n")
    assert "Insight was taken, by the player's choice" in game.says(f"audit {ROLL}")


def test_only_the_game_master_sees_how_the_dc_came_about(game):
    game('counterspy buy "Black Hand" --pb 5')
    game(CASING)
    game("week advance")
    assert "counter-spying" in game.says(f"audit {ROLL} --gm")
    assert "counter-spying" not in game.says(f"audit {ROLL}")


def test_any_calculator_gives_the_dice_from_what_it_shows(played):
    audit, told = played.audit(), played.game(f"audit {ROLL}")
    faces = [stranger.die(die["key"], die["message"], die["sides"]) for die in audit["dice"]]
    assert faces == audit["d12"] + audit["d20"]
    assert f"\n  {audit['dice'][0]['key']}\n  d12|1|owlbear|lantern\n" in told


def test_a_proof_states_what_it_assumes(played):
    told = played.game.says(f"audit {ROLL} --checkpoint {played.seal} {WORDS}")
    assert "Grade: proven" in told
    assert "the checkpoint was posted before the words" in told


def test_a_proof_needs_the_seals_own_checkpoint_and_every_word(played):
    for options, reason in [
        (WORDS, "checkpoint was not given"),
        (f"--checkpoint {played.end} {WORDS}", "checkpoint was not given"),
        (f"--checkpoint {played.seal} --word Ana=owlbear", "No word was given for Bo"),
    ]:
        audit = played.game.json(f"audit {ROLL} {options}")
        assert audit["grade"] == "consistent"
        assert reason in audit["reasons"][0]


def test_a_seeded_campaign_proves_nothing_and_always_says_so(game):
    game(f"{CASING} --repeat --with invisibility")
    assert witness(game).audit()["grade"] == "consistent"
    game("withdraw Mira")
    game("declare Mira sabotage Blackspire --approach shallow-cover")
    game("week advance --rolls Mira=1,20")
    for roll in (ROLL, "w2-mira-operation"):
        assert "come from a seed" in game.says(f"audit {roll}")


def test_a_ruling_is_told_with_what_it_voided(game):
    game(f"{CASING} {SLOTS}")
    game("week advance --rolls Mira=1,2")
    game(f'dispute {ROLL} --by Ana --reason "She was blessed"')
    game(f"ruling {ROLL} amend --bonus 12 --reason Agreed")
    told = game.says(f"audit {ROLL}")
    for part in ("2 + 12 = 14 meets", "Ana disputes", "(voided) Mira is a captive", "Agreed"):
        assert part in told


def test_an_overruled_roll_keeps_the_grade_of_its_dice_and_says_so(played):
    played.game(f"ruling {ROLL} captured --reason story")
    audit = played.audit()
    assert (audit["outcome"], audit["grade"]) == ("captured", "proven")
    assert "outcome is the game master's ruling" in audit["caveats"][-1]


def test_a_skipped_roll_gives_its_cause(game):
    game("cover set Mira Blackspire")
    game("declare Mira sabotage Blackspire --approach deep-cover")
    game("week advance --secret-rolls Mira=1,10,10")
    audit = game.json(f"audit {ROLL}")
    assert audit["grade"] == "consistent"
    assert "cover" in audit["skipped"]


def test_a_secret_roll_reads_the_same_whatever_it_came_to(game):
    game("cover set Mira Blackspire")
    told = set()
    for dice in ("1,20,20", "1,10,10", "1,1,1"):
        game(f"week advance --secret-rolls Mira={dice}")
        told.add(game("audit w1-mira-maintenance") + game("audit w1-mira-maintenance --json"))
        game("undo --reason again")
    (only,) = told
    assert "Grade: sealed" in only


def test_a_roll_that_players_cannot_know_of_is_unknown_until_revealed(table):
    table('agent add Shade --level 3 --faction "Black Hand"')
    table("declare Shade surveillance Blackspire --approach casing")
    played, roll = witness(table), "w1-shade-operation"
    unknown = table.refused(f"audit {roll}").replace("shade", "shady")
    assert unknown == table.refused("audit w1-shady-operation")
    table(f"reveal {roll}")
    audit = played.audit(roll=roll)
    assert (audit["agent"], audit["grade"]) == ("Shade", "consistent")


def test_a_roll_still_to_come_or_mistyped_is_refused(table):
    table("week seal")
    assert "not been rolled yet" in table.refused(f"audit {ROLL}")
    assert f"Did you mean {ROLL}" in table.refused("audit w1-mira-operaton")
    assert "no roll" in table.refused("audit mira")


def test_a_mistyped_witness_is_told_who_the_witnesses_were(played):
    assert "words are from Ana and Bo" in findings(played.audit(options="--word Anna=owlbear"))


def test_a_copy_from_before_the_advance_says_so(table):
    seal = table.json("week seal --witness Ana")["checkpoint"]
    table("export early.jsonl")
    assert "Ask the game master" in table.refused(f"audit {ROLL} --campaign early.jsonl")
    verified = report(table, f"verify early.jsonl --checkpoint {seal} --word Ana=owlbear")
    assert "ends before week 1 was advanced" in findings(verified)
