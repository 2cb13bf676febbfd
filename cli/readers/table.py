"""Physical dice, typed as options or asked for one at a time."""

import re
from collections.abc import Sequence
from typing import Annotated, NamedTuple

import typer
from typer import Option

from spyledger.cli.output import BANNER
from spyledger.cli.readers.typed import Many, number, pair
from spyledger.cli.render.text import inert
from spyledger.domain.core.campaign import Campaign
from spyledger.domain.core.dice import ANYONE, Hand, Table, as_read
from spyledger.domain.core.names import key
from spyledger.domain.core.refusal import Refusal

Ask = Annotated[bool, Option("--ask", help="Prompt for each die.")]


class WeekDice(NamedTuple):
    """For a command in which many agents roll."""

    rolls: Annotated[
        Many,
        Option("--rolls", metavar="AGENT=FACES", help="An agent's dice, in the rules' order."),
    ] = None
    secret_rolls: Annotated[
        Many,
        Option(
            "--secret-rolls",
            metavar="AGENT=FACES",
            help="The same, for a maintenance check or a mission.",
        ),
    ] = None
    ask: Ask = False

    def table(self, campaign: Campaign) -> Table:
        hands: dict[tuple[str, bool], Hand] = {}
        for option, typed, screened in _options(self.rolls, self.secret_rolls):
            name, listed = pair(option, typed, '"Mira=7,15"')
            agent = campaign.agent(name)
            hand = hands.setdefault((agent.id, screened), Hand(f"{agent.name}'s {option}", ()))
            hand.faces = (*hand.faces, *faces(option, listed))
        return Table(hands, Prompter() if self.ask else None)


class CheckDice(NamedTuple):
    """For a command that makes one check, where the dice need no owner."""

    rolls: Annotated[
        Many, Option("--rolls", metavar="FACES", help="Physical dice, in the rules' order.")
    ] = None
    secret_rolls: Annotated[
        Many, Option("--secret-rolls", metavar="FACES", help="The same, for the secret rolls.")
    ] = None
    ask: Ask = False

    def table(self) -> Table:
        hands: dict[tuple[str, bool], Hand] = {}
        for option, typed, screened in _options(self.rolls, self.secret_rolls):
            hand = hands.setdefault((ANYONE, screened), Hand(option, ()))
            if "=" in typed and (hand.faces or typed.count("=") > 1):
                raise Refusal(
                    f"{option} takes faces here, and cannot hand them out by name.",
                    f"List them in the rules' order, such as {option} 7,15, or use --ask.",
                )
            hand.faces = (*hand.faces, *faces(option, typed.rpartition("=")[2]))
        return Table(hands, Prompter() if self.ask else None)


class Prompter:
    """Asks on standard error, so that standard output holds only the report."""

    def __init__(self) -> None:
        # Shown whether or not a secret roll is to come, or the banner itself would tell.
        typer.echo(BANNER.text, err=True)

    def face(self, roll: str, purpose: str, sides: int) -> int:
        die = f"d{sides}" if purpose == f"d{sides}" else f"d{sides} ({purpose})"
        while not (
            re.fullmatch(r"\d{1,4}", answer := _answer(f"{roll}, {die}"))
            and 1 <= (face := as_read(int(answer), sides)) <= sides
        ):
            typer.echo(f"A d{sides} shows 1 to {sides}.", err=True)
        return face

    def choose(self, roll: str, options: Sequence[str], best: str) -> str:
        offer = " or ".join(f"{n} {option}" for n, option in enumerate(options, 1))
        answers = {"": best} | {key(option): option for option in options}
        answers |= {str(n): option for n, option in enumerate(options, 1)}
        while (answer := key(_answer(f"{roll}, take {offer} [{best}]"))) not in answers:
            typer.echo(f"Answer {offer}, or press Enter for {best}.", err=True)
        return answers[answer]


def faces(option: str, typed: str) -> tuple[int, ...]:
    return tuple(number(option, face) for face in re.findall(r"[^,;\s]+", typed))


def _options(rolls: Many, secret_rolls: Many) -> list[tuple[str, str, bool]]:
    given = (("--rolls", rolls, False), ("--secret-rolls", secret_rolls, True))
    return [(option, typed, screened) for option, many, screened in given for typed in many or ()]


def _answer(question: str) -> str:
    try:
        typer.echo(f"{inert(question)}: ", nl=False, err=True)
        return input().strip()
    except (EOFError, KeyboardInterrupt) as error:
        typer.echo(err=True)
        raise Refusal(
            "Stopped before all the dice were in. Nothing was written.",
            "Run the command again when the dice are ready.",
        ) from error
