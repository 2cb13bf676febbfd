"""How the scene events change the state.

A ruling can lift the detection by which the party met a watcher, while later moves stand. So each
meeting gives the watcher's zone again, and other news of an unknown watcher is let go. Players get
what follows from a ruling on a secret roll late, so it gives way to a sighting at a later step.
"""

from spyledger.domain.core.facts import Event
from spyledger.domain.core.state import State
from spyledger.domain.scenes import events as ev
from spyledger.domain.scenes.state import Scene, Scenes, Watcher, Zone


def evolve(state: State, event: Event, cause: str) -> None:
    known = state.keep(Scenes)
    match event:
        case ev.ThresholdsSet():
            known.thresholds = event.thresholds
        case ev.EdgesSet():
            edges = known.edges.setdefault(event.who, {})
            edges.update((skill.value, level) for skill, level in event.edges.items())
        case ev.DamageNoted():
            known.damage[event.agent] = event.damage
        case ev.SceneBegan():
            _begin(state, known, event)
        case ev.InScene() | ev.WatchPlanned() if event.scene.id in known.scenes:
            scene = known.scenes[event.scene.id]
            scene.step += isinstance(event, ev.Step)
            _party(scene, event, cause)
            _watchers(scene, event)


def _begin(state: State, known: Scenes, event: ev.SceneBegan) -> None:
    cast = event.scene
    faction = state.agents[cast.party[0]].faction
    known.scenes = {
        id: scene
        for id, scene in known.scenes.items()
        if scene.ending is None or (scene.target, scene.faction) != (cast.target, faction)
    }
    zones = [Zone(name) for name in event.zones]
    known.scenes[cast.id] = Scene(
        cast.id, event.number, cast.target, cast.party, faction, state.week, zones, event.stand_ins
    )
    known.begun += 1


def _party(scene: Scene, event: Event, cause: str) -> None:
    match event:
        case ev.ZoneDescribed():
            zone = scene.zones[event.zone - 1]
            zone.challenge, zone.obscurity = event.challenge, event.obscurity
        case ev.ZoneEntered():
            scene.at, scene.arrived, scene.hiding = event.zone, scene.step, None
            scene.zones[event.zone - 1].entered = True
        case ev.ChallengeOvercome():
            scene.zones[event.zone - 1].overcome = True
        case ev.PartyHid():
            scene.hiding = event.obscurity
        case ev.GradeStood():
            scene.grades[event.skill.value] = event.grade
            scene.first_roll = scene.first_roll or cause
        case ev.Detected():
            scene.detections[cause] = event.watcher, event.unmasked
        case ev.FailsafeSpent():
            scene.excuses[event.detection] = event.narration
        case ev.BodyFound():
            scene.on_edge = True
        case ev.SceneEnded():
            scene.ending = event.ending.value


def _watchers(scene: Scene, event: Event) -> None:
    watchers = scene.watchers
    match event:
        case ev.WatcherPosted():
            watcher = _place(scene, event.watcher, event.zone, scene.step)
            watcher.post, watcher.activity = event.zone, event.activity
        case ev.WatcherSeen() | ev.Questioned():
            _place(scene, event.watcher, event.zone, scene.step).met = True
        case ev.Detected():
            _place(scene, event.watcher, event.zone, event.step).met = True
        case ev.WatcherLeft():
            watchers.pop(event.watcher, None)
        case ev.WatchPlanned(target=id) if id in watchers:
            if event.throw.skill is ev.Skill.PERCEPTION:
                watchers[id].looked = event.step
        case ev.HunterClosed(watcher=id) if id in watchers:
            _place(scene, id, event.zone, event.step)
        case ev.Ambushed():
            for id, zone in event.watchers.items():
                watcher = _place(scene, id, zone, scene.step)
                watcher.met, watcher.stashed, watcher.found = True, False, False
        case ev.BodyStashed(watcher=id) if id in watchers:
            watchers[id].stashed = True
        case ev.BodyFound(watcher=id) if id in watchers:
            watchers[id].found = True


def _place(scene: Scene, id: str, zone: int, step: int) -> Watcher:
    watcher = scene.watchers.setdefault(id, Watcher(zone, zone))
    if step >= watcher.moved:
        watcher.zone, watcher.moved = zone, step
    return watcher
