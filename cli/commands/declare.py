"""`declare` and `withdraw`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from spyledger.cli.desk import Desk
from spyledger.cli.readers.cast import AgentName
from spyledger.cli.readers.orders import OPERATION, Terms, read_order
from spyledger.domain.core.campaign import Campaign, Facts, match
from spyledger.domain.core.names import listed
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.spying import actions, declaring
from spyledger.domain.spying.actions import Operation
from spyledger.projections.report import Line, Report, Tone


def declare(
    desk: Desk,
    context: Context,
    terms: Terms,
    agent: Annotated[str | None, Argument(metavar="AGENT")] = None,
    operation: Annotated[str | None, OPERATION] = None,
    target: Annotated[str | None, Argument(metavar="TARGET")] = None,
    table: Annotated[
        Path | None,
        Option("--from", metavar="FILE", readable=False, help="A week's orders, as CSV or TSV."),
    ] = None,
) -> Report:
    """Say what a spy attempts this week.

    spyledger declare Mira surveillance Blackspire --approach covert-entry
    spyledger declare Mira placement Blackspire --identity "Sister Alys"
    spyledger declare Bo extraction Blackspire --approach shallow-cover \\
        --rescue Mira --with invisibility
    spyledger declare --from orders.csv

    A file has a row for each order, under the columns agent, operation and
    target, and any others named like these options.
    """
    if table is not None:
        if agent is not None or terms != Terms():
            context.fail("With --from, the orders and their options all come from the file.")
        return _declare_all(desk, table)
    if agent is None or operation is None or target is None:
        context.fail("Give AGENT, OPERATION and TARGET, or --from FILE.")

    def decide(campaign: Campaign, _: object) -> Facts:
        if actions.operation(operation) is Operation.EXTRACTION:
            _refuse_captive_as_target(campaign, agent, target)
        aim = campaign.target(target).id
        return declaring.declare(campaign, read_order(campaign, agent, operation, aim, terms))

    return desk.write(decide)


def _refuse_captive_as_target(campaign: Campaign, agent: str, typed: str) -> None:
    known = campaign.view(campaign.behind_screen)
    captive = match(typed, known.agents.values())
    if captive and (place := captive.captor or captive.away):
        order = (agent, Operation.EXTRACTION, known.targets[place].name)
        raise Refusal(
            f"An extraction is aimed at the place, and names {captive.name} with --rescue.",
            attempt("declare", *order, "--approach", "covert-entry", "--rescue", captive.name),
        )


def _declare_all(desk: Desk, table: Path) -> Report:
    # Imported here, so that a typed order does not wait for the reader of files.
    from spyledger.cli.readers.week_of_orders import WeekOfOrders

    orders = WeekOfOrders(table)
    report = desk.write(lambda campaign, _: orders.declare(campaign))
    ignored = orders.header.ignored
    notice = [Line(f"Columns ignored: {listed(ignored)}.", tone=Tone.FAINT)] if ignored else []
    return Report([*report.blocks, *notice], report.data | {"ignored": ignored}, report.secret)


def withdraw(
    desk: Desk,
    agent: AgentName,
    fast_hands: Annotated[
        bool, Option("--fast-hands", help="Take back only the second declaration.")
    ] = False,
) -> Report:
    """Take back a declaration or standing order.

    spyledger withdraw Mira
    """
    return desk.write(lambda c, _: declaring.withdraw(c, c.agent(agent), only_second=fast_hands))
