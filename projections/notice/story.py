"""Each time that an agent was noticed, or slipped by, as one episode of a recap."""

from spyledger.domain.core.facts import Record
from spyledger.domain.notice.events import SlippedBy, Spotted
from spyledger.projections.names import Names
from spyledger.projections.notice.wording import circumstances
from spyledger.projections.voices import Episode


def episodes(records: list[Record], names: Names) -> list[Episode]:
    return [
        _episode(record.event, record.week, names)
        for record in records
        if isinstance(record.event, Spotted | SlippedBy)
    ]


def _episode(event: Spotted | SlippedBy, week: int, names: Names) -> Episode:
    place, end = None, "slipped past the watch"
    if isinstance(event, Spotted):
        place, end = event.place, f"was noticed{circumstances(event, names)}"
    text = f"In week {week}, {names[event.agent]} {end}."
    return Episode("close call", [event.agent], place, week, week, text)
