"""What each chapter is called."""

from spyledger.domain.core import events as core
from spyledger.domain.core.names import listed
from spyledger.domain.core.state import State
from spyledger.domain.spying.actions import Operation
from spyledger.projections.names import Names
from spyledger.projections.recap.episodes import Episode
from spyledger.projections.recap.threads import Beat, Deed, Kind, Passing, Thread


def title(thread: Thread, beats: list[Beat], state: State, names: Names) -> str:
    freed = (beat.find(core.AgentFreed) for beat in beats if isinstance(beat, Deed))
    rescued = listed(dict.fromkeys(names[each.agent] for each in freed if each))
    if not rescued:
        return _subject(thread, beats, state, names)
    if beats[0] is thread.capture or beats[0].find(core.AgentCaptured):
        return f"The capture and rescue of {rescued}"
    if thread.kind is Kind.CAPTIVITY or beats[0].find(core.AgentFreed):
        return f"The rescue of {rescued}"
    return f"{_subject(thread, beats, state, names)}, and the rescue of {rescued}"


def episode_title(episode: Episode, names: Names) -> str:
    said = f"{listed(names[id] for id in episode.agents)}'s {episode.kind}"
    if not episode.target:
        return said
    link = "against" if names.is_creature(episode.target) else "at"
    return f"{said} {link} {names[episode.target]}"


def _subject(thread: Thread, beats: list[Beat], state: State, names: Names) -> str:
    agent, target = names[thread.agent], names[thread.target]
    if thread.kind is Kind.COVER:
        placed = thread.began or any(beat.find(core.CoverBegan) for beat in beats)
        return f"{agent} {'inside' if placed else 'at the gates of'} {target}"
    if thread.kind is Kind.CAPTIVITY:
        return f"{agent} in the hands of {target}"
    tried = {b.order.operation for b in beats if isinstance(b, Deed) and not b.order.rescue}
    episodes = [episode_title(b.episode, names) for b in beats if isinstance(b, Passing)]
    if episodes and not (thread.target and (tried or len({*episodes}) > 1)):
        return episodes[0]
    known = state.agents.get(thread.agent)
    if known and known.faction and not state.factions[known.faction].players:
        return f"{names[known.faction]} against {target}"
    if tried == {Operation.SURVEILLANCE} and not episodes:
        return f"Eyes on {target}"
    return f"The hunt for {target}" if names.is_creature(thread.target) else f"Against {target}"
