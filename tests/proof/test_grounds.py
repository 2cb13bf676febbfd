"""Plans and skips, held against the campaign as it stood at the seal."""

from pathlib import Path

import pytest
from attrs import evolve

from spyledger.domain.core.traits import Trait
from spyledger.domain.spying import effects, rolls
from spyledger.domain.spying.events import CheckPlanned
from spyledger.ledger import chain, envelope, inspection
from spyledger.projections.proof import past, shortcut
from tests.driver import Game
from tests.proof.forgery import ROLL, events_of, findings, forged, report, the, witness
from tests.proof.stranger import canonical, sha

MAINTENANCE = "w1-tam-maintenance"


def said(game, line):
    """All that an audit or verify with no finding says that it did and did not check."""
    data = report(game, line)
    assert data["findings"] == []
    return " ".join(data.get("caveats") or data["unchecked"])


def skip(events, roll, *first):
    """Puts a skip in a roll's place, after any made-up events: a type, its cause and its data."""
    plan = the(events, "spying.check-planned", roll)
    reason = {"agent": plan["data"]["agent"], "reason": "She is a captive."}
    made_up = [*first, ("core.roll-skipped", roll, reason)]
    place = events.index(plan)
    events[place:] = [
        *(plan | {"type": kind, "cause": cause, "data": data} for kind, cause, data in made_up),
        *(event for event in events[place:] if event["cause"] != roll),
    ]


def captive(events, roll=ROLL):
    plan = the(events, "spying.check-planned", roll)["data"]
    return {"agent": plan["agent"], "target": plan["target"]}


class TestAMadeUpSkip:
    @pytest.mark.parametrize("gm", ["", "--gm"])
    def test_fails_though_the_seals_checkpoint_holds(self, played, gm):
        events = events_of(played.game, secrets=bool(gm))
        skip(events, ROLL)
        for line in (f"audit {ROLL}", "verify"):
            found = findings(report(forged(events), f"{line} {gm} --checkpoint {played.seal}"))
            assert found == f"{ROLL}: it was skipped, but nothing on record stood in its way."

    @pytest.mark.parametrize("cause", [None, "opening", ROLL, MAINTENANCE, "w1-other-secret-roll"])
    def test_is_not_borne_out_by_a_capture_that_no_roll_of_hers_caused(self, played, cause):
        events = events_of(played.game)
        skip(events, ROLL, ("core.agent-captured", cause, captive(events)))
        assert "nothing on record" in findings(played.audit(forged(events)))

    def test_is_not_borne_out_by_what_an_earlier_roll_cannot_have_caused(self, table):
        table("declare Tam sabotage Blackspire --approach deep-cover")
        table("week advance --secret-rolls Tam=1,20,20 --rolls Mira=1,1,20 --rolls Tam=1,20")
        events, roll = events_of(table), "w1-tam-operation"
        skip(events, roll, ("core.agent-died", ROLL, {"agent": captive(events, roll)["agent"]}))
        assert "nothing on record" in findings(report(forged(events), f"audit {roll}"))

    def test_is_not_borne_out_by_a_later_ruling(self, played):
        played.game("declare Mira surveillance Blackspire --approach casing")
        played.game("week advance")
        played.game(f"ruling {ROLL} captured --reason hindsight")
        events = events_of(played.game)
        skip(events, "w2-mira-operation")
        assert "nothing on record" in findings(report(forged(events), "verify"))

    def test_of_a_search_for_a_spy_who_is_away_fails(self, table):
        table("agent add Wren --level 4")
        table("mission start Wren Blackspire --category simple --travel 30")
        table("withdraw Mira")
        table("declare Mira extraction Blackspire --approach covert-entry --rescue Wren")
        table("week advance")
        events = events_of(table)
        skip(events, ROLL)
        assert "nothing on record" in findings(report(forged(events), f"audit {ROLL}"))

    def test_that_blames_a_secret_roll_fails_once_that_is_revealed(self, table):
        table("declare Tam sabotage Blackspire --approach deep-cover")
        table("week advance --secret-rolls Tam=1,20,20")
        table(f"reveal {MAINTENANCE}")
        events, roll = events_of(table), "w1-tam-operation"
        skip(events, roll, ("core.agent-captured", MAINTENANCE, captive(events, roll)))
        unrevealed = forged(events[: events.index(the(events, "core.revealed"))])
        assert f"rests on {MAINTENANCE}, a secret roll" in said(unrevealed, f"audit {roll}")
        assert "cause of 1 skip is on the game master's word" in said(unrevealed, "verify")
        assert "nothing on record" in findings(report(forged(events), f"audit {roll}"))
        assert "who was captured" in findings(report(forged(events), f"audit {MAINTENANCE}"))


