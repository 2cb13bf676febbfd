"""`covert set`, `show` and `odds`."""

from typing import Annotated

from typer import Option

from spyledger.cli.desk import AsOf, Desk
from spyledger.cli.readers.cast import Name
from spyledger.cli.readers.typed import Many, items, numbered
from spyledger.domain.core.names import choose
from spyledger.domain.covert.skills import Ability, Broad, Specialty
from spyledger.domain.covert.training import train
from spyledger.projections.covert import reports
from spyledger.projections.report import Report


def set_(
    desk: Desk,
    name: Name,
    dex: Annotated[int | None, Option(metavar="N", help="Dexterity, for Covert Ops.")] = None,
    will: Annotated[int | None, Option(metavar="N", help="Will, for noticing.")] = None,
    ranks: Annotated[
        Many, Option(metavar="SKILL=N", help=f"Ranks in {', '.join(Specialty)}.")
    ] = None,
    broad: Annotated[
        Many, Option(metavar="SKILLS", help=f"Broad skills: {', '.join(Broad)}.")
    ] = None,
    untrained: Annotated[
        Many, Option(metavar="SKILLS", help="Broad skills to take away, with their ranks.")
    ] = None,
) -> Report:
    """Remember someone's abilities and ranks. Only what is given changes.

    spyledger covert set Mira --dex 12 --ranks stealth=4,pickpocket=2
    spyledger covert set "Lord Vane" --will 13 --broad awareness
    """
    given = {Ability.DEXTERITY: dex, Ability.WILL: will}
    abilities = {ability: score for ability, score in given.items() if score is not None}
    skills = {
        choose(Broad, "broad skill", each): has
        for has, typed in ((False, untrained), (True, broad))
        for each in items(typed)
    }
    ranked = {
        choose(Specialty, "specialty skill", skill): rank
        for skill, rank in numbered("--ranks", ranks, "stealth=4")
    }
    return desk.write(lambda c, _: train(c, c.agent_or_target(name), abilities, skills, ranked))


def show(desk: Desk, name: Name, week: AsOf = None) -> Report:
    """Show someone's scores, steps and chances.

    spyledger covert show Mira
    spyledger covert show "Lord Vane" --gm
    """
    campaign = desk.view(week)
    return reports.card(campaign.gm, campaign.agent_or_target(name), gm=desk.gm)


def odds(
    desk: Desk,
    score: Annotated[int, Option(metavar="N", help="The skill score.")],
    step: Annotated[int, Option(metavar="N", help="The sum of all steps. Plus is harder.")] = 0,
) -> Report:
    """Give the exact chances of a step-die roll. It needs no campaign.

    spyledger covert odds --score 12 --step 2
    """
    return reports.odds(score, step)
