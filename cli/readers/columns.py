"""The columns of a table of orders. They are named like `declare`'s arguments and options."""

import re
from collections import defaultdict
from typing import Any, NamedTuple, get_args

from spyledger.cli.readers.files import label
from spyledger.cli.readers.orders import Terms
from spyledger.cli.readers.spreadsheet import Row
from spyledger.cli.readers.typed import Many, number
from spyledger.domain.core.names import key, listed, nearest
from spyledger.domain.core.refusal import Refusal

REQUIRED = ("agent", "operation", "target")


class Column(NamedTuple):
    name: str
    field: str
    type: Any = str


def _option(field: str, hint: Any) -> Column:
    kind, option = get_args(hint)
    # In an annotation, typer takes the first thing given to Option as its name.
    return Column(option.default.removeprefix("--"), field, kind)


COLUMNS = [Column(name, name) for name in REQUIRED]
COLUMNS += [_option(field, hint) for field, hint in Terms.__annotations__.items()]
AGENT = COLUMNS[0]

_BY_KEY = {key(spelling): each for each in COLUMNS for spelling in (each.name, each.field)}
# Near an option in spelling, but put there by forms and lists for their own ends.
_INNOCENT = {"age", "gold", "modified", "modifiedby", "writtenby"}
_BLANK = {"", "n/a"}
# A spreadsheet writes a tick box in the language of its user.
_YES = re.compile("y|yes|1|x|on|true|[\u2713\u2714]|ja|oui|sim?|wahr|vrai|verdade(i?)ro|vero|waar")
_NO = re.compile("n|no|0|off|false|nein|non|nao|nee|falsch|faux|falso|onwaar")


def column(heading: str) -> Column | None:
    return _BY_KEY.get(key(_bare(heading)).removesuffix("name"))


def merit(cells: list[str]) -> int:
    """How much a row looks like the header."""
    return len({each.name for each in map(column, cells) if each}.intersection(REQUIRED))


class Header:
    def __init__(self, row: Row) -> None:
        self.row, self.columns = row, [column(cell) for cell in row.cells]
        present = {each.name for each in self.columns if each}
        others = [cell for cell, known in zip(row.cells, self.columns, strict=True) if not known]
        self.ignored = [label(cell) for cell in others if cell]
        meant = {cell: name for cell in self.ignored if (name := _resembles(cell, present))}
        self.faults = [f'The column "{cell}" looks like {name}.' for cell, name in meant.items()]
        self.missing = [name for name in REQUIRED if name not in present]
        unexplained = [name for name in self.missing if name not in meant.values()]
        self.faults += [f"There is no column called {name}." for name in unexplained]

    def cells(self, row: Row) -> dict[Column, list[str]]:
        """A form with several pages repeats a column, so each may have several cells."""
        filled = defaultdict(list)
        for known, cell in zip(self.columns, row.cells, strict=False):
            unticked = known and known.type is bool and _NO.fullmatch(key(cell))
            if known and key(cell) not in _BLANK and not unticked:
                filled[known].append(cell)
        return filled

    def read(self, row: Row) -> tuple[list[str], Terms]:
        """A row's agent, operation and target, and its options."""
        if len(row.cells) > len(self.columns):
            raise Refusal(
                f'"{label(row.cells[-1])}" is under no heading.',
                "Give its column one, or put quotation marks around a cell with a list in it.",
            )
        values = {each.field: _value(each, cells) for each, cells in self.cells(row).items()}
        if empty := [name for name in REQUIRED if name not in values]:
            raise Refusal(f"It has no {listed(empty, 'or')}.", "Fill the row in, or delete it.")
        return [values.pop(name) for name in REQUIRED], Terms(**values)


def _bare(heading: str) -> str:
    """A form may add a hint in brackets, or a mark such as a colon or an asterisk."""
    return re.sub(r"[(\[].*", "", label(heading)).strip(" :?*.#").casefold()


def _resembles(heading: str, present: set[str]) -> str | None:
    """The option that an unknown column was probably meant to be."""
    bare, names = _bare(heading), [each.name for each in COLUMNS]
    words = re.findall(r"\w+", bare)
    if key(bare) in _INNOCENT or present.intersection(words):
        return None  # such as "Agent notes", beside the agent's own column
    within = [name for name in names if name in words and name not in ("with", "without")]
    jumbled = [name for name in names if sorted(name) == sorted(bare)]
    return next(iter([*nearest(bare, names, 0.75), *within, *jumbled]), None)


def _value(known: Column, cells: list[str]) -> Any:
    if known.type == Many:
        # Within a cell, a comma starts another modifier only if a number and a colon follow.
        parts = (part for cell in cells for part in re.split(r"[;\r\n]|,(?= ?[+-]?\d+ ?:)", cell))
        return [part.strip() for part in parts if part.strip()]
    if len(set(map(key, cells))) > 1:
        raise Refusal(f"Its {known.name} columns disagree.", "Fill in only one of them.")
    cell = cells[0]
    if known.type is bool:
        if not _YES.fullmatch(key(cell)) and key(cell) != key(known.name):
            raise Refusal(f'{known.name.title()} has "{label(cell)}".', "Write yes or no.")
        return True
    if known.type == int | None:
        return number(f"The {known.name} column", re.sub(r"[.,]00?$", "", cell))
    return cell
