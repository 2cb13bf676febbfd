"""Reading a campaign or an export: its records, and the state that they come to."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from attrs import define

from spyledger.domain import systems
from spyledger.domain.core.campaign import Campaign
from spyledger.domain.core.events import Voided
from spyledger.domain.core.facts import Record, reaches
from spyledger.domain.core.history import by_end_of, mark_voided
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.state import State
from spyledger.domain.fold import fold, fold_both
from spyledger.ledger import faults
from spyledger.ledger.chain import Chains
from spyledger.ledger.envelope import (
    SECRET_LINE,
    Envelope,
    TooNew,
    Unreadable,
    open_line,
    record_of,
)
from spyledger.ledger.export import ExportFile, open_export
from spyledger.ledger.snapshot import Snapshot, thaw
from spyledger.ledger.store import SQLITE_HEADER, Store

Wanted = Callable[[Envelope], bool]

_NONSENSE = (LookupError, ValueError, ArithmeticError, AssertionError, StopIteration)


@define
class Ledger:
    source: Store | ExportFile

    @property
    def path(self) -> Path:
        return self.source.path

    def state(self, *, gm: bool, week: int | None = None) -> State:
        """The campaign now, or at the end of a week with later corrections included."""
        snapshot = self.snapshot() if week is None else None
        if snapshot and (state := snapshot.state(gm)):
            return state
        records = self.history(gm=gm, week=week)
        with self._folding():
            return fold(records)

    def history(
        self, *, gm: bool, week: int | None = None, only: Wanted | None = None
    ) -> list[Record]:
        """One audience's records in the order written, voided ones flagged."""
        voids = systems.type_name(Voided)
        records, chains = self.replay(
            lambda each: reaches(each, gm=gm) and (not only or each.type == voids or only(each))
        )
        if gm and not chains.secret.seq:
            raise no_secrets(self.path)
        if week is None:
            return records
        check_week(self.state(gm=gm), week)
        return [record for record in records if by_end_of(week, record)]

    def campaign(self) -> tuple[Campaign, Chains]:
        """Both audiences' states, and the end of the ledger that they were read at."""
        snapshot = self.snapshot()
        if snapshot and (gm := snapshot.state(True)) and (players := snapshot.state(False)):
            return Campaign(gm, players), snapshot.chains
        records, chains = self.replay()
        return self.folded(records), chains

    def folded(self, records: list[Record]) -> Campaign:
        with self._folding():
            return fold_both(records)

    def replay(self, wanted: Wanted | None = None) -> tuple[list[Record], Chains]:
        """Reads every line, checks its place in its chain, and decodes those that are wanted."""
        records, chains = [], Chains()
        try:
            for line in self.source.lines():
                envelope = open_line(line)
                if fault := chains.take(envelope, line):
                    raise faults.damaged(self.path, fault.text, gm=envelope.secret)
                if wanted is None or wanted(envelope):
                    records.append(record_of(envelope))
        except TooNew as error:
            raise faults.too_new(self.path) from error
        except Unreadable as error:
            detail = f"at one of its events, {error}"
            raise faults.damaged(self.path, detail, gm=line.startswith(SECRET_LINE)) from error
        if not chains.public.seq:
            raise faults.damaged(self.path, "it holds no events")
        return mark_voided(records), chains

    def checkpoint(self) -> str:
        """The public chain's present end."""
        snapshot = self.snapshot()
        return (snapshot.chains if snapshot else self.replay(lambda _: False)[1]).public.checkpoint

    def snapshot(self) -> Snapshot | None:
        end = self.source.end() if isinstance(self.source, Store) else None
        return thaw(end.snapshot, end.events, end.last_line) if end else None

    @contextmanager
    def _folding(self) -> Iterator[None]:
        try:
            yield
        except KeyError as error:
            detail = "an event names someone whom the campaign does not have"
            raise faults.damaged(self.path, detail) from error


def no_secrets(path: Path) -> Refusal:
    return Refusal(f"{path} is a players' copy, and has no secrets.", "Leave out --gm.")


def check_week(state: State, week: int) -> None:
    if not state.first_week <= week <= state.week:
        raise Refusal(
            f"The campaign has no week {week}.",
            f"Choose a week from {state.first_week} to {state.week}, which is open.",
        )


@contextmanager
def suspecting(path: Path | None) -> Iterator[None]:
    """For a report on a file from elsewhere, whose chains may be sound and its data nonsense."""
    try:
        yield
    except (*_NONSENSE, RuntimeError) as error:
        # A generator turns a StopIteration into a RuntimeError.
        nonsense = isinstance(error, _NONSENSE) or isinstance(error.__cause__, StopIteration)
        if not (nonsense and path and path.is_file()) or isinstance(
            open_ledger(path).source, Store
        ):
            raise
        raise faults.damaged(path, "its events make no sense together") from error


def open_ledger(path: Path) -> Ledger:
    if not path.is_file():
        raise faults.missing(path)
    with path.open("rb") as file:
        head = file.read(4096)
    if not head.startswith(SQLITE_HEADER):
        return Ledger(open_export(path, head))
    store = Store(path)
    # Every later read refuses the same damage, except verify's, which has to list it.
    with suppress(faults.Damaged):
        store.check_marks()
    return Ledger(store)
