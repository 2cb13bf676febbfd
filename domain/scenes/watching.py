"""The watchers' rolls: to detect, to see through a pretence, and to hunt."""

from collections.abc import Sequence
from functools import partial

from spyledger.domain.core.campaign import Facts
from spyledger.domain.core.facts import Fact
from spyledger.domain.core.names import counted
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.state import Target
from spyledger.domain.core.watchers import is_down
from spyledger.domain.scenes import events as ev
from spyledger.domain.scenes.stage import Stage
from spyledger.domain.scenes.state import Activity, Obscurity, Scene, Watcher
from spyledger.domain.scenes.throwing import Reasons, Tray, roll

# Levels of advantage on a watcher's Perception. Together they stop at double disadvantage.
BY_ACTIVITY = {Activity.SEARCHING: 0, Activity.IDLE: -1, Activity.BUSY: -2}
BY_OBSCURITY = {Obscurity.NONE: 0, Obscurity.LIGHT: -1, Obscurity.HEAVY: -2}


def look_around(stage: Stage, tray: Tray) -> Facts:
    """Those in the party's zone who have not yet rolled for it."""
    scene = stage.scene
    for watcher in stage.standing():
        posted = scene.watchers[watcher.id]
        if posted.zone == scene.at and not scene.has_looked(posted):
            yield from _look(stage, tray, watcher)


def watch(stage: Stage, tray: Tray, typed: Sequence[str], obscurity: Obscurity | None) -> Facts:
    """The game master calls on watchers in range: those named, or all who have yet to roll."""
    stage.require_unseen()
    scene = stage.scene
    named = {watcher.id: watcher for watcher in map(stage.alert_watcher, typed)}
    for watcher in named.values():
        if stage.frank and scene.has_looked(scene.watchers[watcher.id]):
            raise Refusal(
                f"{watcher.name} has no roll left until the party moves.",
                "A watcher rolls once for each zone that the party enters.",
            )
    for watcher in named.values() or stage.standing():
        posted = scene.watchers[watcher.id]
        if scene.in_range(posted) and not scene.has_looked(posted) and not is_down(watcher):
            yield from _look(stage, tray, watcher, obscurity)


def question(stage: Stage, tray: Tray, typed: str) -> Facts:
    stage.require_unseen()
    pretence = stage.scene.grades.get(ev.Skill.PRETEND)
    if pretence is None:
        raise Refusal(
            "Spine is rolled against Pretend, which the party has not rolled.",
            stage.attempt("pretend"),
        )
    watcher = stage.alert_watcher(typed)
    zone = stage.scene.watchers[watcher.id].zone
    yield from stage.introduce(watcher)
    yield stage.fact(ev.Questioned(stage.cast, watcher.id, zone))
    plan = partial(ev.WatchPlanned, agent=stage.party[0], target=watcher.id, zone=zone)
    yield from roll(stage, tray, ev.Skill.SPINE, [watcher], plan, needs=pretence)


def hunt(stage: Stage, tray: Tray) -> Facts:
    """One round: each hunter tracks the party, and looks for it on reaching its zone."""
    stage.require_unseen()
    scene = stage.scene
    if not scene.hunted:
        raise Refusal(
            f"There is no hunt while the party has {counted(scene.failsafes, 'failsafe')} left.",
            stage.attempt("watch"),
        )
    yield stage.fact(ev.HuntPressed(stage.cast))
    for hunter in stage.standing():
        posted = scene.watchers[hunter.id]
        away = posted.zone != scene.at
        if away:
            toward = posted.zone + (1 if scene.at > posted.zone else -1)
            plan = partial(
                ev.TrackingPlanned, agent=stage.party[0], target=hunter.id, toward=toward
            )
            yield from roll(stage, tray, ev.Skill.TRACKING, [hunter], plan)
        if posted.zone == scene.at and (away or not scene.has_looked(posted)):
            yield from _look(stage, tray, hunter)


def _look(stage: Stage, tray: Tray, watcher: Target, given: Obscurity | None = None) -> Facts:
    scene = stage.scene
    obscurity = given or _obscurity(scene)
    if obscurity is Obscurity.COMPLETE:
        yield Fact(ev.WatchFoiled(stage.cast, watcher.id), secret=True)
        return
    posted = scene.watchers[watcher.id]
    reasons = [*_distraction(scene, posted), (f"{obscurity} obscurity", BY_OBSCURITY[obscurity])]
    plan = partial(ev.WatchPlanned, agent=stage.party[0], target=watcher.id, zone=posted.zone)
    needs = scene.grades[ev.Skill.STEALTH]
    yield from roll(stage, tray, ev.Skill.PERCEPTION, [watcher], plan, needs=needs, reasons=reasons)


def _obscurity(scene: Scene) -> Obscurity:
    """The deeper of the zone's own and the party's hiding place."""
    present = (scene.zone and scene.zone.obscurity, scene.hiding, Obscurity.NONE)
    return next(each for each in reversed(Obscurity) if each in present)


def _distraction(scene: Scene, watcher: Watcher) -> Reasons:
    closing_in = scene.hunted and watcher.zone == scene.at and scene.hiding is None
    if scene.on_edge or closing_in or watcher.activity is None:
        return ()
    return [(watcher.activity.value, BY_ACTIVITY[watcher.activity])]
