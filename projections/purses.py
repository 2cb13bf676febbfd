"""Factions: their gold, and the counter-spying that it has bought."""

from spyledger.domain.core.factions import promised
from spyledger.domain.core.state import Faction, State
from spyledger.projections.core.wording import gp
from spyledger.projections.report import Block, Data, Line


def data(faction: Faction, state: State) -> Data:
    bought = [each.pb for each in faction.counterspying]
    return {
        "name": faction.name,
        "players": faction.players,
        "gold": faction.gold,
        "spent": faction.pb and faction.spent,
        "promised": faction.pb and promised(state, faction),
        "pb": faction.pb and max([faction.pb, *bought]),
        "counterspying": [
            {"pb": each.pb, "last_week": each.last_week, "renew": each.renew}
            for each in faction.counterspying
        ],
    }


def blocks(faction: Faction, state: State) -> list[Block]:
    if faction.pb is None:
        return [Line(f"{faction.name}: known by name")]
    said = ["no purse" if faction.gold is None else gp(faction.gold)]
    if held := promised(state, faction):
        said.append(f"{gp(held)} promised to placements")
    said.append(f"{gp(faction.spent)} spent so far")
    watches = [
        f"Counter-spying at bonus {each.pb} through week {each.last_week}"
        f"{', then renewed' if each.renew else ''}."
        for each in faction.counterspying
    ]
    return [Line(f"{faction.name}: {', '.join(said)}"), *(Line(text, 1) for text in watches)]
