"""Finding the wording of an event or roll in its own rule system's folder."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from spyledger.domain.core.facts import Event
from spyledger.domain.core.history import Roll
from spyledger.domain.core.state import State, system_of
from spyledger.domain.systems import SYSTEMS
from spyledger.projections.names import Names
from spyledger.projections.report import Block, Data, Tone


class Telling(NamedTuple):
    """One roll, with its arithmetic in view."""

    title: str
    lines: Sequence[str]
    tone: Tone
    data: Data


class Section(NamedTuple):
    """One rule system's share of `status`."""

    blocks: Sequence[Block]
    data: Data
    awaiting: Sequence[Block]  # what the game master has yet to decide


@cache
def voice(system: str, name: str) -> ModuleType:
    return import_module(f"spyledger.projections.{system}.{name}")


def sentence(event: Event, names: Names) -> str:
    """What the log says of an event."""
    text: str = voice(system_of(type(event)), "wording").sentence(event, names)
    return text


def is_bookkeeping(event: Event) -> bool:
    """Whether only the log mentions an event."""
    return type(event) in voice(system_of(type(event)), "wording").BOOKKEEPING


def telling(roll: Roll, names: Names) -> Telling:
    """For a roll that has its plan and its result."""
    told: Telling = voice(system_of(type(roll.plan)), "telling").tell(roll, names)
    return told


def explanation(roll: Roll, names: Names) -> list[Block]:
    """For an audit: the rule behind each number, and the chance beforehand."""
    blocks: list[Block] = voice(system_of(type(roll.plan)), "explaining").explain(roll, names)
    return blocks


def sections(state: State) -> list[Section]:
    present = [system for system in SYSTEMS if system in state.parts]
    return [voice(system, "standing").section(state) for system in present]
