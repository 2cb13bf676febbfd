"""Building HTML so that text cannot become markup: a plain string is always escaped."""

from collections.abc import Iterable
from html import escape

from spyledger.cli.render.text import inert


class Html(str):
    """Markup that `tag` has made."""

    __slots__ = ()


def tag(name: str, /, *children: str | Iterable[str], **attributes: object) -> Html:
    """A name such as "p.lead" has classes. In an attribute's name, `_` stands for a hyphen."""
    name, *classes = name.split(".")
    said = {"class": " ".join(filter(None, classes)) or None} | attributes
    inside = "".join(
        f' {key.replace("_", "-")}="{escape(inert(str(value)))}"'
        for key, value in said.items()
        if value is not None
    )
    return Html(f"<{name}{inside}>{joined(*children)}</{name}>")


def joined(*children: str | Iterable[str]) -> Html:
    parts = (part for each in children for part in ([each] if isinstance(each, str) else each))
    return Html("".join(p if isinstance(p, Html) else escape(inert(p), False) for p in parts))
