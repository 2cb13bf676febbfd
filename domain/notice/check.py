"""The one resolver: from watchers and their dice to who notices, and to the exact chance."""

from fractions import Fraction
from itertools import product

from spyledger.domain.core.dice import Cup
from spyledger.domain.core.events import Outcome
from spyledger.domain.notice import takes
from spyledger.domain.notice.events import Finding, Noticed, NoticePlanned, Score, Sense, Watcher
from spyledger.domain.notice.takes import Action

FACES = range(1, 21)


def resolve(plan: NoticePlanned, cup: Cup) -> Noticed:
    findings = []
    for watcher in plan.watchers:
        focus = face = None
        if rolls_concentration(watcher):
            (focus,) = cup.roll(f"{watcher.name}'s Concentration", len(FACES))
        if skill := rolled_skill(watcher):
            (face,) = cup.roll(f"{watcher.name}'s {skill}", len(FACES))
        findings.append(find(watcher, plan.dc, bool(plan.masked), focus, face))
    seers = tuple(each.who for each in findings if each.perceived or each.sensed)
    return Noticed(Outcome.SUCCESS if seers else Outcome.FAILURE, seers, tuple(findings))


def rolls_concentration(watcher: Watcher) -> bool:
    return watcher.concentration is not None and not watcher.sure


def rolled_skill(watcher: Watcher) -> str | None:
    if watcher.blindsense and watcher.blindsense.rolled:
        return "Dowsing"
    return "Perception" if watcher.perception.rolled else None


def find(watcher: Watcher, dc: int, masked: bool, focus: int | None, face: int | None) -> Finding:
    focused = watcher.sure or (
        focus is not None and focus + (watcher.concentration or 0) >= takes.CONCENTRATION_DC
    )
    perception = score(watcher.perception, face, focused=focused)
    blindsense = score(watcher.blindsense, face, focused=focused) if watcher.blindsense else None
    sensed = (
        blindsense is not None
        and watcher.in_reach
        and blindsense.total >= takes.to_sense(dc, masked=masked)
    )
    perceived = perception.total >= dc
    return Finding(watcher.who, focus, focused, perception, blindsense, perceived, sensed)


def score(sense: Sense, face: int | None, *, focused: bool) -> Score:
    face = face if sense.rolled else None
    spent = sense.action is not Action.FREE
    # Everyone takes 0 for free, so a hurried low roll leaves them no worse off.
    base = max((face or takes.TAKE) + takes.HURRY[sense.action], 0) if spent else 0
    distraction = 0 if focused else sense.distraction
    return Score(face, base, distraction, base + distraction + sense.bonus + sense.modifier)


def chance(watcher: Watcher, dc: int, *, masked: bool) -> Fraction:
    """That this watcher notices, before any die."""
    focuses = FACES if rolls_concentration(watcher) else [None]
    faces = FACES if rolled_skill(watcher) else [None]
    found = [find(watcher, dc, masked, *dice) for dice in product(focuses, faces)]
    return Fraction(sum(each.perceived or each.sensed for each in found), len(found))
