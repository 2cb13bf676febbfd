"""`mission list` and `mission show`."""

from spyledger.domain.core.events import AgentCaptured, AgentDied, AgentFreed, CaptiveTreated
from spyledger.domain.core.facts import Record
from spyledger.domain.core.history import gather, in_force
from spyledger.domain.core.refusal import command
from spyledger.domain.core.state import Agent, State
from spyledger.domain.missions.events import MissionPlanned, MissionStarted
from spyledger.domain.missions.orders import latest
from spyledger.domain.missions.state import Missions
from spyledger.projections.missions import standing
from spyledger.projections.names import Names
from spyledger.projections.report import Block, Heading, Line, Report, Verbatim
from spyledger.projections.weeks import tell_weeks

_FATES = (AgentCaptured, CaptiveTreated, AgentFreed, AgentDied)


def roster(state: State, believed: State) -> Report:
    """Each spy's latest mission. `believed` is the players' state, which may be the same one."""
    names, missions = Names(state), state.of(Missions).latest
    blocks: list[Block] = [Heading(f"Missions, week {state.week}")]
    for agent, mission in missions.items():
        blocks += standing.lines(mission, state, names)
        known = believed.of(Missions).latest.get(agent)
        if known and (word := standing.standing(known, believed)) != standing.standing(
            mission, state
        ):
            blocks.append(Line(f"To the players: {word}.", 1))
    if not missions:
        example = command("mission start", "AGENT", "TARGET", "--category", "simple")
        blocks += [Line("None yet. To send a spy:"), Verbatim(example, 1)]
    return Report(blocks, {"missions": [standing.data(m, state, names) for m in missions.values()]})


def show(state: State, agent: Agent, records: list[Record]) -> Report:
    mission, names = latest(state, agent), Names(state)
    spy = state.of(Missions).spies[agent.id]
    weeks = [week for week in tell_weeks(_course(records, agent), Names(state)) if week.passages]
    blocks: list[Block] = [*standing.lines(mission, state, names)]
    blocks += [Line(text, 1) for text in standing.baggage(agent.name, spy, names)]
    blocks += [block for week in weeks for block in week.blocks]
    told = {"weeks": [week.data for week in weeks]}
    return Report(blocks, standing.data(mission, state, names) | told)


def _course(records: list[Record], agent: Agent) -> list[Record]:
    """What befell the spy since their latest mission began."""
    course: list[Record] = []
    for record in in_force(records):
        if isinstance(record.event, MissionStarted) and record.event.terms.agent == agent.id:
            course = [record]
        elif course:
            course.append(record)
    own = {
        roll.id
        for roll in gather(course).values()
        if isinstance(roll.plan, MissionPlanned) and roll.plan.agent == agent.id
    }
    return course[:1] + [each for each in course[1:] if each.cause in own or _befalls(each, agent)]


def _befalls(record: Record, agent: Agent) -> bool:
    event = record.event
    fitting = record.type.startswith("missions.") or isinstance(event, _FATES)
    return fitting and getattr(event, "agent", None) == agent.id
