"""The largest things that a campaign takes, and the checks that hold them."""

import re

from spyledger.domain.core.refusal import Refusal

NAME_LENGTH = 80
REASON_LENGTH = 300
TEXT_LENGTH = 4_000
LIST_LENGTH = 50
WEEKS_AT_ONCE = 1_000
LAST_WEEK = 1_000_000
GOLD = 1_000_000_000
LEVEL = 30
SCORE = 30
PB = 20
BONUS = 100
DC = 100

# Terminal escapes, line breaks, text-direction overrides, and bytes that were never text.
CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def within(what: str, value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise Refusal(
            f"{what} cannot be {value:,}.", f"Give a whole number from {low:,} to {high:,}."
        )
    return value


def pb(value: int | None) -> int | None:
    return None if value is None else within("The proficiency bonus", value, 1, PB)


def few(what: str, count: int) -> None:
    if count > LIST_LENGTH:
        raise Refusal(f"That is {count:,} {what}.", f"Give at most {LIST_LENGTH}.")


def text(what: str, typed: str, longest: int = TEXT_LENGTH) -> str:
    """Users' text on one line, fit to be shown anywhere."""
    tidy = re.sub(r"[ \t\r\n]+", " ", typed).strip()
    if not tidy:
        raise Refusal(f"{what} is empty.", "Give it a word or more.")
    if len(tidy) > longest:
        raise Refusal(
            f"{what} has {len(tidy):,} characters.", f"Shorten it to at most {longest:,}."
        )
    if CONTROL.search(tidy):
        raise Refusal(f"{what} holds a control character.", "Type it again as plain text.")
    return tidy


def optional_text(what: str, typed: str | None, longest: int = TEXT_LENGTH) -> str | None:
    return None if typed is None else text(what, typed, longest)
