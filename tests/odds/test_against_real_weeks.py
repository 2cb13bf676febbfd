"""Odds against long seeded runs of the real weeks."""

from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest

from spyledger.domain.core import roster
from spyledger.domain.core.sheet import Rank, SheetChange
from spyledger.domain.core.skills import Skill
from spyledger.domain.spying.actions import Approach, Operation
from spyledger.domain.spying.declaring import declare
from spyledger.domain.spying.state import Order
from spyledger.ledger.reading import open_ledger
from spyledger.ledger.writing import execute
from tests.odds.oracle import OUTCOMES

ORDER = "Mira sabotage Blackspire --approach covert-entry"
SLOTS = "--slots acrobatics,stealth,thieves-tools,investigation"


def assert_near(seen, trials, chance):
    """Within three and a half standard deviations."""
    chance = Fraction(chance)
    assert abs(seen - trials * chance) <= 3.5 * sqrt(trials * chance * (1 - chance))


def test_a_thousand_weeks_fall_as_the_odds_say(game):
    game("agent edit Mira --abilities dex=18 --expertise stealth --gain skulker,climb-speed")
    odds = {
        windowed: game.json(f"odds {ORDER} {SLOTS} {'--disadvantage window' * windowed}")
        for windowed in (False, True)
    }
    seen, weeks = {False: Counter(), True: Counter()}, 0
    while weeks < 1000:
        game(f"declare {ORDER} {SLOTS} --repeat")
        outcomes = [check["outcome"] for check in game.advance(f"--weeks {1000 - weeks}")]
        for last, outcome in zip([None, *outcomes], outcomes, strict=False):
            seen[last == "failure"][outcome] += 1
        weeks += len(outcomes)
        if outcomes[-1] == "captured":
            game("fate Mira freed")
    for windowed, counts in seen.items():
        for outcome in OUTCOMES:
            assert_near(counts[outcome], counts.total(), odds[windowed][outcome])


@pytest.mark.parametrize("setting", ["lost", "kept"])
def test_three_hundred_covers_last_as_the_forecast_says(blank, setting):
    def enlist(campaign, dice):
        sheet = SheetChange(Rank(level=1), stated={Skill.DECEPTION: 6, Skill.PERSUASION: 3})
        guild, hall = campaign.faction("Guild"), campaign.target("Hall").id
        for number in range(300):
            yield from roster.add_agent(campaign, dice, f"A{number}", guild, sheet)
            agent = list(campaign.gm.agents)[-1]
            yield from declare(
                campaign, Order(agent, Operation.PLACEMENT, hall, Approach.DEEP_COVER)
            )

    blank(f"init Odds --seed covers --slipped-cover {setting}")
    blank("faction add Guild")
    blank("target add Hall --location")
    execute(open_ledger(blank.path), enlist)
    last = blank.json("odds A0 placement Hall --weeks 4 --gm")["forecast"][-1]
    blank("week advance --weeks 4")
    seen = Counter(agent["status"] for agent in blank.json("status --gm")["agents"])
    assert_near(seen["placed"], 300, last["placed"])
    assert_near(seen["captured"], 300, last["captured"])
    assert_near(seen["available"], 300, Fraction(last["slipped"]) + Fraction(last["never_placed"]))
