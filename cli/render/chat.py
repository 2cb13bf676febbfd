"""Markdown, and Discord's dialect of it."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from spyledger.cli.render.text import inert
from spyledger.projections.report import Block, Heading, Line, Table, Verbatim

MESSAGE_LENGTH = 2_000

# Escaping at worst doubles a character, and Discord counts some characters as two.
_PIECE = MESSAGE_LENGTH // 2 - 200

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
            in_list = part.startswith("- ") and parts and parts[-1].startswith("- ")
            parts += ["\n" if in_list else "\n\n", part]
    return "".join(parts[1:])


def discord(blocks: Iterable[Block]) -> list[str]:
    """Messages that each fit, split between lines."""
    messages, used = [""], 0
    for line in (line for block in blocks for line in _discord(block)):
        length = len(line.encode("utf-16-le")) // 2 + 1
        if used + length > MESSAGE_LENGTH - (_PIECE // 4 if line.startswith("**") else 0):
            messages.append("")
            used = 0
        messages[-1] += f"{line}\n"
        used += length
    return [message.strip() for message in messages]


def with_cuts(messages: list[str]) -> str:
    cuts = (
        f"\n\n===== cut here: message {number} of {len(messages)} =====\n\n{message}"
        for number, message in enumerate(messages[1:], 2)
    )
    return messages[0] + "".join(cuts)


def _code(text: str) -> str:
    """Nothing can be escaped inside code, so a backtick becomes its look-alike."""
    return inert(text).replace("`", "\u02cb").replace("@", "@\u200b")


def _line(line: Line) -> str:
    tag = f" `{_code(line.tag)}`" if line.tag else ""
    return f"{'- ' if line.indent else ''}{escaped(line.text)}{tag}"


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
            yield from (f"**{escaped(piece)}**" for piece in _pieces(text))
        case Line(text):
            *earlier, last = _pieces(text)
            yield from (_line(block._replace(text=piece, tag="")) for piece in earlier)
            yield _line(block._replace(text=last))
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