class TestAnHonestSkip:
    def test_is_borne_out_even_after_its_cause_is_overturned(self, table):
        table("week advance --rolls Mira=1,1,20")
        table("declare Mira surveillance Blackspire --approach casing")
        table(f"ruling {ROLL} captured --reason misread")
        table("week advance")
        table(f"ruling {ROLL} success --reason 'misread again'")
        for gm in ("", "--gm"):
            audit = said(table, f"audit w2-mira-operation {gm}")
            assert "bears the skip out: Mira is a captive of Blackspire." in audit
            assert "skip" not in said(table, f"verify {gm}")

    def test_may_follow_from_an_earlier_roll_of_its_week(self, table):
        table("target add Vane --creature --cr 1")
        table("withdraw Mira")
        table("declare Mira assassination Vane --approach covert-entry")
        table("declare Tam surveillance Vane --approach casing")
        table("week advance --rolls Mira=1,20 --secret-rolls Tam=1,1,1")
        assert "bears the skip out: Vane has been" in said(table, "audit w1-tam-operation")

    def test_may_rest_on_what_an_audit_does_not_usually_read(self, table):
        table("agent add Owl --level 1")
        table("agent edit Tam --gain 'find familiar'")
        table("declare Tam surveillance Blackspire --approach casing --familiar Owl")
        table("mission start Owl Blackspire --category simple")
        table("week advance")
        assert "bears the skip out: Owl is away" in said(table, "audit w1-tam-operation")

    def test_for_a_secret_reason_is_checked_only_with_gm(self, table):
        table("target add Mill --location")
        table("target add Vane --creature --cr 1 --at Blackspire")
        table("declare Tam surveillance Vane --approach deep-cover")
        table("target edit Vane --at Mill")
        table("week advance --secret-rolls Tam=1,20,20")
        assert "whereabouts" in said(table, "audit w1-tam-operation")
        assert "bears the skip out" in said(table, "audit w1-tam-operation --gm")


def resealed(events, roll):
    """As if the roll's changed plan had been the one sealed, so that no checkpoint helps."""
    plan, keyed = (the(events, kind, roll) for kind in ("spying.check-planned", "core.roll-keyed"))
    seal = next(e for e in events if roll in e["data"].get("rolls", ()))
    entry = f"{keyed['data']['key']}|{plan['type']}|{canonical(plan['data'])}"
    seal["data"]["rolls"][roll] = sha(entry)
    return forged(events)


