"""The mission commands that write."""

from typing import Annotated

from typer import Option

from spyledger.cli.commands.missions.terms import Hire, Watch
from spyledger.cli.desk import Desk
from spyledger.cli.readers.cast import AgentName, TargetName
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.missions import orders
from spyledger.projections.report import Report


def start(
    desk: Desk,
    agent: AgentName,
    target: TargetName,
    hire: Hire,
    watch: Watch,
    goal: Annotated[str | None, Option(metavar="TEXT", help="What is to be learned.")] = None,
) -> Report:
    """Send a spy on a mission.

    The advance is paid now, and the rest of the fee with the report. The target's precautions
    and counterspies stay secret, and are remembered.

    spyledger mission start Wren Blackspire --category simple --travel 3
    spyledger mission start Wren Blackspire --category difficult \\
        --fee 300 --advance 100 --precautions moderate
    spyledger mission start Wren "Black Lodge" --category extraordinary --days 60
    """

    def decide(campaign: Campaign, _: object) -> Facts:
        spy, place = campaign.agent(agent), campaign.target(target)
        terms = hire.terms(campaign.view(campaign.hides(spy)), spy, place, goal)
        yield from orders.start(campaign, terms)
        yield from orders.guard(campaign, place, watch.level(), watch.counterspies)

    return desk.write(decide)


def recall(desk: Desk, agent: AgentName) -> Report:
    """Call a spy home. One who has been caught or killed does not come.

    spyledger mission recall Wren
    """
    return desk.write(lambda c, _: orders.recall(c, c.agent(agent)))


def retry(desk: Desk, agent: AgentName) -> Report:
    """Have a spy who failed try again.

    The terms are the same, with no new advance. Some failures leave a trap behind, and the spy
    cannot tell which.

    spyledger mission retry Wren
    """
    return desk.write(lambda c, _: orders.retry(c, c.agent(agent)))


def leader(
    desk: Desk,
    agent: AgentName,
    no_longer: Annotated[bool, Option("--no-longer", help="The spy has lost that place.")] = False,
) -> Report:
    """Record that a spy now leads the group.

    A leader is checked for discovery as if there were no precautions.

    spyledger mission leader Wren
    """
    return desk.write(lambda c, _: orders.lead(c, c.agent(agent), leader=not no_longer))


def guard(
    desk: Desk,
    target: TargetName,
    watch: Watch,
    alarm: Annotated[
        int | None, Option(metavar="DAYS", help="Tenfold risk for this long. 0 ends it.")
    ] = None,
) -> Report:
    """Say how a target guards against hired spies. Until then its precautions are minimal.

    Strong precautions and paid counter-spying always bring counterspies.

    spyledger mission guard Blackspire --precautions moderate --counterspies
    spyledger mission guard Blackspire --alarm 30
    """
    if watch == Watch() and alarm is None:
        raise Refusal(
            "Give --precautions, --counterspies, --no-counterspies or --alarm.",
            attempt("mission guard", target, "--precautions", "moderate"),
        )
    return desk.write(
        lambda c, _: orders.guard(c, c.target(target), watch.level(), watch.counterspies, alarm)
    )
