"""The watchers' roll for its audit: the rule behind each number, and the chance beforehand."""

from collections.abc import Iterator

from spyledger.domain.core.history import Roll
from spyledger.domain.notice import takes
from spyledger.domain.notice.check import chance
from spyledger.domain.notice.events import Noticed, NoticePlanned, Sense, Watcher
from spyledger.domain.notice.takes import Action
from spyledger.projections.chance import percent
from spyledger.projections.names import Names
from spyledger.projections.notice.telling import doing
from spyledger.projections.report import Block, Line


def explain(roll: Roll, names: Names) -> list[Block]:
    plan = roll.plan
    assert isinstance(plan, NoticePlanned)
    blocks: list[Block] = [Line(f"A watcher notices with a result of {plan.dc} or more.")]
    for watcher in plan.watchers:
        before = percent(chance(watcher, plan.dc, masked=bool(plan.masked)))
        blocks.append(
            Line(f"{names[watcher.who]} was {doing(watcher)}, with a chance of {before}.")
        )
        blocks += [Line(text, 1) for text in reasons(watcher)]
        if watcher.blindsense:
            blocks.append(Line(_reach(plan, watcher), 1))
    if plan.agent and isinstance(roll.result, Noticed) and roll.result.seers:
        blocks.append(Line(f"The log tells what came of it for {names[plan.agent]}."))
    return blocks


def reasons(watcher: Watcher) -> Iterator[str]:
    yield f"Perception: {_parts(watcher.perception)}."
    if watcher.blindsense:
        yield f"Blindsense: {_parts(watcher.blindsense)}."
    if watcher.sure:
        yield "Concentration removes the distraction, with no roll."
    elif watcher.concentration is not None:
        yield (
            f"Concentration removes the distraction if a d20 {watcher.concentration:+d} "
            f"makes {takes.CONCENTRATION_DC}."
        )


def _parts(sense: Sense) -> str:
    if sense.action is Action.FREE:
        parts = ["0 for a free action"]
    else:
        parts = [f"{'a d20' if sense.rolled else takes.TAKE} for a spent action"]
        if hurry := takes.HURRY[sense.action]:
            parts.append(f"{hurry:+d} hurried to a {sense.action} action")
    parts += [f"{sense.distraction:+d} distracted"] if sense.distraction else []
    parts += [f"{sense.modifier:+d} conditions"] if sense.modifier else []
    return ", ".join([*parts, f"{sense.bonus:+d} bonus"])


def _reach(plan: NoticePlanned, watcher: Watcher) -> str:
    reach = f"It reaches {watcher.reach} feet, and the distance was {watcher.distance}."
    if not watcher.in_reach:
        return reach
    if plan.masked:
        return f"{reach} It had to meet {plan.dc} too ({plan.masked})."
    return f"{reach} Any result above {takes.BLINDSENSE_DC} finds a creature."
