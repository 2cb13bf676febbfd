"""The rule systems, each loaded only when a campaign or command uses it.

A system is a folder beside `core`. What it must hold is on the architecture page of the manual.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

from spyledger.domain.core.facts import Event
from spyledger.domain.core.state import State, system_of

if TYPE_CHECKING:
    from spyledger.domain.core.rolling import Rules

SYSTEMS = ("core", "spying", "missions", "scenes", "notice", "covert")
WEEKLY = ("spying", "missions")


def module(system: str, name: str) -> ModuleType:
    return import_module(f"spyledger.domain.{system}.{name}")


def types_of(system: str) -> dict[str, type[Event]]:
    table: dict[str, type[Event]] = module(system, "events").TYPES
    return table


@cache
def event_class(type_name: str) -> type[Event] | None:
    """A stored name only ever picks from the fixed tables; it never names a module to import."""
    system = type_name.partition(".")[0]
    return types_of(system).get(type_name) if system in SYSTEMS else None


def type_name(kind: type[Event]) -> str:
    return _names_in(system_of(kind))[kind]


@cache
def _names_in(system: str) -> dict[type[Event], str]:
    return {kind: name for name, kind in types_of(system).items()}


@cache
def evolver(events_module: str) -> Callable[[State, Event, str], None]:
    """The `evolve` that stands beside a module of events."""
    beside = import_module(f"{events_module.rpartition('.')[0]}.evolve")
    found: Callable[[State, Event, str], None] = beside.evolve
    return found


def part_class(system: str) -> type | None:
    """The class of what a system remembers."""
    return module(system, "state").PART if system in SYSTEMS[1:] else None


def rules_for(plan: Event) -> "Rules[Any, Any]":
    rules: Rules[Any, Any] = module(system_of(type(plan)), "rolls").RULES[type(plan)]
    return rules


def weekly(state: State) -> list[ModuleType]:
    """The systems that have something to do when a week is advanced."""
    return [module(name, "weekly") for name in WEEKLY if name == "spying" or name in state.parts]
