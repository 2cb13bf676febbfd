"""`log`."""

from typing import Annotated

from typer import Option

from spyledger.cli.desk import AsOf, Desk
from spyledger.projections import log as logging
from spyledger.projections.report import Report


def log(
    desk: Desk,
    agent: Annotated[str | None, Option(metavar="NAME", help="Only this agent's.")] = None,
    target: Annotated[str | None, Option(metavar="NAME", help="Only this target's.")] = None,
    last: Annotated[int | None, Option(metavar="N", min=1, help="Only the last N.")] = None,
    week: AsOf = None,
) -> Report:
    """List every event, voided ones included.

    spyledger log --agent Mira --last 50
    """
    view = desk.view()
    ids = [view.agent(agent).id] if agent else []
    ids += [view.target(target).id] if target else []
    return logging.log(desk.ledger().history(gm=desk.gm, week=week), ids, last)
