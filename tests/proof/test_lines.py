"""Every line of an export is held in place, up to a checkpoint."""

import json

import pytest

from tests import stored
from tests.proof.forgery import events_of, findings, report, saved
from tests.proof.stranger import canonical


def edited(lines, n):
    return [*lines[:n], lines[n].replace('"time":"2', '"time":"3'), *lines[n + 1 :]]


def respelled(lines, n):
    return [*lines[:n], json.dumps(json.loads(lines[n])), *lines[n + 1 :]]


def cut(lines, n):
    return [*lines[:n], lines[n][:-9], *lines[n + 1 :]]


def dropped(lines, n):
    return [*lines[:n], *lines[n + 1 :]]


def repeated(lines, n):
    return [*lines[: n + 1], *lines[n:]]


def moved(lines, n):
    return [*dropped(lines, n), lines[n]] if n == 0 else [lines[n], *dropped(lines, n)]


CHANGES = [edited, respelled, cut, dropped, repeated, moved]


@pytest.mark.parametrize("change", CHANGES)
def test_any_line_of_the_players_copy_is_caught(played, change):
    lines = [canonical(event) for event in events_of(played.game)]
    for n in range(len(lines)):
        assert not played.verify(saved(change(lines, n)))["ok"], n


@pytest.mark.parametrize("change", [edited, dropped, repeated, moved])
def test_any_secret_line_of_a_backup_is_caught(played, change):
    lines = [line.decode() for line in stored.lines(played.game.path)]
    for n in (n for n, line in enumerate(lines) if json.loads(line)["audience"] == "secret"):
        assert not played.verify(saved(change(lines, n)), "--gm")["ok"], n


@pytest.mark.parametrize("change", [edited, cut, dropped, repeated])
def test_the_first_event_affected_is_named_and_the_audit_fails(played, change):
    game = saved(change([canonical(event) for event in events_of(played.game)], 6))
    assert report(game, "verify")["first_affected"] == "#7"
    assert played.audit(game)["grade"] == "failed"


def test_every_finding_is_listed(played):
    lines = edited(edited([canonical(event) for event in events_of(played.game)], 3), 7)
    assert [each["event"] for each in report(saved(lines), "verify")["findings"]] == ["#4", "#8"]


def test_a_checkpoint_before_the_damage_still_holds(played):
    lines = [canonical(event) for event in events_of(played.game)]
    verified = played.verify(saved(lines[:-1]), f"--checkpoint {played.seal}")
    assert verified["unchanged_through"] == int(played.seal.split("-")[0])
    assert "cut short" in findings(verified)


def test_an_edit_in_the_campaign_file_is_graded_and_not_refused(played):
    edit = "UPDATE stored_events SET state = CAST(replace(state, ?, ?) AS BLOB)"
    stored.sql(played.game.path, edit, '"gold":1000', '"gold":9000')
    assert played.audit()["grade"] == "failed"
    assert "one of them was altered" in findings(played.verify())
    assert "damaged" in played.game.refused("export players.jsonl")


def test_damage_behind_the_screen_does_not_show_without_gm(played):
    before = played.verify(), played.audit()
    edit = "UPDATE stored_events SET state = CAST(replace(state, ?, ?) AS BLOB)"
    stored.sql(played.game.path, edit, '"nonce":"', '"nonce":"0')
    assert (played.verify(), played.audit()) == before
    assert not played.verify(options="--gm")["ok"]


@pytest.mark.parametrize(
    "pasted",
    [
        lambda c: f"  `{c.upper()}` ",
        lambda c: c.split("-")[1],
        lambda c: f"{c[:40]}\n{c[40:]}",
        lambda c: f"Post this checkpoint to the players: {c}.",
        lambda c: c.replace("-", " \u2013 "),
    ],
    ids=["quoted", "hash alone", "wrapped", "in a sentence", "typeset"],
)
def test_a_checkpoint_is_taken_as_people_paste_it(played, pasted):
    verified = played.game.json("verify --checkpoint", pasted(played.seal))
    assert verified["unchanged_through"] == int(played.seal.split("-")[0])


def test_part_of_a_checkpoint_is_no_checkpoint(played):
    assert "not a whole checkpoint" in played.game.refused("verify --checkpoint", played.end[:-1])
    assert "miscopied" in findings(report(played.game, f"verify --checkpoint 9{played.end}"))
