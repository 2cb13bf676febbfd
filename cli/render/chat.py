"""Markdown, and Discord's dialect of it."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from spyledger.cli.render.text import inert
from spyledger.projections.report import Block, Heading, Line, Table, Verbatim

MESSAGE_LENGTH = 2_000

# Escaping at worst doubles a character, and Discord counts some characters as two. The rest is
# room for a tag and the banner.
_PIECE = MESSAGE_LENGTH // 2 - 250

_BULLETS = ("- ", "  - ")
_MARKUP = re.compile(r"[\\`*_~|\[\]<>#&$]|^[-+=]|:(?=//|[\w+-]+:)|(?<=www)\.")
_NUMBERED = re.compile(r"^(\d+)([.)])")


def escaped(text: str) -> str:
    """No markup, link or emoji code survives, and a zero-width space disarms each mention."""
    plain = _MARKUP.sub(r"\\\g<0>", inert(text))
    return _NUMBERED.sub(r"\1\\\2", plain).replace("@", "@\u200b")


def markdown(blocks: Iterable[Block]) -> str:
    parts: list[str] = []
    for block in blocks:
        if part := _markdown(block):
            in_list = parts and all(each.startswith(_BULLETS) for each in (part, parts[-1]))
            parts += ["\n" if in_list else "\n\n", part]
    return "".join(parts[1:])


def discord(blocks: Iterable[Block], banner: Line | None = None) -> list[str]:
    """Messages that each fit, split between lines. Each can be pasted alone, so has the banner."""
    top = f"{_line(banner)}\n" if banner else ""
    messages, used = [top], _length(top)
    for passage in _kept_together(blocks):
        if used + _length(passage) > MESSAGE_LENGTH:
            messages.append(top)
            used = _length(top)
        messages[-1] += passage
        used += _length(passage)
    return [message.strip() for message in messages if message.strip()]


def with_cuts(messages: list[str]) -> str:
    cuts = (
        f"\n\n===== cut here: message {number} of {len(messages)} =====\n\n{message}"
        for number, message in enumerate(messages[1:], 2)
    )
    return "".join(messages[:1]) + "".join(cuts)


def _length(text: str) -> int:
    """As Discord counts it: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def _kept_together(blocks: Iterable[Block]) -> Iterator[str]:
    """Each line, with the heading or the line that it is indented under while both will fit."""
    held, under_heading = "", False
    for block in blocks:
        belongs = under_heading or (isinstance(block, Line | Verbatim) and block.indent > 0)
        for line in _discord(block):
            if not belongs or _length(held + line) > 2 * _PIECE:
                yield held
                held = ""
            held += f"{line}\n"
        under_heading = isinstance(block, Heading)
    yield held


def _code(text: str) -> str:
    """Nothing can be escaped inside code, so a backtick becomes its look-alike."""
    return inert(text).replace("`", "\u02cb").replace("@", "@\u200b")


def _line(line: Line) -> str:
    tag = f" `{_code(line.tag)}`" if line.tag else ""
    return f"{_BULLETS[line.indent > 1] if line.indent else ''}{escaped(line.text)}{tag}"


def _fenced(lines: Iterable[str]) -> str:
    return "\n".join(["```", *map(_code, lines), "```"])


def _markdown(block: Block) -> str:
    match block:
        case Heading(text):
            return f"## {escaped(text)}"
        case Line():
            return _line(block)
        case Verbatim(text):
            return _fenced(text.split("\n"))
        case Table(header, rows):
            head, *body = ([escaped(cell) for cell in row] for row in (header, *rows))
            return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *body))


def _discord(block: Block) -> Iterator[str]:
    match block:
        case Heading(text):
            yield ""
            yield from (f"**{escaped(piece)}**" for piece in _pieces(text))
        case Line(text):
            *earlier, last = _pieces(text)
            yield from (_line(block._replace(text=piece, tag="")) for piece in earlier)
            yield _line(block._replace(text=last))
        case Verbatim(""):
            yield ""
        case Verbatim(text) if len(text) <= _PIECE:
            yield _fenced(text.split("\n")) if "\n" in text else f"`{_code(text)}`"
        case Verbatim(text):
            yield from (f"`{_code(piece)}`" for line in text.split("\n") for piece in _pieces(line))
        case Table(header, rows):
            for first, *cells in rows:
                said = [f"{n} {cell}" for n, cell in zip(header[1:], cells, strict=True) if cell]
                yield from _discord(Line(f"{first}: {'; '.join(said)}" if said else first, 1))


def _pieces(text: str) -> list[str]:
    return [text] if len(text) <= _PIECE else textwrap.wrap(text, _PIECE) or [""]
