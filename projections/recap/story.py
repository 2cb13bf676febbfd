"""The recap, put together."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from spyledger.domain.core.events import Noted, Outcome
from spyledger.domain.core.facts import Record
from spyledger.domain.core.history import by_end_of, in_force
from spyledger.domain.core.names import listed
from spyledger.domain.core.state import State
from spyledger.domain.spying.actions import Operation
from spyledger.ledger.reading import Ledger
from spyledger.projections.names import Names
from spyledger.projections.recap import highlights
from spyledger.projections.recap.asides import meanwhile
from spyledger.projections.recap.chapters import Chapter, chapter, strands
from spyledger.projections.recap.diction import Teller, number, some, weeks
from spyledger.projections.recap.ending import Ending
from spyledger.projections.recap.episodes import Episode, episodes_in
from spyledger.projections.recap.loom import Loom
from spyledger.projections.recap.threads import Deed, Kind, Thread
from spyledger.projections.replay import Scope
from spyledger.projections.report import GAP, Block, Data, Heading, Line, Report

CAST_NAMED = 5


class Source(NamedTuple):
    """What one audience's records come to, up to the end of a scope."""

    scope: Scope
    records: list[Record]
    state: State
    names: Names
    threads: list[Thread]
    asides: list[Record]
    episodes: list[Episode]


class Story(NamedTuple):
    name: str
    first_week: int
    last_week: int
    lead: str
    tally: Counter[Outcome]
    captures: int
    chapters: list[Chapter]
    meanwhile: list[str]
    closest_call: Data | None
    longest_odds: Data | None
    standing: list[str]
    hanging: list[str]

    @property
    def title(self) -> str:
        return f"Previously, in {self.name}"

    @property
    def highlights(self) -> list[str]:
        return [each["text"] for each in (self.closest_call, self.longest_odds) if each]


def read(ledger: Ledger, scope: Scope, *, gm: bool) -> Source:
    whole = in_force(ledger.history(gm=gm))
    records = [record for record in whole if by_end_of(scope.last, record)]
    state = ledger.state(gm=gm, week=None if scope.last == scope.open_week else scope.last)
    names = Names(state)
    for record in whole:
        names.meet(record.event)
    # What a roll found out is usually noted once its week is over, and is still that week's story.
    causes = {record.cause for record in records}
    hindsight = [
        record
        for record in whole
        if isinstance(record.event, Noted) and record.week > scope.last
        if record.cause and record.cause in causes
    ]
    episodes = episodes_in(records, names)
    loom = Loom([*records, *hindsight], state, episodes)
    episodes = [
        episode
        for episode in episodes
        if (episode.last_week or scope.last) >= scope.first
        and episode.first_week <= scope.last
        and {*scope.ids} <= {*episode.agents, episode.target}
    ]
    return Source(scope, records, state, names, loom.threads, loom.asides, episodes)


def tell(source: Source) -> Story:
    scope, _, state, names, threads, asides, episodes = source
    teller, told = Teller(names), strands(threads, scope)
    deeds = [beat for strand in told for beat in strand.beats if isinstance(beat, Deed)]
    chapters = [chapter(strand, state, teller) for strand in told]
    # The open week counts only once something has happened in it.
    played = min(scope.last, scope.open_week - 1)
    last = max(scope.first, played, *(each.last_week for each in chapters))
    actions = [deed for deed in deeds if deed.order.operation is not Operation.MAINTENANCE]
    cast = {id for strand in told for beat in strand.beats for id in beat.cast}
    thrown, ending = highlights.throws(deeds), Ending(state, scope, names, cast)
    besides = list(meanwhile(asides, scope, names))
    return Story(
        name=state.name,
        first_week=scope.first,
        last_week=last,
        lead=_lead(weeks(scope.first, last), actions, names, quiet=not (chapters or besides)),
        tally=Counter(deed.outcome for deed in actions),
        captures=sum(_is_capture(thread, source) for thread in threads),
        chapters=chapters,
        meanwhile=besides,
        closest_call=highlights.closest_call(thrown, names),
        longest_odds=highlights.longest_odds(thrown, names),
        standing=ending.standing(),
        hanging=ending.hanging(deeds, episodes),
    )


def report(story: Story) -> Report:
    blocks: list[Block] = [Heading(story.title), Line(story.lead)]
    for each in story.chapters:
        blocks += _section(each.title, each.paragraphs)
    if story.meanwhile:
        blocks += [Heading("Meanwhile"), *(Line(text, 1) for text in story.meanwhile)]
    blocks += _section("The dice", story.highlights)
    blocks += _section("Where things stand", story.standing)
    blocks.append(Heading("What hangs open"))
    blocks += [Line(text, 1) for text in story.hanging] or [Line("Nothing, for now.")]
    data = {
        "name": story.name,
        "from": story.first_week,
        "to": story.last_week,
        "lead": story.lead,
        "threads": [each._asdict() for each in story.chapters],
        "meanwhile": story.meanwhile,
        "closest_call": story.closest_call,
        "longest_odds": story.longest_odds,
        "standing": story.standing,
        "open": story.hanging,
    }
    return Report(blocks, data)


def _is_capture(thread: Thread, source: Source) -> bool:
    """A stranger's capture is no part of the tally of the reader's own spies."""
    scope, agent = source.scope, source.state.agents.get(thread.agent)
    theirs = bool(agent and agent.faction) and {*scope.ids} <= {thread.agent, thread.target}
    return thread.kind is Kind.CAPTIVITY and scope.covers(thread.began or 0) and theirs


def _section(title: str, paragraphs: list[str]) -> Iterator[Block]:
    for place, text in enumerate(paragraphs):
        yield from (GAP if place else Heading(title), Line(text))


def _lead(span: str, actions: list[Deed], names: Names, *, quiet: bool) -> str:
    if quiet:
        return f"All was quiet in {span}."
    if len(actions) < 3:
        return f"This is what happened in {span}."
    cast = list(dict.fromkeys(names[deed.order.agent] for deed in actions))
    who = listed(cast) if len(cast) <= CAST_NAMED else some(len(cast), "agent")
    tally = Counter(deed.outcome for deed in actions)
    won, lost = tally[Outcome.SUCCESS], tally[Outcome.CAPTURED]
    how = "every one" if won == len(actions) else number(won) if won else "none"
    captures = f", and {number(lost)} ended in capture" if lost else ""
    return f"In {span}, {who} made {some(len(actions), 'attempt')}: {how} succeeded{captures}."
