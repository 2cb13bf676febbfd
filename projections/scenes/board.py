"""`scene show`: the zones drawn, with the party, the watchers and the failsafes."""

from collections.abc import Iterator, Sequence

from spyledger.domain.core.names import counted
from spyledger.domain.core.state import State
from spyledger.domain.core.watchers import is_down
from spyledger.domain.scenes.events import Ending
from spyledger.domain.scenes.state import (
    FAILSAFES,
    OUTSIDE,
    Obscurity,
    Scene,
    Watcher,
    Zone,
)
from spyledger.projections.core.wording import spaced, stop
from spyledger.projections.names import Names
from spyledger.projections.report import Block, Data, Heading, Line, Report, Verbatim
from spyledger.projections.scenes import standing
from spyledger.projections.scenes.prompts import prompts
from spyledger.projections.scenes.wording import ENDINGS

# The drawing holds no name, so that its width does not depend on anyone's script.
CELL = 12
CELLS_IN_A_ROW = 6


def show(scene: Scene, state: State, *, secret: bool) -> Report:
    names = Names(state)
    blocks: list[Block] = [
        Heading(standing.headline(scene, names)),
        Verbatim(drawing(scene, state)),
    ]
    for number, zone in enumerate([None, *scene.zones]):
        blocks += _zone(number, zone, scene, state)
    blocks += [Line(stop(f"Failsafe spent: {scene.excuses[roll]}")) for roll in scene.spent]
    if scene.ending:
        blocks.append(Line(f"{ENDINGS[Ending(scene.ending)]}. The scene is over."))
    else:
        blocks += [Line("The watchers are on edge.")] if scene.on_edge else []
        blocks += [Line("The party is hiding.")] if scene.hiding else []
        blocks += map(Line, standing.stakes(scene, state, names))
    closing, facts = footer(scene, state, secret=secret)
    return Report([*blocks, *closing], facts, secret)


def footer(scene: Scene, state: State, *, secret: bool) -> tuple[list[Block], Data]:
    """Where the party stands and what can happen next, with the whole scene as data."""
    next_steps = prompts(scene, state, secret=secret)
    blocks: list[Block] = [] if scene.ending else [Line(standing.position(scene))]
    blocks += [Line("Next:"), *(Verbatim(step, 1) for step in next_steps)]
    return blocks, {"scene": _data(scene, state), "next": next_steps}


def drawing(scene: Scene, state: State) -> str:
    cells = [_cell(number, scene, state) for number in range(len(scene.zones) + 2)]
    lines: list[str] = []
    for first in range(0, len(cells), CELLS_IN_A_ROW):
        lines += _row(cells[first : first + CELLS_IN_A_ROW])
    marks = "[*]" * scene.failsafes + "[ ]" * (FAILSAFES - scene.failsafes)
    return "\n".join([*lines, f"Failsafes {marks}"])


def _cell(number: int, scene: Scene, state: State) -> list[str]:
    goal = len(scene.zones) + 1
    label = {OUTSIDE: "Outside", goal: "Goal"}.get(number, f"Zone {number}")
    overcome = OUTSIDE < number < goal and scene.zones[number - 1].overcome
    here = [state.targets[id] for id, each in scene.watchers.items() if each.zone == number]
    bodies = sum(map(is_down, here))
    at = goal if scene.ending == Ending.SUCCESS else scene.at
    return [
        label,
        "overcome" if overcome else "",
        "PARTY" if number == at else "",
        counted(len(here) - bodies, "watcher") if len(here) > bodies else "",
        counted(bodies, "body", "bodies") if bodies else "",
    ]


def _row(cells: Sequence[list[str]]) -> Iterator[str]:
    rule = "+" + "+".join("-" * CELL for _ in cells) + "+"
    yield rule
    for line in zip(*cells, strict=True):
        if any(line):
            yield "|" + "|".join(text.center(CELL) for text in line) + "|"
    yield rule


def _zone(number: int, zone: Zone | None, scene: Scene, state: State) -> list[Block]:
    watchers = [
        Line(f"{state.targets[id].name}: {', '.join(_condition(id, each, scene, state))}.", 1)
        for id, each in scene.watchers.items()
        if each.zone == number
    ]
    if zone is None:
        return [Line("Outside."), *watchers] if watchers else []
    said = [f"Zone {number}, {zone.name}" if zone.name else f"Zone {number}"]
    said += [f"Challenge: {zone.challenge}"] if zone.challenge else []
    said += [f"Obscurity: {zone.obscurity}"] if zone.obscurity is not Obscurity.NONE else []
    worth_a_line = watchers or zone.name or len(said) > 1
    return [Line(" ".join(map(stop, said))), *watchers] if worth_a_line else []


def _condition(id: str, watcher: Watcher, scene: Scene, state: State) -> list[str]:
    if is_down(target := state.targets[id]):
        return [spaced(target.status), _body(watcher)]
    aware = "aware of the party" if id in scene.unanswered.values() else "unaware"
    doing = [watcher.activity.value] if watcher.activity else []
    return [*doing, aware, *([] if watcher.met else ["not yet met"])]


def _body(watcher: Watcher) -> str:
    return "found" if watcher.found else "hidden" if watcher.stashed else "in the open"


def _data(scene: Scene, state: State) -> Data:
    return standing.data(scene, state, Names(state)) | {
        "on_edge": scene.on_edge,
        "hiding": scene.hiding,
        "narrations": [scene.excuses[roll] for roll in scene.spent],
        "zones": [
            {
                "name": zone.name,
                "challenge": zone.challenge,
                "obscurity": zone.obscurity,
                "overcome": zone.overcome,
            }
            for zone in scene.zones
        ],
        "watchers": [
            {
                "name": state.targets[id].name,
                "zone": each.zone,
                "activity": each.activity,
                "met": each.met,
                "status": state.targets[id].status,
                "body": _body(each) if is_down(state.targets[id]) else None,
            }
            for id, each in scene.watchers.items()
        ],
    }
