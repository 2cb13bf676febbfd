"""A sheet's JSON, read one value at a time. Null is the same as absent, and a wrong type is not."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from spyledger.cli.readers.files import label, read_text
from spyledger.domain.core.refusal import Refusal

MEGABYTES = 16
NESTING = 64
ENTRIES = 5_000
BRACKETS = 500_000

REMEDY = (
    "In Foundry VTT, right-click the actor and choose Export Data. For D&D Beyond, save the page "
    "character-service.dndbeyond.com/character/v5/character/NUMBER, with the number from the "
    "character's own address."
)


class Node:
    """A value and the way to it, so that a complaint can say where it is."""

    __slots__ = ("place", "value")

    def __init__(self, value: Any, place: str = "") -> None:
        self.value, self.place = value, place

    def __getitem__(self, path: str) -> "Node":
        node = self
        for step in path.split("."):
            node = Node(node._holding(dict, "an object").get(step), f"{node.place}.{step}")
        return node

    def __bool__(self) -> bool:
        return self.value is not None

    def __iter__(self) -> Iterator["Node"]:
        entries = self._holding(list, "a list")
        if len(entries) > ENTRIES:
            raise self.wrong(f"a list of at most {ENTRIES:,} entries")
        return (Node(entry, f"{self.place}[{n}]") for n, entry in enumerate(entries))

    @property
    def text(self) -> str:
        """A number serves too, since both tools store ids and formulas either way."""
        if isinstance(self.value, dict | list):
            raise self.wrong("text")
        if isinstance(self.value, float):
            return str(self.value).removesuffix(".0")
        return "" if self.value is None else str(self.value).strip()

    @property
    def word(self) -> str:
        """One of the tool's own terms, such as a type."""
        return self.text.lower()

    @property
    def label(self) -> str:
        return label(self.text)

    @property
    def number(self) -> float | None:
        if not self.text:
            return None
        if not re.fullmatch(r"[+-]?\d{1,15}(\.\d{1,20})?", self.text):
            raise self.wrong("a number")
        return float(self.text)

    @property
    def whole(self) -> int | None:
        number = self.number
        if number is not None and not number.is_integer():
            raise self.wrong("a whole number")
        return None if number is None else int(number)

    @property
    def flag(self) -> bool | None:
        answers = {"": None, "true": True, "1": True, "false": False, "0": False}
        if self.word not in answers:
            raise self.wrong("true or false")
        return answers[self.word]

    def wrong(self, expected: str) -> Refusal:
        return Refusal(f"The sheet is damaged: {self.place[1:]} should be {expected}.", REMEDY)

    def _holding(self, kind: type, called: str) -> Any:
        if self.value is None:
            return kind()
        if not isinstance(self.value, kind):
            raise self.wrong(called)
        return self.value


def read_document(path: Path) -> Any:
    text = read_text(path, MEGABYTES, REMEDY).strip()
    # Counted before parsing, since millions of tiny values would take seconds to build.
    if text.count("{") + text.count("[") > BRACKETS:
        raise Refusal(f"{path} opens more than {BRACKETS:,} brackets, as no sheet does.", REMEDY)
    too_deep = Refusal(f"{path} is nested more than {NESTING} levels deep, as no sheet is.", REMEDY)
    try:
        document = json.loads(text, strict=False)
    except RecursionError as error:
        raise too_deep from error
    except ValueError as error:
        raise Refusal(f"{path} {_flaw(text, error)}.", REMEDY) from error
    layer = [[document]]
    for _ in range(NESTING + 1):
        inner = (each.values() if isinstance(each, dict) else each for each in layer)
        layer = [value for values in inner for value in values if type(value) in (dict, list)]
    if layer:
        raise too_deep
    return document


def _flaw(text: str, error: ValueError) -> str:
    if not (isinstance(error, json.JSONDecodeError) and text.startswith(("{", "["))):
        return "is not JSON"
    if error.msg == "Extra data":
        return f"holds more than one sheet, or stray text from line {error.lineno:,}"
    if error.pos == len(text) or error.msg.startswith("Unterminated") or text[-1] not in "}]":
        return "is cut short"
    return f"is damaged: its JSON breaks at line {error.lineno:,}, column {error.colno:,}"
