"""Matching what users type to the names that a campaign knows."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import TypeVar

from spyledger.domain.core import limits
from spyledger.domain.core.refusal import Refusal

Word = TypeVar("Word", bound=StrEnum)

# Only the accents of alphabets go: the marks of other scripts are letters, and tell names apart.
_IGNORED = re.compile("[\u0300-\u036f\\s_\\-\u00ad\u200b\u2010-\u2015\u2212'`\u2018\u2019\u02bc]")
_UNSTROKED = str.maketrans("\u00f8\u0142\u0111\u0127\u0131", "oldhi")


def key(name: str) -> str:
    """What is left of a name without letter case, accents, spaces, hyphens or apostrophes."""
    return _IGNORED.sub("", unicodedata.normalize("NFKD", name).casefold()).translate(_UNSTROKED)


def proper(typed: str) -> str:
    """A name for something new."""
    if limits.CONTROL.search(typed):
        raise Refusal("The name holds a control character.", "Type it again as plain text.")
    name = limits.text("The name", typed, limits.NAME_LENGTH)
    if not key(name):
        raise Refusal(f"{name} is only punctuation.", "Give a name with a letter or digit in it.")
    return name


def nearest(typed: str, known: Iterable[str], likeness: float = 0.6) -> list[str]:
    # Imported here because only mistakes need it, and every command would pay for it.
    from difflib import get_close_matches

    by_key = {key(name): name for name in known}
    wanted = key(typed)[: limits.NAME_LENGTH]
    words = [key(word) for word in typed[: limits.NAME_LENGTH].split()]
    containing = [other for other in by_key if len(wanted) > 2 and all(w in other for w in words)]
    close = dict.fromkeys([*containing, *get_close_matches(wanted, by_key, cutoff=likeness)])
    return [by_key[other] for other in close][:3]


def unknown(what: str, typed: str, known: Iterable[str], otherwise: str = "") -> Refusal:
    """The refusal for a name that matches nothing, with the nearest that do."""
    names = list(known)
    if close := nearest(typed, names):
        advice = f"Did you mean {listed(close, 'or')}?"
    else:
        known_ones = f"Choose from {listed(names, 'or')}." if 0 < len(names) <= 50 else ""
        advice = f"{known_ones}\n{otherwise}".strip() or "Check the spelling."
    return Refusal(f'There is no {what} called "{typed[: limits.NAME_LENGTH]}".', advice)


def choose(
    words: Iterable[Word], what: str, typed: str, aliases: Mapping[str, Word] | None = None
) -> Word:
    """The word of the rules that the user means."""
    known = {word.value: word for word in words}
    wanted = key(typed)
    for spelling, word in (known | dict(aliases or {})).items():
        if key(spelling) == wanted:
            return word
    raise unknown(what, typed, known)


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *others, last = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
