"""Reading records: which are in force, in what order, and which make up one roll."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush
from math import inf

from attrs import Factory, define

from spyledger.domain.core import events as ev
from spyledger.domain.core.facts import OPENING, Consequence, Record

THROW = (ev.DiceRolled, ev.Plan, ev.RollKeyed, ev.ChoiceMade, ev.Result)
"""The events of a roll itself, as against what came of it."""

_TALK = (ev.Disputed, ev.Ruled, ev.Noted, ev.Revealed)  # said of a roll later, and no part of it


def mark_voided(records: Sequence[Record]) -> list[Record]:
    """Flags what undos and rulings have voided. Read backwards, since a void can be voided.

    Spans are kept in a heap and never counted through, so a forged one costs no time.
    """
    marked = list(records)
    waiting: dict[bool, list[tuple[int, int]]] = {False: [], True: []}
    lowest: dict[bool, float] = {False: inf, True: inf}  # the start of the spans reached so far
    for index in reversed(range(len(marked))):
        record = marked[index]
        spans = waiting[record.secret]
        while spans and -spans[0][0] >= record.seq:
            lowest[record.secret] = min(lowest[record.secret], heappop(spans)[1])
        voided = record.seq >= lowest[record.secret]
        if voided != record.voided:
            marked[index] = record._replace(voided=voided)
        if not voided and type(record.event) is ev.Voided:
            for first, last in record.event.spans:
                heappush(spans, (-last, first))
    return marked


def in_force(records: Iterable[Record]) -> list[Record]:
    """What counts, in the campaign's own order.

    A copy goes to where its original stood, and a ruling's replacements to where their roll
    stands. Public consequences of a secret roll go last before its week ends instead, since
    players cannot see where it stands, and both audiences must fold public events in one order.
    """
    standing = [record for record in records if not record.voided]
    if any(record.copy for record in standing):
        standing.sort(key=lambda r: (r.seq, 0) if r.follows is None else (r.follows, 1))
    places = list(_places(standing))
    return [standing[index] for index in sorted(range(len(places)), key=places.__getitem__)]


def _places(records: Iterable[Record]) -> Iterator[tuple[int, bool, int]]:
    """Each part of a throw takes the place of its roll's first, and so does what follows it."""
    firsts: dict[str | None, int] = {}
    roll, screened = None, False
    for index, record in enumerate(records):
        if isinstance(record.event, THROW):
            roll, screened = record.cause, _is_screened(record)
        elif (
            record.cause != roll
            or isinstance(record.event, _TALK)
            or (screened and not _is_screened(record))
        ):
            roll = None
        place = firsts.setdefault(roll, index) if roll else index
        yield record.week, type(record.event) is ev.WeekEnded, place


def _is_screened(record: Record) -> bool:
    return record.secret or record.copy is not None


def by_end_of(week: int, record: Record) -> bool:
    """Whether a record was there when that week had just been advanced."""
    return record.week <= week or (record.week == week + 1 and record.cause == OPENING)


@define
class Roll:
    """One roll as it now stands: its latest plan, attempt and result."""

    id: str
    week: int
    secret: bool = False
    plan: ev.Plan | None = None  # None where the reader may see only what came of it
    keyed: ev.RollKeyed | None = None
    dice: list[ev.DiceRolled] = Factory(list)
    choices: list[ev.ChoiceMade] = Factory(list)
    result: ev.Result | None = None
    skipped: ev.RollSkipped | None = None
    consequences: list[Record] = Factory(list)
    rulings: list[ev.Ruled] = Factory(list)
    records: list[Record] = Factory(list)  # all of the above, and whatever else it caused

    @property
    def is_overruled(self) -> bool:
        """Whether its outcome is the game master's word, and not that of the dice."""
        changes = [each.verdict for each in self.rulings if each.verdict is not ev.Verdict.UPHOLD]
        return bool(changes) and changes[-1] not in (ev.Verdict.REROLL, ev.Verdict.AMEND)

    def faces(self, purpose: str) -> tuple[int, ...]:
        return tuple(face for each in self.dice if each.purpose == purpose for face in each.faces)


def gather(records: Iterable[Record]) -> dict[str, Roll]:
    """Groups records that are in force by the roll that caused them."""
    rolls: dict[str, Roll] = {}
    for record in records:
        if record.cause is None or record.cause == OPENING:
            continue
        if record.cause not in rolls:
            rolls[record.cause] = Roll(record.cause, record.week)
        roll = rolls[record.cause]
        roll.records.append(record)
        match event := record.event:
            case ev.DiceRolled():
                roll.dice.append(event)
            case ev.Plan():
                roll.plan, roll.secret = event, record.secret
            case ev.RollKeyed():
                roll.keyed, roll.dice, roll.choices = event, [], []
            case ev.Result():
                roll.result = event
            case Consequence():
                roll.consequences.append(record)
            case ev.ChoiceMade():
                roll.choices.append(event)
            case ev.RollSkipped():
                roll.skipped, roll.secret = event, record.secret
            case ev.Ruled():
                roll.rulings.append(event)
    return rolls
