"""Help and wrong usage, in words for people who are not programmers."""

from collections.abc import Iterable, Sequence
from typing import Any

from typer import BadParameter
from typer.core import TyperArgument, TyperCommand

from spyledger.cli.render.text import inert
from spyledger.domain.core.names import key, listed, nearest
from spyledger.domain.core.refusal import attempt

# What newcomers type, where no command has a word like it.
GUESSES = {"help": "--help", "list": "status", "new": "init", "next": "week advance"}


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        ctx.allow_extra_args = True
        try:
            extra = super().parse_args(ctx, args)
        except BadParameter as error:
            error.message = _advice(error.param, error.message)
            raise
        if extra and not ctx.resilient_parsing:
            ctx.fail(
                f'"{inert(" ".join(extra))}" is left over.\n'
                'Put quotation marks around anything with a space in it: "Lord Vane".'
            )
        return extra

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [*map(spelling, self.arguments), "[OPTIONS]"]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        """As typer does, less the Python type beside each argument."""
        options = (each for each in self.get_params(ctx) if each not in self.arguments)
        sections = {
            "Arguments": [(spelling(each), each.help) for each in self.arguments if each.help],
            "Options": [row for each in options if (row := each.get_help_record(ctx))],
        }
        for title, rows in sections.items():
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)

    @property
    def arguments(self) -> list[TyperArgument]:
        return [each for each in self.params if isinstance(each, TyperArgument)]


def spelling(argument: TyperArgument) -> str:
    name = argument.display_name_raw
    return name if argument.required or name.startswith("[") else f"[{name}]"


def unknown_command(typed: Sequence[str], beside: Iterable[str], every: Sequence[str]) -> str:
    """Suggests the nearest command beside it, or those with that word anywhere in the menu."""
    wrong, *rest = typed
    if close := [line for line in every if wrong in line.split()[1:]]:
        close = [line for line in close if line.split()[0] in rest[:1]] or close
    if key(wrong) in GUESSES:
        advice = attempt(GUESSES[key(wrong)])
    elif close := [*nearest(wrong, beside, 0.75), *close]:
        advice = f"Did you mean {listed(close, 'or')}?"
    else:
        advice = f"Choose from {listed(beside, 'or')}."
    return f'There is no command called "{inert(wrong)}".\n{advice}'


def _advice(parameter: Any, message: str) -> str:
    if not message:  # it is missing, and its help says what it should be
        return parameter.help or ""
    return "give a whole number." if "integer" in message else message.removeprefix("Value error, ")
