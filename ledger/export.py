"""An export: the ledger's own lines in a text file, one event to a line."""

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from pathlib import Path

from attrs import define

from spyledger.domain.core.refusal import Refusal
from spyledger.ledger import faults

MEGABYTE = 1_000_000
LONGEST_LINE = 10 * MEGABYTE
LARGEST_FILE = 2_000 * MEGABYTE

_AGAIN = "Ask for the file again, just as spyledger export wrote it."


@define
class ExportFile:
    path: Path

    def lines(self) -> Iterator[bytes]:
        """Without what editors and mail add: a byte-order mark, CRs and blank lines."""
        with self.path.open("rb") as file:
            while raw := file.readline(LONGEST_LINE + 1):
                if len(raw) > LONGEST_LINE:
                    raise _too_large(f"A line of {self.path}", LONGEST_LINE)
                if line := raw.removeprefix(BOM_UTF8).strip():
                    yield line


def open_export(path: Path, head: bytes) -> ExportFile:
    """Takes a file that is no database, with its first bytes."""
    if not head:
        raise Refusal(f"{path} is empty.", "Name the right file, or go back to a copy of it.")
    if head.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        raise Refusal(
            f"{path} was saved as UTF-16, and an export is UTF-8.", f"Save it as UTF-8. {_AGAIN}"
        )
    if b'"audience"' not in head:
        raise faults.foreign(path)
    if path.stat().st_size > LARGEST_FILE:
        raise _too_large(str(path), LARGEST_FILE)
    return ExportFile(path)


def _too_large(what: str, limit: int) -> Refusal:
    return Refusal(f"{what} is over {limit // MEGABYTE:,} MB, the most in an export.", _AGAIN)
