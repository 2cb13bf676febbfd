"""A table saved as CSV or TSV: finding its header, and numbering its rows as a spreadsheet does."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from spyledger.cli.readers.files import read_text
from spyledger.domain.core.refusal import Refusal

MEGABYTES = 2
ROWS = 1_000
COLUMNS = 200
HEADER_WITHIN = 50
SEPARATORS = ",;\t|"

REMEDY = "Save the orders from the spreadsheet as CSV (UTF-8) or as tab-separated text."


class Row(NamedTuple):
    number: int
    cells: list[str]


def read_table(path: Path, merit: Callable[[list[str]], int]) -> list[Row]:
    """The header, which is the first row of the most merit, and the filled rows below it."""
    text = read_text(path, MEGABYTES, REMEDY)
    # Excel takes this first line as a hint, and does not show it as a row.
    text = re.sub(r'\A"?sep=."?[,;\t]*(\r\n|\r|\n)', "", text, flags=re.IGNORECASE)
    tried = [(row, separator) for separator in SEPARATORS for row in _top(text, separator)]
    likely = [(row, separator) for row, separator in tried if merit(row.cells)]
    if not likely:
        return []
    header, separator = max(likely, key=lambda each: (merit(each[0].cells), -each[0].number))
    rows = list(islice(_below(path, text, separator, header.number), ROWS + 1))
    if len(rows) > ROWS:
        raise Refusal(f"{path} has more than {ROWS:,} rows.", "Keep one week's orders in it.")
    return [header, *rows]


def _below(path: Path, text: str, separator: str, number: int) -> Iterator[Row]:
    # Strictness catches a quote left open, which would swallow rows. It must not mind spaces.
    lines = io.StringIO(re.sub(f'" +(?=[{separator}\r\n]|$)', '"', text), newline="")
    reader = partial(csv.reader, lines, delimiter=separator, skipinitialspace=True)
    try:
        list(islice(reader(), number))
        for cells in reader(strict=True):
            number += 1
            if any(cells) and (row := _row(number, cells)).cells:
                yield row
    except csv.Error as error:
        flaw = "has a stray quotation mark, is cut short or is far too long"
        raise Refusal(f"Row {number + 1} of {path} {flaw}.", REMEDY) from error


def _top(text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    rows = []
    try:
        for number, cells in enumerate(islice(reader, HEADER_WITHIN), 1):
            rows.append(_row(number, cells))
    except csv.Error:
        pass  # under the wrong separator, a quote may run to the end of the file
    return [row for row in rows if 0 < len(row.cells) <= COLUMNS]


def _row(number: int, cells: list[str]) -> Row:
    tidy = [cell.strip() for cell in cells]
    while tidy and not tidy[-1]:
        tidy.pop()
    return Row(number, tidy)
