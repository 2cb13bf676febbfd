"""Attacks on the unaware, and what becomes of the bodies."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from spyledger.domain.core import limits
from spyledger.domain.core.campaign import Facts
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.state import Agent, Target
from spyledger.domain.core.watchers import is_down
from spyledger.domain.scenes import events as ev
from spyledger.domain.scenes.grading import DOUBLE
from spyledger.domain.scenes.posting import Post, place
from spyledger.domain.scenes.stage import Stage, where
from spyledger.domain.scenes.state import Scenes
from spyledger.domain.scenes.throwing import Tray, roll

MOST_DAMAGE = 10_000
ON_THE_ATTACK = [("unaware target", DOUBLE)]
ON_THE_SAVE = [("unaware", -1)]


def attack(
    stage: Stage, tray: Tray, by: str | None, typed: Sequence[str], blow: ev.Blow, *, save: bool
) -> Facts:
    """With `save`, each watcher rolls against the attack in place of the agent rolling it."""
    stage.require_unseen()
    agent = stage.member(by)
    watchers = {watcher.id: watcher for watcher in map(stage.alert_watcher, typed)}
    if len(watchers) > 1 and not save:
        raise Refusal(
            "An attack roll has one target.", "Name one watcher, or add --save if each must save."
        )
    yield from _note_damage(stage, agent, blow.base_damage)
    blow = evolve(blow, base_damage=stage.view.of(Scenes).damage.get(agent.id))
    zones = {id: stage.scene.watchers[id].zone for id in watchers}
    yield from stage.introduce(*watchers.values())
    yield stage.fact(ev.Ambushed(stage.cast, agent.id, zones))
    for id, watcher in watchers.items():
        plan = partial(ev.AttackPlanned, agent=agent.id, target=id, zone=zones[id], blow=blow)
        if save:
            yield from roll(stage, tray, ev.Skill.SAVE, [watcher], plan, reasons=ON_THE_SAVE)
        else:
            yield from roll(stage, tray, ev.Skill.ATTACK, [agent], plan, reasons=ON_THE_ATTACK)


def stash(stage: Stage, tray: Tray, by: str | None, typed: str | None, skill: ev.Skill) -> Facts:
    stage.require_unseen()
    scene, agent, body = stage.scene, stage.member(by), _body(stage, typed)
    if (zone := scene.watchers[body.id].zone) != scene.at:
        raise Refusal(
            f"{body.name} lies {where(zone)}, and the party is {where(scene.at)}.",
            "The party must be in a body's zone to hide it.",
        )
    plan = partial(ev.StashPlanned, agent=agent.id, target=body.id)
    yield from roll(stage, tray, skill, [agent], plan)


def find_body(stage: Stage, typed: str | None, choke_point: int | None) -> Facts:
    yield stage.fact(ev.BodyFound(stage.cast, _body(stage, typed).id))
    if choke_point:
        for watcher in stage.standing():
            yield from place(stage, watcher, Post(choke_point))


def _note_damage(stage: Stage, agent: Agent, damage: int | None) -> Facts:
    if damage is not None and damage != stage.view.of(Scenes).damage.get(agent.id):
        limits.within("The base damage", damage, 1, MOST_DAMAGE)
        yield stage.fact(ev.DamageNoted(agent.id, damage))


def _body(stage: Stage, typed: str | None) -> Target:
    """One that lies in the open. If there is only one, it needs no name."""
    scene, known = stage.scene, stage.view.targets
    bodies = [known[id] for id, each in scene.watchers.items() if each.met and is_down(known[id])]
    exposed = [
        body
        for body in bodies
        if not (scene.watchers[body.id].stashed or scene.watchers[body.id].found)
    ]
    if typed is None:
        if len(exposed) == 1:
            return exposed[0]
        if not exposed:
            raise Refusal("No body lies in the open.", stage.attempt("show"))
        raise Refusal(f"{len(exposed)} bodies lie in the open.", "Name the one that you mean.")
    body = stage.watcher(typed, near=False)
    if all(each.id != body.id for each in bodies):
        raise Refusal(f"{body.name} has not been taken down.", stage.attempt("attack", body.name))
    if all(each.id != body.id for each in exposed):
        fate = "found already" if scene.watchers[body.id].found else "hidden"
        raise Refusal(f"{body.name}'s body has been {fate}.", stage.attempt("show"))
    return body
