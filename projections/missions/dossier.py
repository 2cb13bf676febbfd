"""`mission list` and `mission show`."""

from spyledger.domain.core.events import AgentCaptured, AgentDied, AgentFreed, CaptiveTreated
from spyledger.domain.core.facts import Record
from spyledger.domain.core.history import in_force
from spyledger.domain.core.refusal import command
from spyledger.domain.core.state import Agent, State
from spyledger.domain.missions import events as ev
from spyledger.domain.missions.orders import latest
from spyledger.domain.missions.state import Missions
from spyledger.projections.missions import standing
from spyledger.projections.names import Names
from spyledger.projections.report import Block, Heading, Line, Report, Verbatim
from spyledger.projections.weeks import tell_weeks

_FATES = (AgentCaptured, CaptiveTreated, AgentFreed, AgentDied)
_TOLD = (
    ev.SpyRecalled,
    ev.InsiderUrged,
    ev.LeadershipChanged,
    ev.Reported,
    ev.NothingLearned,
    ev.MissionCompleted,
    ev.FeePaid,
)


def roster(state: State, believed: State) -> Report:
    """Each spy's latest mission. `believed` is the players' state, which may be the same one."""
    names, missions = Names(state), state.of(Missions).latest
    blocks: list[Block] = [Heading(f"Missions, week {state.week}")]
    for agent, mission in missions.items():
        blocks += standing.lines(mission, state, names)
        known = believed.of(Missions).latest.get(agent)
        seems = known and standing.standing(known, believed)
        if seems and seems != standing.standing(mission, state):
            blocks.append(Line(f"To the players: {seems}.", 1))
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
    """What befell the spy on their latest mission, in all its attempts."""
    course: list[Record] = []
    rolls: set[str] = set()
    away = False
    for record in in_force(records):
        event = record.event
        own = getattr(event, "agent", None) == agent.id
        if isinstance(event, ev.MissionStarted) and event.terms.agent == agent.id:
            course, away = [*(course if event.attempt > 1 else ()), record], True
            continue
        if own and isinstance(event, ev.MissionPlanned):
            rolls.add(event.roll)
        fated = away and isinstance(event, _FATES)
        if record.cause in rolls or (own and (fated or isinstance(event, _TOLD))):
            course.append(record)
        if own and (isinstance(event, AgentFreed) or getattr(event, "home", False)):
            away = False
    return course
