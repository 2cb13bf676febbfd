"""Each mission as one episode of a recap, from the day the spy leaves to the last word of them."""

from attrs import Factory, define

from spyledger.domain.core.events import AgentCaptured, AgentDied, AgentFreed
from spyledger.domain.core.facts import Copy, Record
from spyledger.domain.missions import events as ev
from spyledger.domain.missions.state import Terms
from spyledger.projections.missions.wording import a
from spyledger.projections.names import Names
from spyledger.projections.recap.diction import aiming, number
from spyledger.projections.recap.episodes import Episode, Moment


@define
class _Errand:
    terms: Terms
    moments: list[Moment]
    last_week: int | None = None
    reports: list[Record] = Factory(list)  # those sent from inside, which are told as one
    deceived: bool = False


def episodes(records: list[Record], names: Names) -> list[Episode]:
    errands: list[_Errand] = []
    latest: dict[str, _Errand] = {}
    for record in records:
        if isinstance(event := record.event, ev.MissionStarted):
            errands.append(_Errand(event.terms, [Moment(record, _departure(event, names))]))
            latest[event.terms.agent] = errands[-1]
        elif errand := latest.get(getattr(event, "agent", "")):
            if said := _news(errand, record, names):
                errand.moments.append(Moment(record, said))
            if _is_last_word(record):
                errand.last_week = errand.last_week or record.week
    return [_episode(each, names) for each in errands]


def _departure(event: ev.MissionStarted, names: Names) -> str:
    terms = event.terms
    spy, target = names[terms.agent], names[terms.target]
    if event.attempt > 1:
        return f"{spy} set out for {target} once more"
    return aiming(f"{spy} left on {a(terms.category)} mission to {target}", terms.goal)


def _is_last_word(record: Record) -> bool:
    if isinstance(event := record.event, ev.Reported | ev.NothingLearned):
        return event.home
    fated = isinstance(event, AgentCaptured | AgentDied | AgentFreed)
    return fated and record.copy is not Copy.DISPLAY


def _news(errand: _Errand, record: Record, names: Names) -> str | None:
    terms = errand.terms
    spy, target = names[terms.agent], names[terms.target]
    match record.event:
        case ev.Reported(home=True):
            return f"{spy} came home with a report"
        case ev.Reported(report=terms.category):
            return f"word came that {spy} had won a place inside {target}"
        case ev.Reported():
            errand.reports.append(record)
        case ev.NothingLearned(home=True):
            return f"{spy} came home with nothing{' more' * bool(errand.reports)}"
        case ev.NothingLearned():
            return f"{spy} sent word of a failure, and lay low"
        case ev.SpyRecalled():
            return f"word went to {spy} to come home"
        case ev.SpyTurned():
            return f"{spy} turned coat"
        case ev.SponsorExposed():
            return f"{target} learned who had sent {spy}"
        case ev.ReportFalsified() if not errand.deceived:
            errand.deceived = True
            false = "reports were false from then on" if terms.reports else "report was false"
            return f"{spy}'s {false}"
    return None


def _episode(errand: _Errand, names: Names) -> Episode:
    terms, moments = errand.terms, errand.moments
    if count := len(errand.reports):
        sent = f"the latest of {number(count)} reports" if count > 1 else "a report"
        moments.append(Moment(errand.reports[-1], f"{names[terms.agent]} sent {sent} from inside"))
    return Episode("mission", [terms.agent], terms.target, moments, errand.last_week)
