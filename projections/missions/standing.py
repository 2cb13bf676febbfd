"""The missions' share of `status`. The truth shows only in a state that holds it."""

from collections.abc import Iterator

from spyledger.domain.core.names import counted, listed
from spyledger.domain.core.refusal import command
from spyledger.domain.core.state import AgentStatus, State
from spyledger.domain.missions import guards
from spyledger.domain.missions.state import WEEK, Mission, Missions, Progress, Spy, Stage, Truth
from spyledger.projections.names import Names
from spyledger.projections.report import Block, Data, Heading, Line, Tone, Verbatim
from spyledger.projections.voices import Section

_DECEITS = {Truth.PLANTED: "Caught, and fed false news.", Truth.TURNCOAT: "A turncoat."}


def section(state: State) -> Section:
    missions, names = state.of(Missions), Names(state)
    afoot = [each for each in missions.latest.values() if _is_afoot(each, state)]
    misleading = [each for each in missions.latest.values() if each.home and each.false_reports]
    watched = list(_watched(state))
    blocks: list[Block] = [line for m in (*afoot, *misleading) for line in lines(m, state, names)]
    for agent, spy in missions.spies.items():
        if not state.agents[agent].dead:
            blocks += [Line(text) for text in baggage(names[agent], spy, names)]
    blocks += [line for each in watched for line in _guard_lines(each)]
    awaiting = [block for each in missions.latest.values() for block in _awaiting(each, state)]
    told = {"missions": [data(each, state, names) for each in afoot], "guards": watched}
    return Section([Heading("Missions"), *blocks] if blocks else [], told, awaiting)


def standing(mission: Mission, state: State) -> str:
    """One word for how a mission stands."""
    status = state.agents[mission.terms.agent].status
    if mission.home:
        return "reported" if mission.reports else "empty-handed"
    if status is not AgentStatus.ON_MISSION:
        return status.value if status in (AgentStatus.DEAD, AgentStatus.CAPTURED) else "freed"
    return "recalled" if mission.recalled else "stalled" if mission.stalled else "away"


def lines(mission: Mission, state: State, names: Names) -> list[Line]:
    terms, word = mission.terms, standing(mission, state)
    said = [word.replace("stalled", "lying low after a setback")]
    if word in ("away", "recalled", "stalled"):
        days = mission.days_before(state.week)
        said.append(f"{counted(days, 'day')} gone" if days else "leaving this week")
    if mission.reports and terms.reports:
        said.append(counted(mission.reports, "report"))
    head = f"{names[terms.agent]}, {terms.category} mission to {names[terms.target]}"
    told = [Line(f"{head}: {', '.join(said)}.")]
    if truth := _truth(mission, state):
        told.append(Line(f"Behind the screen: {truth}", 1))
    return told


def data(mission: Mission, state: State, names: Names) -> Data:
    terms, at = mission.terms, _known_progress(mission, state)
    return {
        "agent": names[terms.agent],
        "target": names[terms.target],
        "category": terms.category,
        "status": standing(mission, state),
        "first_week": mission.first_week,
        "attempt": mission.attempt,
        "level": mission.level,
        "travel": terms.travel,
        "days": terms.days,
        "fee": terms.fee,
        "advance": terms.advance,
        "owed": state.of(Missions).spies[terms.agent].owed,
        "regular": terms.regular,
        "fanatic": terms.fanatic,
        "leader": terms.leader,
        "goal": terms.goal,
        "reports": mission.reports,
        "truth": at
        and {
            "stage": at.stage,
            "loyalty": at.truth,
            "days_on_site": at.on_site,
            "days_left": at.needed - at.spent if at.stage is Stage.SPYING else None,
            "word_due": [each.day for each in at.post],
            "false_reports": mission.false_reports,
        },
    }


def baggage(name: str, spy: Spy, names: Names) -> Iterator[str]:
    """What a spy carries from one mission to the next."""
    if spy.owed:
        yield f"{name} is owed {spy.owed:,} gp, to be paid when the purse can."
    if spy.turned_by:
        yield f"{name} is a turncoat, in the service of {names[spy.turned_by]}."
    if spy.compromised:
        where = listed(names[each] for each in spy.compromised)
        yield f"A trap waits for {name} at {where}: 90% on each further attempt."
    if spy.betrayed_to:
        yield f"Who sent {name} is known to {listed(names[each] for each in spy.betrayed_to)}."


def _is_afoot(mission: Mission, state: State) -> bool:
    just_played = mission.played_in == state.week - 1
    return not mission.home and (just_played or bool(state.agents[mission.terms.agent].away))


def _known_progress(mission: Mission, state: State) -> Progress | None:
    """After a reveal the players' state holds a progress too, which the next week makes stale."""
    at, current = mission.progress, mission.played_in == state.week - 1
    return at if at and (current or mission.home or at.stage is Stage.LOST) else None


def _truth(mission: Mission, state: State) -> str:
    if (at := _known_progress(mission, state)) is None:
        return ""
    said = [_DECEITS.get(at.truth, "")]
    if mission.false_reports:
        said.append(f"{counted(mission.false_reports, 'false report')}.")
    if not mission.home:
        said.append(_whereabouts(mission, at, mission.days_before(state.week)))
        due = [mission.first_week + (each.day - 1) // WEEK for each in at.post[:1]]
        said += [f"Word arrives in week {week}." for week in due]
    return " ".join(filter(None, said))


def _whereabouts(mission: Mission, at: Progress, day: int) -> str:
    road = mission.terms.travel - day
    return {
        Stage.READY: f"{counted(road, 'day')} of road to go." if road > 0 else "About to begin.",
        Stage.SPYING: f"On site, {counted(at.spent, 'day')} into the {at.needed} it takes.",
        Stage.LYING_LOW: "Lying low on site.",
        Stage.HOMEWARD: "On the way home.",
        Stage.LOST: "Caught.",
    }[at.stage]


def _watched(state: State) -> Iterator[Data]:
    for target in state.targets.values():
        guard = state.of(Missions).guards.get(target.id)
        left = max(guards.alarms(state, target).values(), default=0)
        if left or (guard and (guard.precautions or guard.counterspies)):
            precautions = guards.precautions(state, target)
            yield {
                "target": target.name,
                "precautions": precautions,
                "counterspies": guards.counterspies(state, target, precautions),
                "alarm_days": left,
                "alarm_week": state.week + (left - 1) // WEEK if left else None,
            }


def _guard_lines(guard: Data) -> Iterator[Line]:
    level = guard["precautions"].replace("none", "no")
    hunters = " and has counterspies" if guard["counterspies"] else ""
    yield Line(f"{guard['target']} takes {level} precautions{hunters}.")
    if guard["alarm_days"]:
        window = f"{counted(guard['alarm_days'], 'more day')}, into week {guard['alarm_week']}"
        yield Line(f"Alarm: other spies run ten times the risk for {window}.", 1, Tone.WARNING)


def _awaiting(mission: Mission, state: State) -> Iterator[Block]:
    agent, last_week = state.agents[mission.terms.agent], state.week - 1
    if mission.reported_in == last_week:
        news = "false: tell it as if it were true" if mission.false_reports else "true: tell it"
        yield Line(f"{agent.name}'s latest report is {news}.")
        yield Verbatim(command("note", "TEXT"), 1)
    if agent.dead and agent.away:
        yield Line(f"{agent.name} is dead, and the players still wait for word.")
        yield Verbatim(command("fate", agent.name, "killed"), 1)
    if standing(mission, state) == "stalled":
        yield Line(f"{agent.name} lies low, and waits for orders.")
        yield Verbatim(command("mission retry", agent.name), 1)
