"""A covert check or the observers' roll, as a game master would say it."""

from spyledger.domain.core.history import Roll
from spyledger.domain.covert.events import Checked, CheckPlanned, Look, Watched, WatchPlanned
from spyledger.domain.covert.skills import steps_in
from spyledger.domain.covert.state import Degree, Feat
from spyledger.domain.covert.steps import DIVISORS, SITUATIONS, Throw, held, succeeds
from spyledger.domain.covert.watching import HIDDEN_WEAPON, PENALTIES
from spyledger.projections.covert import wording
from spyledger.projections.covert.standing import degree
from spyledger.projections.names import Names
from spyledger.projections.outcomes import TONES, watch_told
from spyledger.projections.report import Data
from spyledger.projections.voices import Telling

RESISTED = (Feat.PICKPOCKET, Feat.DISGUISE)

_SUCCESSES = {
    Feat.HIDE: "Only those on guard or searching get a check, at {penalty:+d}.",
    Feat.SNEAK: "Any observer checks at {penalty:+d}.",
    Feat.SHADOW: "Those followed check Intuition at {penalty:+d}.",
    Feat.DISGUISE: "The disguise holds.",
    Feat.CONCEAL: "Any observer checks at {penalty:+d}.",
    Feat.PICKPOCKET: "It is done, unnoticed.",
}
_FAILURES = {
    Feat.HIDE: "Anyone there gets a check.",
    Feat.SNEAK: "Anyone there gets a check.",
    Feat.SHADOW: "Those followed grow suspicious, and look around.",
    Feat.DISGUISE: "Any observer gets a Perception check.",
    Feat.CONCEAL: "It earns no penalty to observers.",
}


def tell(roll: Roll, names: Names) -> Telling:
    match roll.plan, roll.result:
        case CheckPlanned() as plan, Checked() as result:
            return _check(plan, result, names)
        case WatchPlanned() as watch, Watched() as watched:
            return _watch(roll, watch, watched, names)
    raise LookupError(f"{roll.id} is no covert roll")


def thresholds(score: int) -> str:
    """Ordinary, Good and Amazing, as an Alternity sheet writes them."""
    return "/".join(str(score // divisor) for divisor in sorted(DIVISORS.values()))


def arithmetic(throw: Throw) -> str:
    said = f"d20 {throw.control}"
    if throw.situation:
        sign = " + " if SITUATIONS[throw.step].sign > 0 else " - "
        said += "".join(f"{sign}d{SITUATIONS[throw.step].sides} {n}" for n in throw.situation)
        said += f" = {throw.total}"
    return f"{said} against {thresholds(throw.score)}"


def checks(plan: WatchPlanned, result: Watched) -> list[tuple[Look, Throw]]:
    """Those that were made: a tail that nobody suspects is not looked for."""
    return list(zip((*plan.hunches, *plan.looks), (*result.hunches, *result.looks), strict=False))


def _check(plan: CheckPlanned, result: Checked, names: Names) -> Telling:
    effort = plan.effort
    sources = [wording.steps(plan.modifiers)] if plan.modifiers else []
    sources += ["with any resistance"] if effort.feat in RESISTED else []
    why = f" ({', '.join(sources)})" if sources else ""
    reached = f"{degree(result.degree)}{', by ruling' if result.ruled else ''}."
    lines = [
        f"{plan.skill.title()} {plan.score} at {wording.step(plan.step)}{why}.",
        f"{arithmetic(result.throw)}. {reached} {_meaning(plan, result)}".rstrip(),
    ]
    data = {
        "agent": names[effort.agent],
        "target": plan.target and names[plan.target],
        "kind": effort.feat,
        "mark": effort.mark and names[effort.mark],
        "item": effort.item,
        **_throw(plan.skill, result.throw),
        "degree": result.degree,
        "outcome": result.outcome,
    }
    return Telling(wording.title(plan, names), lines, TONES[result.outcome], data)


def _meaning(plan: CheckPlanned, result: Checked) -> str:
    feat = plan.effort.feat
    blunder = result.degree is Degree.CRITICAL_FAILURE and feat is not Feat.CONCEAL
    if result.ruled or blunder:
        return ""
    said = (_SUCCESSES if succeeds(result.degree) else _FAILURES).get(feat, "")
    said = said.format(penalty=PENALTIES.get(result.degree, 0))
    if plan.effort.weapon:
        said += f" A weapon adds {HIDDEN_WEAPON.amount:+d}, except in an intrusive search."
    return said


def _watch(roll: Roll, plan: WatchPlanned, result: Watched, names: Names) -> Telling:
    made = checks(plan, result)
    lines = [_look(look, throw, names) for look, throw in made]
    data = {
        "kind": "observers",
        "against": plan.effort.roll,
        "observers": [
            {"name": names[look.observer], **_throw(look.skill, throw)} for look, throw in made
        ],
        "suspicious": result.suspicious,
    }
    title = f"Observers of {wording.deed(plan.effort, names)}"
    return watch_told(roll, title, lines, data, names)


def _look(look: Look, throw: Throw, names: Names) -> str:
    why = f" ({wording.steps(look.modifiers)})" if look.modifiers else ""
    at = wording.step(held(steps_in(look.modifiers)))
    return (
        f"{names[look.observer]}, {look.skill.title()} {look.score} at {at}{why}: "
        f"{arithmetic(throw)}. {degree(throw.degree)}."
    )


def _throw(skill: str, throw: Throw) -> Data:
    return {
        "skill": skill,
        "score": throw.score,
        "step": throw.step,
        "control": throw.control,
        "situation": throw.situation,
        "total": throw.total,
        "degree": throw.degree,
    }
