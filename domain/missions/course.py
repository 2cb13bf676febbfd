"""The one resolver: seven days of a mission, from its plan and its dice."""

from collections.abc import Callable

from attrs import evolve

from spyledger.domain.core.dice import Cup
from spyledger.domain.core.events import Outcome
from spyledger.domain.missions import discovery, tables
from spyledger.domain.missions.events import UNDER_WAY, MissionPlanned, MissionPlayed, Step, Test
from spyledger.domain.missions.guards import ALARM_DIE, alarm_days
from spyledger.domain.missions.state import WEEK, Category, Dispatch, Stage, Truth
from spyledger.domain.missions.tables import Ending

_DECEITS = {Ending.PLANTED: Truth.PLANTED, Ending.TURNCOAT: Truth.TURNCOAT}


def resolve(plan: MissionPlanned, cup: Cup) -> MissionPlayed:
    return Course(plan, cup).play()


def outcome_of(ending: Ending) -> Outcome:
    if ending not in tables.UNCAUGHT:
        return Outcome.CAPTURED
    return Outcome.SUCCESS if ending is Ending.REPORT else Outcome.FAILURE


class Course:
    """A week being played, day by day."""

    def __init__(self, plan: MissionPlanned, cup: Cup) -> None:
        self.plan, self.cup = plan, cup
        self.terms, self.conditions = plan.terms, plan.conditions
        self.day, self.at = plan.day, evolve(plan.progress)
        self.steps: list[Step] = []

    def play(self) -> MissionPlayed:
        self._obey()
        for _ in range(WEEK):
            self.day += 1
            if self.at.stage is Stage.READY and self.day > self.terms.travel:
                self.begin()
            if self.at.stage is Stage.SPYING:
                self._spy()
        # Word that is overdue, after a recall on the doorstep or a late ruling, comes at once.
        arrived = tuple(
            evolve(each, day=max(each.day, self.plan.day + 1))
            for each in self.at.post
            if each.day <= self.day
        )
        self.at.post = self.at.post[len(arrived) :]
        endings = [step.ending for step in self.steps if step.ending]
        outcome = outcome_of(endings[-1]) if endings else UNDER_WAY
        return MissionPlayed(outcome, self.plan.agent, tuple(self.steps), arrived, self.at)

    @property
    def task(self) -> Category:
        """The mission's own category, and after that each of an insider's reports in turn."""
        later, sent = self.terms.reports, self.at.sent
        return later[(sent - 1) % len(later)] if sent and later else self.terms.category

    def begin(self) -> None:
        if self.conditions.compromised and self.at.truth is Truth.HONEST:
            faces = self.cup.roll("trap", 100)
            self._note(Test.TRAP, faces, tables.TRAP, hit=faces[0] <= tables.TRAP)
            if self.steps[-1].hit:
                self.conclude(lambda: Ending.IMPRISONED)
                return
        count = tables.DAY_DICE.get(self.task)
        faces = self.cup.roll("days", tables.DAY_DIE, count) if count else ()
        self.at.stage, self.at.spent = Stage.SPYING, 0
        self.at.needed = sum(faces) or self.terms.days or 0
        self._note(Test.DAYS, faces, self.at.needed)

    def conclude(self, find: Callable[[], Ending]) -> None:
        """Ends an attempt. The ending is found only now, so that a ruling can take its place."""
        ending = find()
        self.steps[-1] = evolve(self.steps[-1], ending=ending)
        if ending not in tables.UNCAUGHT:
            faces = self.cup.roll("alarm", ALARM_DIE)
            self._note(Test.ALARM, faces, alarm_days(faces[0]))
        self.meet(ending)

    def meet(self, ending: Ending) -> None:
        if ending is Ending.REPORT:
            self._report()
        elif ending in _DECEITS:
            # The false report waits for the day of the true one, or its date would betray it.
            self.at.truth = _DECEITS[ending]
            if self.at.spent >= self.at.needed:
                self._report()
        elif ending not in tables.UNCAUGHT:
            self.at.stage = Stage.LOST
        elif self.at.sent:
            self._send(None, Stage.LYING_LOW)
        else:
            self._send(None, Stage.HOMEWARD)

    def _obey(self) -> None:
        """Orders take effect as the week opens."""
        if self.plan.recalled and self.at.stage not in (Stage.HOMEWARD, Stage.LOST):
            self._leave()
        elif self.at.stage is Stage.LYING_LOW and not self.at.post and not self.plan.stalled:
            self.at.stage = Stage.READY

    def _leave(self) -> None:
        self._note(Test.RECALL)
        spying = self.at.stage is Stage.SPYING and self.at.truth is Truth.HONEST
        if spying and self._is_discovered(last=True, only_part=True):
            self.at.needed = self.at.spent + 1  # so that nobody reports on half an attempt
            self.conclude(lambda: self._fail(discovered=True))
        if self.at.stage not in (Stage.HOMEWARD, Stage.LOST):
            self._send(None, Stage.HOMEWARD)

    def _spy(self) -> None:
        self.at.on_site += 1
        self.at.spent += 1
        last = self.at.spent >= self.at.needed
        if self.at.truth is not Truth.HONEST:
            if last:
                self._note(Test.DECEIT)
                self._report()
        elif self._is_discovered(last=last):
            self.conclude(lambda: self._fail(discovered=True))
        elif last:
            faces = self.cup.roll("success", 100)
            chance = tables.success_chance(self.conditions.level, self.task) + self.conditions.bonus
            self._note(Test.SUCCESS, faces, chance, hit=(won := faces[0] <= chance))
            self.conclude(lambda: Ending.REPORT if won else self._fail(discovered=False))

    def _is_discovered(self, *, last: bool, only_part: bool = False) -> bool:
        at = self.at
        risk = discovery.risk(
            self.terms, self.conditions, day=self.day, on_site=at.on_site, spent=at.spent, last=last
        )
        if risk is None or (only_part and not risk.part):
            return False
        faces = self.cup.roll("discovery", 100) + (self.cup.roll("tenths", 10) if risk.part else ())
        hit = discovery.reading(faces) >= discovery.lowest_to_discover(risk)
        self.steps.append(Step(self.day, Test.DISCOVERY, self.task, faces, hit=hit, risk=risk))
        return hit

    def _fail(self, *, discovered: bool) -> Ending:
        counterspies, faces = self.conditions.counterspies, self.cup.roll("failure", 100)
        total = tables.failure_total(faces[0], self.task, discovered=discovered)
        self._note(Test.FAILURE, faces, total, hit=discovered)
        if ending := tables.failure(total, counterspies=counterspies, fanatic=self.terms.fanatic):
            return ending
        self._note(Test.TORTURE, faces := self.cup.roll("torture", tables.TORTURE_DIE))
        return tables.torture(faces[0], counterspies=counterspies)

    def _report(self) -> None:
        stays = self.terms.category is Category.EXTRAORDINARY
        self._send(self.task, Stage.READY if stays else Stage.HOMEWARD)
        self.at.sent += 1

    def _send(self, report: Category | None, then: Stage) -> None:
        # One who turns back on the road has only as far to go as they have come.
        due = self.day + min(self.terms.travel, self.day)
        word = Dispatch(due, report, then is Stage.HOMEWARD, self.at.truth)
        self.at.post, self.at.stage = (*self.at.post, word), then

    def _note(
        self, test: Test, faces: tuple[int, ...] = (), number: int = 0, *, hit: bool = False
    ) -> None:
        self.steps.append(Step(self.day, test, self.task, faces, number, hit))
