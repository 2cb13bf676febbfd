"""A sentence for each mission event."""

from spyledger.domain.core.facts import Event
from spyledger.domain.core.names import counted, listed
from spyledger.domain.missions import events as ev
from spyledger.domain.missions.state import WEEK, Category, Precautions, Terms, Truth
from spyledger.projections.core.wording import gp, stop
from spyledger.projections.names import Names

BOOKKEEPING = (ev.MissionPlanned, ev.AlarmPlanned)


def a(category: Category) -> str:
    return f"{'an' if category is Category.EXTRAORDINARY else 'a'} {category}"


def guarded(precautions: Precautions, counterspies: bool) -> str:
    return f"{_precautions(precautions)} and {'' if counterspies else 'no '}counterspies"


def days_of(plan: ev.MissionPlanned) -> str:
    return f"days {plan.day + 1} to {plan.day + WEEK}"


def particulars(terms: Terms, level: int) -> list[str]:
    """All that the terms say beyond who goes where, a sentence each."""
    kind = "fanatic" if terms.fanatic else "regular spy" if terms.regular else "spy"
    advance = f", {gp(terms.advance)} of it in advance" if terms.advance else ""
    said = [
        f"A level {level} {kind}{', and a leader there' if terms.leader else ''}",
        terms.travel and f"Travel takes {counted(terms.travel, 'day')} each way",
        terms.days
        and f"Getting inside takes {counted(terms.days, 'day')}, and "
        f"{listed(terms.reports)} reports follow",
        terms.fee and f"The fee is {gp(terms.fee)}{advance}",
        terms.goal and f"Goal: {terms.goal}",
    ]
    return [stop(text) for text in said if isinstance(text, str)]


def sentence(event: Event, names: Names) -> str:
    for family in (_ordered, _rolled, _heard, _hidden):
        if text := family(event, names):
            return text
    raise LookupError(f"no wording for {type(event).__name__}")


def _precautions(precautions: Precautions) -> str:
    return f"{'no' if precautions is Precautions.NONE else precautions} precautions"


def _ordered(event: Event, names: Names) -> str | None:
    match event:
        case ev.MissionStarted(terms) if event.attempt > 1:
            again = f"sets out again for {names[terms.target]}, on attempt {event.attempt}"
            return f"{names[terms.agent]} {again} at the {terms.category} mission."
        case ev.MissionStarted(terms):
            leaves = f"leaves on {a(terms.category)} mission to {names[terms.target]}."
            return " ".join([names[terms.agent], leaves, *particulars(terms, event.level)])
        case ev.SpyRecalled():
            return f"Word goes to {names[event.agent]} to come home."
        case ev.InsiderUrged():
            return f"Word goes to {names[event.agent]} to try again."
        case ev.LeadershipChanged():
            now = "a leader, above suspicion," if event.leader else "no longer a leader"
            return f"{names[event.agent]} is {now} at {names[event.target]}."
        case ev.GuardSet():
            said = [f"takes {_precautions(event.precautions)}"] if event.precautions else []
            if event.counterspies is not None:
                said.append(f"keeps {'' if event.counterspies else 'no '}counterspies of its own")
            return f"{names[event.target]} {listed(said)}."
        case ev.AlarmSet(target, 0):
            return f"The alarm at {names[target]} is over."
        case ev.AlarmSet():
            return _alarm(names[event.target], event.days)
    return None


def _rolled(event: Event, names: Names) -> str | None:
    match event:
        case ev.MissionPlanned():
            mission = f"{event.terms.category} mission to {names[event.target]}"
            return f"{names[event.agent]}'s {mission} goes on: {days_of(event)}."
        case ev.MissionPlayed(outcome=ev.UNDER_WAY):
            return f"No attempt of {names[event.agent]}'s ends this week."
        case ev.MissionPlayed():
            return f"{names[event.agent]}'s attempt ends: {event.outcome}."
        case ev.AlarmPlanned():
            return f"{names[event.caught]}'s capture alarms {names[event.target]}."
        case ev.AlarmMeasured():
            return f"The alarm lasts {event.days} days."
    return None


def _heard(event: Event, names: Names) -> str | None:
    match event:
        case ev.Reported():
            agent, target, day = names[event.agent], names[event.target], event.day
            if event.home:
                return f"{agent} comes home from {target} on day {day}, with a report."
            if event.report is Category.EXTRAORDINARY:
                return f"On day {day}, word comes that {agent} is inside {target}."
            return f"On day {day}, {a(event.report)} report on {target} comes from {agent}."
        case ev.NothingLearned():
            agent, target, day = names[event.agent], names[event.target], event.day
            if event.home:
                return f"{agent} comes home from {target} on day {day}, with nothing to report."
            return f"On day {day}, word comes that {agent} has had a setback, and lies low."
        case ev.MissionCompleted():
            earned = [f"earns {gp(event.due)}"] if event.due else []
            earned += [f"is now a level {event.level} spy"] if event.level else []
            return f"{names[event.agent]} {listed(['completes the mission', *earned])}."
        case ev.FeePaid():
            part = "in advance" if event.advance else "to settle the fee"
            return f"{names[event.faction]} pays {names[event.agent]} {gp(event.amount)} {part}."
    return None


def _hidden(event: Event, names: Names) -> str | None:
    match event:
        case ev.ReportFalsified():
            why = "it was planted" if event.truth is Truth.PLANTED else "it is a turncoat's"
            return f"{names[event.agent]}'s report is false: {why}."
        case ev.DeathUnheard():
            return f"No word of {names[event.agent]}'s death gets out."
        case ev.SpyCompromised():
            return f"{names[event.target]} now lies in wait for {names[event.agent]}."
        case ev.SpyTurned():
            return f"{names[event.agent]} turns coat, and serves {names[event.target]}."
        case ev.SponsorExposed():
            sent = f"{names[event.faction]} sent {names[event.agent]}"
            return f"{names[event.target]} learns that {sent}."
        case ev.AlarmRaised():
            return _alarm(names[event.target], event.days)
    return None


def _alarm(target: str, days: int) -> str:
    return f"For {counted(days, 'day')}, other spies at {target} run ten times the risk."
