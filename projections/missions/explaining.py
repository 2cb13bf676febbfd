"""For an audit: the rule behind each number in a week of a mission."""

from collections.abc import Iterator

from spyledger.domain.core.history import Roll
from spyledger.domain.core.names import counted
from spyledger.domain.missions import discovery, tables
from spyledger.domain.missions.events import MissionPlanned, MissionPlayed, Risk, Step, Test
from spyledger.domain.missions.state import WEEK, Truth
from spyledger.projections.missions.telling import in_tenths
from spyledger.projections.missions.wording import a, guarded
from spyledger.projections.names import Names
from spyledger.projections.report import Block, Line

_ALARM = "The alarm lasts (1d4 + 1) x 10 days."
_TORTURE = "Under torture, 1-2 is death, 3-4 tells all and 5-6 turns coat."


def explain(roll: Roll, names: Names) -> list[Block]:
    plan, result = roll.plan, roll.result
    if not isinstance(plan, MissionPlanned):
        return [Line(_ALARM)]
    steps = result.steps if isinstance(result, MissionPlayed) else ()
    rules = dict.fromkeys(filter(None, (_rule(plan, step) for step in steps)))
    return [Line(text) for text in (*_setting(plan, names), *rules)]


def _setting(plan: MissionPlanned, names: Names) -> Iterator[str]:
    agent, facing = names[plan.agent], plan.conditions
    guard = guarded(facing.precautions, facing.counterspies)
    yield f"{agent} spies at level {facing.level}. {names[plan.target]} has {guard}."
    if plan.terms.leader:
        yield "A leader of the group is checked as if there were no precautions."
    if facing.alarm_until:
        yield f"Another spy's capture makes the risk tenfold through day {facing.alarm_until}."
    if plan.progress.truth is not Truth.HONEST:
        yield f"The target wants {agent}'s report to arrive, so nothing is checked."


def _rule(plan: MissionPlanned, step: Step) -> str | None:
    match step.test:
        case Test.TRAP:
            return f"After a 36-60 on the failure table, 1-{tables.TRAP} imprisons the spy."
        case Test.DAYS if step.faces:
            return f"{a(step.task).capitalize()} task takes {len(step.faces)}d8 days."
        case Test.DISCOVERY if step.risk:
            return _risk(plan, step.day, step.risk)
        case Test.SUCCESS:
            level, bonus = plan.conditions.level, plan.conditions.bonus
            ruled = f", {bonus:+d} by ruling" if bonus else ""
            chance = f"{tables.success_chance(level, step.task)}%{ruled}"
            return f"The table gives level {level} at {a(step.task)} task {chance}."
        case Test.FAILURE:
            return _failure(plan)
    return {Test.TORTURE: _TORTURE, Test.ALARM: _ALARM}.get(step.test)


def _risk(plan: MissionPlanned, day: int, risk: Risk) -> str:
    check_days, factor = discovery.vigilance(plan.terms, plan.conditions)
    said = ["a flat 1%"]
    if factor:
        level, counts = plan.conditions.level, min(risk.on_site, discovery.MOST_DAYS_COUNTED)
        chance = discovery.modified_chance(risk.on_site, level)
        said = [f"{counts}% for the days on site less level {level}, and at least 1, is {chance}%"]
        said += ["doubled by strong precautions"] * (factor > 1)
    said += ["times ten under alarm"] * risk.alarmed
    if risk.part:
        said.append(f"for {counted(risk.part, 'day')} of {WEEK / len(check_days):g}")
    return f"Day {day}'s chance of discovery is {in_tenths(risk.tenths)}%: {', '.join(said)}."


def _failure(plan: MissionPlanned) -> str:
    if plan.terms.fanatic:
        caught = "a fanatic dies on anything higher"
    elif plan.conditions.counterspies:
        caught = "61-80 is a planted report, 81-95 torture and 96-100 a turncoat"
    else:
        caught = "61-80 is prison, 81-95 torture and 96-100 death"
    return f"On the failure table, 1-35 allows a retry, 36-60 sets a trap, and {caught}."
