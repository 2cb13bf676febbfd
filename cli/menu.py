"""Every command, and where it lives. Only the one that is called is imported and built."""

from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from inspect import cleandoc
from typing import Annotated, Any, NamedTuple

import typer
from typer.core import TyperGroup
from typer.main import get_command

from spyledger.cli.usage import Command, unknown_command
from spyledger.cli.wiring import wired
from spyledger.ledger.release import VERSION


class Menu(NamedTuple):
    """A group of commands. Each is a function, a menu, or the `module:name` of either."""

    help: str
    entries: Mapping[str, "str | Callable[..., Any] | Menu"]


MAIN = Menu(
    """The campaign ledger for espionage in tabletop games.

    spyledger demo
    spyledger init "Night Below" --gold 1500
    spyledger agent add Mira --level 5 --expertise stealth
    spyledger target add Blackspire --location
    spyledger declare Mira surveillance Blackspire --approach casing
    spyledger week advance

    Without --gm, every report is safe to show the players.
    """,
    {
        "demo": "demo:demo",
        "init": "factions:init",
        "faction": Menu(
            "Add or edit a faction: a side, with its purse.",
            {"add": "factions:add", "edit": "factions:edit"},
        ),
        "gold": "factions:gold",
        "agent": Menu(
            "Add, import, edit or show a spy.",
            {
                "add": "agents:add",
                "import": "imports:agent",
                "edit": "agents:edit",
                "show": "agents:show",
            },
        ),
        "target": Menu(
            "Add, import, edit or show a place or creature.",
            {
                "add": "targets:add",
                "import": "imports:target",
                "edit": "targets:edit",
                "show": "targets:show",
            },
        ),
        "cover": Menu(
            "Record or end a deep cover by hand.", {"set": "covers:set_", "end": "covers:end"}
        ),
        "declare": "declare:declare",
        "withdraw": "declare:withdraw",
        "counterspy": Menu(
            "Raise a faction's guard against spies, by the month.",
            {"buy": "counterspy:buy", "stop": "counterspy:stop"},
        ),
        "week": Menu(
            "Plan, seal, advance or show a week.",
            {
                "plan": "odds:plan",
                "seal": "week:seal",
                "advance": "week:advance",
                "show": "week:show",
            },
        ),
        "fate": "aftermath:fate",
        "handoff": "covers:handoff",
        "suspicion": "aftermath:suspicion",
        "note": "aftermath:note",
        "status": "status:status",
        "log": "log:log",
        "odds": "odds:odds",
        "replay": "replay:replay",
        "recap": "recap:recap",
        "audit": "proof:audit",
        "verify": "proof:verify",
        "dispute": "disputes:dispute",
        "ruling": "disputes:ruling",
        "undo": "disputes:undo",
        "reveal": "disputes:reveal",
        "export": "backups:export",
        "restore": "backups:restore",
        "mission": "missions:MENU",
        "covert": "covert:MENU",
        "notice": "notice:MENU",
        "scene": "scenes:MENU",
    },
)


class Shelf(Mapping[str, Any]):
    """A menu's commands as typer wants them, each built when it is asked for."""

    def __init__(self, menu: Menu) -> None:
        self._entries = menu.entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __getitem__(self, name: str) -> Any:
        entry = _loaded(self._entries[name])
        if isinstance(entry, Menu):
            return get_command(_app(name, entry, lambda: None, completion=False))
        app = typer.Typer(add_completion=False, rich_markup_mode=None)
        app.command(name, cls=Command, help=_laid_out(entry.__doc__))(wired(entry))
        return get_command(app)


def root() -> typer.Typer:
    def options(
        version: Annotated[
            bool, typer.Option("--version", help="Show the release.", callback=_version)
        ] = False,
    ) -> None:
        pass

    return _app("spyledger", MAIN, options, completion=True)


def _loaded(entry: Any) -> Any:
    if not isinstance(entry, str):
        return entry
    module, attribute = entry.split(":")
    return getattr(import_module(f"spyledger.cli.commands.{module}"), attribute)


def _subcommands() -> list[str]:
    groups = ((name, _loaded(entry)) for name, entry in MAIN.entries.items())
    return [f"{name} {sub}" for name, it in groups if isinstance(it, Menu) for sub in it.entries]


def _version(asked: bool) -> None:
    if asked:
        typer.echo(f"spyledger {VERSION}")
        raise typer.Exit


def _app(name: str, menu: Menu, options: Callable[..., None], *, completion: bool) -> typer.Typer:
    class Group(TyperGroup):
        def __init__(self, **settings: Any) -> None:
            settings["commands"] = Shelf(menu)
            super().__init__(**settings)

        def resolve_command(self, ctx: Any, args: list[str]) -> Any:
            if args[0] not in menu.entries and not ctx.resilient_parsing:
                ctx.fail(unknown_command(args, menu.entries, _subcommands()))
            return super().resolve_command(ctx, args)

    return typer.Typer(
        name=name,
        cls=Group,
        help=_laid_out(menu.help),
        callback=options,
        no_args_is_help=True,
        add_completion=completion,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["--help", "-h"]},
    )


def _laid_out(help: str) -> str:
    """Marks each paragraph of examples, so that its lines are not run together."""
    return cleandoc(help).replace("\n\nspyledger ", "\n\n\b\nspyledger ")
