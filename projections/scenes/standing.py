"""The scenes' share of `status`: those that are open."""

from spyledger.domain.core.names import counted, listed
from spyledger.domain.core.refusal import command
from spyledger.domain.core.state import State
from spyledger.domain.scenes.state import OUTSIDE, Scene, Scenes
from spyledger.projections.names import Names
from spyledger.projections.report import Block, Data, Heading, Line, Verbatim
from spyledger.projections.voices import Section


def section(state: State) -> Section:
    scenes, names = state.of(Scenes).open, Names(state)
    blocks: list[Block] = [Heading("Scenes in play")] if scenes else []
    awaiting: list[Block] = []
    for scene in scenes:
        blocks.append(Line(f"{headline(scene, names)}. {position(scene)}"))
        blocks += [Line(text, 1) for text in stakes(scene, state, names)]
        awaiting.append(Line(f"The scene {place(scene.target, names)} is yet to be played out."))
        awaiting.append(Verbatim(command("scene show --gm --scene", names[scene.party[0]]), 1))
    return Section(blocks, {"scenes": [data(scene, state, names) for scene in scenes]}, awaiting)


def place(target: str, names: Names) -> str:
    return f"{'against' if names.is_creature(target) else 'at'} {names[target]}"


def headline(scene: Scene, names: Names) -> str:
    return f"{listed(names[id] for id in scene.party)} {place(scene.target, names)}"


def position(scene: Scene) -> str:
    zones = len(scene.zones)
    said = [
        f"Outside, with {counted(zones, 'zone')} ahead"
        if scene.at == OUTSIDE
        else f"Zone {scene.at} of {zones}",
        ", ".join(f"{skill.title()}: {grade.label}" for skill, grade in scene.grades.items()),
        "No failsafe left: hunted"
        if scene.hunted
        else f"{counted(scene.failsafes, 'failsafe')} left",
    ]
    return " ".join(f"{each}." for each in [*said, *(["Detected"] if scene.unanswered else [])])


def stakes(scene: Scene, state: State, names: Names) -> list[str]:
    settles = scene.settles(state)
    said = []
    if whose := listed(f"{names[id]}'s" for id in settles):
        said.append(f"It stands in for {whose} declared action.")
    if whose := listed(f"{names[id]}'s" for id in scene.stand_ins if id not in settles):
        said.append(f"It no longer stands in for {whose} action.")
    gone = [state.agents[id] for id in scene.party if id not in scene.present(state)]
    return [*said, *(f"{agent.name} has dropped out: {agent.status}." for agent in gone)]


def data(scene: Scene, state: State, names: Names) -> Data:
    return {
        "target": names[scene.target],
        "party": [names[id] for id in scene.present(state)],
        "week": scene.week,
        "zone": scene.at,
        "of": len(scene.zones),
        "stealth": scene.grades.get("stealth"),
        "pretend": scene.grades.get("pretend"),
        "failsafes": scene.failsafes,
        "hunted": scene.hunted,
        "detected_by": [names[id] for id in scene.unanswered.values()],
        "stands_in_for": [] if scene.ending else [names[id] for id in scene.settles(state)],
        "ending": scene.ending,
    }
