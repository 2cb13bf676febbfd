"""A week of a mission and an alarm's length, as advance, audit and rulings know them."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import NoReturn

from attrs import evolve

from spyledger.domain.core.dice import Cup
from spyledger.domain.core.events import Outcome
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.rolling import Rules
from spyledger.domain.missions import consequences
from spyledger.domain.missions.course import Course, resolve
from spyledger.domain.missions.events import (
    AlarmMeasured,
    AlarmPlanned,
    MissionPlanned,
    MissionPlayed,
    Step,
    Test,
)
from spyledger.domain.missions.guards import ALARM_DIE, alarm_days
from spyledger.domain.missions.tables import Ending

RULED = {
    Outcome.SUCCESS: Ending.REPORT,
    Outcome.FAILURE: Ending.FAILED,
    Outcome.CAPTURED: Ending.IMPRISONED,
}


class _SameDice:
    def __init__(self, steps: Sequence[Step]) -> None:
        self._faces = (face for step in steps for face in step.faces)

    def roll(self, purpose: str, sides: int, count: int = 1) -> tuple[int, ...]:
        return tuple(islice(self._faces, count))

    def choose(self, purpose: str, options: Sequence[str], best: str) -> str:
        return best


class _Overruled(Course):
    """The week as it was rolled, up to its last ending. After that no die is thrown."""

    def __init__(self, plan: MissionPlanned, rolled: MissionPlayed, ending: Ending) -> None:
        super().__init__(plan, _SameDice(rolled.steps))
        self.ruled, self.endings_left = ending, sum(bool(step.ending) for step in rolled.steps)

    def begin(self) -> None:
        if self.endings_left:
            super().begin()

    def conclude(self, find: Callable[[], Ending]) -> None:
        self.endings_left -= 1
        if self.endings_left:
            super().conclude(find)
            return
        self.steps.append(Step(self.day, Test.RULING, self.task, ending=self.ruled))
        if self.ruled is Ending.IMPRISONED:
            self.steps.append(Step(self.day, Test.ALARM, self.task, number=alarm_days(1)))
        self.meet(self.ruled)


def overrule(plan: MissionPlanned, result: MissionPlayed, outcome: Outcome) -> MissionPlayed:
    if not any(step.ending for step in result.steps):
        raise Refusal(
            f"No attempt ended in {plan.roll}, so it has no outcome to change.",
            "Rule on the week in which the attempt ended, or record a capture or death with fate.",
        )
    return _Overruled(plan, result, RULED[outcome]).play()


def amend(
    plan: MissionPlanned, result: MissionPlayed, bonus: int | None, dc: int | None
) -> MissionPlanned:
    if dc is not None or bonus is None:
        raise Refusal(
            "A mission has no DC.", "Give --bonus: the points to add to its chance of success."
        )
    return evolve(plan, conditions=evolve(plan.conditions, bonus=bonus))


def measure(plan: AlarmPlanned, cup: Cup) -> AlarmMeasured:
    return AlarmMeasured("alarm", alarm_days(cup.roll("alarm", ALARM_DIE)[0]))


def _only_a_length(*_: object) -> NoReturn:
    raise Refusal(
        "An alarm has only a length.", attempt("mission guard", "TARGET", "--alarm", "DAYS")
    )


MISSION = Rules(resolve, consequences.follow, overrule, amend)
ALARM = Rules[AlarmPlanned, AlarmMeasured](
    measure, consequences.sound, _only_a_length, _only_a_length
)
RULES = {MissionPlanned: MISSION, AlarmPlanned: ALARM}
