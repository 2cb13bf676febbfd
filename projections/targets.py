"""Targets: their state, their numbers where those may be seen, and their disposition."""

from spyledger.domain.core.state import Disposition, State, Target, TargetStatus
from spyledger.domain.spying.difficulty import proficiency
from spyledger.projections.core.wording import particulars, spaced
from spyledger.projections.names import Names
from spyledger.projections.report import Block, Data, Heading, Line, Report


def dispositions(target: Target, state: State) -> dict[str, Disposition]:
    """Toward each players' faction, and toward any other that it has noticed."""
    return {
        faction.name: target.disposition.get(faction.id, Disposition.UNAWARE)
        for faction in state.factions.values()
        if faction.id in target.disposition or (faction.players and faction.id != target.faction)
    }


def data(target: Target, state: State, names: Names) -> Data:
    return {
        "name": target.name,
        "kind": target.kind,
        "pb": target.profile and proficiency(state, target)[0],
        "faction": target.faction and names[target.faction],
        "status": target.status,
        "disposition": dispositions(target, state),
        "suspects": target.blamed,
    }


def line(target: Target, state: State, names: Names) -> Line:
    about = [names[target.faction]] if target.faction else []
    about += [f"bonus {proficiency(state, target)[0]}"] if target.profile else []
    name = f"{target.name} ({', '.join(about)})" if about else target.name
    said = [] if target.status is TargetStatus.ACTIVE else [spaced(target.status)]
    if target.status is not TargetStatus.ELIMINATED:
        links = {Disposition.HOSTILE: "to"}
        said += [
            f"{mood} {links.get(mood, 'of')} {faction}"
            for faction, mood in dispositions(target, state).items()
        ]
        said += [f"suspects {who} ({level})" for who, level in target.blamed.items()]
    return Line(f"{name}: {'; '.join(said) or target.status}")


def show(target: Target, state: State) -> Report:
    names, profile = Names(state), target.profile
    blocks: list[Block] = [Heading(f"{target.name}, a {target.kind}")]
    if profile is None:
        blocks.append(Line("Its numbers and allegiance are behind the game master's screen."))
    else:
        pb, source = proficiency(state, target)
        if said := ", ".join(particulars(profile, names)):
            blocks.append(Line(f"{said[0].upper()}{said[1:]}."))
        blocks.append(Line(f"Against spying, its proficiency bonus is {pb} ({source})."))
    rank = profile and profile.rank
    numbers = {
        "level": rank and rank.level,
        "cr": rank and rank.cr,
        "at": profile and profile.at and names[profile.at],
        "passive": profile.passive if profile else {},
    }
    return Report([*blocks, line(target, state, names)], data(target, state, names) | numbers)
