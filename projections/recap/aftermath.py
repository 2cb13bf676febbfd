"""The sentences for what came of a deed, and for what happened with no order behind it."""

from collections.abc import Iterator, Sequence

from spyledger.domain.core import events as core
from spyledger.domain.core.facts import Event
from spyledger.domain.core.state import TargetStatus
from spyledger.domain.spying import events as spying
from spyledger.projections.core.wording import gp
from spyledger.projections.names import Names
from spyledger.projections.recap.diction import Teller, number, opening, quoted, sentence
from spyledger.projections.recap.threads import Beat, Deed, Passing

_ENDINGS = {
    core.Ending.LEFT: "{} gave the cover up",
    core.Ending.SLIPPED: "{}'s cover slipped and was lost",
    core.Ending.BLOWN: "{}'s cover was blown",
}
_RELEASES = {
    core.Release.FREED: "{} went free",
    core.Release.RANSOMED: "{} was ransomed",
    core.Release.RESCUED: "{} was rescued",
}
_STATUSES = {
    TargetStatus.ACTIVE: "{} came through alive",
    TargetStatus.SURPRISED: "{} was taken by surprise, and it came to a fight",
    TargetStatus.KNOCKED_OUT: "{} was knocked out",
    TargetStatus.ELIMINATED: "{} was killed",
}


def guise(identity: str | None, *, real: bool) -> str:
    if not identity:
        return " in a real creature's place" if real else ""
    return f" in the guise of the real {identity}" if real else f" as {identity}"


def clause(event: Event, names: Names) -> str | None:
    """In the past tense, and beginning with a name."""
    match event:
        case core.CoverBegan(agent, cover):
            posing = guise(cover.identity, real=cover.real_identity)
            return f"{names[agent]} was under cover at {names[cover.target]}{posing}"
        case spying.SlotsChanged():
            return f"{names[event.agent]} went by the name of {event.identity}"
        case core.CoverEnded():
            return _ENDINGS[event.how].format(names[event.agent])
        case core.AgentCaptured():
            return f"{names[event.agent]} fell into the hands of {names[event.target]}"
        case core.CaptiveTreated():
            kept = "kept prisoner" if event.treatment == "held" else event.treatment
            return f"{names[event.agent]} was {kept}"
        case core.AgentFreed():
            return _RELEASES[event.how].format(names[event.agent])
        case core.AgentDied():
            return f"{names[event.agent]} died"
        case core.TargetStatusChanged():
            return _STATUSES[event.status].format(names[event.target])
    return None


def happening(beat: Beat, teller: Teller, *, dated: bool) -> Iterator[str]:
    if isinstance(beat, Passing):
        said = beat.clause
    else:
        price = f" for {gp(abs(paid.amount))}" if (paid := beat.find(core.GoldMoved)) else ""
        said = f"{clause(beat.record.event, teller.names)}{price}{suspected(beat, teller)}"
    yield sentence(f"{teller.when(beat.week)}, {said}" if dated else opening(said))
    yield from aftermath(beat, teller)


def aftermath(beat: Beat, teller: Teller) -> Iterator[str]:
    yield from filter(None, (_sequel(event, beat, teller.names) for event in beat.came))
    yield from handoffs([beat])
    yield from notes(beat, teller, dated=False)


def suspected(beat: Beat, teller: Teller) -> str:
    """The tail of a sentence."""
    if not (drawn := beat.find(core.SuspicionDrawn)):
        return ""
    if drawn.blamed:
        return f", and suspicion fell on {drawn.blamed} instead"
    if not isinstance(beat, Deed):
        # Its sentence has just named the agent.
        return teller.pick("slipped", ", leaving suspicion behind", ", which drew suspicion")
    agent = teller.names[drawn.agent]
    return teller.pick(
        "suspected",
        f", and suspicion fell on {agent}",
        " and drew suspicion",
        ", arousing suspicion",
    )


def handoffs(beats: Sequence[Beat]) -> Iterator[str]:
    arranged = [each for beat in beats if (each := beat.find(spying.HandoffArranged))]
    ended = [end.delivered for beat in beats if (end := beat.find(spying.HandoffEnded))]
    if not arranged:
        return
    method = quoted(arranged[0].method)
    if len(arranged) == 1:
        yield f"A handoff was arranged: {method}"
        yield from ("It arrived safely." if each else "It never arrived." for each in ended)
        return
    yield f"There were {number(len(arranged))} handoffs, all made one way: {method}"
    fates = {"arrived": ended.count(True), "went astray": ended.count(False)}
    if ended:
        yield f"Of those, {' and '.join(f'{number(n)} {how}' for how, n in fates.items() if n)}."


def notes(beat: Beat, teller: Teller, *, dated: bool) -> Iterator[str]:
    for record in beat.notes:
        assert isinstance(record.event, core.Noted)
        if record.secret or dated:
            lead = f"A {'secret ' * record.secret}note{f' on week {beat.week}' * dated} says"
        elif isinstance(beat, Deed) and beat.outcome is core.Outcome.SUCCESS:
            lead = teller.pick("learned", "What was learned", "What came of it", "The notes say")
        else:
            lead = "The notes add"
        yield f"{lead}: {quoted(record.event.text)}"


def _sequel(event: Event, beat: Beat, names: Names) -> str | None:
    """Only what the beat's own sentence leaves unsaid."""
    match event:
        case core.CoverEnded(how=core.Ending.BLOWN):
            return "The cover was blown."
        case core.AgentCaptured() if isinstance(beat, Deed) and event.agent != beat.order.agent:
            return f"{names[event.agent]} was caught in {names[beat.order.agent]}'s place."
        case core.AgentFreed():
            return f"With that, {names[event.agent]} was free."
        case core.TargetStatusChanged() | core.AgentDied() | core.CaptiveTreated():
            return f"{clause(event, names)}."
        case core.TraitLost():
            return f"{names[event.agent]}'s false identity was exposed."
        case spying.NobodyRescued():
            return f"{names[event.sought]} was not there to be freed."
        case spying.PapersSeized(spared=True):
            return "There were no papers to find: it had all been kept in memory."
        case spying.PapersSeized(cipher_dc=None):
            return (
                f"{names[event.target]} could read every paper that {names[event.agent]} carried."
            )
        case spying.PapersSeized():
            return f"{names[event.agent]}'s papers were seized, but they were in cipher."
    return None
