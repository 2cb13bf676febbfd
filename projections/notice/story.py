"""Each time that an agent was noticed, or slipped by, as one episode of a recap."""

from spyledger.domain.core.facts import Record
from spyledger.domain.notice.events import SlippedBy, Spotted
from spyledger.projections.names import Names
from spyledger.projections.notice.wording import circumstances
from spyledger.projections.recap.episodes import Episode, Moment


def episodes(records: list[Record], names: Names) -> list[Episode]:
    return [
        _episode(record, record.event, names)
        for record in records
        if isinstance(record.event, Spotted | SlippedBy)
    ]


def _episode(record: Record, event: Spotted | SlippedBy, names: Names) -> Episode:
    place, end = None, "slipped past the watch"
    if isinstance(event, Spotted):
        place, end = event.place, f"was noticed{circumstances(event, names)}"
    moment = Moment(record, f"{names[event.agent]} {end}")
    return Episode("close call", [event.agent], place, [moment], record.week)
