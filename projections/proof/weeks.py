"""One week as an audit sees it: its seals, its words, and each time that a roll was made."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from spyledger.domain.core import events as ev
from spyledger.domain.core.facts import OPENING, Event, Record
from spyledger.domain.core.history import THROW
from spyledger.projections.rolls import week_of

Kind = TypeVar("Kind", bound=Event)


class Step:
    """A roll's first throw, or what one ruling made of it."""

    def __init__(self, opener: Record) -> None:
        self.opener = opener  # the plan, the skip or the ruling
        self.records = [opener]

    @property
    def verdict(self) -> ev.Verdict | None:
        return self.opener.event.verdict if isinstance(self.opener.event, ev.Ruled) else None

    def events(self, kind: type[Kind]) -> list[Kind]:
        return [record.event for record in self.records if isinstance(record.event, kind)]


class Making(NamedTuple):
    """One time that a roll was made or skipped. An undone week's rolls are made again."""

    roll: str
    steps: list[Step]

    @property
    def first(self) -> Record:
        return self.steps[0].opener

    @property
    def is_skip(self) -> bool:
        return isinstance(self.first.event, ev.RollSkipped)

    @property
    def verdicts(self) -> list[ev.Verdict]:
        """Those of undone rulings too."""
        return [step.verdict for step in self.steps if step.verdict]


class Seal(NamedTuple):
    record: Record
    event: ev.WeekSealed
    unlisted: dict[str, str]  # commitments that only the game master sees


class Week:
    """Takes the week's records in the order written, voided ones included."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.records: list[Record] = []
        self.caused: dict[str | None, list[Record]] = {}  # the same, by roll or None
        self.seals: list[Seal] = []
        self.words: list[tuple[Record, ev.WordsGiven]] = []
        self.ends: list[Record] = []
        self.makings: dict[str, list[Making]] = {}
        self.strays: list[Record] = []  # parts of a roll that has no plan
        self._unlisted: dict[str, str] = {}
        self._lifted: dict[int, int] = {}  # where each seal was taken back, by its number

    def take(self, record: Record) -> None:
        self.records.append(record)
        if record.cause and record.cause != OPENING:
            self._take_part(record.cause, record)
        cause = None if record.cause == OPENING else record.cause
        self.caused.setdefault(cause, []).append(record)
        if record.copy:
            return
        match event := record.event:
            case ev.SecretsSealed():
                self._unlisted = event.rolls
            case ev.WeekSealed():
                self.seals.append(Seal(record, event, self._unlisted))
                self._unlisted = {}
            case ev.WordsGiven():
                self.words.append((record, event))
            case ev.WeekEnded():
                self.ends.append(record)

    def lift(self, void: Record, event: ev.Voided) -> None:
        """Notes the moment when the week's latest seal was taken back, if this does so."""
        seq = self.seals[-1].record.seq if self.seals else 0
        if any(first <= seq <= last for first, last in event.spans):
            self._lifted.setdefault(seq, void.seq)

    def seal_over(self, record: Record) -> Seal | None:
        """The seal that stood when a record was written, or a copy's original."""
        now = moment(record)
        seal = next((each for each in reversed(self.seals) if each.record.seq <= now), None)
        return seal if seal and now < self._lifted.get(seal.record.seq, now + 1) else None

    def words_for(self, record: Record) -> dict[str, str]:
        if not (seal := self.seal_over(record)):
            return {}
        given = (e for r, e in reversed(self.words) if seal.record.seq < r.seq <= moment(record))
        return next((each.words for each in given), {})

    def in_force(self, roll: str | None, kind: type[Kind]) -> list[Kind]:
        records = self.caused.get(roll, ())
        return [r.event for r in records if isinstance(r.event, kind) and not r.voided]

    def standing(self, roll: str) -> Making | None:
        """The making that is in force, else the last one that was undone."""
        makings = self.makings.get(roll, [])
        in_force = [each for each in makings if not each.first.voided]
        undone = [each for each in makings if not each.first.copy]
        return next(reversed(in_force or undone), None)

    def in_play(self, roll: str) -> Making | None:
        """The making that is in force."""
        making = self.standing(roll)
        return making if making and not making.first.voided else None

    @property
    def hinted(self) -> list[str]:
        """Secret rolls outside the week's plan, which are known by what they caused."""
        causes = (cause for cause, caused in self.caused.items() if cause and not caused[-1].voided)
        # A scene's ending is a cause too, but no roll.
        return [cause for cause in causes if "-secret-" in cause and not cause.endswith("-scene")]

    @property
    def has_ended(self) -> bool:
        return any(not end.voided for end in self.ends)

    @property
    def seal(self) -> Seal | None:
        """The one that stands."""
        return next((seal for seal in self.seals if not seal.record.voided), None)

    @property
    def sealed(self) -> dict[str, str]:
        """The commitments that stand."""
        return seal.unlisted | seal.event.rolls if (seal := self.seal) else {}

    def _take_part(self, roll: str, record: Record) -> None:
        event, makings = record.event, self.makings.get(roll)
        steps = makings[-1].steps if makings else []
        amends = steps and steps[-1].verdict is ev.Verdict.AMEND and len(steps[-1].records) == 1
        if isinstance(event, ev.RollSkipped) or (isinstance(event, ev.Plan) and not amends):
            self.makings.setdefault(roll, []).append(Making(roll, [Step(record)]))
        elif isinstance(event, ev.Ruled):
            if event.verdict is not ev.Verdict.UPHOLD:
                steps.append(Step(record))
        elif isinstance(event, THROW):
            (steps[-1].records if steps else self.strays).append(record)


def moment(record: Record) -> int:
    """The last public number at the time that a record, or a copy's original, was written."""
    return record.seq if record.follows is None else record.follows


def by_week(records: Iterable[Record]) -> dict[int, Week]:
    """All that a roll caused goes to the roll's own week, whenever it was written."""
    weeks: dict[int, Week] = {}
    sealed: list[Week] = []  # those whose latest seal may still stand, oldest first
    for record in records:
        number = week_of(record.cause or "") or record.week
        if number not in weeks:
            weeks[number] = Week(number)
        weeks[number].take(record)
        if isinstance(record.event, ev.WeekSealed):
            sealed.append(weeks[number])
        elif isinstance(record.event, ev.Voided) and not record.secret:
            oldest = min((first for first, _ in record.event.spans), default=record.seq)
            for week in reversed(sealed):
                if week.seals and week.seals[-1].record.seq < oldest:
                    break
                week.lift(record, record.event)
    return weeks
