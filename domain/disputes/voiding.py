"""The one way to take anything back: an event that puts earlier ones out of force."""

from collections.abc import Iterable, Sequence

from spyledger.domain.core.campaign import Facts
from spyledger.domain.core.events import Voided
from spyledger.domain.core.facts import Fact, Record


def void(records: Sequence[Record]) -> Facts:
    """One event for each audience that has something to void, so neither counts the other's."""
    for secret in (False, True):
        if spans := _spans(record.seq for record in records if record.secret == secret):
            yield Fact(Voided(spans), secret)


def _spans(numbers: Iterable[int]) -> tuple[tuple[int, int], ...]:
    spans: list[tuple[int, int]] = []
    for number in sorted(numbers):
        first = spans.pop()[0] if spans and spans[-1][1] == number - 1 else number
        spans.append((first, number))
    return tuple(spans)
