"""Raising a faction's proficiency bonus, by the month."""

from spyledger.domain.core import limits
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.factions import afford
from spyledger.domain.core.facts import OPENING, Fact
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.state import Faction
from spyledger.domain.spying.actions import COUNTERSPY_COST
from spyledger.domain.spying.events import CounterspyingBought, CounterspyingLapsed, RenewalStopped

MONTHS_AT_ONCE = 1_000


def buy(campaign: Campaign, faction: Faction, pb: int, months: int, *, renew: bool) -> Facts:
    limits.within("The bonus to buy", pb, min(COUNTERSPY_COST), max(COUNTERSPY_COST))
    limits.within("The number of months", months, 1, MONTHS_AT_ONCE)
    bought = _purchase(campaign, faction, pb, months, renew)
    if renew and _renews(faction):
        yield Fact(RenewalStopped(faction.id), not faction.players)  # or both would be paid for
    yield Fact(bought, not faction.players)


def stop(faction: Faction) -> Facts:
    if not _renews(faction):
        raise Refusal(f"{faction.name} has no counter-spying that renews.", attempt("status --gm"))
    yield Fact(RenewalStopped(faction.id), not faction.players)


def lapse_or_renew(campaign: Campaign) -> Facts:
    for faction in campaign.gm.factions.values():
        for old in [each for each in faction.counterspying if each.last_week < campaign.week]:
            lapsed = CounterspyingLapsed(faction.id, old.pb, old.last_week, unpaid=old.renew)
            try:
                event = (
                    _purchase(campaign, faction, old.pb, old.months, True) if old.renew else lapsed
                )
            except Refusal:
                event = lapsed
            yield Fact(event, not faction.players, OPENING)


def _renews(faction: Faction) -> bool:
    return any(each.renew for each in faction.counterspying)


def _purchase(
    campaign: Campaign, faction: Faction, pb: int, months: int, renew: bool
) -> CounterspyingBought:
    cost = COUNTERSPY_COST[pb] * months
    afford(campaign.gm, faction, cost)
    last_week = campaign.week + months * campaign.gm.month_weeks - 1
    paid_through = max((e.last_week for e in faction.counterspying if e.pb >= pb), default=0)
    overlap = max(min(paid_through, last_week) - campaign.week + 1, 0)
    return CounterspyingBought(faction.id, pb, months, last_week, cost, renew, overlap)
