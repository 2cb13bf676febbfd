"""A Foundry actor's values as its effects leave them, since an export stores no totals."""

import math
import operator
from collections.abc import Callable, Sequence

from spyledger.cli.readers.files import label
from spyledger.cli.readers.sheets.document import Node
from spyledger.cli.readers.sheets.findings import THE_SHEET, Findings, labels
from spyledger.cli.readers.sheets.formula import evaluate
from spyledger.cli.readers.sheets.foundry_effects import Change, Item, Mode, read_changes, system_of
from spyledger.domain.core.skills import Skill

_APPLY: dict[Mode, Callable[[float, float], float]] = {
    Mode.MULTIPLY: operator.mul,
    Mode.ADD: operator.add,
    Mode.DOWNGRADE: min,
    Mode.UPGRADE: max,
    Mode.OVERRIDE: lambda _, new: new,
}


class Values:
    def __init__(self, actor: Node, items: list[Item], found: Findings) -> None:
        self.actor, self.system, self.found = actor, system_of(actor), found
        self.known: dict[str, float] = {}  # what a formula's @references stand for
        self._changes = read_changes(actor, items)

    def changes(self, *keys: str) -> list[Change]:
        return [change for key in keys for change in self._changes.get(key, ())]

    def active(self, key: str, what: str, skills: Sequence[Skill]) -> list[Change]:
        """The changes that apply. The others are mentioned."""
        for change in self.changes(key):
            if change.idle:
                self.found.skip(f"{change.source}, on {what}", change.idle, skills)
        return [change for change in self.changes(key) if not change.idle]

    def apply(self, value: float, changes: list[Change]) -> tuple[float, list[str]]:
        """The changed number, and the changes that could not be followed."""
        unclear = []
        for change in changes:
            amount = evaluate(change.value, self.known)
            if amount is None or change.mode is Mode.CUSTOM or abs(value) > 1e9:
                unclear.append(_quoted(change))
            else:
                value = _APPLY[change.mode](value, amount)
        return value, unclear

    def text(self, key: str) -> str:
        """For a word or switch, which an effect can only replace."""
        stored = self.actor[key] if key.startswith("flags.") else self.system[key]
        said = [stored.text, *(each.value for each in self.changes(key) if not each.idle)]
        return said[-1].lower()

    def flag(self, name: str) -> bool:
        return self.text(f"flags.dnd5e.{name}") not in ("", "false", "0")

    def bonus(self, skills: Sequence[Skill], *keys: str, passive: bool = False) -> None:
        """Adds up the formulas that are kept under any of these keys."""
        for key in keys if skills else ():
            terms = [Change(0, Mode.ADD, self.system[key].text, THE_SHEET, None)]
            for change in self.active(key, labels(skills), skills):
                if change.mode is Mode.OVERRIDE:
                    terms.clear()
                terms.append(change)
            for term in (term for term in terms if term.value):
                amount = evaluate(term.value, self.known)
                if amount is None or term.mode not in (Mode.ADD, Mode.OVERRIDE):
                    self.found.doubt(skills, _quoted(term), passive)
                else:
                    self.found.add(skills, math.floor(amount), term.source, passive)

    def edge(self, skills: Sequence[Skill], key: str) -> None:
        """A roll's mode is 1 for advantage and -1 for disadvantage."""
        modes = [(self.system[key].text, "the sheet")]
        modes += [(each.value, each.source) for each in self.changes(key) if not each.idle]
        for mode, source in modes:
            if sign := evaluate(mode, self.known):
                self.found.edge(skills, source, advantage=sign > 0)


def _quoted(change: Change) -> str:
    return f'"{label(change.value)}" from {change.source}'
