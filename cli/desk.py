"""The options that every command takes, and the campaign that they lead to."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

from typer import Option

from spyledger.domain.core.campaign import Campaign
from spyledger.domain.core.state import State
from spyledger.ledger.reading import Ledger, open_ledger
from spyledger.projections.report import Report

if TYPE_CHECKING:
    from spyledger.ledger.writing import Decide, Receipt

DEFAULT_CAMPAIGN = Path("campaign.spyledger")


class Format(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    DISCORD = "discord"


CampaignOption = Annotated[
    Path,
    Option(
        "--campaign",
        envvar="SPYLEDGER_CAMPAIGN",
        metavar="FILE",
        readable=False,
        help="The campaign's file.",
    ),
]
GmOption = Annotated[bool, Option("--gm", help="Show secrets too.")]
JsonOption = Annotated[bool, Option("--json", help="Print one JSON document.")]
FormatOption = Annotated[
    Format, Option("--format", case_sensitive=False, help="How to lay the output out.")
]
AsOf = Annotated[
    int | None, Option("--week", metavar="N", help="As things stood at the end of week N.")
]
DryRun = Annotated[bool, Option("--dry-run", help="Say what would change, and write nothing.")]


class Desk(NamedTuple):
    path: CampaignOption = DEFAULT_CAMPAIGN
    gm: GmOption = False
    json: JsonOption = False
    format: FormatOption = Format.TEXT

    def ledger(self) -> Ledger:
        return open_ledger(self.path)

    def state(self, week: int | None = None) -> State:
        """What this desk's reader may know."""
        return self.ledger().state(gm=self.gm, week=week)

    def view(self, week: int | None = None) -> Campaign:
        """The same, in the shape that looks names up. It holds no secret without --gm."""
        state = self.state(week)
        return Campaign(state, state, self.gm)

    def both_sides(self, week: int | None = None) -> Campaign:
        """A view that also holds what the players believe, for a report that compares the two."""
        state = self.state(week)
        players = self.ledger().state(gm=False, week=week) if self.gm else state
        return Campaign(state, players, self.gm)

    def execute(
        self, decide: "Decide", *, dry_run: bool = False, while_sealed: bool = False
    ) -> "Receipt":
        # Imported here, like `confirmation`, so that a report does not load what only writes need.
        from spyledger.ledger.writing import execute

        return execute(
            self.ledger(), decide, gm=self.gm, dry_run=dry_run, while_sealed=while_sealed
        )

    def write(self, decide: "Decide", *, while_sealed: bool = False) -> Report:
        """Runs a decision and tells what came of it."""
        from spyledger.projections.receipt import confirmation

        return confirmation(self.execute(decide, while_sealed=while_sealed), gm=self.gm)
