"""A command's help, without the Python types that typer prints beside each argument."""

from typing import Any

from typer.core import TyperArgument, TyperCommand


class Command(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [*map(spelling, self.arguments), "[OPTIONS]"]

    def format_options(self, ctx: Any, formatter: Any) -> None:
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
