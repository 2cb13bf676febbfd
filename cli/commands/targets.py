"""`target add`, `target edit` and `target show`."""

from typing import Annotated, NamedTuple

from typer import Option

from spyledger.cli.commands.agents import Allegiance, Cr, Level, Name, NewName
from spyledger.cli.desk import AsOf, Desk
from spyledger.cli.readers.typed import Many, numbered
from spyledger.domain.core import roster
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.sheet import rank
from spyledger.domain.core.skills import skill
from spyledger.domain.core.state import Kind, Profile
from spyledger.projections import targets
from spyledger.projections.report import Report

At = Annotated[str | None, Option("--at", metavar="LOCATION", help="Where it is to be found.")]


class Particulars(NamedTuple):
    level: Level = None
    cr: Cr = None
    pb: Annotated[
        int | None, Option("--pb", metavar="N", help="Its proficiency bonus, if not the usual.")
    ] = None
    passive: Annotated[
        Many, Option("--passive", metavar="SKILL=N", help="A creature's passive scores.")
    ] = None
    at: At = None
    faction: Allegiance = None

    def over(self, campaign: Campaign, old: Profile | None = None) -> Profile:
        """An empty --at or --faction clears it."""
        old = old or Profile()
        passive = numbered("--passive", self.passive, "perception=14")
        faction = campaign.faction(self.faction).id if self.faction else None
        at = campaign.target(self.at).id if self.at else None
        return Profile(
            old.faction if self.faction is None else faction,
            old.at if self.at is None else at,
            rank(self.level, self.cr) or old.rank,
            old.pb if self.pb is None else self.pb,
            old.passive | {skill(name): score for name, score in passive},
        )


def add(
    desk: Desk,
    name: Name,
    particulars: Particulars,
    location: Annotated[bool, Option("--location", help="It is a place.")] = False,
    creature: Annotated[bool, Option("--creature", help="It is a creature.")] = False,
) -> Report:
    """Add a place or creature to spy on. Players do not see it until it is first named.

    spyledger target add Blackspire --location --faction "Black Hand"
    spyledger target add "Lord Vane" --creature --cr 1/2 \\
        --passive perception=14 --at Blackspire
    """
    if location == creature:
        raise Refusal(
            "A target is either a --location or a --creature.",
            attempt("target add", name, "--location"),
        )
    kind = Kind.LOCATION if location else Kind.CREATURE
    return desk.write(lambda c, dice: roster.add_target(c, dice, name, kind, particulars.over(c)))


def edit(desk: Desk, target: Name, particulars: Particulars, name: NewName = None) -> Report:
    """Change a target. Past rolls stay as they were.

    spyledger target edit "Lord Vane" --cr 3 --at Blackspire
    """

    def decide(campaign: Campaign, _: object) -> Facts:
        found = campaign.target(target)
        yield from roster.rename(campaign, found, name)
        yield from roster.describe(campaign, found, particulars.over(campaign, found.profile))

    return desk.write(decide)


def show(desk: Desk, name: Name, week: AsOf = None) -> Report:
    """Show a target. Its numbers need --gm.

    spyledger target show Blackspire --gm
    """
    view = desk.view(week)
    return targets.show(view.target(name), view.gm)
