"""Agent status: who is placed, away, captive or dead, and each one's sheet."""

from spyledger.domain.core.names import listed
from spyledger.domain.core.sheet import Sheet, bonus, bonus_parts
from spyledger.domain.core.skills import Ability, Skill
from spyledger.domain.core.state import Agent, AgentStatus, State
from spyledger.projections import suspicion, windows
from spyledger.projections.names import Names
from spyledger.projections.report import GAP, Block, Data, Heading, Line, Report, Table, Tone

_TONES = {
    AgentStatus.PLACED: Tone.GOOD,
    AgentStatus.CAPTURED: Tone.BAD,
    AgentStatus.DEAD: Tone.FAINT,
}


def data(agent: Agent, state: State, names: Names) -> Data:
    cover = agent.cover if agent.status is AgentStatus.PLACED else None
    return {
        "name": agent.name,
        "faction": agent.faction and names[agent.faction],
        "status": agent.status,
        "cover": cover and names[cover.target],
        "identity": cover and cover.identity,
        "captor": agent.captor and names[agent.captor],
        "suspicion": suspicion.levels(agent, names),
        "suspicion_causes": suspicion.causes(agent, names),
        "disadvantage": windows.data(agent, state, names),
    }


def blocks(agent: Agent, state: State, names: Names) -> list[Block]:
    many = len(state.factions) > 1 and agent.faction
    name = f"{agent.name} ({names[agent.faction]})" if many else agent.name
    details = [*suspicion.lines(agent, names), *windows.lines(agent, state, names)]
    standing = Line(f"{name}: {whereabouts(agent, names)}", 0, _TONES.get(agent.status, Tone.PLAIN))
    return [standing, *(Line(text, 1) for text in details if not agent.dead)]


def whereabouts(agent: Agent, names: Names) -> str:
    match agent.status:
        case AgentStatus.CAPTURED:
            treatment = f", {agent.captivity}" if agent.captivity else ""
            return f"captured by {names[agent.captor]}{treatment}"
        case AgentStatus.ON_MISSION:
            return f"on a mission to {names[agent.away]}"
        case AgentStatus.PLACED if agent.cover:
            guise = f" as {agent.cover.identity}" if agent.cover.identity else ""
            return f"placed at {names[agent.cover.target]}{guise}"
    return agent.status


def show(agent: Agent, state: State) -> Report:
    names, sheet = Names(state), agent.sheet
    if agent.faction is None:
        unknown = Line("The players know no more than that.")
        return Report([*blocks(agent, state, names), unknown], data(agent, state, names))
    told = [*sheet_blocks(agent.name, sheet), GAP, *blocks(agent, state, names)]
    return Report(told, data(agent, state, names) | sheet_data(sheet))


def sheet_blocks(name: str, sheet: Sheet) -> list[Block]:
    scores = ", ".join(f"{ability.title()} {sheet.score(ability)}" for ability in Ability)
    rows = [
        (
            skill.label,
            f"{bonus(sheet, skill):+d}",
            ", ".join(f"{part.amount:+d} {part.source}" for part in bonus_parts(sheet, skill)),
        )
        for skill in Skill
    ]
    return [
        Heading(f"{name}, {sheet.rank}, proficiency bonus {sheet.pb}"),
        Line(scores),
        Line(f"Has {listed(sheet.has) or 'nothing that the spying rules name'}."),
        Table(("Skill", "Bonus", "From"), rows),
    ]


def sheet_data(sheet: Sheet) -> Data:
    return {
        "level": sheet.rank.level,
        "cr": sheet.rank.cr,
        "pb": sheet.pb,
        "abilities": {ability.value: sheet.score(ability) for ability in Ability},
        "bonuses": {skill.value: bonus(sheet, skill) for skill in Skill},
        "has": sheet.has,
    }
