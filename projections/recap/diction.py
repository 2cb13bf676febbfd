"""The small change of a story: numbers, times, and a turn of phrase that does not repeat."""

from collections import Counter

from spyledger.projections.core.wording import stop
from spyledger.projections.names import Names

_NUMBERS = """no one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty""".split()  # noqa: SIM905


def number(count: int) -> str:
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else f"{count:,}"


def some(count: int, noun: str, plural: str = "") -> str:
    return f"{number(count)} {noun if count == 1 else plural or noun + 's'}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{number(count)} times")


def weeks(first: int, last: int) -> str:
    if first == last:
        return f"week {first}"
    return f"weeks {first} {'and' if last == first + 1 else 'to'} {last}"


def opening(clause: str) -> str:
    return clause[:1].upper() + clause[1:]


def quoted(text: str) -> str:
    """Users' words as the end of a sentence. Quotation marks excuse them from its grammar."""
    return f'"{stop(text)}"'


def aiming(clause: str, goal: str | None) -> str:
    return f"{clause}, with one aim: {quoted(goal)}" if goal else clause


def sentence(clause: str) -> str:
    """A quotation brings its own full stop."""
    return clause if clause.endswith(('."', '!"', '?"')) else stop(clause)


class Teller:
    """Takes each set of phrases in turn, so the prose varies and one ledger has one recap."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self._turns: Counter[str] = Counter()
        self._week: int | None = None  # where the listener has got to
        self._stepped = False  # whether that was told as a step from the week before

    def pick(self, purpose: str, *phrases: str) -> str:
        self._turns[purpose] += 1
        return phrases[(self._turns[purpose] - 1) % len(phrases)]

    def afresh(self, title: str) -> str:
        """Owns up to a title that has been used before."""
        self._turns[f"title {title}"] += 1
        return f"{title}, again" if self._turns[f"title {title}"] > 1 else title

    def begin(self) -> None:
        """A new paragraph says its week outright."""
        self._week = None

    def when(self, week: int) -> str:
        """Two steps in a row would lose the listener, so the second says its week outright."""
        gap = -1 if self._week is None else week - self._week
        self._week = week
        if gap == 0:
            return self.pick("same", "That same week", "Also that week", "In the same week")
        self._stepped = 1 <= gap <= 4 and not self._stepped
        if not self._stepped:
            return f"In week {week}"
        if gap == 1:
            return self.pick("next", "The next week", "A week later")
        return f"{opening(number(gap))} weeks later"

    def during(self, first: int, last: int) -> str:
        self._week = None
        if last - first < 2:
            return f"In {weeks(first, last)}"
        return self.pick("span", f"From week {first} to week {last}", f"Over {weeks(first, last)}")
