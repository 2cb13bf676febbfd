"""Placement, maintenance and exfiltration."""

import pytest

from tests.spying.play import (
    BLOWN,
    CAPTURE,
    CASING,
    COVER_SLOTS,
    FAILURE,
    HOLDS,
    LISTENING,
    PLACEMENT,
    SLIPS,
    SUCCESS,
    attempt,
    gain,
    maintain,
)


@pytest.mark.parametrize(
    ("dice", "status"), [(SUCCESS, "placed"), (FAILURE, "available"), (CAPTURE, "captured")]
)
def test_placement_costs_200_gp_at_the_advance_whether_it_works_or_not(game, dice, status):
    game(f"declare Mira {PLACEMENT}")
    assert game.faction("Party")["gold"] == 1000
    assert [check["kind"] for check in game.advance(f"--rolls Mira={dice}")] == ["placement"]
    assert (game.faction("Party")["gold"], game.agent("Mira")["status"]) == (800, status)


def test_gold_promised_to_a_placement_cannot_be_spent(game):
    game("agent add Bo --level 1")
    game("gold Party --spend 601")
    game(f"declare Mira {PLACEMENT}")
    assert "promised" in game.refused(f"declare Bo {PLACEMENT}")
    game.refused("gold Party --spend 200")
    game("withdraw Mira")
    game("gold Party --spend 200")
    assert "cannot pay 200 gp" in game.refused(f"declare Mira {PLACEMENT}")


def test_a_purse_can_be_spent_to_the_last_coin_on_placements(game):
    game("agent add Bo --level 1")
    game("gold Party --spend 600")
    game(f"declare Mira {PLACEMENT}")
    game(f"declare Bo {PLACEMENT}")
    assert len(game.advance()) == 2
    assert game.faction("Party")["gold"] == 0


def test_maintenance_has_the_placements_slots_and_advantage_but_not_its_spells(game):
    slots = "--slots forgery-kit,persuasion,deception,disguise-kit"
    attempt(game, f"{PLACEMENT} {slots} --with etherealness --modifier 1:bribe --dc 5", SUCCESS)
    checks = [maintain(game, f"{d12},14,3") for d12 in (6, 9, 11, 12)]
    assert ",".join(check["skill"] for check in checks) == slots.split()[1]
    assert {(c["mode"], c["total"], c["dc"]) for c in checks} == {("advantage", 14, 14)}
    assert game.faction("Party")["gold"] == 800


def test_maintenance_comes_first_and_then_actions_as_declared(game):
    game("agent add Bo --level 1")
    game("agent add Cy --level 1")
    game(f"declare Bo {CASING}")
    game(f"declare Mira {CASING}")
    game("cover set Cy Blackspire")
    ids = [check["id"] for check in game.advance()]
    assert ids == ["w1-cy-maintenance", "w1-bo-operation", "w1-mira-operation"]


def test_players_see_no_maintenance_check(game):
    game("cover set Mira Blackspire")
    assert game.json(f"week advance --secret-rolls Mira={HOLDS}")["weeks"][0]["checks"] == []


@pytest.mark.parametrize(("dice", "status"), [(SLIPS, "available"), (BLOWN, "captured")])
def test_when_the_cover_ends_that_weeks_operation_from_it_is_skipped(game, dice, status):
    game("cover set Mira Blackspire")
    assert attempt(game, LISTENING, SUCCESS, upkeep=dice)["kind"] == "maintenance"
    mira = game.agent("Mira", "")
    assert (mira["status"], mira["cover"]) == (status, None)


def test_an_action_that_needs_no_cover_goes_ahead_when_it_slips(game):
    game("cover set Mira Blackspire")
    assert attempt(game, CASING, SUCCESS, upkeep=SLIPS)["kind"] == "operation"


def test_a_slip_leaves_suspicion_and_a_window_on_placement(game):
    game("cover set Mira Blackspire")
    maintain(game, SLIPS)
    assert game.agent("Mira", "")["suspicion"] == {"Blackspire": 1}
    assert attempt(game, PLACEMENT, "1,20,14")["mode"] == "disadvantage"


