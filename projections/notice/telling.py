"""The watchers' roll, as a game master would say it."""

from spyledger.domain.core.history import Roll
from spyledger.domain.notice.events import Finding, Noticed, NoticePlanned, Score, Sense, Watcher
from spyledger.domain.notice.takes import CONCENTRATION_DC, HURRY, to_sense
from spyledger.projections.names import Names
from spyledger.projections.notice import wording
from spyledger.projections.notice.standing import DOING
from spyledger.projections.outcomes import watch_told
from spyledger.projections.report import Data
from spyledger.projections.voices import Telling


def tell(roll: Roll, names: Names) -> Telling:
    plan, result = roll.plan, roll.result
    assert isinstance(plan, NoticePlanned)
    assert isinstance(result, Noticed)
    pairs = list(zip(plan.watchers, result.findings, strict=True))
    lines = [_watcher(plan, watcher, finding, names) for watcher, finding in pairs]
    data = {
        "kind": "notice",
        "what": plan.what,
        "dc": plan.dc,
        "watchers": [_data(watcher, finding, result, names) for watcher, finding in pairs],
    }
    title = f"Noticing {wording.subject(plan, names)}, against {plan.dc}"
    return watch_told(roll, title, lines, data, names)


def doing(watcher: Watcher) -> str:
    return DOING[watcher.activity] + (" and hustling" if watcher.hustling else "")


def arithmetic(sense: Sense, score: Score) -> str:
    if score.face is None:
        said = f"Take {score.base + score.distraction}"
    else:
        said = f"d20 {score.face}"
        if hurry := HURRY[sense.action]:
            floored = score.base != score.face + hurry
            said += " hurried, so Take 0" if floored else f", {hurry:+d} hurried"
        said += f", {score.distraction:+d} distracted" if score.distraction else ""
    modifier = f", {sense.modifier:+d} conditions" if sense.modifier else ""
    return f"{said}{modifier}, {sense.bonus:+d} = {score.total}"


def _watcher(plan: NoticePlanned, watcher: Watcher, finding: Finding, names: Names) -> str:
    said = [f"{names[watcher.who]}, {doing(watcher)}:"]
    if finding.concentration is not None:
        total = finding.concentration + (watcher.concentration or 0)
        said.append(
            f"Concentration d20 {finding.concentration}, {watcher.concentration:+d} = {total} "
            f"against {CONCENTRATION_DC}, {'un' if finding.focused else ''}distracted."
        )
    elif finding.focused:
        said.append("Concentrates.")
    said.append(f"{arithmetic(watcher.perception, finding.perception)}.")
    if watcher.blindsense and finding.blindsense:
        masked = f" ({plan.masked})" if plan.masked else ""
        sensing = f"Blindsense {arithmetic(watcher.blindsense, finding.blindsense)}{masked}."
        beyond = f"At {watcher.distance} feet, out of reach of Blindsense."
        said.append(sensing if watcher.in_reach else beyond)
    if finding.perceived or finding.sensed:
        return " ".join([*said, "Notices." if finding.perceived else "Notices by Blindsense."])
    return " ".join([*said, f"Misses by {_shortfall(plan, watcher, finding)}."])


def _shortfall(plan: NoticePlanned, watcher: Watcher, finding: Finding) -> int:
    """Of the sense that came closest."""
    gaps = [plan.dc - finding.perception.total]
    if finding.blindsense and watcher.in_reach:
        gaps.append(to_sense(plan.dc, masked=bool(plan.masked)) - finding.blindsense.total)
    return min(gaps)


def _data(watcher: Watcher, finding: Finding, result: Noticed, names: Names) -> Data:
    blindsense = finding.blindsense
    return {
        "name": names[watcher.who],
        "activity": watcher.activity,
        "hustling": watcher.hustling,
        "score": finding.perception.total,
        "blindsense": blindsense and blindsense.total,
        "d20": finding.perception.face or (blindsense and blindsense.face),
        "concentration_d20": finding.concentration,
        "concentrating": finding.focused,
        "notices": watcher.who in result.seers,
    }
