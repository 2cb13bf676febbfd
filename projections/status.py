"""Where everyone stands, and what awaits the game master."""

from collections.abc import Iterator

from spyledger.domain.core.names import listed
from spyledger.domain.core.refusal import command
from spyledger.domain.core.state import State, TargetStatus
from spyledger.projections import agents, purses, targets, voices
from spyledger.projections.names import Names
from spyledger.projections.report import Block, Data, Heading, Line, Report, Verbatim


def status(state: State, *, gm: bool) -> Report:
    names, sections = Names(state), voices.sections(state)
    blocks: list[Block] = [Heading(f"{state.name}, week {state.week}")]
    if state.witnesses is not None:
        waits = f", and waits for words from {listed(state.witnesses)}" if state.witnesses else ""
        blocks.append(Line(f"The week is sealed{waits}."))
    people = [b for agent in state.agents.values() for b in agents.blocks(agent, state, names)]
    blocks += [Heading("Agents"), *(people or _nobody())]
    if state.targets:
        blocks.append(Heading("Targets"))
        blocks += [targets.line(target, state, names) for target in state.targets.values()]
    blocks.append(Heading("Factions"))
    blocks += [b for faction in state.factions.values() for b in purses.blocks(faction, state)]
    data: Data = {
        "name": state.name,
        "week": state.week,
        "sealed": state.witnesses is not None,
        "agents": [agents.data(agent, state, names) for agent in state.agents.values()],
        "targets": [targets.data(target, state, names) for target in state.targets.values()],
        "factions": [purses.data(faction, state) for faction in state.factions.values()],
        "disputes": [{"roll": roll, "by": by} for roll, by in state.disputes.items()],
        "declared": [],
        "handoffs": [],
    }
    for section in sections:
        blocks += section.blocks
        data |= section.data
    if gm:
        awaiting = [*_awaiting(state, names), *(b for each in sections for b in each.awaiting)]
        blocks += [Heading("Awaiting the game master"), *(awaiting or [Line("Nothing.")])]
        data["awaiting"] = [block.text for block in awaiting if isinstance(block, Line)]
    return Report(blocks, data)


def _nobody() -> list[Block]:
    return [Line("None yet. To add one:"), Verbatim(command("agent add", "NAME", "--level", 1), 1)]


def _awaiting(state: State, names: Names) -> Iterator[Block]:
    for target in state.targets.values():
        if target.status is TargetStatus.SURPRISED:
            yield Line(f"The fight with {target.name} is yet to be played out.")
            yield Verbatim(f"{command('fate', target.name)} killed|survived", 1)
    for agent in state.agents.values():
        if agent.captor:
            yield Line(f"{agent.name} is a captive of {names[agent.captor]}.")
            fates = "held|interrogated|ransomed|freed|killed"
            yield Verbatim(f"{command('fate', agent.name)} {fates}", 1)
    for roll, by in state.disputes.items():
        yield Line(f"{by} disputes {roll}.")
        yield Verbatim(command("audit", roll), 1)
