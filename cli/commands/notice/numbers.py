"""`notice set`, `forget` and `score`."""

from typing import Annotated, NamedTuple

from attrs import evolve
from typer import Option

from spyledger.cli.commands.notice.watchers import (
    ActivityName,
    Modifier,
    read_activity,
)
from spyledger.cli.desk import Desk
from spyledger.cli.readers.cast import Name
from spyledger.domain.core.names import choose
from spyledger.domain.notice import noticing, planning
from spyledger.domain.notice.planning import Moment
from spyledger.domain.notice.state import Senses
from spyledger.domain.notice.takes import HURRY
from spyledger.projections.notice import reports
from spyledger.projections.report import Report


class Numbers(NamedTuple):
    bonus: Annotated[int | None, Option("--bonus", metavar="N", help="Perception.")] = None
    ranks: Annotated[int | None, Option("--ranks", metavar="N", help="Ranks in it.")] = None
    activity: ActivityName = None
    hustling: Annotated[bool | None, Option("--hustling/--normal", help="The pace.")] = None
    concentration: Annotated[
        int | None, Option("--concentration", metavar="N", help="The Concentration bonus.")
    ] = None
    concentration_ranks: Annotated[
        int | None, Option("--concentration-ranks", metavar="N", help="Ranks in it.")
    ] = None
    dowsing: Annotated[int | None, Option("--dowsing", metavar="N", help="The Dowsing bonus.")] = (
        None
    )
    dowsing_ranks: Annotated[
        int | None, Option("--dowsing-ranks", metavar="N", help="Ranks in it.")
    ] = None
    sense: Annotated[
        int | None, Option("--sense", metavar="FEET", help="Sense Presence: 15, 60, or 0 for off.")
    ] = None

    def senses(self) -> Senses:
        given = self._asdict()
        given["activity"] = read_activity(self.activity)
        return Senses(**given)


def set_(
    desk: Desk,
    name: Name,
    numbers: Numbers,
    foil_senses: Annotated[
        bool | None,
        Option("--foil-senses/--no-foil-senses", help="Masked against others' Blindsense."),
    ] = None,
) -> Report:
    """Remember a watcher's numbers and activity. Only what is given changes.

    spyledger notice set Sentry --bonus 4 --activity guard
    spyledger notice set Seer --dowsing 6 --sense 60
    """
    change = evolve(numbers.senses(), foil_senses=foil_senses)
    return desk.write(lambda c, _: noticing.post(c, c.agent_or_target(name), change))


def forget(desk: Desk, name: Name) -> Report:
    """Forget a watcher's numbers and activity.

    spyledger notice forget Sentry
    """
    return desk.write(lambda c, _: noticing.dismiss(c, c.agent_or_target(name)))


def score(
    desk: Desk,
    numbers: Numbers,
    active: Annotated[
        str | None,
        Option(metavar="ACTION", help="In combat, the action spent: standard, move or swift."),
    ] = None,
    modifier: Modifier = 0,
    dc: Annotated[int | None, Option(metavar="N", help="Give the chance of meeting it.")] = None,
) -> Report:
    """Work out one watcher's score. It needs no campaign.

    spyledger notice score --bonus 4 --activity busy --hustling
    spyledger notice score --bonus 7 --ranks 4 --activity combat --active move
    """
    action = None if active is None else choose(HURRY, "action to spend", active)
    moment = Moment(active=action, distance=0, modifier=modifier)
    return reports.score(planning.watcher("", "The watcher", numbers.senses(), moment), dc)
