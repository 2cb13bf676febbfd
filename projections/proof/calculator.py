"""A roll's dice worked out step by step, for a player who has only a phone."""

from typing import NamedTuple

from spyledger.domain.core.events import Source
from spyledger.ledger import keys
from spyledger.projections.proof.recomputing import Die, Recomputation
from spyledger.projections.report import Block, Heading, Line, Verbatim


class Working(NamedTuple):
    sides: int
    key: str
    message: str
    hmac: str
    digits: str  # the four that decide
    face: int

    @property
    def steps(self) -> str:
        number = int(self.digits, 16)
        passed = "" if self.hmac.startswith(self.digits) else "Its start is too high, so read on. "
        return (
            f"{passed}{self.digits} is {number}. Divided by {self.sides}, that leaves "
            f"{number % self.sides}. Add 1: {self.face}."
        )


def workings(again: Recomputation) -> list[Working]:
    keyed = [die for die in again.dice if die.source is Source.KEYED]
    return [_working(again.keyed.key, die, again) for die in keyed] if again.keyed else []


def section(worked: list[Working]) -> list[Block]:
    if not worked:
        return []
    blocks: list[Block] = [
        Heading("Roll it yourself"),
        Line(
            "Give any HMAC-SHA-256 calculator this key, as text, and a message below. Read the "
            "first four digits of its answer as a hexadecimal number."
        ),
        Verbatim(worked[0].key, 1),
    ]
    for each in worked:
        blocks += [Verbatim(each.message, 1), Line(each.steps, 2)]
    return blocks


def _working(key: str, die: Die, again: Recomputation) -> Working:
    message = keys.message(die.purpose, die.number, again.words)
    signature = keys.sign(key, message)
    face = keys.face(key, die.purpose, die.number, again.words, die.sides)
    return Working(die.sides, key, message, signature, keys.fair_group(signature, die.sides), face)
