"""A game master who holds the file and every key, against a player who kept the chat."""

import shutil
from pathlib import Path

import pytest

from spyledger.ledger.reading import open_ledger
from spyledger.ledger.snapshot import freeze
from tests import stored
from tests.driver import Game
from tests.proof import stranger
from tests.proof.forgery import (
    ROLL,
    WORDS,
    Played,
    events_of,
    findings,
    forged,
    rechained,
    report,
    saved,
    the,
    witness,
)


def fork(game):
    return Game(Path(shutil.copy(game.path, "fork.spyledger")))


def test_an_honest_week_is_proven_from_the_campaign_and_from_the_players_copy(played):
    played.game("export players.jsonl")
    for game in (played.game, Game(Path("players.jsonl")), forged(events_of(played.game))):
        assert played.audit(game)["grade"] == "proven"
        assert played.verify(game)["ok"]


@pytest.mark.parametrize(
    ("change", "witnesses", "words"),
    [
        ("agent edit Mira --level 1", "--witness Ana --witness Bo", WORDS),
        ("note nothing", "--witness Ana", "--word Ana=owlbear"),
        ("note nothing", "--witness Ana --witness Bo --witness Me", f"{WORDS} --word Me=tuned"),
    ],
    ids=["another sheet", "a witness dropped", "a witness added"],
)
class TestSealingAgain:
    def test_in_an_older_copy_fails_against_the_checkpoint(self, table, change, witnesses, words):
        older, played = fork(table), witness(table)
        for line in (change, f"week seal {witnesses}", f"week advance {words}"):
            older(line)
        assert played.audit(older)["grade"] == "failed"
        assert "does not hold" in findings(played.verify(older))

    def test_after_an_undo_is_not_proven_and_is_listed(self, table, change, witnesses, words):
        first = table.json("week seal --witness Ana --witness Bo")["checkpoint"]
        table("undo --reason typo")
        table(change)
        second = table.json(f"week seal {witnesses}")["checkpoint"]
        table(f"week advance {words}")
        for checkpoint in (first, second):
            audit = report(table, f"audit {ROLL} --checkpoint {checkpoint} {words}")
            assert audit["grade"] == "consistent"
            assert "sealed 2 times" in audit["reasons"][0]
        corrections = report(table, f"verify --checkpoint {first}")["corrections"]
        assert [each["kind"] for each in corrections] == ["undo"]


def test_advancing_with_another_word_fails_against_the_word_in_the_chat(table):
    seal = table.json("week seal --witness Ana --witness Bo")["checkpoint"]
    table("week advance --word Ana=owlbears --word Bo=lantern")
    audit = Played(table, seal, "").audit()
    assert audit["grade"] == "failed"
    assert '"owlbears" as Ana\'s word' in findings(audit)
    assert not report(table, f"verify --checkpoint {seal} {WORDS}")["ok"]
    assert not report(table, f"verify {WORDS}")["ok"]


def test_undoing_and_replaying_gives_the_same_dice_and_is_not_proven(played):
    before = played.audit()
    played.game("undo --reason oops")
    undone = played.audit()
    assert (undone["grade"], undone["voided"]) == ("consistent", True)
    played.game("week advance")
    after = played.audit()
    assert (after["d12"], after["d20"]) == (before["d12"], before["d20"])
    assert after["grade"] == "consistent"
    assert "undone and replayed" in after["reasons"][0]
    assert "oops" in played.verify()["corrections"][0]["text"]


def test_a_reroll_is_not_proven_even_once_it_is_undone(played):
    played.game(f"ruling {ROLL} reroll --reason cocked")
    assert played.audit()["grade"] == "consistent"
    assert [(c["kind"], c["roll"]) for c in played.verify()["corrections"]] == [("ruling", ROLL)]
    played.game("undo --reason no")
    assert "rerolled" in played.audit()["reasons"][0]


