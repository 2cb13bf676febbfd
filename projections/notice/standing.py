"""Perception's share of `status`: who is watching, and what they are doing."""

from spyledger.domain.core.state import State
from spyledger.domain.notice.state import Activity, Notice, Senses
from spyledger.projections.names import Names
from spyledger.projections.report import Block, Heading, Line
from spyledger.projections.voices import Section

DOING = {
    Activity.GUARD: "on guard",
    Activity.WALKING: "walking",
    Activity.BUSY: "busy",
    Activity.PASSIVE: "paying no heed",
    Activity.COMBAT: "in combat",
    Activity.THREATENED: "threatened",
}


def section(state: State) -> Section:
    names, watchers = Names(state), state.of(Notice).senses
    if not watchers:
        return Section([], {}, [])
    blocks: list[Block] = [Heading("Watchers")]
    blocks += [Line(f"{names[id]}: {', '.join(said(each))}.") for id, each in watchers.items()]
    data = [
        {"name": names[id], **{field: getattr(each, field) for field in each.__match_args__}}
        for id, each in watchers.items()
    ]
    return Section(blocks, {"watchers": data}, [])


def said(senses: Senses) -> list[str]:
    words = [DOING[senses.activity]] if senses.activity else []
    words += _either(senses.hustling, "hustling", "at a normal pace")
    words += _skill("Perception", senses.bonus, senses.ranks)
    words += _skill("Concentration", senses.concentration, senses.concentration_ranks)
    words += _skill("Dowsing", senses.dowsing, senses.dowsing_ranks)
    if senses.sense is not None:
        words.append(f"Sense Presence to {senses.sense} feet" if senses.sense else "not sensing")
    return words + _either(senses.foil_senses, "Foil Senses", "no Foil Senses")


def _either(flag: bool | None, yes: str, no: str) -> list[str]:
    return [] if flag is None else [yes if flag else no]


def _skill(name: str, bonus: int | None, ranks: int | None) -> list[str]:
    parts = [] if bonus is None else [f"{bonus:+d}"]
    parts += [] if ranks is None else [f"(rank {ranks})"]
    return [" ".join([name, *parts])] if parts else []
