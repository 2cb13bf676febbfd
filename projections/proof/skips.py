"""Whether a skipped spying check had a cause: its week is played again up to the skip."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import evolve as changed

from spyledger.domain.core import events as ev
from spyledger.domain.core import standins
from spyledger.domain.core.campaign import Campaign
from spyledger.domain.core.facts import Event, Fact, reaches
from spyledger.domain.core.state import Agent, Profile
from spyledger.domain.fold import evolve
from spyledger.domain.spying import standin, weekly
from spyledger.domain.spying.actions import RollKind
from spyledger.domain.spying.consequences import follow
from spyledger.domain.spying.events import Checked, CheckPlanned, NobodyRescued
from spyledger.projections.proof.weeks import Making, Week


class Skip(NamedTuple):
    making: Making
    plan: CheckPlanned  # as it would have been rolled
    cause: str | None  # what stood in the roll's way, if anything did
    doubt: str = ""  # what the reader must take on the game master's word


def skips(campaign: Campaign, week: Week, plans: Sequence[CheckPlanned]) -> Iterator[Skip]:
    """Takes the campaign at the seal, and the week's plans in the order that they were due."""
    makings = [week.in_play(plan.roll) for plan in plans]
    if not any(making and making.is_skip for making in makings):
        return
    waiting = standins.waiting(campaign)
    as_sealed = {id: changed(agent) for id, agent in campaign.gm.agents.items()}
    unseen: dict[str, str] = {}  # the secret roll that is said to have befallen each agent
    skipped: set[str] = set()  # agents whose operation was
    for plan, making in zip(plans, makings, strict=True):
        if not (making and making.is_skip):
            _play(campaign, list(_effects(campaign, week, plan, making, unseen)))
        elif plan.kind is RollKind.FAST_HANDS and plan.agent in skipped:
            yield Skip(making, plan, "The operation that it was to go with was skipped.")
        else:
            if plan.kind is RollKind.OPERATION:
                skipped.add(plan.agent)
            if delay := standin.delay(plan, waiting):
                yield Skip(making, plan, delay)
            else:
                yield Skip(making, plan, *_cause(campaign, plan, unseen, as_sealed))


def _cause(
    campaign: Campaign, plan: CheckPlanned, unseen: dict[str, str], as_sealed: dict[str, Agent]
) -> tuple[str | None, str]:
    state, cause = campaign.gm, weekly.obstacle(campaign, plan)
    if not cause:
        # As it would be if no target whose place is secret were near any other.
        apart = {id: changed(t, profile=t.profile or Profile()) for id, t in state.targets.items()}
        cause = weekly.obstacle(Campaign(changed(state, targets=apart), campaign.players), plan)
        return cause, "the target's whereabouts, which are secret"
    if befallen := [id for id in (plan.agent, plan.order.familiar) if id and id in unseen]:
        spared = changed(state, agents=state.agents | {id: as_sealed[id] for id in befallen})
        if not (anyway := weekly.obstacle(Campaign(spared, spared), plan)):
            return cause, f"{unseen[befallen[0]]}, a secret roll"
        return anyway, ""
    return cause, ""


def _play(campaign: Campaign, facts: list[Fact]) -> None:
    for fact in facts:
        # Without --gm the two states are one, which must take each fact once.
        for gm in (False,) if campaign.gm is campaign.players else (True, False):
            if reaches(fact, gm=gm):
                evolve(campaign.view(gm), fact)


def _effects(
    campaign: Campaign,
    week: Week,
    plan: CheckPlanned,
    making: Making | None,
    unseen: dict[str, str],
) -> Iterator[Fact]:
    """What a roll caused at the time, less anything on record that it cannot have caused."""
    advances = [end.command for end in week.ends if not end.voided]
    caused = (r for r in week.caused.get(plan.roll, ()) if r.command in advances)
    facts = [Fact(record.event, record.secret, record.cause) for record in caused]
    if plan.kind is RollKind.PLACEMENT:
        yield weekly.payment(campaign, plan.order, plan.roll)
    if results := making and making.steps[0].events(Checked):
        due = [_gist(fact.event) for fact in follow(campaign, plan, results[0])]
        yield from (fact for fact in facts if _gist(fact.event) in due)
        return
    at_risk = plan.agent, plan.order.familiar
    for fact in facts:
        if isinstance(fact.event, ev.AgentCaptured | ev.CoverEnded) and fact.event.agent in at_risk:
            unseen[fact.event.agent] = plan.roll
            yield fact


def _gist(event: Event) -> object:
    """Without what turns on a secret: how hard a victim was struck, and if a captive was there."""
    match event:
        case ev.TargetStatusChanged(target):
            return "struck", target
        case ev.AgentFreed(agent) | NobodyRescued(sought=agent):
            return "sought", agent
    return event
