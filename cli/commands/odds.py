"""`odds` and `week plan`. Each form imports its own report, to keep the start quick."""

from typing import Annotated

from typer import Option

from spyledger.cli.desk import AsOf, Desk
from spyledger.cli.readers.cast import AgentName, TargetName
from spyledger.cli.readers.orders import OPERATION, Terms, read_order
from spyledger.domain.spying import actions
from spyledger.domain.spying.actions import Operation
from spyledger.projections.odds import question
from spyledger.projections.report import Report


def odds(
    desk: Desk,
    agent: AgentName,
    operation: Annotated[str, OPERATION],
    target: TargetName,
    terms: Terms,
    weeks: Annotated[
        int | None, Option(metavar="N", help="With a placement: how the cover lasts, up to 520.")
    ] = None,
    week: AsOf = None,
) -> Report:
    """Give an action's exact chances. It writes nothing.

    It takes the options of declare. With no approach, it compares them all. Without --gm, the DC
    is the one that the players last saw at that target, or else 14.

    spyledger odds Mira surveillance Blackspire
    spyledger odds Mira sabotage Blackspire --approach covert-entry \\
        --with invisibility
    spyledger odds Mira placement Blackspire --weeks 12 --gm
    """
    deed = actions.operation(operation)
    creature = deed is Operation.ASSASSINATION or terms.versus is not None
    scope = question.scope(desk.view(week), target, creature=creature)
    ways = [terms.approach] if terms.approach else actions.approaches_for(deed)
    orders = [
        read_order(scope.view, agent, operation, scope.target.id, terms._replace(approach=way))
        for way in ways
    ]
    if weeks is not None:
        from spyledger.projections.odds.cover import lasting

        return lasting(scope, orders[0], weeks)
    if len(orders) > 1:
        from spyledger.projections.odds.approaches import compare

        return compare(scope, orders)
    from spyledger.projections.odds.action import one

    return one(scope, orders[0])


def plan(desk: Desk, week: AsOf = None) -> Report:
    """Show what is about to be rolled, with the odds.

    spyledger week plan
    spyledger week plan --gm
    """
    from spyledger.projections.odds import agenda

    return agenda.plan(desk.both_sides(week))
