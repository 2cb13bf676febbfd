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
from spyledger.projections.recap.loom import at_once
from spyledger.projections.recap.threads import Beat, Deed, Kind, Passing, Thread
from spyledger.projections.recap.titles import title
from spyledger.projections.replay import Scope

PARAGRAPH = 420  # characters, after which the next week begins a new one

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
    """A captivity runs on from its capture, wherever that is told."""
    told: dict[Thread, list[Beat]] = {}
    homes: dict[Beat | None, Thread] = {}
    for thread in sorted(threads, key=lambda each: each.kind is Kind.CAPTIVITY):
        home, beats = homes.get(thread.capture, thread), _wanted(thread, scope)
        told.setdefault(home, []).extend(beats)
        homes |= dict.fromkeys(beats, home)
    found = [Strand(t, sorted(beats, key=lambda b: b.place)) for t, beats in told.items() if beats]
    return sorted(found, key=lambda strand: strand.beats[0].place)


def chapter(strand: Strand, state: State, teller: Teller) -> Chapter:
    thread, beats = strand
    paragraphs = [list(_so_far(strand, teller.names))]
    teller.begin()
    heard = None  # the last order that the listener has been told of
    before: Beat | None = None
    for group in _folded(beats):
        first = group[0]
        room = PARAGRAPH * (2 if before and before.week == first.week else 1)
        if sum(map(len, paragraphs[-1])) > room:
            paragraphs.append([])
            teller.begin()
        gist = _gist(first) if isinstance(first, Deed) and not _is_upkeep(first) else None
        paragraphs[-1] += _sentences(group, before, teller, again=bool(gist and gist == heard))
        heard = None if isinstance(first, Passing) else gist or heard
        before = first if len(group) == 1 else None  # a tally leaves the listener in no one week
    heading = teller.afresh(title(thread, beats, state, teller.names))
    if all(beat.record.secret for beat in beats):
        heading += " (secret)"
    told = [" ".join(sentences) for sentences in paragraphs]
    return Chapter(thread.kind, heading, beats[0].week, beats[-1].week, told)


def _wanted(thread: Thread, scope: Scope) -> list[Beat]:
    own = {thread.target} if thread.kind is Kind.HUNT else {thread.target, thread.agent}
    sought = {*scope.ids} - own
    beats = [beat for beat in thread.beats if scope.covers(beat.week)]
    if not any(sought <= beat.cast for beat in beats):
        return []
    # What nobody did, such as the end of a fight, belongs to all who had a part in the thread.
    return [beat for beat in beats if sought <= beat.cast or not isinstance(beat, Deed | Passing)]


def _gist(deed: Deed) -> tuple[object, ...]:
    """All of an order that the story tells."""
    order = deed.order
    said = order.goal, order.identity, order.handoff, order.rescue, order.familiar
    return order.agent, order.operation, order.target, order.approach, *said


def _is_upkeep(beat: Beat) -> bool:
    return isinstance(beat, Deed) and beat.order.operation is Operation.MAINTENANCE


def _is_routine(deed: Deed) -> bool:
    eventful = any(not isinstance(event, _ROUTINE) for event in deed.came)
    return not (eventful or deed.roll is None or deed.roll.is_overruled)


def _is_echo(beat: Beat, before: Beat) -> bool:
    """The same moment over again in one week, with nothing to add."""
    alike = (
        isinstance(beat, Passing) and isinstance(before, Passing) and beat.clause == before.clause
    )
    return alike and beat.week == before.week and not (beat.notes or beat.came)


def _folded(beats: list[Beat]) -> list[list[Beat]]:
    """Routine tries at one order make one group, whatever other routine comes between them."""
    groups: list[list[Beat]] = []
    runs: dict[str, dict[object, list[Beat]]] = {}
    for beat in beats:
        if not isinstance(beat, Deed):
            if not (groups and _is_echo(beat, groups[-1][0])):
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


def _turn(group: list[Beat]) -> int:
    """Upkeep is summed up at its last check."""
    return group[-1 if _is_upkeep(group[0]) else 0].place


def _runs_on(beat: Beat, before: Beat | None) -> bool:
    """Whether it goes straight on from the beat before, and so needs no date."""
    if before is None or before.week != beat.week:
        return False
    if isinstance(beat, Passing) and isinstance(before, Passing):
        return beat.episode is before.episode
    return not (isinstance(beat, Deed) and beat.roll) and at_once(beat.record, before.record)


def _sentences(
    group: list[Beat], before: Beat | None, teller: Teller, *, again: bool
) -> Iterator[str]:
    tries = [beat for beat in group if isinstance(beat, Deed)]
    if not tries:
        return happening(group[0], teller, dated=not _runs_on(group[0], before))
    if _runs_on(group[0], before):
        return deeds.settled(tries[0], teller)
    first = tries[0]
    if _is_upkeep(first):
        routine = _is_routine(first)
        return deeds.upkeep(tries, teller) if routine else deeds.single(first, teller, again=False)
    if len(tries) > 1:
        return deeds.run(tries, teller, again=again)
    return deeds.single(first, teller, again=again)


def _so_far(strand: Strand, names: Names) -> Iterator[str]:
    """What the listener must know of a thread that began before its first beat here."""
    thread, beats = strand
    agent, target = names[thread.agent], names[thread.target]
    if thread.began is None or thread.began > beats[0].week:
        return
    if any(_begins(beat, thread) for beat in beats):
        return
    if thread.cover:
        posing = guise(thread.cover.identity, real=thread.cover.real_identity)
        yield stop(f"Since week {thread.began}, {agent} had been under cover at {target}{posing}")
    else:
        yield f"{agent} had been a captive of {target} since week {thread.began}."


def _begins(beat: Beat, thread: Thread) -> bool:
    placed = isinstance(beat.record.event, core.CoverBegan) or bool(beat.find(core.CoverBegan))
    return placed if thread.cover else beat is thread.capture
