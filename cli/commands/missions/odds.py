"""`mission odds`."""

from typing import Annotated

from typer import Argument, Option

from spyledger.cli.commands.missions.terms import Hire, Watch
from spyledger.cli.desk import Desk
from spyledger.domain.core import limits
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.missions import orders, planning
from spyledger.domain.missions.state import Category
from spyledger.projections.missions import odds as telling
from spyledger.projections.names import Names
from spyledger.projections.report import Report


def odds(
    desk: Desk,
    hire: Hire,
    watch: Watch,
    agent: Annotated[str | None, Argument(metavar="[AGENT]")] = None,
    target: Annotated[str | None, Argument(metavar="[TARGET]")] = None,
    level: Annotated[
        int | None, Option(metavar="N", help="The spy's level, or another to try.")
    ] = None,
) -> Report:
    """Give a mission's chances. It writes nothing.

    With only a level it reads the table, and needs no campaign. With a spy and a target it gives
    the exact chance of each ending, discovery included. --precautions and --counterspies try a
    guess.

    spyledger mission odds --level 5 --category difficult
    spyledger mission odds Wren Blackspire --category difficult --fee 300
    """
    if level is not None:
        limits.within("The level", level, 1, limits.LEVEL)
    if agent is None or target is None:
        return _from_table(hire, watch, agent, level)
    # Imported here, since the table's chance has no use for it.
    from spyledger.projections.odds import question

    view, place = question.scope(desk.view(), target, creature=False)
    state, spy = view.gm, view.agent(agent)
    question.require_sheet(spy)
    terms = hire.terms(state, spy, place)
    orders.check_terms(terms)
    rank = level or planning.level(state, terms)
    facing = planning.conditions(state, terms, rank, 0, watch.level(), watch.counterspies)
    return telling.in_full(terms, facing, Names(state), assumed=not desk.gm)


def _from_table(hire: Hire, watch: Watch, agent: str | None, level: int | None) -> Report:
    if agent or level is None or watch != Watch() or hire != Hire(hire.category):
        raise Refusal(
            "The table's chance needs only --level and --category. Anything more needs both a "
            "spy and a target.",
            attempt("mission odds", "--level", level or 5, "--category", Category.DIFFICULT),
        )
    return telling.from_table(level, [hire.kind()] if hire.category else list(Category))
