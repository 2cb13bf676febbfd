"""Covert's share of `status`: who is hidden, tailing, disguised or hiding something."""

from spyledger.domain.core.state import State
from spyledger.domain.covert.state import Degree, Effort, Feat, Standing, ongoing
from spyledger.projections.names import Names
from spyledger.projections.report import Block, Data, Heading, Line, Verbatim
from spyledger.projections.voices import Section


def section(state: State) -> Section:
    names = Names(state)
    standing = [
        each
        for agent in state.agents.values()
        if agent.is_free
        for each in ongoing(state, agent.id)
    ]
    if not standing:
        return Section([], {}, [])
    blocks: list[Block] = [Heading("Covert"), *(line(each, names) for each in standing)]
    awaiting = [b for each in standing if each.will_settle(state) for b in _awaiting(each, state)]
    return Section(blocks, {"covert": [data(each, names) for each in standing]}, awaiting)


def line(standing: Standing, names: Names) -> Line:
    effort = standing.effort
    notes = [degree(standing.degree)]
    notes += ["detected"] if standing.seen else []
    notes += ["the tail must be recovered"] if standing.wary else []
    notes += ["a Sneak Attack is ready"] if standing.sneak_attack else []
    said = f"{names[effort.agent]} is {doing(effort, names)}: {', '.join(notes)}."
    return Line(said, tag=effort.roll)


def data(standing: Standing, names: Names) -> Data:
    effort = standing.effort
    return {
        "agent": names[effort.agent],
        "kind": effort.feat,
        "roll": effort.roll,
        "degree": standing.degree,
        "mark": effort.mark and names[effort.mark],
        "item": effort.item,
        "seen": standing.seen,
        "wary": standing.wary,
        "sneak_attack": standing.sneak_attack,
    }


def degree(reached: Degree) -> str:
    return reached.replace("-", " ").title()


def doing(effort: Effort, names: Names) -> str:
    mark, item = names[effort.mark], effort.item
    match effort.feat:
        case Feat.SNEAK:
            said = f"sneaking up on {mark}" if effort.mark else "sneaking"
        case Feat.SHADOW:
            said = f"shadowing {mark}"
        case Feat.DISGUISE:
            said = f"disguised as {item}" if item else "in disguise"
        case Feat.CONCEAL:
            said = f"concealing {item}"
        case Feat.PICKPOCKET if effort.plant:
            said = f"planting {item or 'something'} on {mark}"
        case Feat.PICKPOCKET:
            said = f"lifting {item} from {mark}" if item else f"picking {mark}'s pocket"
        case _:
            said = "hiding"
    return f"{said} at {names[effort.place]}" if effort.place not in (None, effort.mark) else said


def _awaiting(standing: Standing, state: State) -> list[Block]:
    agent = state.agents[standing.effort.agent].name
    what = "recovering the tail" if standing.wary else "the observers' checks"
    return [
        Line(f"{agent}'s declared action hangs on {what}."),
        Verbatim(standing.way_on(state), 1),
    ]
