"""The campaign file: one eventsourcing application on one SQLite database."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from eventsourcing.application import Application
from eventsourcing.persistence import (
    InfrastructureFactory,
    IntegrityError,
    Mapper,
    PersistenceError,
    StoredEvent,
)
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteCursor, SQLiteFactory
from eventsourcing.utils import Environment, EnvType

from spyledger.domain.core.events import FORMAT
from spyledger.domain.core.refusal import Refusal
from spyledger.ledger import faults

APPLICATION_ID = int.from_bytes(b"SPYL")
SQLITE_HEADER = b"SQLite format 3\0"

# Both audiences share one stream, so that any two writers collide on its next position.
STREAM = "campaign"
PAGE = 2_000


class Line(NamedTuple):
    """An event as eventsourcing stores it. The ledger has already put it in its envelope."""

    originator_version: int
    type: str
    text: bytes
    originator_id: str = STREAM


class End(NamedTuple):
    events: int
    last_line: bytes
    snapshot: bytes


class LineMapper(Mapper[str]):
    """Takes the place of the stock mapper, which would import whatever a stored topic names."""

    def to_stored_event(self, domain_event: Any) -> StoredEvent:
        line: Line = domain_event
        return StoredEvent(line.originator_id, line.originator_version, line.type, line.text)


class Recorder(SQLiteApplicationRecorder):
    def construct_create_table_statements(self) -> list[str]:
        marks = [f"PRAGMA application_id = {APPLICATION_ID}", f"PRAGMA user_version = {FORMAT}"]
        return [*super().construct_create_table_statements(), *marks]

    def _insert_events(
        self, c: SQLiteCursor, stored_events: Sequence[StoredEvent], **kwargs: Any
    ) -> None:
        super()._insert_events(c, stored_events)
        c.execute("CREATE TABLE IF NOT EXISTS snapshot (id INTEGER PRIMARY KEY, state BLOB)")
        c.execute("REPLACE INTO snapshot VALUES (1, ?)", [kwargs["snapshot"]])


class Store(Application[str]):
    recorder: Recorder

    def __init__(self, path: Path) -> None:
        self.path = path
        # As a URI, no character in the name picks another file; `rw` never creates one.
        super().__init__({"SQLITE_DBNAME": f"{path.resolve().as_uri()}?mode=rw"})

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        """Leaves out the shell's variables, which could send saves elsewhere."""
        return Environment(name, {"ORIGINATOR_ID_TYPE": "text", **(env or {})})

    def construct_factory(self, env: Environment) -> InfrastructureFactory[Any]:
        factory = SQLiteFactory(env)
        # Told that WAL is on already, the pool leaves the rollback journal alone. With that, the
        # one file is always the whole campaign.
        factory.datastore.pool.is_journal_mode_wal = True
        self._datastore = factory.datastore
        return factory

    def construct_mapper(self) -> Mapper[str]:
        return LineMapper(self.construct_transcoder())

    def construct_recorder(self) -> Recorder:
        return Recorder(self._datastore)

    def create_tables(self) -> None:
        with self._explained():
            self.recorder.create_table()

    def check_marks(self) -> None:
        with self._reading() as c:
            if _value(c, "PRAGMA application_id") != APPLICATION_ID:
                raise faults.foreign(self.path)
            if _value(c, "PRAGMA user_version") > FORMAT:
                raise faults.too_new(self.path)

    def lines(self) -> Iterator[bytes]:
        """A page at a time, so that a long read neither fills memory nor locks writers out."""
        after = 0
        while True:
            with self._reading() as c:
                c.execute(
                    "SELECT CAST(state AS BLOB), originator_version FROM stored_events"
                    " WHERE originator_id = ? AND originator_version > ?"
                    " ORDER BY originator_version LIMIT ?",
                    [STREAM, after, PAGE],
                )
                page = c.fetchall()
            for row in page:
                yield row[0]
            if len(page) < PAGE:
                return
            after = page[-1][1]

    def end(self) -> End | None:
        """What tells whether the snapshot is current, or None without a snapshot."""
        with self._reading() as c:
            if not _value(c, "SELECT count(*) FROM sqlite_master WHERE name = 'snapshot'"):
                return None
            c.execute(
                "SELECT (SELECT count(*) FROM stored_events), CAST(event.state AS BLOB),"
                " snapshot.state FROM stored_events AS event, snapshot WHERE originator_id = ?"
                " ORDER BY originator_version DESC LIMIT 1",
                [STREAM],
            )
            return next((End(*row) for row in c.fetchall()), None)

    def append(self, lines: Sequence[Line], snapshot: bytes) -> None:
        """All of the lines or none. A writer who was overtaken finds its positions taken."""
        events: Sequence[Any] = lines
        with self._explained():
            self.events.put(events, snapshot=snapshot)

    @contextmanager
    def _reading(self) -> Iterator[SQLiteCursor]:
        with self._explained(), self._datastore.transaction(commit=False) as cursor:
            yield cursor

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError as error:
            raise faults.busy(self.path) from error
        except (PersistenceError, sqlite3.Error) as error:
            raise _refusal(self.path, error.__cause__ or error) from error


def _value(cursor: SQLiteCursor, query: str) -> int:
    cursor.execute(query)
    return int(cursor.fetchone()[0])


def _refusal(path: Path, error: BaseException) -> Refusal:
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return faults.busy(path)
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return faults.read_only(path)
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
            return faults.disk(path, str(error))
        case _:
            return faults.damaged(path, str(error))
