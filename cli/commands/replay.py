"""`replay`."""

import sys
from typing import Annotated, NamedTuple

import typer
from typer import Option

from spyledger.cli import output
from spyledger.cli.desk import AsOf, Desk
from spyledger.domain.core.refusal import Refusal
from spyledger.ledger.reading import check_week
from spyledger.projections import replay as replaying
from spyledger.projections.replay import Scope
from spyledger.projections.report import Report


class Excerpt(NamedTuple):
    first: Annotated[int | None, Option("--from", metavar="N", help="Begin with week N.")] = None
    last: Annotated[int | None, Option("--to", metavar="N", help="End with week N.")] = None
    agent: Annotated[str | None, Option(metavar="NAME", help="Only this agent's part.")] = None
    target: Annotated[str | None, Option(metavar="NAME", help="Only this target's part.")] = None
    week: AsOf = None

    def scope(self, desk: Desk) -> Scope:
        view = desk.view()
        state = view.view(desk.gm)
        first = state.first_week if self.first is None else self.first
        ends = [state.week, *(each for each in (self.last, self.week) if each is not None)]
        for week in (first, *ends):
            check_week(state, week)
        if first > min(ends):
            raise Refusal(
                f"Week {first} comes after week {min(ends)}.", "Give --from the earlier week."
            )
        agent = None if self.agent is None else view.agent(self.agent).id
        target = None if self.target is None else view.target(self.target).id
        return Scope(first, min(ends), state.week, agent, target)


def replay(
    desk: Desk,
    excerpt: Excerpt,
    step: Annotated[bool, Option("--step", help="Wait for a key between weeks.")] = False,
) -> Report | None:
    """Play the campaign back, week by week.

    It shows what was declared, rolled and changed. With --gm it also shows what went on behind
    the screen.

    spyledger replay
    spyledger replay --from 3 --to 9 --agent Mira
    spyledger replay --gm --step
    """
    scope = excerpt.scope(desk)
    if not step or desk.json:
        return replaying.replay(desk.ledger(), scope, gm=desk.gm)
    weeks = replaying.read(desk.ledger(), scope, gm=desk.gm)
    for number, page in enumerate(replaying.pages(weeks, scope)):
        if number and not _goes_on():
            break
        output.show(Report(page, {}), desk)
    return None


def _goes_on() -> bool:
    """Asks on standard error. Piped input answers a line at a time, and its end means yes."""
    typer.echo("-- Any key for the next week, or q to stop --", nl=False, err=True)
    try:
        key = typer.getchar() if sys.stdin.isatty() else sys.stdin.readline()
    except EOFError:
        key = "q"
    typer.echo(err=True)
    return key.strip().lower() != "q"
