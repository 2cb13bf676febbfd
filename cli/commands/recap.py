"""`recap`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, NamedTuple

from typer import Option

from spyledger.cli import output
from spyledger.cli.commands.replay import Excerpt
from spyledger.cli.desk import DEFAULT_CAMPAIGN, CampaignOption, Desk, Format, GmOption, JsonOption
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.ledger.files import new_file
from spyledger.projections.recap import story
from spyledger.projections.report import Line, Report


class Layout(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    DISCORD = "discord"
    HTML = "html"


SUFFIXES = {
    ".html": Layout.HTML,
    ".htm": Layout.HTML,
    ".md": Layout.MARKDOWN,
    ".markdown": Layout.MARKDOWN,
}
UNWRITABLE = (".pdf", ".doc", ".docx", ".odt", ".png", ".jpg")  # text so named would not open


class Lectern(NamedTuple):
    """A desk with one more format."""

    path: CampaignOption = DEFAULT_CAMPAIGN
    gm: GmOption = False
    json: JsonOption = False
    format: Annotated[
        Layout | None,
        Option("--format", case_sensitive=False, help="Else as --output's name implies, or text."),
    ] = None


def recap(
    lectern: Lectern,
    excerpt: Excerpt,
    file: Annotated[
        Path | None,
        Option("--output", metavar="FILE", readable=False, help="Save it in a new file."),
    ] = None,
) -> None:
    """Tell the story so far, to read aloud or post.

    As html it is a dossier in one file, with a timeline and every roll.

    spyledger recap
    spyledger recap --from 3 --to 9 --agent Mira
    spyledger recap --format discord
    spyledger recap --output dossier.html
    """
    suffix = file.suffix.lower() if file else ""
    if suffix in UNWRITABLE:
        raise Refusal(
            f"spyledger cannot write a {suffix} file.",
            "Save the dossier, which a browser can print or save as a PDF.\n"
            + attempt("recap", "--output", "dossier.html"),
        )
    layout = lectern.format or SUFFIXES.get(suffix, Layout.TEXT)
    plain = Format.TEXT if layout is Layout.HTML else Format(layout)
    desk = Desk(lectern.path, lectern.gm, lectern.json, plain)
    source = story.read(desk.ledger(), excerpt.scope(desk), gm=desk.gm)
    told = story.tell(source)
    report = story.report(told)
    if layout is Layout.HTML:
        # Imported here because only the dossier needs it.
        from spyledger.cli.render.dossier.page import page

        _deliver(page(source, told, gm=desk.gm), report, desk, file)
    elif file:
        _deliver(
            str(output.rendered(report, desk._replace(json=False), hang=0)), report, desk, file
        )
    else:
        output.show(report, desk, hang=0)


def _deliver(page: str, report: Report, desk: Desk, file: Path | None) -> None:
    if file:
        with new_file(file) as draft:
            draft.write_text(f"{page}\n", encoding="utf-8")
        saved = Report([Line(f"The recap is saved in {file}")], report.data | {"output": str(file)})
        output.show(saved, desk._replace(format=Format.TEXT))
    elif desk.json:
        output.show(report._replace(data=report.data | {"html": page}), desk)
    else:
        output.emit(page.encode())  # as the page says of itself, whatever the terminal's encoding
