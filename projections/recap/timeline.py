"""The campaign as lanes and curves, for the dossier to draw."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from spyledger.domain.core.events import PurseOpened, WindowOpened
from spyledger.domain.core.state import State
from spyledger.domain.fold import evolve
from spyledger.domain.spying.events import CounterspyingBought
from spyledger.projections.core.wording import action
from spyledger.projections.names import Names
from spyledger.projections.narration import Passage
from spyledger.projections.recap.aftermath import guise
from spyledger.projections.recap.diction import opening
from spyledger.projections.recap.story import Source
from spyledger.projections.recap.threads import Kind
from spyledger.projections.report import Tone
from spyledger.projections.weeks import Week


class Style(StrEnum):
    COVER = "cover"
    CAPTIVITY = "captivity"
    EPISODE = "episode"
    WATCH = "watch"
    WINDOW = "window"


class Bar(NamedTuple):
    style: Style
    first_week: int
    last_week: int | None  # None while it goes on
    label: str
    short: str  # for a bar too narrow for its label


class Lane(NamedTuple):
    name: str
    bars: list[Bar]
    rolls: list[Passage]


class Curve(NamedTuple):
    name: str
    unit: str
    values: list[int]  # at the start, then at the end of each week


def lanes(source: Source, weeks: list[Week]) -> list[Lane]:
    """Agents first, then the factions that counter-spy, then rolls that are nobody's."""
    scope, state, names = source.scope, source.state, source.names
    found: dict[str | None, Lane] = {}

    def lane(id: str | None) -> Lane:
        return found.setdefault(id or None, Lane(names[id] if id else "Other rolls", [], []))

    for agent in state.agents.values():
        if agent.faction and scope.agent in (None, agent.id):
            lane(agent.id)
    for id, target, bar in _bars(source):
        if scope.agent in (None, id) and scope.target in (None, target):
            lane(id).bars.append(bar)
    for passage in (passage for week in weeks for passage in week.passages):
        if passage.check and passage.roll and passage.roll.plan:
            whose = passage.roll.plan.agent
            # A roll that is nobody's, such as an alarm's length, is nobody's failure.
            lane(whose).rolls.append(passage if whose else passage._replace(tone=Tone.PLAIN))
    return list(found.values())


def curves(source: Source, span: range) -> tuple[list[Curve], list[Curve]]:
    """Suspicion of each agent, over all targets, and each faction's gold."""
    state, scope, start = State(), source.scope, span[0] - 1
    suspicion: dict[str, dict[int, int]] = {}
    gold: dict[str, dict[int, int]] = {}
    records = (record for record in source.records if record.week <= scope.last)
    # Read off the state, and not off events, since any rule system may spend gold.
    for week, of_week in groupby(records, lambda r: min(max(r.week, start), span[-1])):
        for record in of_week:
            evolve(state, record)
            if isinstance(record.event, PurseOpened) and week == span[0]:
                gold.setdefault(record.event.faction, {})[start] = record.event.gold
        for agent in state.agents.values():
            drawn = [s.level for at, s in agent.suspicion.items() if scope.target in (None, at)]
            if drawn and scope.agent in (None, agent.id):
                suspicion.setdefault(agent.id, {})[week] = sum(drawn)
        for faction in state.factions.values():
            if faction.gold is not None or faction.spent:
                purse = faction.spent if faction.gold is None else faction.gold
                gold.setdefault(faction.id, {})[week] = purse
    units = {id: "gp spent" if state.factions[id].gold is None else "gp" for id in gold}
    return (
        [Curve(source.names[id], "", _held(suspicion[id], span)) for id in suspicion],
        [Curve(source.names[id], units[id], _held(gold[id], span)) for id in gold],
    )


def _held(changes: dict[int, int], span: range) -> list[int]:
    level = 0
    return [level := changes.get(week, level) for week in (span[0] - 1, *span)]


def _bars(source: Source) -> Iterator[tuple[str | None, str | None, Bar]]:
    """Each bar, after its lane's id and its target."""
    names = source.names
    for thread in source.threads:
        if thread.began is None:
            continue
        place, cover = names[thread.target], thread.cover
        posing = guise(cover.identity, real=cover.real_identity) if cover else ""
        style, words = (Style.COVER, (f"In {place}{posing}", place))
        if thread.kind is Kind.CAPTIVITY:
            style, words = Style.CAPTIVITY, (f"Captive of {place}", "Captive")
        yield thread.agent, thread.target, Bar(style, thread.began, thread.ended, *words)
    for episode in source.episodes:
        kind = opening(episode.kind)
        label = f"{kind}: {names[episode.target]}" if episode.target else kind
        bar = Bar(Style.EPISODE, episode.first_week, episode.last_week, label, kind)
        yield from ((agent, episode.target, bar) for agent in episode.agents or [""])
    for record in source.records:
        if isinstance(event := record.event, WindowOpened):
            yield event.agent, event.target, _window(event, names)
        elif isinstance(event, CounterspyingBought):
            words = f"Counter-spying at bonus {event.pb}", f"+{event.pb}"
            yield event.faction, None, Bar(Style.WATCH, record.week, event.last_week, *words)


def _window(event: WindowOpened, names: Names) -> Bar:
    label = f"Disadvantage on {action(event.operation, event.approach, event.target, names)}"
    return Bar(Style.WINDOW, event.week, event.week, label, "")
