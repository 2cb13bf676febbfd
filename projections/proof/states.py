"""Whether the records come to a state at all, and to the one that the file has cached."""

from collections.abc import Iterator, Sequence

from spyledger.domain.core.facts import Record
from spyledger.domain.core.history import in_force
from spyledger.domain.core.state import State
from spyledger.domain.fold import evolve
from spyledger.ledger.chain import Chains, label
from spyledger.ledger.inspection import Finding, Inspection
from spyledger.ledger.snapshot import Snapshot

_STALE = (
    "The state that the file has cached is not what its events come to, so status may be wrong. "
    "Export with --gm and restore to mend it."
)


def faults(inspection: Inspection, view: Sequence[Record], *, gm: bool) -> Iterator[Finding]:
    state = State()
    for record in in_force(view):
        try:
            evolve(state, record)
        except Exception:  # a forged event can make the fold fail in any way at all
            number = label(record.seq, record.secret)
            yield Finding.at(record, f"Event {number} names something that the campaign lacks.")
            return
    snapshot = None if inspection.findings else inspection.ledger.snapshot()
    cached = snapshot.state(gm) if snapshot and _is_at(snapshot, inspection.chains, gm) else None
    if cached and cached != state:
        yield inspection.at_end(_STALE)


def _is_at(snapshot: Snapshot, chains: Chains, gm: bool) -> bool:
    """A command may have written since the records were read."""
    return snapshot.chains.public == chains.public and (not gm or snapshot.chains == chains)