def test_restoring_an_older_backup_fails_against_the_later_checkpoint(table):
    table("export old.jsonl --gm")
    played, older = witness(table), Game(Path("older.spyledger"))
    older("restore old.jsonl")
    assert played.audit(older)["grade"] == "failed"
    assert "older copy" in findings(played.verify(older))


def other_face(events):
    rolled = the(events, "core.dice-rolled")["data"]
    rolled["faces"][0] = rolled["faces"][0] % 12 + 1


def other_outcome(events):
    result = the(events, "spying.checked")["data"]
    result["outcome"] = "captured"


def other_dc(events):
    for kind in ("spying.check-planned", "spying.checked"):
        the(events, kind)["data"]["dc"] = 30


def other_key(events):
    the(events, "core.roll-keyed")["data"]["key"] = "ab" * 32


def other_word(events):
    the(events, "core.words-given")["data"]["words"]["Ana"] = "mimic"


def no_words(events):
    events.remove(the(events, "core.words-given"))


def one_more_word(events):
    the(events, "core.words-given")["data"]["words"]["Me"] = "tuned"


def typed_dice(events):
    for event in events:
        if "source" in event["data"]:
            event["data"]["source"] = "table"


def a_choice(events):
    rolled, skill = the(events, "core.dice-rolled"), the(events, "spying.checked")["data"]["skill"]
    choice = {"type": "core.choice-made", "data": {"purpose": "skill", "option": skill}}
    events.insert(events.index(rolled) + 1, rolled | choice)


def a_spare_die(events):
    rolled = the(events, "core.dice-rolled")
    words = "spare|1|owlbear|lantern"
    face = stranger.die(the(events, "core.roll-keyed")["data"]["key"], words, 12)
    spare = rolled["data"] | {"purpose": "spare", "faces": [face]}
    events.insert(events.index(rolled), rolled | {"data": spare})


def no_roll(events):
    events[:] = [event for event in events if event["cause"] != ROLL]


def no_result(events):
    events.remove(the(events, "spying.checked"))


def rolled_twice(events):
    events[-1:-1] = [event for event in events if event["cause"] == ROLL]


def a_sheet_edit(events):
    words = the(events, "core.words-given")
    edit = the(events, "core.sheet-edited") | {"command": words["command"]}
    events.insert(events.index(words), edit)


def a_command_while_sealed(events):
    events.insert(events.index(the(events, "core.words-given")), the(events, "spying.declared"))


def a_capture(events):
    plan = the(events, "spying.check-planned")
    captive = {name: plan["data"][name] for name in ("agent", "target")}
    events.insert(-1, plan | {"type": "core.agent-captured", "data": captive})


def a_quiet_void(events):
    seq = the(events, "spying.checked")["seq"]
    events.append(events[-1] | {"type": "core.voided", "data": {"spans": [[seq, seq]]}})


