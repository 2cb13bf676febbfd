"""Ending a scene, and what the campaign keeps of it."""

from collections.abc import Sequence

from spyledger.domain.core import events as core
from spyledger.domain.core.campaign import Facts
from spyledger.domain.core.fates import end_cover
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.rolling import roll_id
from spyledger.domain.core.sightings import Sighting
from spyledger.domain.core.state import Agent
from spyledger.domain.scenes.events import Ending, SceneEnded
from spyledger.domain.scenes.stage import Stage


def end(
    stage: Stage, ending: Ending, captured: Sequence[str] = (), blown: Sequence[str] = ()
) -> Facts:
    _check(stage, ending, harsh=bool(captured or blown))
    captives = {stage.member(typed).id for typed in captured}
    exposed = {*_unmasked(stage), *(_under_cover(stage, typed).id for typed in blown)}
    party, settles = stage.party, stage.scene.settles(stage.view)
    yield stage.fact(SceneEnded(stage.cast, ending))
    if ending is Ending.WITHDRAWN:
        return
    for id in party:
        # No roll ends a scene, so no ruling on one may void what its ending brought.
        name, target = stage.campaign.gm.agents[id].name, stage.scene.target
        cause = roll_id(stage.campaign.week, name, "secret-scene" if stage.secret else "scene")
        if ending.is_discovery:
            sighting = Sighting(stage.campaign, id, target, (), cause)
            yield from sighting.consequences(stand_in=id in settles, captured=id in captives)
        elif id in settles:
            yield stage.fact(core.StoodIn(id, core.Outcome.SUCCESS), cause)
        if id in exposed:
            how = core.Ending.BLOWN
            yield from end_cover(stage.campaign, id, how, secret=stage.secret, cause=cause)


def _check(stage: Stage, ending: Ending, *, harsh: bool) -> None:
    scene = stage.scene
    if harsh and not ending.is_discovery:
        raise Refusal("--captured and --blown go only with a discovery.", stage.discovery())
    if ending.is_discovery:
        stage.require_party()
    elif stage.party or ending is Ending.SUCCESS:
        stage.require_unseen()
    if ending is Ending.SUCCESS and not (scene.at == len(scene.zones) and scene.zones[-1].overcome):
        raise Refusal(
            f"The goal lies beyond zone {len(scene.zones)} and its challenge.",
            f"Play on, or back out unseen.\n{stage.attempt('end withdrawn')}",
        )


def _unmasked(stage: Stage) -> list[str]:
    """A pretence that is seen through, and not excused, blows any cover at that place."""
    scene, target = stage.scene, stage.campaign.gm.targets[stage.scene.target]
    if not any(scene.detections[roll][1] for roll in scene.unanswered):
        return []
    covers = {id: stage.view.agents[id].cover for id in stage.party}
    return [id for id, c in covers.items() if c and c.target in (target.id, target.place)]


def _under_cover(stage: Stage, typed: str) -> Agent:
    agent = stage.view.agents[stage.member(typed).id]
    if agent.cover is None:
        raise Refusal(f"{agent.name} has no cover to blow.", "Leave out --blown.")
    return agent
