"""From threads to titled paragraphs, with routine weeks folded."""

from collections.abc import Iterator
from typing import NamedTuple

from spyledger.domain.core import events as core
from spyledger.domain.core.state import State
from spyledger.domain.spying import events as spying
from spyledger.domain.spying.actions import Operation
from spyledger.projections.core.wording import stop
from spyledger.projections.names import Names
from spyledger.projections.recap import deeds
from spyledger.projections.recap.aftermath import guise, happening
from spyledger.projections.recap.diction import Teller
from spyledger.projections.recap.threads import Beat, Deed, Kind, Thread
from spyledger.projections.replay import Scope

PARAGRAPH = 420  # characters, after which the next beat begins a new one

_ROUTINE = (core.SuspicionDrawn, core.WindowOpened, spying.HandoffArranged, spying.HandoffEnded)


class Chapter(NamedTuple):
    kind: str
    title: str
    first_week: int
    last_week: int
    paragraphs: list[str]


class Strand(NamedTuple):
    """The beats of a thread that the reader has asked for."""

    thread: Thread
    beats: list[Beat]


def strands(threads: list[Thread], scope: Scope) -> list[Strand]:
    """A captivity that nobody tried to break is told where the capture is."""
    told: dict[Thread, list[Beat]] = {}
    homes: dict[Thread | None, Thread] = {}
    for thread in threads:
        beats = _wanted(thread, scope)
        home = homes.get(thread.origin, thread)
        if any(isinstance(beat, Deed) for beat in thread.beats) or not told.get(home):
            home = thread
        homes[thread] = home
        told.setdefault(home, []).extend(beats)
    found = [Strand(t, sorted(beats, key=lambda b: b.place)) for t, beats in told.items() if beats]
    return sorted(found, key=lambda strand: strand.beats[0].place)


def chapter(strand: Strand, state: State, teller: Teller) -> Chapter:
    thread, beats = strand
    paragraphs = [list(_so_far(strand, teller.names))]
    teller.begin()
    heard = None  # the last order that the listener has been told of
    for group in _folded(beats):
        if sum(map(len, paragraphs[-1])) > PARAGRAPH:
            paragraphs.append([])
            teller.begin()
        first = group[0]
        gist = _gist(first) if isinstance(first, Deed) and not _is_upkeep(first) else None
        paragraphs[-1] += _sentences(group, teller, again=gist is not None and gist == heard)
        heard = gist or heard
    title = teller.afresh(_title(strand, state, teller.names))
    if all(beat.record.secret for beat in beats):
        title += " (secret)"
    told = [" ".join(sentences) for sentences in paragraphs]
    return Chapter(thread.kind, title, beats[0].week, beats[-1].week, told)


def _wanted(thread: Thread, scope: Scope) -> list[Beat]:
    beats = [beat for beat in thread.beats if scope.covers(beat.week)]
    own = {thread.target} if thread.kind is Kind.HUNT else {thread.target, thread.agent}
    for id in scope.ids:
        if id not in own:
            theirs = {beat for beat in beats if isinstance(beat, Deed) and id in _cast(beat)}
            beats = [b for b in beats if b in theirs or (theirs and not isinstance(b, Deed))]
    return beats


def _cast(deed: Deed) -> set[str | None]:
    return {deed.order.agent, deed.order.target, deed.order.familiar, deed.order.rescue}


def _gist(deed: Deed) -> tuple[object, ...]:
    """All of an order that the story tells."""
    order = deed.order
    said = order.goal, order.identity, order.handoff, order.rescue, order.familiar
    return order.agent, order.operation, order.target, order.approach, *said


def _is_upkeep(beat: Beat) -> bool:
    return isinstance(beat, Deed) and beat.order.operation is Operation.MAINTENANCE


def _is_routine(deed: Deed) -> bool:
    eventful = any(not isinstance(event, _ROUTINE) for event in deed.came)
    return not (eventful or (deed.roll and deed.roll.is_overruled))


def _folded(beats: list[Beat]) -> list[list[Beat]]:
    """Routine tries at one order make one group, whatever other routine comes between them."""
    groups: list[list[Beat]] = []
    runs: dict[str, dict[object, list[Beat]]] = {}
    for beat in beats:
        if not isinstance(beat, Deed):
            groups.append([beat])
        elif not _is_routine(beat):
            runs.pop(beat.order.agent, None)
            groups.append([beat])
        else:
            run = runs.setdefault(beat.order.agent, {}).setdefault(_gist(beat), [])
            if not run:
                groups.append(run)
            run.append(beat)
    return sorted(groups, key=_turn)


def _turn(group: list[Beat]) -> tuple[int, bool]:
    """Upkeep is summed up at the end of its last week."""
    summed = isinstance(group[0], Deed) and _is_upkeep(group[0]) and _is_routine(group[0])
    return group[-1 if summed else 0].week, summed


def _sentences(group: list[Beat], teller: Teller, *, again: bool) -> Iterator[str]:
    tries = [beat for beat in group if isinstance(beat, Deed)]
    if not tries:
        return happening(group[0], teller)
    first = tries[0]
    if _is_upkeep(first):
        routine = _is_routine(first)
        return deeds.upkeep(tries, teller) if routine else deeds.single(first, teller, again=False)
    if len(tries) > 1:
        return deeds.run(tries, teller, again=again)
    return deeds.single(first, teller, again=again)


def _so_far(strand: Strand, names: Names) -> Iterator[str]:
    """What the listener must know of a thread that began before its first beat here."""
    thread, first = strand.thread, strand.beats[0]
    agent, target = names[thread.agent], names[thread.target]
    if thread.began is None or thread.began > first.week or _begins(first, thread):
        return
    if thread.cover:
        posing = guise(thread.cover.identity, real=thread.cover.real_identity)
        yield stop(f"Since week {thread.began}, {agent} had been under cover at {target}{posing}")
    else:
        yield f"{agent} had been a captive of {target} since week {thread.began}."


def _begins(beat: Beat, thread: Thread) -> bool:
    kind = core.CoverBegan if thread.cover else core.AgentCaptured
    return isinstance(beat.record.event, kind) or (
        kind is core.CoverBegan and bool(beat.find(kind))
    )


def _title(strand: Strand, state: State, names: Names) -> str:
    thread = strand.thread
    agent, target = names[thread.agent], names[thread.target]
    if thread.kind is Kind.COVER:
        placed = thread.began or any(beat.find(core.CoverBegan) for beat in strand.beats)
        return f"{agent} {'inside' if placed else 'at the gates of'} {target}"
    if thread.kind is Kind.CAPTIVITY:
        rescued = any(beat.find(core.AgentFreed) for beat in strand.beats)
        return f"The rescue of {agent}" if rescued else f"{agent} in the hands of {target}"
    known = state.agents.get(thread.agent)
    if known and known.faction and not state.factions[known.faction].players:
        return f"{names[known.faction]} against {target}"
    tried = {beat.order.operation for beat in strand.beats if isinstance(beat, Deed)}
    if tried == {Operation.SURVEILLANCE}:
        return f"Eyes on {target}"
    return f"The hunt for {target}" if names.is_creature(thread.target) else f"Against {target}"
