"""`init`, `faction` and `gold`."""

from typing import Annotated

from typer import Argument, BadParameter, Option

from spyledger.cli.desk import Desk
from spyledger.cli.readers.typed import gp
from spyledger.domain.core import factions, limits
from spyledger.domain.core.events import CampaignStarted
from spyledger.domain.core.names import proper
from spyledger.domain.core.refusal import attempt, command
from spyledger.domain.core.state import SlippedCover
from spyledger.ledger.keys import master_key
from spyledger.ledger.writing import create
from spyledger.projections.receipt import confirmation
from spyledger.projections.report import Block, Line, Report, Verbatim

Name = Annotated[str, Argument(metavar="NAME")]
Gold = Annotated[
    int | None,
    Option("--gold", metavar="GP", parser=gp, help="A purse, which cannot be overdrawn."),
]
Pb = Annotated[int | None, Option("--pb", metavar="N", help="Its locations' proficiency bonus.")]


def init(
    desk: Desk,
    name: Name,
    gold: Gold = None,
    week: Annotated[int, Option(metavar="N", help="The number of the first week.")] = 1,
    month_weeks: Annotated[int, Option(metavar="N", help="The weeks in a month.")] = 4,
    slipped_cover: Annotated[
        SlippedCover,
        Option(case_sensitive=False, help="What a narrowly failed maintenance does to a cover."),
    ] = SlippedCover.LOST,
    seed: Annotated[
        str | None, Option(metavar="TEXT", help="Repeatable dice, for demos and tests.")
    ] = None,
) -> Report:
    """Start a campaign, with the players' faction Party.

    spyledger init "Night Below" --gold 1500
    """
    started = CampaignStarted(proper(name), week, month_weeks, slipped_cover, seed is not None)
    key = master_key(limits.optional_text("The seed", seed))
    receipt = create(desk.path, week, lambda c, dice: factions.start(c, dice, started, key, gold))
    report = confirmation(receipt, gm=desk.gm)
    next_steps: list[Block] = [
        Line(f"It is kept in {desk.path}. Next, add a spy and something to spy on:"),
        Verbatim(command("agent add", "NAME", "--level", 5), 1),
        Verbatim(command("target add", "NAME", "--location"), 1),
    ]
    return report._replace(blocks=[*report.blocks, *next_steps])


def add(
    desk: Desk,
    name: Name,
    players: Annotated[
        bool, Option("--players", help="The players run it, so it has no secrets.")
    ] = False,
    gold: Gold = None,
    pb: Pb = None,
) -> Report:
    """Add a faction. It is secret unless --players is given.

    spyledger faction add "Black Hand" --gold 20000 --pb 3
    """
    return desk.write(
        lambda c, dice: factions.found(c, dice, name, players=players, gold=gold, pb=pb)
    )


def edit(
    desk: Desk,
    faction: Name,
    name: Annotated[str | None, Option(metavar="NEW", help="A new name.")] = None,
    gold: Gold = None,
    pb: Pb = None,
) -> Report:
    """Rename a faction, or set its purse or bonus.

    spyledger faction edit Party --name "The Lantern Company"
    """
    return desk.write(lambda c, _: factions.edit(c, c.faction(faction), name, gold, pb))


def gold(
    desk: Desk,
    faction: Annotated[str, Argument(metavar="FACTION")],
    add: Annotated[
        int | None, Option(metavar="GP", parser=gp, help="Put this into the purse.")
    ] = None,
    spend: Annotated[
        int | None, Option(metavar="GP", parser=gp, help="Take this out of it.")
    ] = None,
    reason: Annotated[str | None, Option(metavar="TEXT", help="Why, for the record.")] = None,
) -> Report:
    """Add gold to a purse, or spend it.

    spyledger gold Party --add 500 --reason "Sold the jade idol"
    """
    if (add is None) == (spend is None):
        raise BadParameter(
            f"give either --add or --spend.\n{attempt('gold', 'Party', '--add', 500)}"
        )
    amount = limits.within("The amount", add or spend or 0, 1, limits.GOLD) * (1 if add else -1)
    return desk.write(lambda c, _: factions.move_gold(c, c.faction(faction), amount, reason))
