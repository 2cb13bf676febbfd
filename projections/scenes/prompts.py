"""What can happen next in a scene, as commands to paste."""

from collections.abc import Iterator

from spyledger.domain.core.refusal import command
from spyledger.domain.core.state import State
from spyledger.domain.core.watchers import is_down
from spyledger.domain.scenes.events import Ending
from spyledger.domain.scenes.stage import pointer
from spyledger.domain.scenes.state import OUTSIDE, Grade, Scene

Words = tuple[str, ...]


def prompts(scene: Scene, state: State, *, secret: bool) -> list[str]:
    """`secret` says whether the scene itself is."""
    if scene.ending:
        options = ["--on", scene.first_roll, *(["--secret"] if secret else [])]
        return [command("note", "WHAT WAS LEARNED", *options)]
    which = pointer(state, scene, secret=secret)
    return [command(f"scene {verb}", *words, *which) for verb, *words in _moves(scene, state)]


def _moves(scene: Scene, state: State) -> Iterator[Words]:
    if not scene.present(state):
        yield ("end withdrawn",)
    elif scene.unanswered:
        if scene.failsafes:
            yield "failsafe", "WHAT HAPPENS"
        yield from (("end", each) for each in Ending if each.is_discovery)
    else:
        yield from _onward(scene)
        yield from _with_watchers(scene, state)


def _onward(scene: Scene) -> Iterator[Words]:
    if scene.at == OUTSIDE:
        yield "watcher", "NAME", "--zone", "N"
    yield ("overcome", "HOW") if scene.zone and not scene.zone.overcome else ("move",)
    if scene.grades.get("stealth", Grade.PASS).rank < Grade.PASS.rank:
        yield "reroll", "THE COMPLICATION"
    if scene.hunted:
        yield ("hunt",)
    if scene.hunted and not scene.hiding:
        yield "hide", "HOW"


def _with_watchers(scene: Scene, state: State) -> Iterator[Words]:
    by = ("--by", "AGENT") if len(scene.present(state)) > 1 else ()
    near, unrolled, exposed, at_hand = [], False, [], []
    for id, watcher in scene.watchers.items():
        target = state.targets[id]
        if not is_down(target) and scene.in_range(watcher):
            near.append(target.name)
            # Only the game master's view has activities, or knows who has rolled.
            unrolled |= watcher.activity is not None and not scene.has_looked(watcher)
        elif is_down(target) and watcher.met and not (watcher.stashed or watcher.found):
            exposed.append(target.name)
            at_hand += [target.name] if watcher.zone == scene.at else []
    if unrolled:
        yield ("watch",)
    if near:
        yield "attack", _which(near), *by
    if near and "pretend" in scene.grades:
        yield "spine", _which(near)
    if at_hand:
        yield "stash", _which(at_hand), *by
    if exposed:
        yield "found", _which(exposed)


def _which(names: list[str]) -> str:
    return names[0] if len(names) == 1 else "WATCHER"
