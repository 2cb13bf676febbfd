"""The observers' side: who gets a check against a result, at what penalty, and who sees."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from spyledger.domain.core.dice import Cup
from spyledger.domain.core.events import Outcome
from spyledger.domain.core.sheet import Modifier
from spyledger.domain.core.state import Agent, State, Target
from spyledger.domain.covert.events import Look, Watched, WatchPlanned
from spyledger.domain.covert.skills import Specialty, counting, numbers_of, steps_in
from spyledger.domain.covert.state import Degree, Effort, Feat
from spyledger.domain.covert.steps import Throw, succeeds, throw


class Stance(StrEnum):
    PRESENT = "present"
    GUARDING = "guarding"
    SEARCHING = "searching"
    OUT_OF_SIGHT = "out of sight"  # one of a tailed group, who can sense the tail but not see it


class Observer(NamedTuple):
    who: Agent | Target
    stance: Stance = Stance.PRESENT


class Audience(NamedTuple):
    observers: Sequence[Observer] = ()
    step: int = 0  # the game master's modifier to each of their checks
    intrusive: bool = False


PENALTIES = {Degree.ORDINARY: 1, Degree.GOOD: 2, Degree.AMAZING: 3}
HIDDEN_WEAPON = Modifier(2, "hidden weapon")

_LOOKING = {Stance.PRESENT, Stance.GUARDING, Stance.SEARCHING}
# Who gets a check against a success. Against a failure, everyone who can see does.
ALERT = {
    Feat.HIDE: {Stance.GUARDING, Stance.SEARCHING},
    Feat.SNEAK: _LOOKING,
    Feat.SHADOW: _LOOKING,
    Feat.CONCEAL: _LOOKING,
    Feat.DISGUISE: set(),
}
SEARCHABLE = (Feat.HIDE, Feat.CONCEAL)


def plan(
    state: State, roll: str, effort: Effort, against: Degree, audience: Audience
) -> WatchPlanned:
    weapon = [HIDDEN_WEAPON] if effort.weapon and not audience.intrusive else []
    penalties = counting(
        Modifier(PENALTIES.get(against, 0), f"{against.title()} result"),
        *weapon,
        Modifier(audience.step, "situation"),
    )

    def look(who: Agent | Target, skill: Specialty) -> Look:
        score, basis, own = numbers_of(state, who).rating(skill)
        return Look(who.id, who.name, skill, score, basis, (*own, *penalties))

    alert = ALERT[effort.feat] if succeeds(against) else _LOOKING
    sensing = audience.observers if effort.feat is Feat.SHADOW and succeeds(against) else ()
    hunches = tuple(look(each.who, Specialty.INTUITION) for each in sensing)
    looks = tuple(
        look(who, _skill(effort.feat, stance))
        for who, stance in audience.observers
        if stance in alert
    )
    return WatchPlanned(roll, effort.agent, effort.place, effort, against, hunches, looks)


def resolve(plan: WatchPlanned, cup: Cup) -> Watched:
    hunches = _throws(cup, plan.hunches)
    suspicious = plan.effort.feat is Feat.SHADOW and (
        not succeeds(plan.against) or any(succeeds(each.degree) for each in hunches)
    )
    looks = _throws(cup, plan.looks) if suspicious or plan.effort.feat is not Feat.SHADOW else ()
    seers = tuple(
        look.observer
        for look, each in zip(plan.looks, looks, strict=False)
        if succeeds(each.degree)
    )
    return Watched(Outcome.SUCCESS if seers else Outcome.FAILURE, seers, hunches, looks, suspicious)


def _skill(feat: Feat, stance: Stance) -> Specialty:
    searches = stance is Stance.SEARCHING and feat in SEARCHABLE
    return Specialty.SEARCH if searches else Specialty.PERCEPTION


def _throws(cup: Cup, looks: tuple[Look, ...]) -> tuple[Throw, ...]:
    return tuple(
        throw(cup, look.score, steps_in(look.modifiers), f"{look.name}'s {look.skill.title()}, ")
        for look in looks
    )
