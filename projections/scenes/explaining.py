"""A scene roll's share of an audit: the rule behind each number, and the chance beforehand."""

from spyledger.domain.core.history import Roll
from spyledger.domain.core.names import listed
from spyledger.domain.scenes import chances
from spyledger.domain.scenes import events as ev
from spyledger.domain.scenes.events import Skill
from spyledger.domain.scenes.grading import dice_of
from spyledger.projections.chance import percent
from spyledger.projections.names import Names
from spyledger.projections.report import Block, Line, Table
from spyledger.projections.scenes.wording import LEVELS, faces

_STANDS = "The grade stands until it is rerolled, and watchers roll against it."
_HIDES = "A pass or better hides the body."
RULES = {
    Skill.STEALTH: _STANDS,
    Skill.PRETEND: _STANDS,
    Skill.PERCEPTION: "A watcher who matches or beats the party's Stealth detects it. Activity "
    "and obscurity add, to at most double disadvantage.",
    Skill.SPINE: "A watcher who matches or beats the party's Pretend sees through it.",
    Skill.TRACKING: "On a pass or better, a hunter moves one zone toward the party.",
    Skill.ATTACK: "An attack on the unaware has double advantage. A pass or better hits, for "
    "three times the base damage.",
    Skill.SAVE: "The unaware save at disadvantage. Below a pass, the attack takes effect.",
    Skill.FORCE: _HIDES,
    Skill.INTERFACE: _HIDES,
}


def explain(roll: Roll, names: Names) -> list[Block]:
    assert isinstance(roll.plan, ev.ScenePlan)
    throw = roll.plan.throw
    blocks: list[Block] = [Line(RULES[throw.skill])]
    blocks += [Line(_level(roller, names)) for roller in throw.rollers]
    if len(throw.rollers) > 1:
        blocks.append(Line("A group takes its middle grade, or the lower of two middle ones."))
    if not roll.dice:
        return [*blocks, Line("The table graded its own dice, so their chances are not known.")]
    blocks.append(Line("The d10's bands are spyledger's stand-in for the game's own."))
    bands = faces(throw.thresholds)
    rows = [(g.label, bands[g], percent(chance)) for g, chance in chances.of_throw(throw).items()]
    blocks.append(Table(("Grade", "d10", "Chance beforehand"), rows))
    if throw.needs:
        chance = percent(chances.of_success(throw, throw.needs))
        blocks.append(Line(f"The chance of a {throw.needs.label} or better was {chance}."))
    return blocks


def _level(roller: ev.Roller, names: Names) -> str:
    why = listed(f"{reason} {amount:+d}" for reason, amount in roller.reasons)
    which = "lowest" if roller.level < 0 else "highest"
    dice = f"the {which} of {dice_of(roller)} d10s" if roller.level else "one d10"
    return f"{names[roller.who]} has {LEVELS[roller.level]}{f' ({why})' if why else ''}: {dice}."
