"""Files whose chains are sound and whose data is nonsense. A fuzzer found the first three."""

import pytest

from tests.driver import Game
from tests.proof.forgery import ROLL, events_of, findings, forged, report, the
from tests.proof.sampler import play_everything

NONSENSE = [
    ("covert.checked", lambda data: data["throw"].update(step=10**6)),
    ("notice.noticed", lambda data: data["findings"].extend(data["findings"])),
    ("scenes.standing-planned", lambda data: data["throw"]["rollers"][0].update(level=10**6)),
    ("spying.check-planned", lambda data: data.update(slots=[])),
    ("core.dice-rolled", lambda data: data.update(sides=10**6)),
    ("core.dice-rolled", lambda data: data.update(sides=0)),
]


@pytest.fixture(scope="module")
def sampler(tmp_path_factory):
    return play_everything(Game(tmp_path_factory.mktemp("all") / "campaign.spyledger"))


@pytest.mark.parametrize(("kind", "spoil"), NONSENSE)
def test_nonsense_fails_its_audit_and_breaks_no_report(sampler, blank, kind, spoil):
    events = events_of(sampler, secrets=True)
    spoil((spoilt := the(events, kind))["data"])
    game = forged(events)
    assert report(game, f"audit {spoilt['cause']} --gm")["grade"] == "failed"
    assert spoilt["cause"] in findings(report(game, "verify --gm"))
    for line in ("status", "log", "replay", "recap"):
        assert game.run(f"{line} --gm").exit_code in (0, 1)


def test_a_leap_in_the_calendar_is_refused_at_once(sampler, blank):
    events = events_of(sampler)
    events[-1]["week"] = 10**15
    assert "had not begun" in forged(events).refused("recap")


def test_an_event_about_nobody_is_a_finding(sampler, blank):
    events = events_of(sampler)
    the(events, "core.agent-enlisted")["data"]["agent"] = "nobody"
    assert "the campaign lacks" in findings(report(forged(events), "verify"))
    assert "damaged" in forged(events).refused("status")


def test_a_void_of_every_number_costs_no_time(sampler, blank):
    events = events_of(sampler)
    the(events, "core.voided")["data"]["spans"] = [[-(10**18), 10**18]]
    assert report(forged(events), f"audit {ROLL}")["voided"]
