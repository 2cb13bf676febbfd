"""`status`."""

from spyledger.cli.desk import AsOf, Desk
from spyledger.projections import status as standing
from spyledger.projections.report import Report


def status(desk: Desk, week: AsOf = None) -> Report:
    """Show where everyone stands.

    With --gm it ends with what awaits the game master.

    spyledger status
    spyledger status --gm --week 3
    """
    return standing.status(desk.state(week), gm=desk.gm)
