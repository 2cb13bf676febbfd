"""Each covert effort as one episode of a recap."""

from spyledger.domain.core.events import Outcome
from spyledger.domain.core.facts import Record
from spyledger.domain.core.history import Roll, gather
from spyledger.domain.core.names import listed
from spyledger.domain.covert import events as ev
from spyledger.domain.covert.state import Effort, Feat
from spyledger.projections.covert.standing import doing
from spyledger.projections.names import Names
from spyledger.projections.voices import Episode

_EXPOSURES = {
    Feat.HIDE: "was found",
    Feat.SNEAK: "was detected",
    Feat.SHADOW: "was spotted",
    Feat.DISGUISE: "was seen through",
    Feat.CONCEAL: "was found out",
    Feat.PICKPOCKET: "was caught in the act",
}


def episodes(records: list[Record], names: Names) -> list[Episode]:
    return [
        _episode(roll, roll.plan.effort, names)
        for roll in gather(records).values()
        if isinstance(roll.plan, ev.CheckPlanned) and roll.plan.effort.feat is not Feat.CHECK
    ]


def _episode(roll: Roll, effort: Effort, names: Names) -> Episode:
    clean = roll.result is not None and roll.result.outcome == Outcome.SUCCESS
    end = "and went unnoticed" if clean else "and went unnoticed despite a slip"
    last_week = roll.week
    for record in roll.consequences:
        if isinstance(record.event, ev.MarkGrewWary):
            end = "and had to fall back when the mark grew wary"
        elif isinstance(record.event, ev.Exposed):
            seers = record.event.by
            by = f" by {listed(names[each] for each in seers)}" if seers else ""
            later = f" in week {record.week}" if record.week != roll.week else ""
            end, last_week = f"and {_EXPOSURES[effort.feat]}{by}{later}", record.week
    text = f"In week {roll.week}, {names[effort.agent]} was {doing(effort, names)}, {end}."
    return Episode("covert work", [effort.agent], effort.place, roll.week, last_week, text)
