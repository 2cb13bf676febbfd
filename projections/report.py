"""A report is worded once, as plain text in these blocks, and rendered to each format."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

Data = dict[str, Any]


class Tone(StrEnum):
    """Only ever a second signal: the words say the same."""

    PLAIN = "plain"
    GOOD = "good"
    WARNING = "warning"
    BAD = "bad"
    FAINT = "faint"


class Heading(NamedTuple):
    text: str


class Line(NamedTuple):
    """A paragraph, wrapped to fit. The tag, such as a roll's id, goes to the right of it."""

    text: str
    indent: int = 0
    tone: Tone = Tone.PLAIN
    tag: str = ""


class Verbatim(NamedTuple):
    """A command, key or drawing, which must not be wrapped."""

    text: str
    indent: int = 0


class Table(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


Block = Heading | Line | Verbatim | Table

GAP = Line("")


def left_off(total: int, shown: int) -> list[Line]:
    """Ends a list that was too long to show whole."""
    return [Line(f"And {total - shown:,} more, which --json lists.", 1)] if total > shown else []


class Report(NamedTuple):
    blocks: Sequence[Block]
    data: Data  # what --json prints
    secret: bool = False  # shown under the game master's banner, even without --gm
    failed: Sequence[str] = ()  # a cause and a next step, for standard error and exit status 1
