"""A small chart for each curve, so that no line needs a colour to be told from another."""

from spyledger.cli.render.dossier.markup import Html, tag
from spyledger.projections.recap.timeline import Curve

HEIGHT = 100


def panel(title: str, curves: list[Curve], span: range, otherwise: str) -> Html:
    """Counts share one scale. Purses differ too widely for that."""
    top = max((max(curve.values) for curve in curves if not curve.unit), default=0)
    charts = [_chart(curve, span, top) for curve in curves] or [tag("p.faint", otherwise)]
    return tag("div", tag("h3", title), charts)


def _chart(curve: Curve, span: range, top: int) -> Html:
    values = curve.values
    low, high = min(0, *values), max(values)
    heights = [
        f"{HEIGHT * (1 - (value - low) / max(max(high, top) - low, 1)):.3g}" for value in values
    ]
    steps = "".join(
        f"H{week - 0.5}V{y}" for week, y in enumerate(heights) if week and y != heights[week - 1]
    )
    line = f"M0 {heights[0]}{steps}H{len(span)}"
    start, peak, now = (f"{n:,} {curve.unit}".strip() for n in (values[0], high, values[-1]))
    drawing = tag(
        "svg",
        tag("path.area", d=f"{line}V{HEIGHT}H0z"),
        tag("path.line", d=line),
        viewBox=f"0 0 {len(span)} {HEIGHT}",
        preserveAspectRatio="none",
        role="img",
        aria_label=f"{curve.name}: {start} at first, {peak} at most, {now} at the end",
    )
    scale = (f"week {span[0]}", f"peak {peak}", f"week {span[-1]}")
    return tag(
        "figure.curve",
        tag("figcaption", tag("span", curve.name), tag("b", now)),
        drawing,
        tag("div.scale", (tag("span", text) for text in scale)),
    )
