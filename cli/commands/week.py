"""`week seal`, `week advance` and `week show`."""

from typing import Annotated

from typer import Argument, Option

from spyledger.cli.desk import AsOf, Desk
from spyledger.cli.readers.table import WeekDice
from spyledger.cli.readers.typed import Many
from spyledger.cli.readers.words import Words, read_words
from spyledger.domain import week as weeks
from spyledger.projections import weeks as telling
from spyledger.projections.report import Report


def seal(
    desk: Desk,
    witness: Annotated[
        Many, Option(metavar="NAME", help="A player who will answer with a word.")
    ] = None,
) -> Report:
    """Fix the week's plan, so that its rolls can be proven.

    Post the checkpoint that this prints. Each witness then answers with a new word.

    spyledger week seal --witness Ana --witness Bo
    """
    receipt = desk.execute(lambda campaign, dice: weeks.seal(campaign, dice, witness or ()))
    return telling.sealed(receipt, gm=desk.gm)


def advance(
    desk: Desk,
    physical: WeekDice,
    count: Annotated[
        int, Option("--weeks", metavar="N", help="Up to 1,000. A capture or a fight stops it.")
    ] = 1,
    word: Words = None,
) -> Report:
    """Roll the week's checks, and open the next week.

    Physical dice go in the order that the rules call for them: the d12 or two, the d20 or two,
    any further die, then the same for a second action.

    spyledger week advance
    spyledger week advance --weeks 4
    spyledger week advance --rolls "Mira=7,15" --secret-rolls "Mira=3,11,4"
    spyledger week advance --word "Ana=owlbear" --word "Bo=lantern"
    """
    words = read_words(word)
    receipt = desk.execute(
        lambda c, dice: weeks.advance(c, dice.at(physical.table(c)), count, words),
        while_sealed=True,
    )
    return telling.advanced(receipt, count, gm=desk.gm)


def show(
    desk: Desk,
    number: Annotated[int | None, Argument(metavar="[N]", help="Else the last one played.")] = None,
    week: AsOf = None,
) -> Report:
    """Show a week that has been played.

    spyledger week show 3
    """
    # Imported here because `week advance` has no need of it.
    from spyledger.projections.replay import one_week

    return one_week(desk.ledger(), week if number is None else number, gm=desk.gm)
