"""Each covert effort as one episode of a recap."""

from spyledger.domain.core.events import Outcome
from spyledger.domain.core.facts import Event, Record
from spyledger.domain.core.history import Roll, gather
from spyledger.domain.core.names import listed
from spyledger.domain.covert import events as ev
from spyledger.domain.covert.state import Effort, Feat
from spyledger.projections.covert.standing import doing
from spyledger.projections.names import Names
from spyledger.projections.recap.episodes import Episode, Moment

_EXPOSURES = {
    Feat.HIDE: "was found",
    Feat.SNEAK: "was detected",
    Feat.SHADOW: "was spotted",
    Feat.DISGUISE: "was seen through",
    Feat.CONCEAL: "was found out",
    Feat.PICKPOCKET: "was noticed",
}


def episodes(records: list[Record], names: Names) -> list[Episode]:
    return [
        _episode(roll, roll.plan.effort, names)
        for roll in gather(records).values()
        if isinstance(roll.plan, ev.CheckPlanned) and roll.plan.effort.feat is not Feat.CHECK
    ]


def _episode(roll: Roll, effort: Effort, names: Names) -> Episode:
    def moment(record: Record, how: str) -> Moment:
        return Moment(record, f"{names[effort.agent]} {how} while {doing(effort, names)}")

    first = roll.records[0]
    clean = roll.result is not None and roll.result.outcome == Outcome.SUCCESS
    moments = [moment(first, "went unnoticed" if clean else "slipped up, but went unnoticed")]
    for record in roll.consequences:
        if setback := _setback(record.event, effort, names):
            if record.week == roll.week:
                moments = [moment(first, setback)]
            else:
                moments.append(moment(record, setback))
    return Episode("covert work", [effort.agent], effort.place, moments, moments[-1].record.week)


def _setback(event: Event, effort: Effort, names: Names) -> str | None:
    if isinstance(event, ev.Exposed):
        by = f" by {listed(names[each] for each in event.by)}"
        return _EXPOSURES[effort.feat] + (by if {*event.by} - {effort.mark} else "")
    return "had to fall back from a wary mark" if isinstance(event, ev.MarkGrewWary) else None
