"""A user's file as text."""

from pathlib import Path

import chardet

from spyledger.domain.core import limits
from spyledger.domain.core.refusal import Refusal
from spyledger.ledger.export import MEGABYTE

# What spreadsheets, browsers and editors write.
ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]

# What people are likely to bring by mistake, by its first bytes.
_MISTAKES = {
    b"PK\x03\x04": "a workbook or zip archive",
    b"\xd0\xcf\x11\xe0": "an Excel workbook",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
    b"SQLite format": "a database",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed archive",
}


def read_text(path: Path, megabytes: int, remedy: str) -> str:
    """`remedy` says how to get the right file."""
    if str(path).startswith(("http:", "https:")):
        raise Refusal("That is a web address, and spyledger uses no network.", remedy)
    with path.open("rb") as file:
        raw = file.read(megabytes * MEGABYTE + 1)
    if len(raw) > megabytes * MEGABYTE:
        raise Refusal(f"{path} is over the limit of {megabytes} MB.", remedy)
    for start, what in _MISTAKES.items():
        if raw.startswith(start):
            raise Refusal(f"{path} is {what}, not plain text.", remedy)
    encoding = chardet.detect(
        raw, max_bytes=megabytes * MEGABYTE, include_encodings=ENCODINGS, no_match_encoding=None
    )["encoding"]
    if encoding is None:
        raise Refusal(f"{path} is not text in UTF-8, UTF-16 or Windows-1252.", remedy)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        raise Refusal(f"{path} is cut short or damaged inside a character.", remedy) from error
    if not text.strip():
        raise Refusal(f"{path} is empty.", remedy)
    if text.lstrip()[:9].lower().startswith(("<!doctype", "<html")):
        raise Refusal(f"{path} is a web page.", remedy)
    return text


def label(text: str) -> str:
    """A scrap of a file, such as an item's name or a heading, made fit to show and to store."""
    tidy = " ".join(limits.CONTROL.sub(" ", text[: limits.REASON_LENGTH]).split())
    return tidy[: limits.NAME_LENGTH].strip()
