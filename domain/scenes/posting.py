"""Putting watchers in a scene, moving them, and taking them out."""

from typing import NamedTuple

from spyledger.domain.core import limits, roster
from spyledger.domain.core.campaign import Facts, match
from spyledger.domain.core.dice import Dice
from spyledger.domain.core.facts import Fact
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.state import Kind, Profile, Target
from spyledger.domain.core.watchers import require_standing
from spyledger.domain.scenes import events as ev
from spyledger.domain.scenes.numbers import require_creature
from spyledger.domain.scenes.stage import Stage
from spyledger.domain.scenes.state import OUTSIDE, Activity


class Post(NamedTuple):
    """What is left out stays as it was. A new watcher is idle, in the party's zone."""

    zone: int | None = None
    activity: Activity | None = None
    seen: bool = False


def post(stage: Stage, dice: Dice, typed: str, given: Post) -> Facts:
    """A name that the campaign does not know becomes a creature at the scene's place."""
    campaign = stage.campaign
    if agent := match(typed, campaign.view(stage.frank).agents.values()):
        raise Refusal(
            f"{agent.name} is an agent, and a scene's watchers are creatures.",
            "Name a creature, or give a new name to create one.",
        )
    if match(typed, campaign.gm.targets.values()) is None:
        yield from roster.add_target(campaign, dice, typed, Kind.CREATURE, _local(stage))
    watcher = campaign.target(typed)
    require_creature(watcher)
    require_standing(campaign.view(stage.frank), watcher)
    limits.few("watchers", len({*stage.scene.watchers, watcher.id}))
    yield from place(stage, watcher, given)


def place(stage: Stage, watcher: Target, given: Post) -> Facts:
    scene = stage.scene
    old = scene.watchers.get(watcher.id)
    before = (old.zone, old.activity) if old else None
    last_seen = stage.last_seen(watcher.id)
    zone = given.zone or (old.zone if old else scene.at)
    if zone == OUTSIDE:
        raise Refusal(f"{watcher.name} needs a zone to watch.", "Add --zone with a number or name.")
    activity = given.activity or (old and old.activity) or Activity.IDLE
    if (zone, activity) != before:
        yield Fact(ev.WatcherPosted(stage.cast, watcher.id, zone, activity), secret=True)
    if given.seen if last_seen is None else zone != last_seen:
        yield from stage.introduce(watcher)
        yield stage.fact(ev.WatcherSeen(stage.cast, watcher.id, zone))


def dismiss(stage: Stage, typed: str) -> Facts:
    """Like posting, this is the game master's own business, so it finds any watcher."""
    believed = stage.known.watchers
    posted = (stage.campaign.gm.targets[id] for id in (*stage.scene.watchers, *believed))
    watcher = match(typed, posted) or stage.watcher(typed, near=False)
    yield Fact(ev.WatcherLeft(stage.cast, watcher.id), stage.hides(watcher.id))


def _local(stage: Stage) -> Profile:
    """A guard of the players' own place joins no faction, since that would announce them."""
    campaign = stage.campaign
    target = campaign.gm.targets[stage.scene.target]
    at = target.place if campaign.gm.targets[target.place].kind is Kind.LOCATION else None
    return Profile(faction=target.faction if campaign.hides(target) else None, at=at)
