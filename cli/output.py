"""Printing reports and refusals."""

import os
import sys
from typing import Protocol

import msgspec
import typer

from spyledger.cli.render import text
from spyledger.projections.report import Block, Line, Report, Tone, Verbatim

BANNER = Line("BEHIND THE SCREEN: this holds secrets. Do not show the players.", tone=Tone.BAD)


class Reader(Protocol):
    @property
    def gm(self) -> bool: ...
    @property
    def json(self) -> bool: ...
    @property
    def format(self) -> str: ...


def show(report: Report, reader: Reader, *, hang: int = text.HANG) -> None:
    colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    emit(rendered(report, reader, colour=colour, hang=hang))


def rendered(
    report: Report, reader: Reader, *, colour: bool = False, hang: int = text.HANG
) -> str | bytes:
    secret = reader.gm or report.secret
    blocks = [BANNER, *report.blocks] if secret else report.blocks
    data = report.data | {"gm": True} if secret else report.data
    if reader.format == "text":
        return _json(data) if reader.json else text.render(blocks, colour=colour, hang=hang)
    from spyledger.cli.render import chat

    if reader.format == "markdown":
        page = chat.markdown(blocks)
        return _json(data | {"markdown": page}) if reader.json else page
    messages = chat.discord(report.blocks, BANNER if secret else None)
    return _json(data | {"messages": messages}) if reader.json else chat.with_cuts(messages)


def emit(page: str | bytes) -> None:
    try:
        typer.echo(page)
    except OSError as error:
        # Exit status 1 would promise an unchanged ledger, and the command's work is done by now.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            complain(f"The command is done, but its output was lost: {error.strerror}.")
        raise typer.Exit from error


def complain(*paragraphs: str) -> None:
    blocks: list[Block] = [
        Verbatim(line) if line.startswith("Try: ") else Line(line)
        for paragraph in paragraphs
        for line in paragraph.split("\n")
    ]
    typer.echo(text.render(blocks, hang=0), err=True)


def _json(data: object) -> bytes:
    return msgspec.json.encode(data)
