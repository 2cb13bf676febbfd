"""`mission show` and `mission list`."""

from spyledger.cli.desk import AsOf, Desk
from spyledger.cli.readers.cast import AgentName
from spyledger.projections.missions import dossier
from spyledger.projections.report import Report


def show(desk: Desk, agent: AgentName, week: AsOf = None) -> Report:
    """Show a spy's latest mission, week by week. The dice and the truth need --gm.

    spyledger mission show Wren
    spyledger mission show Wren --gm
    """
    view = desk.view(week)
    return dossier.show(view.gm, view.agent(agent), desk.ledger().history(gm=desk.gm, week=week))


def list_(desk: Desk, week: AsOf = None) -> Report:
    """List each spy's latest mission. With --gm, it says where the players are mistaken.

    spyledger mission list
    """
    view = desk.both_sides(week)
    return dossier.roster(view.gm, view.players)
