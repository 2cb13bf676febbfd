"""`agent add`, `agent edit` and `agent show`."""

from typing import Annotated, NamedTuple

from typer import Argument, Option

from spyledger.cli.desk import AsOf, Desk
from spyledger.cli.readers.typed import Many, items, number, numbered, pair
from spyledger.domain.core import roster
from spyledger.domain.core.campaign import Campaign
from spyledger.domain.core.names import listed
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.sheet import SheetChange, Training, rank
from spyledger.domain.core.skills import ability, skill, unused
from spyledger.domain.core.state import Faction
from spyledger.domain.core.traits import trait
from spyledger.projections import agents
from spyledger.projections.report import Line, Report

Name = Annotated[str, Argument(metavar="NAME")]
NewName = Annotated[str | None, Option("--name", metavar="NEW", help="A new name.")]
Level = Annotated[int | None, Option("--level", metavar="N", help="Its level.")]
Cr = Annotated[str | None, Option("--cr", metavar="CR", help="Or its CR, such as 1/2.")]
Allegiance = Annotated[str | None, Option("--faction", metavar="NAME", help="Its faction.")]


class Numbers(NamedTuple):
    level: Level = None
    cr: Cr = None
    abilities: Annotated[
        Many, Option("--abilities", metavar="dex=18,...", help="Scores. Each is otherwise 10.")
    ] = None
    proficient: Annotated[
        Many, Option("--proficient", metavar="SKILLS", help="Skills and tools.")
    ] = None
    expertise: Annotated[
        Many, Option("--expertise", metavar="SKILLS", help="Those with expertise.")
    ] = None
    bonus: Annotated[
        Many,
        Option("--bonus", metavar="SKILL=N", help="The sheet's total, or auto to derive it again."),
    ] = None
    has: Annotated[
        Many,
        Option("--has", "--gain", metavar="THINGS", help="Features, feats, spells and items."),
    ] = None

    def change(self, lose: Many = None, untrained: Many = None) -> SheetChange:
        scores = numbered("--abilities", self.abilities, "dex=18,cha=14")
        totals = (pair("--bonus", item, "insight=4") for item in items(self.bonus))
        trainings = {
            Training.NONE: untrained,
            Training.PROFICIENT: self.proficient,
            Training.EXPERTISE: self.expertise,
        }
        return SheetChange(
            rank(self.level, self.cr),
            {ability(name): score for name, score in scores},
            {
                skill(name): level
                for level, names in trainings.items()
                for name in items(names)
                if not unused(name)
            },
            {skill(name): None if n == "auto" else number("--bonus", n) for name, n in totals},
            tuple(map(trait, items(self.has))),
            tuple(map(trait, items(lose))),
        )

    def noting_unused(self, report: Report) -> Report:
        typed = items(self.proficient) + items(self.expertise)
        if not (left_out := list(filter(None, map(unused, typed)))):
            return report
        note = Line(f"Left out, since no spying calls for it: {listed(left_out)}.")
        return report._replace(blocks=[*report.blocks, note])


def allegiance(campaign: Campaign, typed: str | None) -> Faction | None:
    return None if typed is None else campaign.faction(typed)


def add(desk: Desk, name: Name, numbers: Numbers, faction: Allegiance = None) -> Report:
    """Add a spy, to Party unless --faction says otherwise.

    spyledger agent add Mira --level 5 --abilities dex=18,cha=14 \\
        --proficient deception,thieves-tools --expertise stealth \\
        --has "fast hands,boots of elvenkind"
    """
    sheet = numbers.change()
    if sheet.rank is None:
        raise Refusal("An agent needs a level or a CR.", attempt("agent add", name, "--level", 1))
    report = desk.write(
        lambda c, dice: roster.add_agent(c, dice, name, allegiance(c, faction), sheet)
    )
    return numbers.noting_unused(report)


def edit(
    desk: Desk,
    agent: Name,
    numbers: Numbers,
    name: NewName = None,
    lose: Annotated[Many, Option(metavar="THINGS", help="Things to take off the sheet.")] = None,
    untrained: Annotated[Many, Option(metavar="SKILLS", help="Proficiencies to take off.")] = None,
    faction: Allegiance = None,
) -> Report:
    """Change a spy's sheet. Past rolls stay as they were.

    spyledger agent edit Mira --level 6 --gain actor --lose "fast hands"
    """
    change = numbers.change(lose, untrained)
    report = desk.write(
        lambda c, _: roster.edit_agent(c, c.agent(agent), name, allegiance(c, faction), change)
    )
    return numbers.noting_unused(report)


def show(desk: Desk, name: Name, week: AsOf = None) -> Report:
    """Show a spy's bonuses and standing.

    spyledger agent show Mira
    """
    view = desk.view(week)
    return agents.show(view.agent(name), view.gm)
