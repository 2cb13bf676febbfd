"""Beginning a scene, and laying out its zones."""

from collections.abc import Sequence
from typing import NamedTuple

from spyledger.domain.core import limits
from spyledger.domain.core.campaign import Campaign, Facts, introduce
from spyledger.domain.core.facts import Fact
from spyledger.domain.core.fates import require_alive, require_free
from spyledger.domain.core.names import key
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.standins import errand_of, errands_at
from spyledger.domain.core.state import Agent, Target
from spyledger.domain.core.watchers import is_down
from spyledger.domain.scenes import events as ev
from spyledger.domain.scenes.sneaking import describe, stand
from spyledger.domain.scenes.stage import Stage
from spyledger.domain.scenes.state import Scene, Scenes, Zone
from spyledger.domain.scenes.throwing import Tray


class Setting(NamedTuple):
    party: Sequence[Agent]
    target: Target | None  # None for the target of the action to be stood in for
    zones: Sequence[Zone]  # empty for those of the last scene there, with its watchers
    stand_in: bool


def begin(campaign: Campaign, tray: Tray, setting: Setting) -> Facts:
    party, secret = setting.party, campaign.hides(setting.party[0])
    _check_party(campaign, party, secret=secret)
    target = setting.target or _errand(campaign, setting)
    require_alive(campaign.view(secret), target)
    stand_ins = errands_at(campaign, party, target) if setting.stand_in else {}
    last = None if setting.zones else _last_at(campaign, target, secret=secret)
    zones = last.zones if last else setting.zones
    _check_zones(zones)
    yield from introduce(campaign, target, secret=secret)
    cast = ev.Cast(tray.dice.keys.token(), target.id, tuple(agent.id for agent in party))
    number = campaign.view(secret).of(Scenes).begun + 1
    yield Fact(ev.SceneBegan(cast, number, tuple(zone.name for zone in zones), stand_ins), secret)
    stage = Stage(campaign, campaign.gm.of(Scenes).scenes[cast.id])
    for number, zone in enumerate(zones, 1):
        yield from describe(stage, number, zone.challenge, zone.obscurity)
    for id, watcher in last.watchers.items() if last else ():
        if watcher.activity and not is_down(campaign.gm.targets[id]):
            yield Fact(ev.WatcherPosted(cast, id, watcher.post, watcher.activity), secret=True)
    yield from stand(stage, tray, ev.Skill.STEALTH)


def unnamed_zones(count: int) -> list[Zone]:
    limits.within("The number of zones", count, 1, limits.LIST_LENGTH)
    return [Zone(None) for _ in range(count)]


def _check_party(campaign: Campaign, party: Sequence[Agent], *, secret: bool) -> None:
    limits.few("agents", len(party))
    if len({agent.id for agent in party}) < len(party):
        raise Refusal("An agent is named twice.", "Name each member of the party once.")
    if any(campaign.hides(agent) != secret for agent in party):
        raise Refusal(
            "A party is all the players' agents or all the game master's, "
            "since one side's scenes are public and the other's secret.",
            "Start a scene for each side.",
        )
    state = campaign.view(secret)
    for agent in party:
        require_free(state, agent)
        for scene in state.of(Scenes).open:
            if agent.id in scene.party:
                raise Refusal(
                    f"{agent.name} is still in the scene at {state.targets[scene.target].name}.",
                    f"Play it out, or end it.\n"
                    f"{attempt('scene end withdrawn', '--scene', agent.name)}",
                )


def _check_zones(zones: Sequence[Zone]) -> None:
    limits.few("zones", len(zones))
    names = [key(zone.name) for zone in zones if zone.name]
    if len(set(names)) < len(names):
        raise Refusal("Two zones have the same name.", "Give each zone its own.")
    if any(name.isdecimal() for name in names):
        raise Refusal(
            "A zone's name cannot be a number.",
            "Give --zone a name, or give --zones the number of zones.",
        )


def _errand(campaign: Campaign, setting: Setting) -> Target:
    if not setting.stand_in:
        raise Refusal(
            "A scene needs a place.", "Add --at TARGET, or --stand-in to play a declared action."
        )
    busy = (agent for agent in setting.party if agent.errand)
    return errand_of(campaign, next(busy, setting.party[0]))


def _last_at(campaign: Campaign, target: Target, *, secret: bool) -> Scene:
    for scene in reversed(campaign.view(secret).of(Scenes).scenes.values()):
        if scene.target == target.id:
            return campaign.gm.of(Scenes).scenes[scene.id]
    raise Refusal(
        f"No scene has been played at {target.name}, so its zones are not known.",
        'Add --zones 3, or a --zone "NAME=CHALLENGE" for each.',
    )
