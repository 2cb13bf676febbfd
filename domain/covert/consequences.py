"""What follows from an agent's check and from the observers'.

All of it has the agent's roll as its cause, even where the observers decided it: their roll is
secret, and a public event must not point at it.
"""

from collections.abc import Sequence

from spyledger.domain.core import sightings
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.events import Ending, Outcome, StoodIn
from spyledger.domain.core.facts import Event, Fact
from spyledger.domain.core.fates import end_cover
from spyledger.domain.core.sides import Side
from spyledger.domain.covert import events as ev
from spyledger.domain.covert.state import Degree, Effort, Feat, standing_of


def after_check(campaign: Campaign, plan: ev.CheckPlanned, result: ev.Checked) -> Facts:
    effort = plan.effort
    if effort.feat is Feat.CHECK or awaits_observers(effort, result):
        return
    if result.outcome is Outcome.SUCCESS:
        yield from _stay_unseen(campaign, effort)
    else:
        seers = [effort.mark] if effort.mark else []
        yield from _be_seen(campaign, effort, seers, captured=result.outcome is Outcome.CAPTURED)


def awaits_observers(effort: Effort, result: ev.Checked) -> bool:
    """Whether the check leaves the matter to the observers' checks."""
    if result.ruled or effort.feat in (Feat.PICKPOCKET, Feat.CHECK):
        return False
    return result.degree is not Degree.CRITICAL_FAILURE or effort.feat is Feat.CONCEAL


def after_watch(campaign: Campaign, plan: ev.WatchPlanned, result: ev.Watched) -> Facts:
    effort = plan.effort
    if result.seers:
        captured = result.outcome is Outcome.CAPTURED
        yield from _be_seen(campaign, effort, result.seers, captured=captured)
        if not (captured or effort.alarm or effort.mark in result.seers):
            yield from _ambush(campaign, effort)
    elif result.suspicious:
        yield _fact(campaign, effort, ev.MarkGrewWary(effort.agent, effort.mark))
    else:
        yield from _stay_unseen(campaign, effort)


def _stay_unseen(campaign: Campaign, effort: Effort) -> Facts:
    yield from _ambush(campaign, effort)
    if effort.stand_in:
        yield _fact(campaign, effort, StoodIn(effort.agent, Outcome.SUCCESS))


def _ambush(campaign: Campaign, effort: Effort) -> Facts:
    standing = standing_of(campaign.gm, effort.agent, effort.roll)
    # Earning it a second time would tell the players of a look that found nothing.
    if effort.ambush and effort.mark and not (standing and standing.sneak_attack):
        yield _fact(campaign, effort, ev.SneakAttackEarned(effort.agent, effort.mark))


def _be_seen(campaign: Campaign, effort: Effort, seers: Sequence[str], *, captured: bool) -> Facts:
    sighting = sightings.Sighting(campaign, effort.agent, effort.place, seers, effort.roll)
    cover = sighting.side.view.agents[effort.agent].cover
    yield sighting.fact(ev.Exposed(effort, sighting.named))
    yield from sighting.consequences(stand_in=effort.stand_in, captured=captured)
    unmasked = effort.feat is Feat.DISGUISE and cover and cover.target == effort.place
    if effort.feat is Feat.SHADOW or unmasked:
        yield from end_cover(
            campaign, effort.agent, Ending.BLOWN, secret=sighting.side.secret, cause=effort.roll
        )


def _fact(campaign: Campaign, effort: Effort, event: Event) -> Fact:
    return Side(campaign, effort.agent).fact(event, effort.roll)
