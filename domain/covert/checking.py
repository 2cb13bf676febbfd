"""An agent's covert check, and the observers' checks against it."""

from typing import NamedTuple

from attrs import evolve

from spyledger.domain.core import limits, sightings
from spyledger.domain.core.campaign import Campaign, Facts, introduce
from spyledger.domain.core.dice import Dice
from spyledger.domain.core.facts import Fact
from spyledger.domain.core.fates import require_free
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.rolling import fresh_roll_id, perform
from spyledger.domain.core.standins import errand_of
from spyledger.domain.core.state import Agent, Kind, Target
from spyledger.domain.covert import observing, planning
from spyledger.domain.covert.consequences import awaits_observers
from spyledger.domain.covert.planning import Terms
from spyledger.domain.covert.rolls import CHECK
from spyledger.domain.covert.skills import Specialty, numbers_of
from spyledger.domain.covert.state import Effort, Feat, efforts, unseen
from spyledger.domain.covert.watching import Audience


class Aim(NamedTuple):
    feat: Feat
    item: str | None = None
    weapon: bool = False
    plant: bool = False
    alarm: bool = False


class Intent(NamedTuple):
    """An effort as it is asked for."""

    agent: Agent
    aim: Aim
    at: Target | None = None
    mark: Agent | Target | None = None
    stand_in: bool = False


def make(campaign: Campaign, dice: Dice, intent: Intent, terms: Terms, audience: Audience) -> Facts:
    agent, secret = intent.agent, campaign.hides(intent.agent)
    _check_intent(campaign, intent)
    effort = _effort(campaign, intent)
    audience = observing.gather(campaign, effort, audience)
    named = [intent.mark, campaign.gm.targets.get(effort.place or "")]
    yield from introduce(campaign, *(each for each in named if each), secret=secret)
    present = [each.who for each in audience.observers]
    opponents = [intent.mark] if intent.mark else present
    resistance = planning.resistance(campaign.gm, intent.aim.feat, opponents)
    if resistance:
        hidden = secret or intent.mark is None or campaign.hides(intent.mark)
        yield Fact(resistance, hidden, effort.roll)
    skill = planning.SKILLS[intent.aim.feat]
    plan = planning.plan(campaign.gm, agent, effort, skill, terms, resistance)
    result = yield from perform(campaign, dice, CHECK, plan, secret=secret)
    if awaits_observers(effort, result):
        yield from observing.watch(campaign, dice, effort, result.degree, audience, screened=True)
        return
    dice.table.excuse(None, screened=True)
    if effort.place is None and intent.aim.feat is not Feat.PICKPOCKET:
        # A blunder is plain to all, but the public plan could not say who was there.
        others = [each.id for each in present if each.id != effort.mark]
        yield from sightings.Sighting(campaign, agent.id, None, others, effort.roll).consequences()


def roll(
    campaign: Campaign, dice: Dice, who: Agent | Target, skill: Specialty, terms: Terms
) -> Facts:
    """A bare check, for whatever the table wants to know."""
    secret = campaign.hides(who)
    effort = Effort(fresh_roll_id(campaign, who.name, skill, secret=secret), who.id, Feat.CHECK)
    plan = planning.plan(campaign.gm, who, effort, skill, terms)
    screened = secret and dice.table.is_screened
    yield from perform(campaign, dice, CHECK, plan, secret=secret, screened=screened)


def _check_intent(campaign: Campaign, intent: Intent) -> None:
    agent, mark = intent.agent, intent.mark
    state = campaign.view(campaign.hides(agent))
    require_free(state, agent)
    if isinstance(mark, Target) and mark.kind is Kind.LOCATION:
        raise Refusal(f"{mark.name} is a location, not a person.", "Name a creature or an agent.")
    if intent.aim.alarm and mark is None:
        raise Refusal("--alarm matters only to a Sneak Attack.", "Name its victim with --toward.")
    if intent.aim.feat is Feat.CONCEAL:
        hidden = [each for each in unseen(state, agent.id) if each.effort.feat is Feat.CONCEAL]
        limits.few(f"things hidden by {agent.name}", len(hidden) + 1)


def _effort(campaign: Campaign, intent: Intent) -> Effort:
    agent, mark, state = intent.agent, intent.mark, campaign.gm
    creeping = intent.aim.feat is Feat.SNEAK
    errand = errand_of(campaign, agent) if intent.stand_in else None
    place = intent.at or errand or (mark if isinstance(mark, Target) and not creeping else None)
    effort = Effort(
        fresh_roll_id(campaign, agent.name, intent.aim.feat, secret=campaign.hides(agent)),
        agent.id,
        intent.aim.feat,
        turn=max((each.effort.turn for each in efforts(state, agent.id)), default=0) + 1,
        place=place.id if place else None,
        mark=mark.id if mark else None,
        item=limits.optional_text("The description", intent.aim.item, limits.NAME_LENGTH),
        weapon=intent.aim.weapon,
        plant=intent.aim.plant,
        ambush=creeping and mark is not None and bool(numbers_of(state, agent).sneak_attack()),
        alarm=intent.aim.alarm,
        stand_in=intent.stand_in,
    )
    lost = planning.lost_tail(state, effort)
    if lost is None:
        return effort
    # A recovery carries on the same tail, with the same stakes.
    stand_in = intent.stand_in or lost.will_settle(state)
    place_id = effort.place if intent.at or errand else lost.effort.place
    return evolve(effort, place=place_id, stand_in=stand_in)