def test_under_kept_a_slip_is_secret_and_cancels_the_next_weeks_advantage(kept):
    kept("cover set Mira Blackspire")
    assert attempt(kept, LISTENING, SUCCESS, upkeep=SLIPS)["kind"] == "operation"
    known, true = kept.agent("Mira", ""), kept.agent("Mira")
    assert (known["status"], known["suspicion"], known["disadvantage"]) == ("placed", {}, [])
    assert true["suspicion"] == {"Blackspire": 1}
    assert kept.target("Blackspire", "")["disposition"] == {"Party": "unaware"}
    assert maintain(kept, SUCCESS)["mode"] == "normal"
    assert maintain(kept, BLOWN)["mode"] == "advantage"
    assert kept.agent("Mira", "")["status"] == "captured"


def test_deep_cover_reaches_its_place_and_whatever_is_at_it(game):
    game("target add Harbour --location")
    game("target add Smuggler --creature --cr 1 --at Harbour")
    assert "placement Blackspire" in game.refused(f"declare Mira {LISTENING}")
    game("cover set Mira Blackspire")
    for elsewhere in ("Harbour", "Smuggler"):
        said = game.refused(f"declare Mira surveillance {elsewhere} --approach deep-cover")
        assert "no cover there" in said
    order = 'surveillance "Lord Vane" --approach deep-cover'
    assert attempt(game, order, SUCCESS, upkeep=HOLDS)["target"] == "Lord Vane"


def test_capture_anywhere_ends_a_cover(game):
    game("target add Harbour --location")
    game("cover set Mira Blackspire")
    attempt(game, "surveillance Harbour --approach casing", CAPTURE, upkeep=HOLDS)
    game("fate Mira freed")
    assert game.agent("Mira")["status"] == "available"


def test_a_cover_can_take_new_slots_and_be_left(game):
    game(f'cover set Mira Blackspire --identity "Sister Alys" {COVER_SLOTS}')
    game("cover set Mira Blackspire --slots persuasion,deception,disguise-kit,forgery-kit")
    assert maintain(game, HOLDS)["skill"] == "persuasion"
    assert game.agent("Mira")["identity"] == "Sister Alys"
    game("cover end Mira")
    assert game.advance() == []


def test_an_agent_has_one_cover_at_a_time(game):
    game("target add Harbour --location")
    game("cover set Mira Blackspire")
    assert "cover end Mira" in game.refused("declare Mira placement Harbour")
    assert "cover end Mira" in game.refused("cover set Mira Harbour")


def test_a_secret_fate_does_not_stop_players_from_ending_a_cover(game):
    game("cover set Mira Blackspire")
    game("fate Mira killed --secret")
    game("cover end Mira")
    assert game.agent("Mira", "")["status"] == "available"


class TestExfiltration:
    ORDER = f'{LISTENING} --handoff "a loose brick"'

    @pytest.fixture(autouse=True)
    def _placed(self, game):
        game("cover set Mira Blackspire")

    @pytest.mark.parametrize("how", ["delivered", "lost"])
    def test_it_has_no_roll_and_the_game_master_records_it_once(self, game, how):
        attempt(game, self.ORDER, SUCCESS, upkeep=HOLDS)
        assert "a loose brick" in game.says("status --gm")
        assert f"handoff is {how}" in game.says(f"handoff w1-mira-operation {how}")
        game.refused("handoff w1-mira-operation lost")

    @pytest.mark.parametrize(("order", "dice"), [(ORDER, FAILURE), (LISTENING, SUCCESS)])
    def test_none_opens_after_a_failure_or_when_the_agent_delivers(self, game, order, dice):
        attempt(game, order, dice, upkeep=HOLDS)
        assert "no open handoff" in game.refused("handoff w1-mira-operation delivered")

    def test_with_a_spy_contact_it_cannot_be_lost(self, game):
        gain(game, "spy contact")
        attempt(game, self.ORDER, SUCCESS, upkeep=HOLDS)
        assert "cannot be lost" in game.refused("handoff w1-mira-operation lost")
        game("handoff w1-mira-operation delivered")
