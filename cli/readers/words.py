"""Witnesses' words, as `week advance`, `audit` and `verify` take them."""

from typing import Annotated

from typer import Option

from spyledger.cli.readers.typed import Many, pair
from spyledger.domain.core.names import key
from spyledger.domain.core.refusal import Refusal

Words = Annotated[Many, Option("--word", metavar="NAME=WORD", help="What a witness answered.")]


def read_words(typed: Many) -> dict[str, str]:
    pairs = [pair("--word", each, '"Ana=owlbear"', last=False) for each in typed or ()]
    if len({key(name) for name, _ in pairs}) < len(pairs):
        raise Refusal("A witness has two words.", "Give one --word for each witness.")
    return dict(pairs)
