"""The small languages of options: lists, NAME=VALUE pairs and numbers."""

import re
from collections.abc import Iterable

from typer import BadParameter

from spyledger.domain.core.refusal import Refusal

Many = list[str] | None
"""An option that may be repeated, and may hold a list each time."""


def items(options: Iterable[str] | None) -> list[str]:
    parts = (part.strip() for option in options or () for part in re.split("[,;]", option))
    return [part for part in parts if part]


def pair(option: str, typed: str, example: str, *, last: bool = True) -> tuple[str, str]:
    name, equals, value = typed.rpartition("=") if last else typed.partition("=")
    if not (equals and name.strip() and value.strip()):
        raise Refusal(f'{option} cannot read "{typed[:80]}".', f"Write it as {option} {example}")
    return name.strip(), value.strip()


def number(option: str, typed: str) -> int:
    signed = typed.strip().replace("\u2212", "-")
    if not re.fullmatch(r"[+-]?\d{1,12}", signed):
        raise Refusal(
            f'{option} has "{typed[:80]}" where a number belongs.', "Give a whole number."
        )
    return int(signed)


def gp(typed: str | int) -> int:
    """An amount of gold, also as spyledger prints it: 2,500 gp."""
    found = re.fullmatch(r"([+-]?(?:\d{1,100}|\d{1,3}(?:[, ]\d{3}){1,3})) ?(?i:gp)?", str(typed))
    if not found:
        raise BadParameter("give whole gold pieces, such as 2500.")
    return int(re.sub("[, ]", "", found[1]))


def numbered(option: str, options: Many, example: str) -> list[tuple[str, int]]:
    pairs = (pair(option, item, example) for item in items(options))
    return [(name, number(option, value)) for name, value in pairs]
