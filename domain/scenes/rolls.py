"""A scene's rolls, as audit and rulings know them."""

from collections.abc import Callable
from typing import Any, TypeVar

from attrs import evolve

from spyledger.domain.core import limits
from spyledger.domain.core.campaign import Campaign, Facts, introduce
from spyledger.domain.core.events import Outcome, TargetStatusChanged
from spyledger.domain.core.facts import Event, Fact
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.rolling import Rules
from spyledger.domain.core.sides import Side
from spyledger.domain.core.state import TargetStatus
from spyledger.domain.scenes import events as ev
from spyledger.domain.scenes.grading import GRADES, resolve
from spyledger.domain.scenes.stage import Stage
from spyledger.domain.scenes.state import Grade, Scenes

UNAWARE_DAMAGE = 3  # times the base

P = TypeVar("P", bound=ev.ScenePlan)


def overrule(plan: ev.ScenePlan, result: ev.Graded, outcome: Outcome) -> ev.Graded:
    """Success is the roller's own: a watcher who succeeds detects the party."""
    if outcome is Outcome.CAPTURED:
        raise Refusal(
            "No roll in a scene captures anyone. That is decided as the scene ends.",
            attempt("scene end fight", "--captured", "AGENT"),
        )
    if plan.throw.needs:
        return evolve(result, outcome=outcome.value)
    if outcome is Outcome.SUCCESS:
        grade = max(result.grade, Grade.PASS, key=GRADES.index)
    else:
        grade = min(result.grade, Grade.FAIL, key=GRADES.index)
    return evolve(result, outcome=grade.value, grade=grade)


def amend(plan: P, result: ev.Graded, bonus: int | None, dc: int | None) -> P:
    """A bonus counts in grades. A DC is the party's grade, from 1 for a critical fail."""
    throw, span = plan.throw, len(GRADES) - 1
    if bonus is not None:
        throw = evolve(throw, shift=limits.within("The bonus, in grades,", bonus, -span, span))
    if dc is not None:
        if not isinstance(plan, ev.WatchPlanned):
            raise Refusal(
                "In a scene, only a watcher's Perception or Spine is rolled against a grade.",
                "Use --bonus to move this roll up or down by whole grades.",
            )
        rank = limits.within("The party's grade, counted from a critical fail,", dc, 1, span + 1)
        throw = evolve(throw, needs=GRADES[rank - 1])
    return evolve(plan, throw=throw)


def _stand(campaign: Campaign, plan: ev.StandingPlanned, result: ev.Graded) -> Facts:
    yield _fact(campaign, plan, ev.GradeStood(plan.scene, plan.throw.skill, result.grade))


def _detect(campaign: Campaign, plan: ev.WatchPlanned, result: ev.Graded) -> Facts:
    if result.outcome == Outcome.SUCCESS:
        watcher = campaign.gm.targets[plan.target]
        yield from introduce(campaign, watcher, secret=Side(campaign, plan.scene.party[0]).secret)
        unmasked = plan.throw.skill is ev.Skill.SPINE
        yield _fact(
            campaign, plan, ev.Detected(plan.scene, watcher.id, plan.zone, plan.step, unmasked)
        )


def _close_in(campaign: Campaign, plan: ev.TrackingPlanned, result: ev.Graded) -> Facts:
    if result.outcome == Outcome.SUCCESS:
        stage = Stage(campaign, campaign.gm.of(Scenes).scenes[plan.scene.id])
        closed = ev.HunterClosed(plan.scene, plan.target, plan.toward, plan.step)
        yield Fact(closed, stage.hides(plan.target), plan.roll)


def _strike(campaign: Campaign, plan: ev.AttackPlanned, result: ev.Graded) -> Facts:
    blow = plan.blow
    lands = (result.outcome == Outcome.SUCCESS) is (plan.throw.skill is ev.Skill.ATTACK)
    if lands:
        damage = blow.base_damage and blow.base_damage * UNAWARE_DAMAGE
        yield _fact(campaign, plan, ev.Struck(plan.scene, plan.target, damage))
    if lands and blow.fells:
        status = TargetStatus.ELIMINATED if blow.lethal else TargetStatus.KNOCKED_OUT
        yield _fact(campaign, plan, TargetStatusChanged(plan.target, status, plan.agent))
    else:
        yield _fact(campaign, plan, ev.Detected(plan.scene, plan.target, plan.zone, plan.step))


def _stash(campaign: Campaign, plan: ev.StashPlanned, result: ev.Graded) -> Facts:
    if result.outcome == Outcome.SUCCESS:
        yield _fact(campaign, plan, ev.BodyStashed(plan.scene, plan.target))


def _fact(campaign: Campaign, plan: ev.ScenePlan, event: Event) -> Fact:
    return Side(campaign, plan.scene.party[0]).fact(event, plan.roll)


def _rules(follow: Callable[[Campaign, P, ev.Graded], Facts]) -> Rules[P, ev.Graded]:
    return Rules(resolve, follow, overrule, amend)


RULES: dict[type, Rules[Any, ev.Graded]] = {
    ev.StandingPlanned: _rules(_stand),
    ev.WatchPlanned: _rules(_detect),
    ev.TrackingPlanned: _rules(_close_in),
    ev.AttackPlanned: _rules(_strike),
    ev.StashPlanned: _rules(_stash),
}
