"""Starting a campaign, and its factions and purses."""

from spyledger.domain.core import events as ev
from spyledger.domain.core import limits
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.dice import Dice
from spyledger.domain.core.facts import Fact
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.roster import christen, rename
from spyledger.domain.core.state import USUAL_PB, Faction, Kind, State

PARTY = "Party"


def start(
    campaign: Campaign, dice: Dice, started: ev.CampaignStarted, master_key: str, gold: int | None
) -> Facts:
    limits.within("The week", started.week, 1, limits.LAST_WEEK)
    limits.within("The weeks in a month", started.month_weeks, 1, 52)
    yield Fact(started, secret=False)
    yield Fact(ev.MasterKeyMade(master_key), secret=True)
    yield from found(campaign, dice, PARTY, players=True, gold=gold)


def found(
    campaign: Campaign,
    dice: Dice,
    name: str,
    *,
    players: bool,
    gold: int | None = None,
    pb: int | None = None,
) -> Facts:
    named = christen(campaign, dice, Kind.FACTION, name)
    yield Fact(named, not players)
    yield Fact(ev.FactionDescribed(named.id, players, limits.pb(pb) or USUAL_PB), not players)
    if gold is not None:
        yield from _fill(campaign, campaign.gm.factions[named.id], gold)


def edit(
    campaign: Campaign, faction: Faction, name: str | None, gold: int | None, pb: int | None
) -> Facts:
    yield from rename(campaign, faction, name)
    if pb is not None and limits.pb(pb) != faction.pb:
        yield Fact(ev.FactionDescribed(faction.id, faction.players, pb), not faction.players)
    if gold is not None and gold != faction.gold:
        yield from _fill(campaign, faction, gold)


def move_gold(campaign: Campaign, faction: Faction, amount: int, reason: str | None) -> Facts:
    if amount < 0:
        afford(campaign.gm, faction, -amount)
    elif faction.gold is None:
        raise Refusal(
            f"{faction.name} has no purse to add to: its costs are only totalled.",
            attempt("faction edit", faction.name, "--gold", amount),
        )
    reason = limits.optional_text("The reason", reason)
    yield Fact(ev.GoldMoved(faction.id, amount, reason), not faction.players)


def promised(state: State, faction: Faction) -> int:
    return sum(agent.promised for agent in state.agents.values() if agent.faction == faction.id)


def afford(state: State, faction: Faction, cost: int, own_promise: int = 0) -> None:
    """Refuses a cost that would overdraw a purse or spend gold promised to something else."""
    if faction.gold is None or cost <= 0:
        return
    held = promised(state, faction) - own_promise
    if (short := cost + held - faction.gold) > 0:
        besides = f", and {held:,} gp of it is promised to placements" if held else ""
        raise Refusal(
            f"{faction.name} cannot pay {cost:,} gp: the purse holds {faction.gold:,} gp{besides}.",
            attempt("gold", faction.name, "--add", short),
        )


def _fill(campaign: Campaign, faction: Faction, gold: int) -> Facts:
    limits.within("The gold", gold, 0, limits.GOLD)
    if faction.gold is not None:
        yield from move_gold(campaign, faction, gold - faction.gold, "purse recounted")
        return
    if (held := promised(campaign.gm, faction)) > gold:
        raise Refusal(
            f"{faction.name} has promised {held:,} gp to placements.",
            f"Give the purse at least {held:,} gp, or withdraw a placement.",
        )
    yield Fact(ev.PurseOpened(faction.id, gold), not faction.players)
