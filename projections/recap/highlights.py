"""The closest call, and the longest odds beaten."""

from fractions import Fraction
from typing import NamedTuple

from spyledger.domain.core.events import Outcome
from spyledger.domain.spying.actions import CAPTURE_MARGIN
from spyledger.domain.spying.chances import chances
from spyledger.domain.spying.events import Checked, CheckPlanned
from spyledger.projections.chance import exact, percent
from spyledger.projections.names import Names
from spyledger.projections.recap.deeds import act, margin, softened
from spyledger.projections.recap.diction import opening, some
from spyledger.projections.recap.threads import Deed
from spyledger.projections.report import Data
from spyledger.projections.spying.telling import slot_used


class Throw(NamedTuple):
    """A deed that the dice decided."""

    deed: Deed
    plan: CheckPlanned
    result: Checked
    margin: int

    def data(self, text: str) -> Data:
        return {"id": self.plan.roll, "week": self.deed.week, "text": text}


def throws(deeds: list[Deed]) -> list[Throw]:
    found = []
    for deed in sorted(deeds, key=lambda each: each.place):
        plan, result, by = deed.roll and deed.roll.plan, deed.record.event, margin(deed)
        if isinstance(plan, CheckPlanned) and isinstance(result, Checked) and by is not None:
            found.append(Throw(deed, plan, result, by))
    return found


def closest_call(thrown: list[Throw], names: Names) -> Data | None:
    """The roll that was fewest points from a worse outcome. A brush with capture wins a tie."""
    escapes = [
        throw
        for throw in thrown
        if throw.result.outcome is not Outcome.CAPTURED
        and not slot_used(throw.plan, throw.result).automatic
        and (_is_won(throw) or not throw.plan.softened or softened(throw.deed))
    ]
    if not escapes:
        return None
    throw = min(escapes, key=lambda each: (_room(each), _is_won(each)))
    order, result = throw.deed.order, throw.result
    if _room(throw):
        worse = "failure" if _is_won(throw) else "capture"
        escape = f"{opening(some(_room(throw), 'point'))} less would have meant {worse}."
    elif saviour := softened(throw.deed):
        escape = f"Without {saviour}, that would have meant capture."
    else:
        escape = f"That meant capture, but it was {names[order.familiar]} who was taken."
    return throw.data(
        f"The closest call came in week {throw.deed.week}, when {names[order.agent]} tried to "
        f"{act(order, names)} and rolled {result.total} against DC {result.dc}. {escape}"
    )


def longest_odds(thrown: list[Throw], names: Names) -> Data | None:
    wins = [(chances(each.plan)[Outcome.SUCCESS], each) for each in thrown if _is_won(each)]
    chance, throw = min(wins, key=lambda each: each[0], default=(Fraction(1), None))
    if throw is None or chance == 1:
        return None
    order, week = throw.deed.order, throw.deed.week
    had = f"{names[order.agent]}'s chance to {act(order, names)} was"
    text = f"The longest odds were beaten in week {week}: {had} only {percent(chance)}."
    if chance >= Fraction(1, 2):
        text = f"The least likely success came in week {week}, when {had} {percent(chance)}."
    return throw.data(text) | {"success": exact(chance)}


def _is_won(throw: Throw) -> bool:
    return throw.result.outcome is Outcome.SUCCESS


def _room(throw: Throw) -> int:
    """How many points less would have made it worse: none, if only luck or magic saved it."""
    return throw.margin + 1 if _is_won(throw) else max(throw.margin + CAPTURE_MARGIN, 0)
