"""`declare` and `withdraw`."""

from typing import Annotated

from typer import Argument, Option

from spyledger.cli.desk import Desk
from spyledger.cli.readers.orders import OPERATION, Terms, read_order
from spyledger.domain.spying import declaring
from spyledger.projections.report import Report


def declare(
    desk: Desk,
    agent: Annotated[str, Argument(metavar="AGENT")],
    operation: Annotated[str, OPERATION],
    target: Annotated[str, Argument(metavar="TARGET")],
    terms: Terms,
) -> Report:
    """Say what a spy attempts this week.

    spyledger declare Mira surveillance Blackspire --approach covert-entry
    spyledger declare Mira placement Blackspire --identity "Sister Alys"
    spyledger declare Bo extraction Blackspire --approach shallow-cover \\
        --rescue Mira --with invisibility
    """
    return desk.write(
        lambda c, _: declaring.declare(
            c, read_order(c, agent, operation, c.target(target).id, terms)
        )
    )


def withdraw(
    desk: Desk,
    agent: Annotated[str, Argument(metavar="AGENT")],
    fast_hands: Annotated[
        bool, Option("--fast-hands", help="Take back only the second declaration.")
    ] = False,
) -> Report:
    """Take back a declaration or standing order.

    spyledger withdraw Mira
    """
    return desk.write(lambda c, _: declaring.withdraw(c, c.agent(agent), only_second=fast_hands))
