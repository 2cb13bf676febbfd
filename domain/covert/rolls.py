"""The agent's check and the observers' roll, as audit and rulings know them."""

from collections.abc import Iterable, Sequence

from attrs import evolve

from spyledger.domain.core import sightings
from spyledger.domain.core.dice import Cup
from spyledger.domain.core.events import Outcome, Voided
from spyledger.domain.core.facts import Record
from spyledger.domain.core.history import Roll
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.rolling import Rules
from spyledger.domain.covert import watching
from spyledger.domain.covert.consequences import after_check, after_watch
from spyledger.domain.covert.events import Checked, CheckPlanned, Look, Watched, WatchPlanned
from spyledger.domain.covert.state import Degree
from spyledger.domain.covert.steps import check_score, succeeds, throw

AMENDED = "amended by a ruling"


def resolve(plan: CheckPlanned, cup: Cup) -> Checked:
    thrown = throw(cup, plan.score, plan.step)
    outcome = Outcome.SUCCESS if succeeds(thrown.degree) else Outcome.FAILURE
    return Checked(outcome, thrown.degree, thrown)


def overrule_check(plan: CheckPlanned, result: Checked, outcome: Outcome) -> Checked:
    """A ruled success is unseen and a ruled failure is seen, whatever observers there were."""
    sightings.require_captor(outcome, plan.target)
    success, degree = outcome is Outcome.SUCCESS, result.throw.degree
    if succeeds(degree) != success:
        degree = Degree.ORDINARY if success else Degree.FAILURE
    return evolve(result, outcome=outcome, degree=degree, ruled=True)


def amend_check(plan: CheckPlanned, _: Checked, bonus: int | None, dc: int | None) -> CheckPlanned:
    return evolve(plan, score=_new_score(bonus, dc), basis=AMENDED)


def answers(roll: Roll, records: Sequence[Record]) -> Iterable[Record]:
    """Observers rolled against a result, so their rolls fall with it."""
    standing = [record for record in records if not record.voided]
    watches = {
        record.cause
        for record in standing
        if isinstance(record.event, WatchPlanned) and record.event.effort.roll == roll.id
    }
    # To void an earlier ruling's void would bring the result that it replaced back.
    return [r for r in standing if r.cause in watches and not isinstance(r.event, Voided)]


def overrule_watch(plan: WatchPlanned, result: Watched, outcome: Outcome) -> Watched:
    sightings.require_captor(outcome, plan.target)
    if outcome is Outcome.FAILURE:
        suspicious = result.suspicious and not plan.hunches
        return evolve(result, outcome=outcome, seers=(), suspicious=suspicious)
    first = (*plan.looks, *plan.hunches)[0].observer
    return evolve(result, outcome=outcome, seers=result.seers or (first,))


def amend_watch(plan: WatchPlanned, _: Watched, bonus: int | None, dc: int | None) -> WatchPlanned:
    score = _new_score(bonus, dc)
    if len(plan.looks) != 1 or plan.hunches:
        raise Refusal(
            "This roll holds several checks, and --dc cannot say whose score was wrong.",
            "Rule a success or a failure for the observers instead.",
        )
    mended: Look = evolve(plan.looks[0], score=score, basis=AMENDED)
    return evolve(plan, looks=(mended,))


def _new_score(bonus: int | None, dc: int | None) -> int:
    if bonus is not None or dc is None:
        raise Refusal(
            "A covert check has no bonus, and another step would need other dice.",
            "Give the right score as --dc, or take the check back and make it again.\n"
            + attempt("undo", "--reason", "Wrong step"),
        )
    return check_score(dc)


CHECK = Rules(resolve, after_check, overrule_check, amend_check, entangled=answers)
WATCH = Rules(
    watching.resolve, after_watch, overrule_watch, amend_watch, entangled=sightings.announced
)
RULES = {CheckPlanned: CHECK, WatchPlanned: WATCH}
