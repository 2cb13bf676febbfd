"""A week's orders from a table: all of them are declared, or none, with every bad row named."""

from collections import defaultdict
from pathlib import Path

from spyledger.cli.readers.columns import AGENT, REQUIRED, Header, merit
from spyledger.cli.readers.files import label
from spyledger.cli.readers.orders import read_order
from spyledger.cli.readers.spreadsheet import HEADER_WITHIN, read_table
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.names import key, listed
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.spying import declaring, planning
from spyledger.domain.spying.actions import Operation
from spyledger.domain.spying.effects import Does
from spyledger.domain.spying.state import Order

Faults = dict[tuple[int, ...], Refusal]
"""By the numbers of the rows at fault."""


class WeekOfOrders:
    def __init__(self, path: Path) -> None:
        if not (table := read_table(path, merit)):
            raise Refusal(
                f"None of the first {HEADER_WITHIN} rows of {path} is a header.",
                f"Put one above the orders, with the columns {listed(REQUIRED)}.",
            )
        first, *below = table
        self.path, self.header = path, Header(first)
        # Pasting two tables together repeats the header.
        self.rows = [r for r in below if r.cells != first.cells and self.header.cells(r)]
        if self.header.missing:
            raise self._refusal({})
        if not self.rows:
            raise Refusal(f"{path} has no orders below its header.", "Add a row for each order.")

    def declare(self, campaign: Campaign) -> Facts:
        faults: Faults = {}
        orders: dict[int, Order] = {}
        for row in self.rows:
            try:
                (agent, operation, target), terms = self.header.read(row)
                aim = campaign.target(target).id
                orders[row.number] = read_order(campaign, agent, operation, aim, terms)
            except Refusal as refusal:
                faults[row.number,] = refusal
        for number in self._in_turn(campaign, orders, faults):
            try:
                yield from declaring.declare(campaign, orders[number])
            except Refusal as refusal:
                faults[number,] = refusal
        if faults or self.header.faults:
            raise self._refusal(faults)

    def _in_turn(self, campaign: Campaign, orders: dict[int, Order], faults: Faults) -> list[int]:
        """The rows to declare: in their own order, but a second action never before its first."""
        turns = {number: (number, False) for number in orders}
        for name, numbers in self._by_agent().items():
            if len(numbers) == 1:
                continue
            own = [orders[number] for number in numbers if number in orders]
            quick = any(planning.kit(campaign.gm, each).source(Does.SECOND_ACTION) for each in own)
            if len(numbers) == 2 and quick and len(own) < 2:
                continue  # it may be a fair pair, once the bad row is mended
            extra = [n for n in numbers if n in orders and _may_be_second(campaign, orders[n])]
            if len(numbers) == 2 and extra and own[0] != own[1]:
                turns[extra[-1]] = (numbers[-1], True)
                continue
            faults[tuple(numbers)] = Refusal(
                f"These are ambiguous: each is an order for {name}, who has one action a week.",
                "Keep one. Only Fast Hands allows a second, and it must be an acquisition.",
            )
            for number in numbers:
                turns.pop(number, None)
        return sorted(turns, key=turns.__getitem__)

    def _by_agent(self) -> dict[str, list[int]]:
        """The rows' numbers, under the first spelling of each agent's name."""
        spellings: dict[str, str] = {}
        numbers = defaultdict(list)
        for row in self.rows:
            if typed := self.header.cells(row).get(AGENT):
                numbers[spellings.setdefault(key(typed[0]), label(typed[0]))].append(row.number)
        return numbers

    def _refusal(self, faults: Faults) -> Refusal:
        lines = [f"Nothing in {self.path} is declared."]
        if self.header.faults:
            advice = "Name each column like its option. To have one ignored, call it notes."
            lines += ["", f"Row {self.header.row.number}: {' '.join(self.header.faults)}", advice]
        for numbers, refusal in sorted(faults.items()):
            rows = f"Row {numbers[0]}" if len(numbers) == 1 else f"Rows {listed(numbers)}"
            lines += ["", f"{rows}: {refusal.cause}", refusal.next_step]
        return Refusal("\n".join([*lines, ""]), "Mend the file, then run the command again.")


def _may_be_second(campaign: Campaign, order: Order) -> bool:
    quick = planning.kit(campaign.gm, order).source(Does.SECOND_ACTION)
    return bool(quick) and order.operation is Operation.ACQUISITION
