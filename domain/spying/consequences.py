"""What follows from a check's outcome."""

from typing import NamedTuple

from spyledger.domain.core import events as core
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.events import Outcome
from spyledger.domain.core.facts import Event, Fact
from spyledger.domain.core.fates import capture, end_cover
from spyledger.domain.core.skills import Ability, Skill
from spyledger.domain.core.state import Agent, Cover, SlippedCover, TargetStatus
from spyledger.domain.core.traits import Trait
from spyledger.domain.spying import events as ev
from spyledger.domain.spying import planning
from spyledger.domain.spying.actions import Approach, Operation
from spyledger.domain.spying.effects import Does, Kit
from spyledger.domain.spying.legality import same_place
from spyledger.domain.spying.state import Order

REAL_CREATURE = "the real creature"


class Attempt(NamedTuple):
    """An order that has been tried, and the roll or scene that decided it."""

    campaign: Campaign
    order: Order
    cause: str | None

    @property
    def agent(self) -> Agent:
        """As their own side knows them, so that no secret fate shows in a public consequence."""
        return self.campaign.view(self.secret).agents[self.order.agent]

    @property
    def secret(self) -> bool:
        return self.campaign.hides(self.campaign.gm.agents[self.order.agent])

    @property
    def kit(self) -> Kit:
        return planning.kit(self.campaign.gm, self.order)

    def fact(self, event: Event) -> Fact:
        return Fact(event, self.secret, self.cause)


def follow(campaign: Campaign, plan: ev.CheckPlanned, result: ev.Checked) -> Facts:
    attempt = Attempt(campaign, plan.order, plan.roll)
    if result.outcome is Outcome.SUCCESS:
        yield from succeed(attempt, tuple(slot.skill for slot in plan.slots))
    elif result.outcome is Outcome.CAPTURED:
        yield from be_captured(attempt)
    else:
        if result.familiar_caught and (familiar := plan.order.familiar):
            yield from capture(
                campaign, familiar, plan.target, secret=attempt.secret, cause=plan.roll
            )
        yield from _fail(attempt, result.skill)


def succeed(attempt: Attempt, slots: tuple[Skill, ...]) -> Facts:
    order = attempt.order
    if order.operation is Operation.PLACEMENT:
        cover = Cover(order.target, slots, order.identity, order.real_identity, order.familiar)
        yield attempt.fact(core.CoverBegan(order.agent, cover))
    elif order.operation is Operation.ASSASSINATION:
        yield attempt.fact(core.TargetStatusChanged(order.target, _struck(attempt), order.agent))
    elif order.rescue:
        yield attempt.fact(_rescue(attempt, order.rescue))
    elif order.handoff:
        assured = attempt.kit.source(Does.SAFE_HANDOFF) is not None
        yield attempt.fact(ev.HandoffArranged(order.agent, order.handoff, assured))


def be_captured(attempt: Attempt) -> Facts:
    order, sheet, kit = attempt.order, attempt.agent.sheet, attempt.kit
    in_deep_cover = order.approach is Approach.DEEP_COVER or attempt.agent.cover is not None
    yield from capture(
        attempt.campaign, order.agent, order.target, secret=attempt.secret, cause=attempt.cause
    )
    if in_deep_cover and Trait.CHARLATAN in sheet.has and Trait.CHARLATAN in kit.traits:
        yield attempt.fact(core.TraitLost(order.agent, Trait.CHARLATAN))
    if order.written:
        spared = kit.source(Does.NOTHING_WRITTEN) is not None
        ciphered = not spared and kit.source(Does.CIPHER)
        cipher_dc = sheet.score(Ability.INTELLIGENCE) + sheet.pb if ciphered else None
        yield attempt.fact(ev.PapersSeized(order.agent, order.target, spared, cipher_dc))


def window(attempt: Attempt, operation: Operation) -> core.WindowOpened:
    order, next_week = attempt.order, attempt.campaign.week + 1
    return core.WindowOpened(
        order.agent, order.target, operation.value, order.approach.value, next_week
    )


def _fail(attempt: Attempt, skill: Skill) -> Facts:
    campaign, order = attempt.campaign, attempt.order
    operation, secret = order.operation, attempt.secret
    suspicion = core.SuspicionDrawn(order.agent, order.target, _blamed(attempt, skill))
    if operation is Operation.MAINTENANCE:
        if campaign.gm.slipped_cover is SlippedCover.KEPT:
            secret = True
        else:
            operation = Operation.PLACEMENT
            slipped = core.Ending.SLIPPED
            yield from end_cover(campaign, order.agent, slipped, secret=secret, cause=attempt.cause)
    yield Fact(suspicion, secret, attempt.cause)
    yield Fact(window(attempt, operation), secret, attempt.cause)


def _blamed(attempt: Attempt, skill: Skill) -> str | None:
    order = attempt.order
    guise = attempt.agent.cover if order.from_cover else order
    if not guise or not guise.real_identity or skill is Skill.DISGUISE_KIT:
        return None
    return (guise.identity or REAL_CREATURE) if attempt.kit.source(Does.SHIFTS_BLAME) else None


def _struck(attempt: Attempt) -> TargetStatus:
    profile = attempt.campaign.gm.targets[attempt.order.target].profile
    lethal = planning.lethal_rank(attempt.campaign.gm, attempt.order)
    outmatched = profile and profile.rank and profile.rank.value <= lethal
    return TargetStatus.ELIMINATED if outmatched else TargetStatus.SURPRISED


def _rescue(attempt: Attempt, sought: str) -> Event:
    """Judged by what is true, since the rescuer now sees it with their own eyes."""
    campaign = attempt.campaign
    captive, believed = campaign.gm.agents[sought], campaign.view(attempt.secret).agents[sought]
    held_at = captive.captor or believed.captor
    if held_at and not captive.dead and same_place(campaign.gm, held_at, attempt.order.target):
        return core.AgentFreed(sought, core.Release.RESCUED, attempt.order.agent)
    return ev.NobodyRescued(attempt.order.agent, sought)
