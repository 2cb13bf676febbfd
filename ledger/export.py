"""An export: the ledger's own lines in a text file, one event to a line."""

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from pathlib import Path

import msgspec
from attrs import define, field

from spyledger.domain.core.refusal import Refusal
from spyledger.ledger import faults
from spyledger.ledger.chain import Chains
from spyledger.ledger.envelope import SECRET_LINE, Envelope, canonical

MEGABYTE = 1_000_000
LONGEST_LINE = 10 * MEGABYTE
LARGEST_FILE = 2_000 * MEGABYTE

_CLOSING = "core.backup-ended"
_AGAIN = "Ask for the file again, just as spyledger export wrote it."


@define
class ExportFile:
    path: Path
    closing: bytes = field(default=b"", init=False)  # known once the lines have been read

    def lines(self) -> Iterator[bytes]:
        """The campaign's own lines, which a backup's closing line is not."""
        lines = self._tidied()
        last = next(lines, b"")
        for line in lines:
            yield last
            last = line
        if last.startswith(SECRET_LINE) and f'"type":"{_CLOSING}"'.encode() in last:
            self.closing = last
        elif last:
            yield last

    def _tidied(self) -> Iterator[bytes]:
        """Without what editors and mail add: a byte-order mark, CRs and blank lines."""
        with self.path.open("rb") as file:
            while raw := file.readline(LONGEST_LINE + 1):
                if len(raw) > LONGEST_LINE:
                    raise _too_large(f"A line of {self.path}", LONGEST_LINE)
                if line := raw.removeprefix(BOM_UTF8).strip():
                    yield line


def closing_line(last: Envelope, chains: Chains) -> bytes:
    """Ends a backup. A chain cannot show that its end was cut off, but a lack of this line does."""
    closing = msgspec.structs.replace(
        last,
        audience="secret",
        cause=None,
        copy=None,
        data=msgspec.Raw(canonical({"checkpoint": chains.public.checkpoint})),
        follows=chains.public.seq,
        prev=chains.secret.hash,
        seq=chains.secret.seq + 1,
        type=_CLOSING,
    )
    return msgspec.json.encode(closing)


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
