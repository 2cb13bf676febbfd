"""What can happen next, for commands that are typed while the table waits."""

from collections.abc import Sequence
from typing import NamedTuple

from spyledger.domain.core.refusal import command
from spyledger.projections.names import Names
from spyledger.projections.report import GAP, Block, Line, Report, Verbatim


class Prospect(NamedTuple):
    when: str
    typed: str


SETTLED = Prospect(
    "The declared action is settled. For the rest of the week:", command("week plan")
)


def capture(agent: str, place: str | None, names: Names) -> Prospect:
    typed = command("fate", names[agent], "held", "--at", names[place] if place else "TARGET")
    return Prospect("Play it out. If it ends in capture:", typed)


def ending_with(report: Report, prospects: Sequence[Prospect]) -> Report:
    blocks: list[Block] = [*report.blocks, GAP] if prospects else [*report.blocks]
    for when, typed in prospects:
        blocks += [Line(when), Verbatim(typed, 1)]
    data = report.data | {"next": [each.typed for each in prospects]}
    return report._replace(blocks=blocks, data=data)
