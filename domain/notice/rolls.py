"""The watchers' roll, as audit and rulings know it, and what follows from it."""

from attrs import evolve

from spyledger.domain.core import sightings
from spyledger.domain.core.campaign import Campaign, Facts, introduce
from spyledger.domain.core.events import Outcome, StoodIn
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.rolling import Rules
from spyledger.domain.core.sides import Side
from spyledger.domain.notice.check import resolve
from spyledger.domain.notice.events import Noticed, NoticePlanned, SlippedBy, Spotted


def follow(campaign: Campaign, plan: NoticePlanned, result: Noticed) -> Facts:
    if plan.agent is None:
        return
    secret = Side(campaign, plan.agent).secret
    cause = plan.roll if plan.foreseen or secret else None
    sighting = sightings.Sighting(campaign, plan.agent, plan.target, result.seers, cause)
    if result.seers:
        captured = result.outcome is Outcome.CAPTURED
        place = campaign.gm.targets.get(plan.target or "")
        yield from introduce(campaign, *([place] if place else []), secret=secret)
        yield sighting.fact(Spotted(plan.agent, plan.target, sighting.named))
        yield from sighting.consequences(stand_in=plan.stand_in, captured=captured)
    elif plan.stand_in:
        yield sighting.fact(SlippedBy(plan.agent))
        yield sighting.fact(StoodIn(plan.agent, Outcome.SUCCESS))


def overrule(plan: NoticePlanned, result: Noticed, outcome: Outcome) -> Noticed:
    """If nobody noticed, a ruled success goes to the watcher with the best Perception result."""
    sightings.require_captor(outcome, plan.agent and plan.target)
    if outcome is Outcome.FAILURE:
        return evolve(result, outcome=outcome, seers=())
    if not result.findings:
        raise Refusal("Nobody was able to look.", "Make a new check with other watchers.")
    keenest = max(result.findings, key=lambda each: each.perception.total)
    return evolve(result, outcome=outcome, seers=result.seers or (keenest.who,))


def amend(plan: NoticePlanned, _: Noticed, bonus: int | None, dc: int | None) -> NoticePlanned:
    plan = plan if dc is None else evolve(plan, dc=dc)
    if bonus is None:
        return plan
    if len(plan.watchers) != 1:
        raise Refusal(
            "This roll holds several watchers, and --bonus cannot say whose was wrong.",
            "Rule a success or a failure for the watchers instead.",
        )
    (watcher,) = plan.watchers
    mended = evolve(watcher, perception=evolve(watcher.perception, bonus=bonus))
    return evolve(plan, watchers=(mended,))


NOTICE = Rules(resolve, follow, overrule, amend, entangled=sightings.announced)
RULES = {NoticePlanned: NOTICE}
