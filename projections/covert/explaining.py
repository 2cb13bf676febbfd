"""A covert roll for its audit: the rule behind each number, and the chance beforehand."""

from spyledger.domain.core.history import Roll
from spyledger.domain.covert.chances import chances, success
from spyledger.domain.covert.events import (
    Checked,
    CheckPlanned,
    ResistanceExplained,
    Watched,
    WatchPlanned,
)
from spyledger.domain.covert.state import Degree
from spyledger.domain.covert.steps import CONTROL, DIVISORS, NO_SURE_THING, Throw
from spyledger.projections.chance import percent
from spyledger.projections.covert import wording
from spyledger.projections.covert.standing import degree
from spyledger.projections.covert.telling import RESISTED, checks
from spyledger.projections.names import Names
from spyledger.projections.report import Block, Line


def explain(roll: Roll, names: Names) -> list[Block]:
    match roll.plan, roll.result:
        case CheckPlanned() as plan, Checked() as result:
            return _check(roll, plan, result, names)
        case WatchPlanned() as watch, Watched() as watched:
            return _watch(watch, watched, names)
    raise LookupError(f"{roll.id} is no covert roll")


def _check(roll: Roll, plan: CheckPlanned, result: Checked, names: Names) -> list[Block]:
    sources = [f"{wording.steps([each])}." for each in plan.modifiers]
    resistances = [r.event for r in roll.records if isinstance(r.event, ResistanceExplained)]
    sources += [wording.sentence(each, names) for each in resistances]
    if plan.effort.feat in RESISTED and not resistances:
        sources.append("Any resistance from the other side is the game master's secret.")
    before = chances(plan.score, plan.step)
    odds = ", ".join(f"{degree(each)} {percent(chance)}" for each, chance in before.items())
    return [
        Line(f"The {plan.skill.title()} score is {plan.score}: {plan.basis}."),
        Line(f"At {wording.step(plan.step)}, the d20 has {wording.die(plan.step)} beside it."),
        *(Line(text, 1) for text in sources),
        Line(_grading(result.throw)),
        Line(f"Before any die, the chances were: {odds}."),
    ]


def _watch(plan: WatchPlanned, result: Watched, names: Names) -> list[Block]:
    blocks: list[Block] = [
        Line(
            f"The observers checked against the {degree(plan.against)} result of "
            f"{plan.effort.roll}, and what came of their checks is told with that roll. "
            "Each needed only an Ordinary result."
        )
    ]
    if plan.hunches:
        blocks.append(Line("They look for a tail only if someone's Intuition succeeds."))
    for look, throw in checks(plan, result):
        named = f"{names[look.observer]}'s {look.skill.title()}"
        chance = percent(success(throw.score, throw.step))
        blocks += [
            Line(f"{named} score is {look.score}: {look.basis}."),
            Line(f"At {wording.step(throw.step)}, the chance was {chance}.", 1),
            Line(_grading(throw), 1),
        ]
    return blocks


def _grading(throw: Throw) -> str:
    if throw.degree is Degree.CRITICAL_FAILURE:
        return f"A control die of {CONTROL} is always a Critical Failure."
    if throw.degree is Degree.FAILURE:
        return f"The total of {throw.total} is over the score: a Failure."
    limit = throw.score // DIVISORS[throw.degree]
    if throw.total > limit:
        return f"A control die of 1 is at least Ordinary, below step {NO_SURE_THING:+d}."
    share = {Degree.AMAZING: "a quarter of the score", Degree.GOOD: "half the score"}
    return (
        f"The total of {throw.total} is at most {limit}, "
        f"{share.get(throw.degree, 'the score')}: {degree(throw.degree)}."
    )
