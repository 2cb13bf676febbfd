"""`fate`, `suspicion` and `note`: what the table decides after the dice."""

from typing import Annotated

from typer import Argument, Option

from spyledger.cli.desk import Desk
from spyledger.cli.readers.cast import AgentName, Name, TargetName
from spyledger.cli.readers.typed import gp
from spyledger.domain.core import fates, notes
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.fates import Fate
from spyledger.domain.core.names import choose
from spyledger.domain.core.state import Agent
from spyledger.projections.report import Report
from spyledger.projections.rolls import find_roll

Secret = Annotated[bool, Option("--secret", help="Keep it behind the screen.")]


def fate(
    desk: Desk,
    name: Name,
    word: Annotated[
        str,
        Argument(
            metavar="FATE",
            help="Held, interrogated, ransomed, freed or killed; for a target, killed or survived.",
            autocompletion=lambda: [each.value for each in Fate],
        ),
    ],
    gold: Annotated[int | None, Option(metavar="GP", parser=gp, help="The ransom.")] = None,
    at: Annotated[
        str | None, Option(metavar="TARGET", help="The captor, for a new or moved captive.")
    ] = None,
    secret: Secret = False,
) -> Report:
    """Record what becomes of a captive, or how a fight ended.

    A fate is public, so it also announces a capture or killing that was secret.

    spyledger fate Mira ransomed --gold 500
    spyledger fate "Lord Vane" killed
    """
    chosen = choose(Fate, "fate", word)

    def decide(campaign: Campaign, _: object) -> Facts:
        found = campaign.agent_or_target(name)
        if isinstance(found, Agent):
            captor = campaign.target(at) if at else None
            return fates.decide_agent(campaign, found, chosen, gold=gold, at=captor, secret=secret)
        return fates.decide_target(campaign, found, chosen, secret=secret)

    return desk.write(decide)


def suspicion(
    desk: Desk,
    agent: AgentName,
    target: TargetName,
    level: Annotated[int, Option("--set", metavar="N", help="The new level.")],
) -> Report:
    """Set the suspicion against an agent at a target.

    spyledger suspicion Mira Blackspire --set 0
    """
    return desk.write(lambda c, _: fates.set_suspicion(c, c.agent(agent), c.target(target), level))


def note(
    desk: Desk,
    text: Annotated[str, Argument(metavar="TEXT")],
    on: Annotated[str | None, Option(metavar="ROLL", help="The roll that it is about.")] = None,
    secret: Secret = False,
) -> Report:
    """Write down what was learned, for the recap.

    spyledger note "The vault key hangs in the chapel" --on w3-mira-operation
    """
    roll = find_roll(desk.ledger(), on, gm=True, suggest_secrets=desk.gm) if on else None
    return desk.write(lambda *_: notes.note(text, roll, secret=secret), while_sealed=True)
