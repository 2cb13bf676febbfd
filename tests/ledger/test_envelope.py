import json
from hashlib import sha256

import pytest
from freezegun import freeze_time

from tests.driver import Game
from tests.stored import envelopes, lines


@pytest.fixture
def played(game):
    game('counterspy buy "Black Hand" --pb 3')
    game('declare Mira placement Blackspire --identity "Sœur Alys"')
    game("week advance --rolls Mira=1,20")
    game("week advance --secret-rolls Mira=1,20,20")
    return game


def test_what_is_stored_is_canonical_json(played):
    for line in lines(played.path):
        value = json.loads(line, parse_float=pytest.fail)
        again = json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        assert line == again.encode()


@pytest.mark.parametrize("audience", ["public", "secret"])
def test_each_audience_has_its_own_unbroken_chain(played, audience):
    chain = [line for line in lines(played.path) if json.loads(line)["audience"] == audience]
    hashes = ["0" * 64, *(sha256(line).hexdigest() for line in chain[:-1])]
    assert [json.loads(line)["prev"] for line in chain] == hashes
    assert [json.loads(line)["seq"] for line in chain] == list(range(1, len(chain) + 1))


def test_a_secret_event_records_the_public_one_that_it_follows(played):
    public = 0
    for each in envelopes(played.path):
        public += each["audience"] == "public"
        assert each["follows"] == (public if each["audience"] == "secret" else None)


def test_the_first_event_records_the_format_and_the_dice_scheme(played):
    first = envelopes(played.path)[0]["data"]
    assert (first["format"], first["dice_scheme"]) == (1, 1)


def test_each_seal_and_weeks_end_anchors_a_fresh_secret_head(played):
    head, anchors = None, []
    for line in lines(played.path):
        each = json.loads(line)
        if each["audience"] == "secret":
            head = sha256(line).hexdigest()
        elif "anchor" in each["data"]:
            assert each["data"]["anchor"] == head
            anchors.append(head)
    assert len(set(anchors)) == 4


def test_declaration_d12_check_payment_and_purchase_are_events_of_their_own(played):
    stored = envelopes(played.path)
    assert {each["type"] for each in stored} >= {
        "spying.declared",
        "spying.checked",
        "spying.placement-paid",
        "spying.counterspying-bought",
    }
    d12s = [each["cause"] for each in stored if each["data"].get("purpose") == "d12"]
    assert d12s == ["w1-mira-placement", "w2-mira-maintenance"]


def test_no_report_shows_the_master_key(played):
    master = envelopes(played.path)[1]["data"]["key"]
    assert master not in played("log --gm") + played("log --gm --json") + played("status --gm")


def test_an_event_records_the_time_in_utc(game):
    with freeze_time("2031-03-04 05:06:07", tz_offset=0):
        game("note Midnight")
    assert game.json("log --last 1")["events"][0]["time"] == "2031-03-04T05:06:07+00:00"


def test_the_clock_never_changes_a_result(tmp_path):
    def play(when):
        game = Game(tmp_path / when)
        with freeze_time(when) as clock:
            game("init Clockwork --seed same")
            game("agent add Mira --level 9 --has 'modify memory'")
            game("target add Blackspire --location")
            game("declare Mira surveillance Blackspire --approach casing --repeat")
            clock.tick(-86_400 if when < "2000" else 10**8)
            return game.advance("--weeks 8"), game.json("status --gm")

    assert play("1999-12-31") == play("2044-02-29")