@pytest.mark.parametrize(
    ("tamper", "finding"),
    [
        (other_face, "but its key and words give"),
        (other_outcome, "the record has outcome captured"),
        (other_dc, "not the one that was sealed"),
        (other_key, "not the one that was sealed"),
        (other_word, '"mimic" as Ana\'s word'),
        (no_words, "advanced with no word from Ana and Bo"),
        (one_more_word, "not from the witnesses of its seal"),
        (typed_dice, "typed, in a week with witnesses"),
        (a_choice, "a choice was made"),
        (a_spare_die, "more dice than the rules call for"),
        (no_roll, "neither a result nor a skip"),
        (no_result, "no result on record"),
        (rolled_twice, "made twice"),
        (a_sheet_edit, "changed while it was sealed"),
        (a_command_while_sealed, "changed while it was sealed"),
        (a_capture, "who was captured"),
        (a_quiet_void, "taken out of force"),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_an_edit_after_the_seal_fails_though_the_chain_is_rebuilt(played, tamper, finding):
    events = events_of(played.game)
    tamper(events)
    game = forged(events)
    audit = played.audit(game)
    assert audit["grade"] == "failed"
    assert finding in findings(audit)
    assert not played.verify(game)["ok"]


def test_an_edit_before_the_seal_needs_the_checkpoint_to_be_caught(played):
    events = events_of(played.game)
    the(events, "core.purse-opened")["data"]["gold"] = 10
    game = forged(events)
    unaided = report(game, "verify")
    assert (unaided["ok"], unaided["unchanged_through"]) == (True, None)
    assert "unchanged" not in game("verify")
    assert "history was rewritten" in findings(played.verify(game))
    assert played.audit(game)["grade"] == "failed"


def test_a_roll_slipped_into_an_advance_is_found(played):
    events = events_of(played.game)
    del the(events, "core.week-sealed")["data"]["rolls"][ROLL]
    assert "seal does not list it" in findings(report(forged(events), "verify"))


def test_a_second_witness_under_the_same_name_is_found(played):
    events = events_of(played.game)
    the(events, "core.week-sealed")["data"]["witnesses"].append("ana")
    assert "one witness twice" in findings(report(forged(events), f"audit {ROLL}"))


def test_a_sealed_plan_must_be_the_one_that_was_declared(played):
    events = events_of(played.game)
    the(events, "spying.declared")["data"]["slots"].reverse()
    assert "not what was declared" in findings(report(forged(events), f"audit {ROLL}"))


def test_a_made_up_reveal_fails_against_the_seal(played):
    roll = "w1-tam-maintenance"
    played.game(f"reveal {roll}")
    assert played.audit(roll=roll)["grade"] == "proven"
    events = events_of(played.game)
    the(events, "spying.check-planned", roll)["data"]["softened"] = None
    assert "not the one that was sealed" in findings(played.audit(forged(events), roll))


def test_a_ruling_cannot_carry_more_than_it_says(played):
    played.game(f"ruling {ROLL} amend --dc 15 --reason misread")
    events = events_of(played.game)
    the(events, "core.ruled")["data"]["dc"] = 13
    assert "not what the ruling says" in findings(played.audit(forged(events)))


def test_a_week_changed_later_without_a_public_reason_is_listed(played):
    events = events_of(played.game)
    events.append(the(events, "core.purse-opened") | {"command": "0" * 32})
    assert [each["kind"] for each in played.verify(forged(events))["corrections"]] == ["other"]


class TestWithTheSecrets:
    def test_a_rewritten_secret_fails_against_the_public_anchor(self, played):
        events = events_of(played.game, secrets=True)
        lines = [stranger.canonical(event) for event in events]
        the(events, "core.target-described")["data"]["profile"]["pb"] = 9
        rebuilt = rechained(events)
        mixed = [
            new if '"secret"' in new[:22] else old for old, new in zip(lines, rebuilt, strict=True)
        ]
        assert "vouches for" in findings(played.verify(saved(mixed), "--gm"))

    def test_a_key_must_come_from_the_master_key(self, played):
        events = events_of(played.game, secrets=True)
        the(events, "core.master-key-made")["data"]["key"] = "ab" * 32
        assert "master key" in findings(report(forged(events), "verify --gm"))

    def test_a_dropped_secret_roll_is_found(self, played):
        events = events_of(played.game, secrets=True)
        kept = [event for event in events if event["cause"] != "w1-tam-maintenance"]
        assert "neither a result nor a skip" in findings(report(forged(kept), "verify --gm"))


def test_a_doctored_snapshot_is_found(table):
    poorer = fork(table)
    poorer("gold Party --add 5")
    table("gold Party --add 5000")

    doctored = freeze(open_ledger(poorer.path).campaign()[0], open_ledger(table.path).campaign()[1])
    stored.sql(table.path, "UPDATE snapshot SET state = ?", doctored)
    assert table.faction("Party")["gold"] == 1005
    assert "cached" in findings(report(table, "verify"))
