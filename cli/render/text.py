"""Plain text for a terminal of 80 columns."""

import textwrap
from collections.abc import Iterable, Iterator

import typer

from spyledger.domain.core.limits import CONTROL
from spyledger.projections.report import Block, Heading, Line, Table, Tone, Verbatim

COLUMNS = 80
HANG = 2  # tells a wrapped line from the next entry, which prose has no need of
_COLOURS = {Tone.GOOD: "green", Tone.WARNING: "yellow", Tone.BAD: "red"}


def inert(text: str) -> str:
    """Commands refuse control characters, but a file from elsewhere may hold anything."""
    return CONTROL.sub("?", text)


def render(blocks: Iterable[Block], *, colour: bool = False, hang: int = HANG) -> str:
    lines: list[str] = []
    for block in blocks:
        if isinstance(block, Heading) and lines and lines[-1]:
            lines.append("")
        plain = _lines(block, hang)
        lines += (_styled(block, line) for line in plain) if colour else plain
    return "\n".join(lines)


def width(text: str) -> int:
    if text.isascii():
        return len(text)
    import wcwidth  # slow to import, and only other scripts need it

    return int(wcwidth.width(text))


def wrap(text: str, first: str = "", rest: str = "", columns: int = COLUMNS) -> list[str]:
    text = inert(text)
    # No character takes more columns than bytes.
    if len(first) + len(text.encode()) <= columns:
        return [first + text]
    if text.isascii():
        fill = textwrap.wrap
    else:
        from wcwidth import wrap as fill
    return fill(text, columns, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)


def _lines(block: Block, hang: int) -> list[str]:
    match block:
        case Line(text, indent, _, tag):
            # What is indented already belongs to the line above it, so it needs no hanging indent.
            margin = "  " * indent
            return _tagged(wrap(text, margin, margin + " " * (0 if indent else hang)), inert(tag))
        case Heading(text):
            return wrap(text)
        case Verbatim(text, indent):
            return ["  " * indent + inert(line) for line in text.split("\n")]
        case Table():
            return list(_table(block))


def _tagged(lines: list[str], tag: str) -> list[str]:
    if not tag:
        return lines
    room = COLUMNS - width(tag)
    if (gap := room - width(lines[-1])) >= 2:
        return [*lines[:-1], lines[-1] + " " * gap + tag]
    return [*lines, " " * room + tag]


def _table(table: Table) -> Iterator[str]:
    rows = [[inert(cell) for cell in row] for row in (table.header, *table.rows)]
    widths = [max(map(width, column)) or 1 for column in zip(*rows, strict=True)]
    while sum(widths) + 2 * (len(widths) - 1) > COLUMNS and max(widths) > 2:
        widths[widths.index(max(widths))] -= 1
    for row in rows:
        cells = [wrap(cell, columns=room) for cell, room in zip(row, widths, strict=True)]
        for depth in range(max(map(len, cells))):
            parts = [cell[depth] if depth < len(cell) else "" for cell in cells]
            padded = (p + " " * (room - width(p)) for p, room in zip(parts, widths, strict=True))
            yield "  ".join(padded).rstrip()


def _styled(block: Block, line: str) -> str:
    if isinstance(block, Heading):
        return typer.style(line, bold=True)
    if isinstance(block, Line) and block.tone is not Tone.PLAIN:
        return typer.style(line, fg=_COLOURS.get(block.tone), dim=block.tone is Tone.FAINT or None)
    return line
