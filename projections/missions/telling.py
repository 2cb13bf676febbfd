"""A week of a mission, as a game master would say it."""

from itertools import groupby

from spyledger.domain.core.history import Roll
from spyledger.domain.core.names import counted
from spyledger.domain.missions import discovery, tables
from spyledger.domain.missions.events import (
    AlarmMeasured,
    AlarmPlanned,
    MissionPlanned,
    MissionPlayed,
    Risk,
    Step,
    Test,
)
from spyledger.domain.missions.state import Progress, Stage, Truth
from spyledger.domain.missions.tables import Ending
from spyledger.projections.missions.wording import a, days_of
from spyledger.projections.names import Names
from spyledger.projections.outcomes import TONES
from spyledger.projections.report import Data, Tone
from spyledger.projections.voices import Telling

ENDINGS = {
    Ending.REPORT: "Success",
    Ending.FAILED: "Fails, and can try again",
    Ending.COMPROMISED: "Fails, and a trap waits for a retry",
    Ending.IMPRISONED: "Imprisoned",
    Ending.CONFESSED: "Tells all, and is kept prisoner",
    Ending.DEAD: "Dead",
    Ending.PLANTED: "Fed false news, and followed home",
    Ending.TURNCOAT: "Turns coat",
}
_QUIET = {
    Stage.READY: "On the road.",
    Stage.SPYING: "At work, with no check due.",
    Stage.LYING_LOW: "Lying low.",
    Stage.HOMEWARD: "On the way home.",
    Stage.LOST: "Word sent earlier is still on its way.",
}


def tell(roll: Roll, names: Names) -> Telling:
    plan, result = roll.plan, roll.result
    if isinstance(plan, AlarmPlanned) and isinstance(result, AlarmMeasured):
        return _alarm(roll, plan, result, names)
    assert isinstance(plan, MissionPlanned)
    assert isinstance(result, MissionPlayed)
    lines = [
        " ".join([f"Day {day}:", *(_step(plan, step) for step in steps)])
        for day, steps in groupby(result.steps, key=lambda step: max(step.day, plan.day + 1))
    ]
    data = {
        "agent": names[plan.agent],
        "target": names[plan.target],
        "kind": "mission",
        "category": plan.terms.category,
        "steps": [_data(step) for step in result.steps],
        "ending": next((step.ending for step in reversed(result.steps) if step.ending), None),
        "stage": result.progress.stage,
        "outcome": result.outcome,
    }
    mission = f"{plan.terms.category} mission to {names[plan.target]}"
    title = f"{names[plan.agent]}, {mission}, {days_of(plan)}"
    quiet = [_quiet(result.progress)]
    return Telling(title, lines or quiet, TONES.get(result.outcome, Tone.PLAIN), data)


def _quiet(at: Progress) -> str:
    if at.stage is Stage.SPYING and at.truth is not Truth.HONEST:
        return "Left to work, since the target wants the false report to arrive."
    return _QUIET[at.stage]


def in_tenths(tenths: int) -> str:
    return f"{tenths // 10}.{tenths % 10}"


def _alarm(roll: Roll, plan: AlarmPlanned, result: AlarmMeasured, names: Names) -> Telling:
    target = names[plan.target]
    title = f"Alarm at {target}, after {names[plan.caught]}'s capture"
    data = {"agent": names[plan.caught], "target": target, "kind": "alarm", "days": result.days}
    line = f"d4 {roll.faces('alarm')[0]}: {result.days} days from the end of week {plan.week}."
    return Telling(title, [line], Tone.WARNING, data | {"outcome": result.outcome})


def _step(plan: MissionPlanned, step: Step) -> str:
    if step.ending is Ending.DEAD and plan.terms.fanatic:
        return f"{_dice(step)} The fanatic dies sooner than be taken."
    return f"{_dice(step)} {ENDINGS[step.ending]}." if step.ending else _dice(step)


def _dice(step: Step) -> str:
    face = step.faces[0] if step.faces else 0
    match step.test:
        case Test.TRAP:
            sprung = "sprung" if step.hit else "evaded"
            return f"Trap d100 {face} against {step.number}%: {sprung}."
        case Test.DAYS:
            thrown = f"d8 {' + '.join(map(str, step.faces))}" if step.faces else "as given"
            return f"Begins {a(step.task)} task of {counted(step.number, 'day')} ({thrown})."
        case Test.DISCOVERY if step.risk:
            return _discovery(step, step.risk)
        case Test.SUCCESS:
            return f"Attempt d100 {face} against {step.number}%{'' if step.hit else ': missed'}."
        case Test.FAILURE:
            parts = [(tables.FAILURE_MODIFIER[step.task], step.task.value)]
            parts.append((tables.DISCOVERED_MODIFIER * step.hit, "discovered"))
            added = "".join(f", {amount:+d} {why}" for amount, why in parts if amount)
            return f"Failure table d100 {face}{added}{f' = {step.number}' if added else ''}."
        case Test.TORTURE:
            return f"Torture d6 {face}."
        case Test.ALARM:
            return f"Alarm d4 {face}: {step.number} days." if face else "The shortest alarm."
        case Test.RECALL:
            return "Breaks off, to come home."
        case Test.DECEIT:
            return "Takes away a false report."
    return "By ruling:"


def _discovery(step: Step, risk: Risk) -> str:
    read, lowest = discovery.reading(step.faces), discovery.lowest_to_discover(risk)
    dice, least, chance = (
        in_tenths(each) if risk.part else each // 10 for each in (read, lowest, risk.tenths)
    )
    why = [f"{chance}%"] + [f"for {counted(risk.part, 'day')}"] * bool(risk.part)
    why += ["under alarm"] * risk.alarmed
    verdict = "discovered" if step.hit else "unseen"
    return f"Discovery d100 {dice} against {least} or more ({' '.join(why)}): {verdict}."


def _data(step: Step) -> Data:
    return {
        "day": step.day,
        "test": step.test,
        "task": step.task,
        "faces": step.faces,
        "number": step.number,
        "risk_tenths": step.risk and step.risk.tenths,
        "hit": step.hit,
        "ending": step.ending,
    }
