"""The SVG timeline. Distances across are percentages, so it fits any width with legible text."""

from collections.abc import Iterator
from math import ceil

from spyledger.cli.render.dossier.markup import Html, joined, tag
from spyledger.cli.render.text import width
from spyledger.projections.narration import Passage
from spyledger.projections.recap.diction import weeks
from spyledger.projections.recap.timeline import Bar, Lane, Style
from spyledger.projections.report import Tone

BAND = 26  # the most weeks in a row; a longer campaign runs on below, like a musical score
STACK = 3  # the most marks in one lane and week
AXIS, NAME, ROW, GUTTER = 22, 20, 20, 6  # heights in pixels
LETTER, PHONE, DESKTOP = 6.6, 300, 660  # widths in pixels, to judge whether a label fits

# Worst first. Each has a shape of its own, so that none depends on its colour.
MARKS = {
    Tone.BAD: ("Capture or worse", "M-5-3l2-2 3 3 3-3 2 2-3 3 3 3-2 2-3-3-3 3-2-2 3-3z"),
    Tone.WARNING: ("Failure", "M0 4.5l-4.6-8.5h9.2z"),
    Tone.GOOD: ("Success", "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0"),
    Tone.PLAIN: ("Another roll", "M0-5l5 5-5 5-5-5z"),
}
BARS = {
    Style.COVER: "Deep cover",
    Style.CAPTIVITY: "Captivity",
    Style.WINDOW: "Disadvantage",
    Style.WATCH: "Counter-spying",
    Style.EPISODE: "Mission, scene or other work",
}


def shapes() -> Html:
    """Drawn once, for the whole page to use."""
    marks = (tag("path", id=f"mark-{tone}", d=path) for tone, (_, path) in MARKS.items())
    hatch = tag(
        "pattern",
        tag("path", d="M-1 1l2-2M0 6l6-6M5 7l2-2"),
        id="hatch",
        width=6,
        height=6,
        patternUnits="userSpaceOnUse",
    )
    dots = tag(
        "pattern",
        tag("circle", cx=2, cy=2, r=0.8),
        id="dots",
        width=4,
        height=4,
        patternUnits="userSpaceOnUse",
    )
    return tag("svg.shapes", tag("defs", marks, hatch, dots), aria_hidden="true")


def icon(tone: Tone) -> Html:
    shown = _mark(tone, 7, 7) if tone in MARKS else ""
    return tag("svg.icon", shown, viewBox="0 0 14 14", aria_hidden="true")


