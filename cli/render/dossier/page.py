"""The dossier's page. It is built from one audience's records, so its source holds no more."""

from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from importlib.resources import files
from string import Template

from spyledger.cli.output import BANNER
from spyledger.cli.render.dossier.curves import panel
from spyledger.cli.render.dossier.markup import Html, joined, tag
from spyledger.cli.render.dossier.timeline import anchor, icon, shapes, timeline
from spyledger.domain.core.events import Outcome
from spyledger.projections.narration import Passage
from spyledger.projections.recap import timeline as drawing
from spyledger.projections.recap.diction import opening, weeks
from spyledger.projections.recap.story import Source, Story
from spyledger.projections.recap.workings import workings
from spyledger.projections.replay import weeks_of
from spyledger.projections.report import Line
from spyledger.projections.weeks import Week


def page(source: Source, story: Story, *, gm: bool) -> str:
    played = weeks_of(source.records, source.scope)
    rolled = (week.number for week in played if week.checks)
    span = range(story.first_week, max([story.last_week, *rolled]) + 1)
    suspicion, gold = drawing.curves(source, span)
    script = _asset("dossier.js")
    return Template(_asset("dossier.html")).substitute(
        style=_asset("dossier.css"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        shapes=shapes(),
        name=joined(story.name),
        banner=tag("p.banner", BANNER.text) if gm else "",
        stamp="Behind the screen" if gm else "Players' copy",
        span=opening(weeks(span[0], span[-1])),
        figures=joined(_figures(story, span)),
        timeline=timeline(drawing.lanes(source, played), span),
        suspicion=panel("Suspicion", suspicion, span, "Nobody has drawn any."),
        gold=panel("Gold", gold, span, "None has changed hands."),
        story=joined(_story(story)),
        standing=joined(tag("p", text) for text in story.standing),
        hanging=joined(tag("li", text) for text in story.hanging or ["Nothing, for now."]),
        weeks=joined(map(_week, played)) or tag("p.faint", "No week has been played."),
    )


def _asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def _figures(story: Story, span: range) -> Iterator[Html]:
    for count, one, many in (
        (len(span), "week", "weeks"),
        (story.tally[Outcome.SUCCESS], "success", "successes"),
        (story.tally[Outcome.FAILURE], "failure", "failures"),
        (story.captures, "capture", "captures"),
    ):
        yield tag("li", tag("b", f"{count:,}"), f" {one if count == 1 else many}")


def _story(story: Story) -> Iterator[Html]:
    yield tag("p.lead", story.lead)
    for chapter in story.chapters:
        when = weeks(chapter.first_week, chapter.last_week)
        heading = tag("h3", chapter.title, " ", tag("small", when))
        yield tag("article", heading, tag("div", (tag("p", text) for text in chapter.paragraphs)))
    for title, texts in (("Meanwhile", story.meanwhile), ("The dice", story.highlights)):
        if texts:
            yield tag("article", tag("h3", title), tag("div", (tag("p", text) for text in texts)))


def _week(week: Week) -> Html:
    told = [*map(_line, week.routine), *map(_passage, week.passages)]
    body = told or [tag("p.faint", "A quiet week.")]
    heading = tag("h3", f"Week {week.number}")
    return tag("section.week", heading, body, id=f"week-{week.number}", data_week=week.number)


def _line(line: Line) -> Html:
    return tag("p", line.text, [" ", tag("code", line.tag)] if line.tag else [])


def _passage(passage: Passage) -> Html:
    if not passage.roll:
        return joined(map(_line, passage.blocks))
    title, *lines = passage.blocks
    outcome = passage.roll.result.outcome.replace("-", " ") if passage.roll.result else "skipped"
    summary = tag("summary", icon(passage.tone), tag("span", title.text), tag("b", outcome))
    sums = (tag("p.faint", text) for text in workings(passage.roll))
    inside = tag("div", map(_line, lines[:1]), sums, map(_line, lines[1:]), tag("code", title.tag))
    return tag("details", summary, inside, id=anchor(passage))
