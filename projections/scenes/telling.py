"""A scene's roll, as a game master would say it."""

from spyledger.domain.core.events import Outcome
from spyledger.domain.core.history import Roll
from spyledger.domain.core.names import counted, listed
from spyledger.domain.scenes import events as ev
from spyledger.domain.scenes.events import Skill
from spyledger.domain.scenes.grading import purpose
from spyledger.domain.scenes.state import Grade
from spyledger.projections.names import Names
from spyledger.projections.report import Tone
from spyledger.projections.scenes.standing import place
from spyledger.projections.scenes.wording import LEVELS
from spyledger.projections.voices import Telling

# What each roll is for, then what its failure and its success mean.
SAYINGS = {
    Skill.PERCEPTION: ("Perception against Stealth", "Notices nothing", "Detects"),
    Skill.SPINE: ("Spine against Pretend", "Is taken in", "Sees through it"),
    Skill.TRACKING: ("tracking", "Loses the trail", "Finds the trail"),
    Skill.SAVE: ("a save", "Fails to save", "Saves"),
    Skill.ATTACK: ("attack on {}", "A miss", "A hit"),
    Skill.FORCE: ("Force, to hide {}", "It stays in the open", "It is done"),
    Skill.INTERFACE: ("Interface, to hide {}", "It stays in the open", "It is done"),
}


def tell(roll: Roll, names: Names) -> Telling:
    plan, result = roll.plan, roll.result
    assert isinstance(plan, ev.ScenePlan)
    assert isinstance(result, ev.Graded)
    throw = plan.throw
    dice = [roll.faces(purpose(throw, number)) for number in range(len(throw.rollers))]
    throws = list(zip(throw.rollers, dice, result.each, strict=True))
    verdict = _verdict(roll, throw, result)
    if len(throws) == 1:
        lines = [f"{_thrown(*throws[0])} {verdict}".rstrip()]
    else:
        lines = [f"{names[each[0].who]}: {_thrown(*each)}" for each in throws]
        lines += [verdict] if verdict else []
    data = {
        "agent": names[plan.agent],
        "target": names[plan.target],
        "kind": throw.skill,
        "rollers": [
            {"name": names[roller.who], "level": roller.level, "d10": faces, "grade": grade}
            for roller, faces, grade in throws
        ],
        # An audit keeps the key "grade" for how far the roll can be trusted.
        "result": result.grade,
        "needs": throw.needs,
        "outcome": result.outcome,
    }
    return Telling(_title(plan, names), lines, _tone(plan, result), data)


def _title(plan: ev.ScenePlan, names: Names) -> str:
    skill, who = plan.throw.skill, listed(names[each.who] for each in plan.throw.rollers)
    if skill in SAYINGS:
        return f"{who}, {SAYINGS[skill][0].format(names[plan.target])}"
    return f"{who}, {skill.title()} {place(plan.scene.target, names)}"


def _thrown(roller: ev.Roller, faces: tuple[int, ...], grade: Grade) -> str:
    why = listed(reason for reason, _ in roller.reasons)
    level = f" ({LEVELS[roller.level]}: {why})" if why else ""
    return f"{f'd10 {listed(faces)}' if faces else 'Graded at the table'}{level}: {grade.label}."


def _verdict(roll: Roll, throw: ev.Throw, result: ev.Graded) -> str:
    way = "up" if throw.shift > 0 else "down"
    shift = f"Moved {way} {counted(abs(throw.shift), 'grade')}. " if throw.shift else ""
    ruled = ", by ruling" if roll.is_overruled else ""
    if throw.needs is None:
        return f"{shift}Counts as a {result.grade.label}{ruled}." if shift or ruled else ""
    meaning = SAYINGS[throw.skill][2 if result.outcome == Outcome.SUCCESS else 1]
    return f"{shift}Needs a {throw.needs.label}. {meaning}{ruled}."


def _tone(plan: ev.ScenePlan, result: ev.Graded) -> Tone:
    """Good is what is good for the party."""
    if plan.throw.needs is None:
        return Tone.GOOD if result.grade.rank >= Grade.PASS.rank else Tone.WARNING
    ours = plan.throw.rollers[0].who in plan.scene.party
    return Tone.GOOD if (result.outcome == Outcome.SUCCESS) is ours else Tone.WARNING