def timeline(lanes: list[Lane], span: range) -> Html:
    length = ceil(len(span) / ceil(len(span) / BAND))
    bands = [range(first, first + length) for first in span[::length]]
    shares = [[Lane(lane.name, [], []) for lane in lanes] for _ in bands]
    for place, lane in enumerate(lanes):
        for bar in lane.bars:
            first, last = max(bar.first_week, span[0]), min(bar.last_week or span[-1], span[-1])
            if first <= last:
                for band in range((first - span[0]) // length, (last - span[0]) // length + 1):
                    shares[band][place].bars.append(bar)
        for roll in lane.rolls:
            shares[(roll.record.week - span[0]) // length][place].rolls.append(roll)
    drawn = (_Band(band, span).draw(share) for band, share in zip(bands, shares, strict=True))
    return joined(_legend([lane for share in shares for lane in share]), drawn)


def anchor(roll: Passage) -> str:
    """A roll's own id holds a name, which may hold anything."""
    return f"roll-{'s' * roll.record.secret}{roll.record.seq}"


def _mark(tone: Tone, x: object, y: object) -> Html:
    return tag(f"use.{tone}", href=f"#mark-{tone}", x=x, y=y)


def _tone(roll: Passage) -> Tone:
    return roll.tone if roll.tone in MARKS else Tone.PLAIN


def _legend(lanes: list[Lane]) -> Html:
    tones = {_tone(roll) for lane in lanes for roll in lane.rolls}
    styles = {bar.style for lane in lanes for bar in lane.bars}
    keys = [(icon(tone), MARKS[tone][0]) for tone in reversed(MARKS) if tone in tones]
    for style, label in BARS.items():
        swatch = tag(f"rect.{style}", x=1, y=1, width=24, height=12, rx=2)
        keys += [(tag("svg.swatch", swatch, aria_hidden="true"), label)] if style in styles else []
    return tag("ul.legend", (tag("li", *key) for key in keys))


class _Band:
    def __init__(self, band: range, span: range) -> None:
        self._band, self._shown = band, range(band[0], min(band[-1], span[-1]) + 1)
        self._whole = band[0] == span[0] and band[-1] >= span[-1]
        self._y = AXIS

    def draw(self, lanes: list[Lane]) -> Html:
        busy = [lane for lane in lanes if self._whole or lane.bars or lane.rolls]
        drawn = [tag("g.lane", self._lane(lane)) for lane in busy]
        label = f"Timeline of {weeks(self._shown[0], self._shown[-1])}"
        return tag("svg.band", self._axis(), drawn, height=self._y, role="group", aria_label=label)

    def _share(self, weeks: float) -> str:
        return f"{100 * weeks / len(self._band):.4g}%"

    def _x(self, week: float) -> str:
        return self._share(week - self._band[0])

    def _axis(self) -> Iterator[Html]:
        every = 1 if len(self._band) <= 14 else 2 if self._band[-1] < 100 else 5
        for week in self._shown:
            if week % 2:
                size = {"width": self._share(1), "height": self._y - AXIS}
                yield tag("rect.stripe", x=self._x(week), y=AXIS, **size)
            if week % every == 0:
                number = tag("text.week", str(week), x=self._x(week + 0.5), y=AXIS - 7)
                yield tag("a", number, href=f"#week-{week}", tabindex=-1)

    def _lane(self, lane: Lane) -> Iterator[Html]:
        yield tag("line.rule", x1=0, x2=self._x(self._shown.stop), y1=self._y, y2=self._y)
        yield tag("text.name", lane.name, x=4, y=self._y + NAME - 5)
        self._y += NAME
        yield from self._bars([bar for bar in lane.bars if bar.style is not Style.WINDOW])
        yield from self._marks(lane)
        self._y += GUTTER

    def _bars(self, bars: list[Bar]) -> Iterator[Html]:
        ends: list[float] = []  # how far each row is taken
        for bar in sorted(dict.fromkeys(bars), key=self._reach):
            start, stop = self._reach(bar)
            row = next((row for row, end in enumerate(ends) if end <= start), len(ends))
            ends[row : row + 1] = [stop]
            yield self._bar(bar, self._y + row * ROW, ROW - 3)
        self._y += len(ends) * ROW

    def _reach(self, bar: Bar) -> tuple[float, float]:
        """A cover or captivity turns on a roll, so it runs from mark to mark."""
        last = self._shown.stop if bar.last_week is None else bar.last_week
        inset = 0.5 if bar.style in (Style.COVER, Style.CAPTIVITY) and last > bar.first_week else 0
        return max(bar.first_week + inset, self._band[0]), min(last + 1 - inset, self._shown.stop)

    def _bar(self, bar: Bar, y: int, height: int) -> Html:
        start, stop = self._reach(bar)
        when = weeks(bar.first_week, bar.last_week or bar.first_week)
        title = tag("title", f"{bar.label}, {when if bar.last_week else f'since {when}'}")
        size = {"width": self._share(stop - start), "height": height}
        labels = []
        for screen, pixels in (("wide", DESKTOP), ("narrow", PHONE)):
            room = pixels * (stop - start) / len(self._band) - 8
            fits = [text for text in (bar.label, bar.short) if 0 < width(text) * LETTER <= room]
            at = {"x": self._x((start + stop) / 2), "y": y + 12.5}
            labels += [tag(f"text.label.{screen}", text, **at) for text in fits[:1]]
        return tag(
            "g", title, tag(f"rect.{bar.style}", x=self._x(start), y=y, rx=2, **size), labels
        )

    def _marks(self, lane: Lane) -> Iterator[Html]:
        stacks: dict[int, list[Passage]] = {}
        for roll in lane.rolls:
            stacks.setdefault(roll.record.week, []).append(roll)
        windows = {bar.first_week: bar for bar in lane.bars if bar.style is Style.WINDOW}
        depth = min(max(map(len, stacks.values()), default=1 if windows else 0), STACK)
        step = ROW - 5
        for window in windows.values():
            yield self._bar(window._replace(short=""), self._y, depth * step + 3)
        for week, stack in stacks.items():
            if len(stack) > STACK:
                stack = sorted(stack, key=lambda roll: list(MARKS).index(_tone(roll)))[:STACK]
            for row, roll in enumerate(stack):
                said = f"Week {week}: {roll.blocks[0].text}. {MARKS[_tone(roll)][0]}."
                mark = _mark(_tone(roll), self._x(week + 0.5), self._y + row * step + 9)
                yield tag("a", tag("title", said), mark, href=f"#{anchor(roll)}", tabindex=-1)
        self._y += depth * step + 3 if depth else 0
