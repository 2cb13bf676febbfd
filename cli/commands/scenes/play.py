"""What the scene commands share: their options, and running a move."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from typer import Option

from spyledger.cli.desk import Desk
from spyledger.cli.readers.table import Ask, CheckDice
from spyledger.cli.readers.typed import Many, items, pair
from spyledger.domain.core import limits
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.dice import ANYONE, Dice
from spyledger.domain.core.names import choose
from spyledger.domain.scenes.finding import find_stage
from spyledger.domain.scenes.stage import Stage
from spyledger.domain.scenes.state import Grade, Obscurity
from spyledger.domain.scenes.throwing import Tray
from spyledger.projections.report import Report
from spyledger.projections.scenes import reports

_GRADES = {
    "half": Grade.HALF_PASS,
    "crit-fail": Grade.CRITICAL_FAIL,
    "crit-pass": Grade.CRITICAL_PASS,
}

Which = Annotated[
    str | None,
    Option(
        "--scene", metavar="NAME", help="One of its agents, or its target, if several are open."
    ),
]
By = Annotated[str | None, Option("--by", metavar="AGENT", help="Who does it, in a group.")]
Veil = Annotated[
    str | None, Option("--obscurity", metavar="LEVEL", help="None, light, heavy or complete.")
]


class Throws(NamedTuple):
    grade: Annotated[
        Many,
        Option(
            "--grade",
            metavar="[NAME=]GRADE",
            help="A grade rolled at the table: critical-fail, fail, half-pass, pass or "
            "critical-pass.",
        ),
    ] = None
    edge: Annotated[
        int, Option("--edge", metavar="N", help="Levels of advantage this once, from -2 to 2.")
    ] = 0
    rolls: Annotated[
        Many, Option("--rolls", metavar="FACES", help="The party's physical d10s, in order.")
    ] = None
    secret_rolls: Annotated[
        Many, Option("--secret-rolls", metavar="FACES", help="The watchers', in order of posting.")
    ] = None
    ask: Ask = False

    def tray(self, campaign: Campaign, dice: Dice) -> Tray:
        grades: dict[str, list[Grade]] = {}
        for typed in items(self.grade):
            name, word = pair("--grade", typed, "Sentry=fail") if "=" in typed else (None, typed)
            who = campaign.agent_or_target(name).id if name else ANYONE
            grades.setdefault(who, []).append(choose(Grade, "grade", word, _GRADES))
        table = CheckDice(self.rolls, self.secret_rolls, self.ask).table()
        return Tray(dice.at(table), grades, self.edge)


def play(
    desk: Desk,
    which: str | None,
    move: Callable[[Stage, Tray], Facts],
    throws: Throws | None = None,
    *,
    quiet: str | None = None,
    preparing: bool = False,
) -> Report:
    """Preparation that the party does not see answers the game master, even without --gm."""
    found: list[str] = []

    def decide(campaign: Campaign, dice: Dice) -> Facts:
        stage, tray = find_stage(campaign, which), (throws or Throws()).tray(campaign, dice)
        found.append(stage.scene.id)
        yield from move(stage, tray)
        tray.settle(campaign)

    receipt = desk.execute(decide)
    unseen = preparing and all(record.secret for record in receipt.records)
    return reports.played(receipt, found[0], gm=desk.gm or unseen, quiet=quiet)


def obscurity(typed: str | None) -> Obscurity | None:
    return None if typed is None else choose(Obscurity, "obscurity", typed, {"no": Obscurity.NONE})


def narration(what: str, typed: str) -> str:
    """Short, since the open scene keeps it and shows it again."""
    return limits.text(what, typed, limits.REASON_LENGTH)
