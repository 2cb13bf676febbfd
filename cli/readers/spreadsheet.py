"""A table saved as CSV or TSV: finding its header, and numbering its rows as a spreadsheet does."""

import csv
import io
import re
from collections.abc import Callable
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
    """The header and the filled rows below it. The header is the first row of the most merit."""
    text = read_text(path, MEGABYTES, REMEDY)
    # Excel takes this first line as a hint, and does not show it as a row.
    text = re.sub(r'\A"?sep=."?[,;\t]*(\r\n|\r|\n)', "", text, flags=re.IGNORECASE)
    tried = [(row, separator) for separator in SEPARATORS for row in _top(text, separator)]
    header, separator = max(
        tried, key=lambda each: (merit(each[0].cells), -each[0].number), default=(Row(1, []), ",")
    )
    # Strictness catches a quote left open, which would swallow rows. It must not mind spaces.
    lines = io.StringIO(re.sub(f'" +(?=[{separator}\r\n]|$)', '"', text), newline="")
    rows, number = [header], header.number
    try:
        for _ in islice(csv.reader(lines, delimiter=separator, skipinitialspace=True), number):
            pass
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
            number += 1
            if (row := _row(number, cells)).cells:
                rows.append(row)
            if len(rows) > ROWS + 1:
                raise Refusal(
                    f"{path} has more than {ROWS:,} rows.", "Keep one week's orders in it."
                )
    except csv.Error as error:
        if not merit(header.cells):
            return rows
        raise Refusal(
            f"Row {number + 1} of {path} has a stray quotation mark, or is cut short.", REMEDY
        ) from error
    return rows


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