class TestAPlan:
    """The d12s are typed to miss the last slot, so that changing it leaves the sums right."""

    @pytest.fixture
    def game(self, table):
        table("withdraw Mira")
        table('agent edit Mira --abilities dex=18 --gain "boots of elvenkind,reliable talent"')
        slots = "--slots insight,investigation,perception,stealth"
        table(f"declare Mira surveillance Blackspire --approach casing {slots} --repeat")
        table("week advance --rolls Mira=1,1,13 --secret-rolls Tam=1,20,20")
        return table

    @pytest.mark.parametrize(
        ("change", "recorded", "due"),
        [
            ({"modifiers": [{"amount": 4, "source": "Dexterity 18"}]}, "Stealth +4", "Stealth +10"),
            ({"advantage": []}, "no advantage on Stealth", "advantage on Stealth"),
            ({"disadvantage": ["fog"]}, "disadvantage on Stealth", "no disadvantage on Stealth"),
            ({"floor": None}, "no floor of 10 on Stealth", "a floor of 10 on Stealth"),
            ({"automatic": "Impostor"}, "automatic success on Stealth", "no automatic success"),
        ],
    )
    def test_must_be_what_the_sheet_gave(self, game, change, recorded, due):
        events = events_of(game)
        the(events, "spying.check-planned")["data"]["slots"][3] |= change
        for line in (f"audit {ROLL}", "verify"):
            found = findings(report(resealed(events, ROLL), line))
            assert found.startswith(f"{ROLL}: its plan has {recorded}, but")
            assert f"gives {due}" in found

    def test_must_keep_the_softening_that_the_sheet_gave(self, game):
        events = events_of(game)
        the(events, "spying.check-planned")["data"]["softened"] = None
        assert "has a risk of capture" in findings(report(resealed(events, ROLL), f"audit {ROLL}"))

    def test_must_have_last_weeks_disadvantage(self, game):
        game("week advance --rolls Mira=1,1,20,20")
        events, roll = events_of(game), "w2-mira-operation"
        the(events, "spying.check-planned", roll)["data"]["slots"][3]["disadvantage"] = []
        found = findings(report(resealed(events, roll), f"audit {roll}"))
        assert "has no disadvantage on Stealth" in found

    def test_stands_when_the_sheet_and_last_week_change_later(self, game):
        game("week advance --rolls Mira=1,1,20,20")
        game(f"ruling {ROLL} success --reason misread")
        game('agent edit Mira --level 9 --lose "boots of elvenkind"')
        game("week advance --rolls Mira=1,1,20")
        for week in (1, 2, 3):
            assert "agree with the sheet" in said(game, f"audit w{week}-mira-operation")
        assert report(game, "verify --gm")["ok"]

    def test_has_its_dc_checked_only_with_gm(self, game):
        events = events_of(game, secrets=True)
        for kind in ("spying.check-planned", "spying.checked"):
            the(events, kind, ROLL)["data"]["dc"] = 15
        copy = resealed(events, ROLL)
        assert "DC is on the game master's word" in said(copy, f"audit {ROLL}")
        found = findings(report(copy, f"audit {ROLL} --gm"))
        assert "has DC 15" in found
        assert "gives DC 14" in found

    def test_that_is_revealed_must_be_what_the_sheet_gave(self, game):
        game(f"reveal {MAINTENANCE}")
        events = events_of(game)
        slot = the(events, "spying.check-planned", MAINTENANCE)["data"]["slots"][3]
        slot["modifiers"] = [{"amount": -5, "source": "spite"}]
        found = findings(report(resealed(events, MAINTENANCE), f"audit {MAINTENANCE}"))
        assert "-5, but" in found

    def test_cannot_be_left_out_of_the_seal(self, game):
        events = [event for event in events_of(game) if event["cause"] != ROLL]
        del the(events, "core.week-sealed")["data"]["rolls"][ROLL]
        assert "the seal leaves it out" in findings(report(forged(events), "verify"))

    def test_needs_a_declaration(self, game):
        events = events_of(game)
        events = [e for e in events if not (e["type"] == "spying.declared" and e["week"] == 1)]
        assert "no order or cover called for it" in findings(report(forged(events), "verify"))


class TestUnderALaterRelease:
    @pytest.fixture
    def played(self, table, monkeypatch):
        played = witness(table)
        for module in (chain, envelope, inspection):
            monkeypatch.setattr(module, "EDITION", 2)
        return played

    def test_a_new_effect_fails_no_old_plan_and_holds_for_new_ones(self, played, monkeypatch):
        monkeypatch.setitem(effects.EFFECTS, Trait.OBSERVANT, [effects.advantage()])
        played.game("declare Mira surveillance Blackspire --approach casing")
        played.game("week advance")
        assert played.audit()["grade"] == "proven"
        assert "bonuses could not be checked" in said(played.game, f"audit {ROLL}")
        assert "agree with the sheet" in said(played.game, "audit w2-mira-operation")
        assert "An earlier release made 1 roll" in said(played.game, "verify")

    def test_new_arithmetic_fails_no_old_roll_but_its_dice_still_count(self, played, monkeypatch):
        monkeypatch.setitem(rolls.RULES, CheckPlanned, evolve(rolls.CHECK, version=2))
        assert played.audit()["grade"] == "consistent"
        events = events_of(played.game)
        faces = the(events, "core.dice-rolled")["data"]["faces"]
        faces[0] = faces[0] % 12 + 1
        assert played.audit(forged(events))["grade"] == "failed"


def test_an_honest_audit_reads_the_ledger_once(played, monkeypatch):
    played.game("week advance --weeks 2")
    monkeypatch.delattr(shortcut, "Inspection")
    for line in (ROLL, f"{MAINTENANCE} --gm"):
        assert "agree with the sheet" in said(played.game, f"audit {line}")


def test_a_ruling_every_week_does_not_make_verify_fold_the_past_again(blank, monkeypatch):
    blank("init Rulings")
    blank('agent add Mira --level 5 --has "modify memory"')
    blank("target add Keep --location")
    blank("declare Mira surveillance Keep --approach casing --repeat")
    blank("week advance --weeks 2")
    folded, fold, counts = [], past.evolve, []
    monkeypatch.setattr(past, "evolve", lambda *both: folded.append(fold(*both)))
    for week in range(1, 25):
        blank(f"ruling w{week}-mira-operation failure --reason r")
        blank("week advance")
        if week % 12 == 0:
            blank("export", copy := Path(f"{week}.jsonl"))
            folded.clear()
            assert report(Game(copy), "verify")["ok"]
            counts.append(len(folded))
    assert counts[1] < 2.5 * counts[0]
