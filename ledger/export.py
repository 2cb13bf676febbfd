"""An export: the ledger's own lines in a text file, one event to a line."""

from collections.abc import Iterator
from pathlib import Path

from attrs import define


@define
class ExportFile:
    path: Path

    def lines(self) -> Iterator[bytes]:
        with self.path.open("rb") as file:
            yield from filter(None, map(bytes.strip, file))
