"""`counterspy`."""

from typing import Annotated

from typer import Argument, Option

from spyledger.cli.desk import Desk
from spyledger.domain.spying import counterspying
from spyledger.projections.report import Report

FactionName = Annotated[str, Argument(metavar="FACTION")]


def buy(
    desk: Desk,
    faction: FactionName,
    pb: Annotated[int, Option(metavar="N", help="The new proficiency bonus, 3 to 8.")],
    months: Annotated[int, Option(metavar="N", help="For how long.")] = 1,
    renew: Annotated[bool, Option("--renew", help="Pay again at each lapse.")] = False,
) -> Report:
    """Raise the bonus of a faction and its targets.

    A month costs 1,000 gp at bonus 3, then 2,000, 5,000, 10,000, 20,000 and 50,000 gp.

    spyledger counterspy buy "Black Hand" --pb 5 --months 2
    """
    return desk.write(
        lambda c, _: counterspying.buy(c, c.faction(faction), pb, months, renew=renew)
    )


def stop(desk: Desk, faction: FactionName) -> Report:
    """Stop renewing. What is paid for runs its course.

    spyledger counterspy stop "Black Hand"
    """
    return desk.write(lambda c, _: counterspying.stop(c.faction(faction)))
