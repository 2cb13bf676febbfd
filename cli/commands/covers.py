"""`cover` and `handoff`."""

from enum import StrEnum
from typing import Annotated

from typer import Argument

from spyledger.cli.desk import Desk
from spyledger.cli.readers import orders
from spyledger.cli.readers.cast import AgentName
from spyledger.domain.core.names import choose
from spyledger.domain.spying import covers
from spyledger.projections.report import Report


class Delivery(StrEnum):
    DELIVERED = "delivered"
    LOST = "lost"


def set_(
    desk: Desk,
    agent: AgentName,
    location: Annotated[str, Argument(metavar="LOCATION")],
    identity: orders.Identity = None,
    real_identity: orders.RealIdentity = False,
    slots: orders.Slots = None,
) -> Report:
    """Record a cover that predates the ledger, or give one new slots.

    spyledger cover set Mira Blackspire --identity "Sister Alys"
    """
    skills, guise = orders.skills(slots), orders.identity(identity)
    return desk.write(
        lambda c, _: covers.set_cover(
            c, c.agent(agent), c.target(location), skills, guise, real_identity=real_identity
        )
    )


def end(desk: Desk, agent: AgentName) -> Report:
    """Bring an agent out of deep cover.

    spyledger cover end Mira
    """
    return desk.write(lambda c, _: covers.leave(c, c.agent(agent)))


def handoff(
    desk: Desk,
    roll: Annotated[str, Argument(metavar="ROLL")],
    how: Annotated[str, Argument(metavar="delivered|lost")],
) -> Report:
    """Record whether a deep-cover agent's handoff arrived.

    spyledger handoff w3-mira-operation delivered
    """
    delivered = choose(Delivery, "end to a handoff", how) is Delivery.DELIVERED
    return desk.write(lambda c, _: covers.hand_off(c, roll, delivered=delivered))
