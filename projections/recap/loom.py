"""Sorting records into the threads of a story: covers, captivities and hunts."""

from itertools import product

from spyledger.domain.core import events as core
from spyledger.domain.core.facts import OPENING, Consequence, Copy, Event, Record
from spyledger.domain.core.history import Roll, gather
from spyledger.domain.core.state import State, TargetStatus
from spyledger.domain.spying import events as spying
from spyledger.domain.spying.actions import Approach, Operation
from spyledger.domain.spying.state import Order
from spyledger.projections.recap.episodes import Episode, Moment
from spyledger.projections.recap.threads import Beat, Deed, Kind, Passing, Thread

LULL = 8  # weeks without a move, after which a return to a target is a new thread

_FATES = (core.AgentCaptured, core.CaptiveTreated, core.AgentDied)


class Loom:
    """Takes records in force, the state that they come to, and the episodes among them."""

    def __init__(self, records: list[Record], state: State, episodes: list[Episode]) -> None:
        self.threads: list[Thread] = []
        self.asides: list[Record] = []  # whatever belongs to no thread
        self._state, self._rolls = state, gather(records)
        self._covers: dict[str, Thread] = {}
        self._captives: dict[str, Thread] = {}
        self._attempts: dict[tuple[str, str], Thread] = {}
        self._hunts: dict[tuple[str | None, str], Thread] = {}
        self._pursuits: dict[str, Thread] = {}  # the last thread to move against each target
        self._errands: dict[str | None, tuple[Passing, Thread]] = {}  # each agent's last moment
        self._reached: dict[int, tuple[Passing, Thread]] = {}  # and each episode's
        self._fates: dict[str, TargetStatus] = {}
        self._dead: set[str] = set()
        self._shown: dict[Event, Beat] = {}  # fates that were revealed before they were announced
        self._causes: dict[str, tuple[Beat, Thread]] = {}
        self._moments = {id(m.record): (each, m) for each in episodes for m in each.moments}
        self._settled = {
            (event.order.agent, record.week): (record, event.order)
            for record in records
            if isinstance(event := record.event, spying.OperationSettled)
        }
        for self._place, record in enumerate(records):
            self._take(record)

    def _take(self, record: Record) -> None:
        if id(record) in self._moments:
            self._pass(*self._moments[id(record)])
            return
        cause, thread = self._causes.get(_occasion(record), (None, None))
        match event := record.event:
            case spying.Checked():
                roll = self._rolls.get(record.cause or "")
                if roll and isinstance(roll.plan, spying.CheckPlanned) and roll.result is event:
                    self._deed(record, roll.plan.order, event.outcome, roll)
            case spying.OperationSettled():
                self._deed(record, event.order, event.outcome, None)
            case core.Plan() if errand := self._errand(event.agent, record.week):
                self._causes[_occasion(record)] = errand  # for notes on a roll that is not told
            case core.Noted() if cause:
                # What an episode found out is told at its end, whichever roll it is noted on.
                last = self._reached[id(cause.episode)][0] if isinstance(cause, Passing) else cause
                last.notes.append(record)
            case Consequence() | spying.HandoffEnded() if record.copy is Copy.DISPLAY:
                self._reveal(record, cause, thread)
            case core.CoverBegan() | core.CoverEnded() | spying.SlotsChanged():
                self._cover(record, event, cause, thread)
            case core.AgentCaptured():
                self._capture(record, event, cause)
            case core.CaptiveTreated() | core.AgentFreed() | core.AgentDied():
                self._fate(record, event, cause)
            case core.TargetStatusChanged():
                self._strike(record, event, cause)
            case Consequence() | spying.HandoffEnded() if cause:
                cause.came.append(event)
            case _:
                self.asides.append(record)

    def _start(self, kind: Kind, agent: str, target: str) -> Thread:
        self.threads.append(Thread(kind, agent, target))
        return self.threads[-1]

    def _add(self, thread: Thread, beat: Beat) -> None:
        thread.beats.append(beat)
        self._causes[_occasion(beat.record)] = beat, thread

    def _deed(self, record: Record, order: Order, outcome: core.Outcome, roll: Roll | None) -> None:
        thread = self._pursuits[order.target] = self._thread_for(order, record.week)
        self._add(thread, Deed(record, self._place, order=order, outcome=outcome, roll=roll))

    def _pass(self, episode: Episode, moment: Moment) -> None:
        record = moment.record
        reached = self._reached.get(id(episode))
        thread = reached[1] if reached else self._home_for(episode)
        beat = Passing(record, self._place, episode=episode, clause=moment.clause)
        self._add(thread, beat)
        self._reached[id(episode)] = beat, thread
        self._errands |= dict.fromkeys(episode.agents, (beat, thread))
        if isinstance(record.event, core.TargetStatusChanged):
            self._fates[record.event.target] = record.event.status

    def _home_for(self, episode: Episode) -> Thread:
        """An episode is told with the order that it settles, or else with the place it is set."""
        agent, week = episode.agents[0], episode.first_week
        for moment, each in product(episode.moments, episode.agents):
            settled = self._settled.get((each, moment.record.week))
            if settled and at_once(moment.record, settled[0]):
                return self._thread_for(settled[1], week)
        cover = self._covers.get(agent)
        if cover and cover.target == episode.target:
            return cover
        if episode.target:
            return self._hunt((self._side(agent), episode.target), agent, episode.target, week)
        return self._hunt((agent, episode.kind), agent, "", week)

    def _thread_for(self, order: Order, week: int) -> Thread:
        pair = order.agent, order.target
        if order.rescue and (thread := self._captives.get(order.rescue)):
            return thread
        if errand := self._errand(order.rescue, week):
            return errand[1]  # a spy who has gone silent
        if order.operation is Operation.PLACEMENT:
            if not _is_live(self._attempts.get(pair), week):
                self._attempts[pair] = self._start(Kind.COVER, *pair)
            return self._attempts[pair]
        if order.approach is Approach.DEEP_COVER and order.agent in self._covers:
            return self._covers[order.agent]
        return self._hunt((self._side(order.agent), order.target), *pair, week)

    def _hunt(self, key: tuple[str | None, str], agent: str, target: str, week: int) -> Thread:
        if not _is_live(self._hunts.get(key), week):
            self._hunts[key] = self._start(Kind.HUNT, agent, target)
        return self._hunts[key]

    def _errand(self, agent: str | None, week: int) -> tuple[Passing, Thread] | None:
        """Where the story has got to in the episode that an agent is in, if any."""
        errand = self._errands.get(agent)
        return errand if errand and (errand[0].episode.last_week or week) >= week else None

    def _whereabouts(self, agent: str, week: int) -> Thread | None:
        errand = self._errand(agent, week)
        return self._covers.get(agent) or (errand[1] if errand else None)

    def _reveal(self, record: Record, cause: Beat | None, thread: Thread | None) -> None:
        """A copy changes nothing, but is told."""
        event = record.event
        if thread and not isinstance(cause, Deed) and isinstance(event, _FATES):
            self._shown[event] = Beat(record, self._place)
            self._add(thread, self._shown[event])
        elif cause:
            cause.came.append(event)

    def _side(self, agent: str) -> str | None:
        known = self._state.agents.get(agent)
        return known.faction if known else None

    def _cover(
        self,
        record: Record,
        event: core.CoverBegan | core.CoverEnded | spying.SlotsChanged,
        cause: Beat | None,
        its_thread: Thread | None,
    ) -> None:
        thread = self._covers.get(event.agent)
        if isinstance(event, core.CoverBegan):
            if thread:
                thread.ended = record.week
            pair = event.agent, event.cover.target
            thread = self._attempts.pop(pair, None) or self._start(Kind.COVER, *pair)
            thread.began, thread.cover = record.week, event.cover
            self._covers[event.agent] = thread
        elif thread is None:
            return
        elif isinstance(event, core.CoverEnded):
            self._covers.pop(event.agent).ended = record.week
        elif not event.identity or (thread.cover and thread.cover.identity == event.identity):
            return
        if cause and its_thread is thread:
            cause.came.append(event)
        elif event.agent not in self._dead:
            self._add(thread, Beat(record, self._place))

    def _capture(self, record: Record, event: core.AgentCaptured, cause: Beat | None) -> None:
        if held := self._captives.get(event.agent):
            if held.target == event.target:
                return  # the announcement of a capture that this reader knows of
            held.ended = record.week
        thread = self._captives[event.agent] = self._start(
            Kind.CAPTIVITY, event.agent, event.target
        )
        thread.began = record.week
        if isinstance(cause, Deed):
            cause.came.append(event)
            thread.capture = cause
        elif event in self._shown:
            thread.capture = self._shown.pop(event)
        else:
            thread.capture = Beat(record, self._place)
            self._add(self._whereabouts(event.agent, record.week) or thread, thread.capture)

    def _fate(
        self,
        record: Record,
        event: core.CaptiveTreated | core.AgentFreed | core.AgentDied,
        cause: Beat | None,
    ) -> None:
        if event.agent in self._dead:
            return
        if isinstance(event, core.AgentDied):
            self._dead.add(event.agent)
        thread = self._captives.get(event.agent) or self._whereabouts(event.agent, record.week)
        if isinstance(cause, Deed):
            cause.came.append(event)
            # A rescue closes a chapter, so the next move against the captor begins another.
            self._hunts.pop((self._side(cause.order.agent), cause.order.target), None)
        elif thread:
            if not self._shown.pop(event, None):
                thread.beats.append(Beat(record, self._place, self._ransom(record)))
        elif isinstance(event, core.AgentDied):
            self.asides.append(record)
        if event.agent in self._captives and not isinstance(event, core.CaptiveTreated):
            self._captives.pop(event.agent).ended = record.week

    def _ransom(self, release: Record) -> list[Event]:
        """Takes the gold that the same command has just moved."""
        paid: list[Event] = []
        while self.asides and self.asides[-1].command == release.command:
            if not isinstance(self.asides[-1].event, core.GoldMoved):
                break
            paid.append(self.asides.pop().event)
        return paid

    def _strike(self, record: Record, event: core.TargetStatusChanged, cause: Beat | None) -> None:
        before, self._fates[event.target] = self._fates.get(event.target), event.status
        thread = self._pursuits.get(event.target)
        if isinstance(cause, Deed):
            cause.came.append(event)
        elif before is event.status is TargetStatus.ELIMINATED:
            return
        elif thread and (before is TargetStatus.SURPRISED or _is_live(thread, record.week)):
            thread.beats.append(Beat(record, self._place))
        else:
            self.asides.append(record)


def at_once(one: Record, other: Record) -> bool:
    """Whether two records of one week came of one roll or one command."""
    return one.command == other.command or _occasion(one) == _occasion(other)


def _occasion(record: Record) -> str:
    """What ties an event to its consequences: their roll, or else their command."""
    if record.cause and record.cause != OPENING:
        return record.cause
    return f"{record.command} {record.week}"


def _is_live(thread: Thread | None, week: int) -> bool:
    return thread is not None and week - thread.beats[-1].week <= LULL
