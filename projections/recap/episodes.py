"""Chapters from the episodes that the other rule systems tell for themselves."""

from collections.abc import Iterator

from spyledger.domain.core.names import listed
from spyledger.projections.names import Names
from spyledger.projections.recap.chapters import PARAGRAPH, Chapter
from spyledger.projections.recap.diction import Teller
from spyledger.projections.recap.threads import LULL
from spyledger.projections.replay import Scope
from spyledger.projections.voices import Episode


def title(episode: Episode, names: Names) -> str:
    cast = listed(names[id] for id in episode.agents)
    whose = f"{cast}'s" if cast else "The"
    if not episode.target:
        return f"{whose} {episode.kind}"
    link = "against" if names.is_creature(episode.target) else "at"
    return f"{whose} {episode.kind} {link} {names[episode.target]}"


def chapters_of(episodes: list[Episode], scope: Scope, teller: Teller) -> Iterator[Chapter]:
    """Episodes with one title share a chapter, until there is a lull."""
    groups: list[list[Episode]] = []
    latest: dict[str, list[Episode]] = {}
    for episode in episodes:
        group = latest.get(heading := title(episode, teller.names))
        if not group or episode.first_week - group[-1].first_week > LULL:
            groups.append(group := [])
            latest[heading] = group
        group.append(episode)
    for group in groups:
        heading = teller.afresh(title(group[0], teller.names))
        first = max(group[0].first_week, scope.first)
        last = max(first, *(min(e.last_week or e.first_week, scope.last) for e in group))
        yield Chapter(group[0].kind, heading, first, last, _paragraphs(group))


def _paragraphs(episodes: list[Episode]) -> list[str]:
    paragraphs: list[str] = []
    reached = None
    for episode in {episode.text: episode for episode in episodes}.values():
        text, dated = episode.text, f"In week {reached},"
        if paragraphs and len(paragraphs[-1]) + len(text) <= PARAGRAPH:
            same = text.startswith(dated)
            paragraphs[-1] += f" That same week,{text.removeprefix(dated)}" if same else f" {text}"
        else:
            paragraphs.append(text)
        reached = episode.last_week
    return paragraphs
