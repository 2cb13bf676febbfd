"""What the rule systems other than spying tell of themselves, each in its own `story.py`."""

from collections.abc import Sequence
from typing import NamedTuple

from spyledger.domain.core.facts import Record
from spyledger.domain.systems import SYSTEMS
from spyledger.projections.names import Names
from spyledger.projections.voices import voice


class Moment(NamedTuple):
    record: Record  # which gives its week, and its place in the story
    clause: str  # in the past tense, to follow "In week 3, "


class Episode(NamedTuple):
    """A part of the story that only one rule system can follow, such as a mission.

    It leaves an agent's capture, release or death for the recap to tell.
    """

    kind: str  # a noun for titles and the timeline
    agents: Sequence[str]  # ids, like the target
    target: str | None
    moments: Sequence[Moment]
    last_week: int | None  # None while it hangs open

    @property
    def first_week(self) -> int:
        return self.moments[0].record.week


def episodes_in(records: list[Record], names: Names) -> list[Episode]:
    """Takes records in force."""
    used = {record.type.partition(".")[0] for record in records} - {"core", "spying"}
    others = [system for system in SYSTEMS if system in used]
    return [each for system in others for each in voice(system, "story").episodes(records, names)]
