"""Each mission as one thread of a recap, from the day the spy leaves to the last word of them."""

from attrs import Factory, define

from spyledger.domain.core.events import AgentCaptured, AgentDied, AgentFreed
from spyledger.domain.core.facts import Event, Record
from spyledger.domain.core.names import counted
from spyledger.domain.missions import events as ev
from spyledger.domain.missions.state import Terms
from spyledger.projections.missions.wording import a
from spyledger.projections.names import Names
from spyledger.projections.voices import Episode

_FATES = {AgentCaptured: "was captured", AgentDied: "died", AgentFreed: "was set free"}


@define
class _Thread:
    terms: Terms
    first_week: int
    last_week: int | None = None
    end: str | None = None
    reports: int = 0
    twists: dict[str, None] = Factory(dict)  # in order, each once


def episodes(records: list[Record], names: Names) -> list[Episode]:
    threads: list[_Thread] = []
    latest: dict[str, _Thread] = {}
    for record in records:
        if isinstance(event := record.event, ev.MissionStarted):
            threads.append(thread := _Thread(event.terms, record.week))
            latest[event.terms.agent] = thread
        elif (agent := getattr(event, "agent", None)) in latest:
            _follow(latest[agent], event, record.week)
    return [_episode(each, names) for each in threads]


def _follow(thread: _Thread, event: Event, week: int) -> None:
    end = _FATES.get(type(event))
    match event:
        case ev.Reported() | ev.NothingLearned():
            thread.reports += isinstance(event, ev.Reported)
            if event.home:
                end = "came home" if thread.reports else "came home with nothing"
        case ev.SpyTurned():
            thread.twists["The spy turned coat."] = None
        case ev.SponsorExposed():
            thread.twists["The sponsor was exposed."] = None
        case ev.ReportFalsified():
            thread.twists["What was reported was false."] = None
    if end and thread.end is None:
        thread.end, thread.last_week = end, week


def _episode(thread: _Thread, names: Names) -> Episode:
    terms, first, last = thread.terms, thread.first_week, thread.last_week
    spy, mission = names[terms.agent], f"{a(terms.category)} mission to {names[terms.target]}"
    said = [f"In week {first}, {spy} left on {mission}."]
    if thread.reports and terms.reports:
        said.append(f"{spy} got inside, and sent {counted(thread.reports, 'report')}.")
    if thread.end:
        brought = " with a report" if thread.reports and not terms.reports else ""
        when = "That same week" if last == first else f"In week {last}"
        said.append(f"{when}, {spy} {thread.end}{brought}.")
    else:
        said.append(f"{spy} has not come back.")
    text = " ".join([*said, *thread.twists])
    return Episode("mission", [terms.agent], terms.target, first, last, text)
