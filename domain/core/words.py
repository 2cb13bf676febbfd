"""Witnesses' words, as they go into the dice."""

import unicodedata
from collections.abc import Mapping


def normalise(word: str) -> str:
    """So that how a word was typed does not matter."""
    return " ".join(unicodedata.normalize("NFKC", word).casefold().split())


def in_order(words: Mapping[str, str]) -> tuple[str, ...]:
    """By the names of their witnesses, so that who answered first does not matter either."""
    return tuple(words[name] for name in sorted(words))
