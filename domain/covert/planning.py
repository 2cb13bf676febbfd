"""Reducing an agent's effort to a score and a step."""

from enum import StrEnum
from typing import NamedTuple

from spyledger.domain.core import limits
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.sheet import Modifier
from spyledger.domain.core.state import Agent, State, Target
from spyledger.domain.covert.events import CheckPlanned, ResistanceExplained
from spyledger.domain.covert.skills import Rating, Specialty, counting, numbers_of, steps_in
from spyledger.domain.covert.state import Degree, Effort, Feat, Standing, efforts
from spyledger.domain.covert.steps import MOST_STEPS, check_score, check_step, held


class Loot(StrEnum):
    SKIN = "against the skin"
    HEAVY = "heavy"
    INNER = "inner pocket"
    LIGHT = "light"
    EXPOSED = "exposed pocket or pack"


SKILLS = {
    Feat.HIDE: Specialty.STEALTH,
    Feat.SNEAK: Specialty.STEALTH,
    Feat.SHADOW: Specialty.STEALTH,
    Feat.DISGUISE: Specialty.DISGUISE,
    Feat.CONCEAL: Specialty.CONCEAL,
    Feat.PICKPOCKET: Specialty.PICKPOCKET,
}
LOOT = {Loot.SKIN: 3, Loot.HEAVY: 2, Loot.INNER: 1, Loot.LIGHT: -1, Loot.EXPOSED: -1}
OPPOSITES = ((Loot.HEAVY, Loot.LIGHT), (Loot.INNER, Loot.EXPOSED))
MOST_DISTRACTED = 3
OFFSETS = {Degree.GOOD: 1, Degree.AMAZING: 2}
FAST = Modifier(2, "over half speed")
RECOVERY = Modifier(3, "recovering the tail")


class Terms(NamedTuple):
    """What the table says of one check."""

    step: int = 0
    score: int | None = None
    fast: bool = False
    loot: tuple[Loot, ...] = ()
    distracted: int = 0
    repeated: int = 0  # the game master's penalty for trying the same mark again


def plan(
    state: State,
    who: Agent | Target,
    effort: Effort,
    skill: Specialty,
    terms: Terms,
    resistance: ResistanceExplained | None = None,
) -> CheckPlanned:
    rating = numbers_of(state, who).rating(skill)
    if terms.score is not None:
        benefits = tuple(each for each in rating.modifiers if each.amount < 0)
        rating = Rating(check_score(terms.score), "as given", benefits)
    modifiers = counting(
        *rating.modifiers,
        *([FAST] if terms.fast else []),
        *([RECOVERY] if lost_tail(state, effort) else []),
        *_pocket(state, effort, terms),
        Modifier(check_step(terms.step), "situation"),
    )
    step = held(steps_in(modifiers) + steps_in(resistance.modifiers if resistance else ()))
    agent = who.id if isinstance(who, Agent) else None
    return CheckPlanned(
        effort.roll, agent, effort.place, effort, skill, rating.score, rating.basis, modifiers, step
    )


def resistance(
    state: State, feat: Feat, opponents: list[Agent | Target]
) -> ResistanceExplained | None:
    """A pickpocket's mark comes first among the opponents. A disguise faces the keenest."""
    if feat is Feat.PICKPOCKET:
        mark = opponents[0]
        return ResistanceExplained(mark.id, numbers_of(state, mark).against_pickpockets())
    if feat is not Feat.DISGUISE or not opponents:
        return None
    wills = {each.id: numbers_of(state, each).resistance() for each in opponents}
    keenest = max(wills, key=lambda id: wills[id].amount)
    return ResistanceExplained(keenest, (wills[keenest],))


def lost_tail(state: State, effort: Effort) -> Standing | None:
    """The tail that this effort would recover."""
    last = _last_like(state, effort)
    return last if last and last.wary else None


def _last_like(state: State, effort: Effort) -> Standing | None:
    alike = (
        each
        for each in efforts(state, effort.agent)
        if (each.effort.feat, each.effort.mark) == (effort.feat, effort.mark)
    )
    return next(alike, None)


def _pocket(state: State, effort: Effort, terms: Terms) -> list[Modifier]:
    for one, other in OPPOSITES:
        if one in terms.loot and other in terms.loot:
            options = f"--{one.name.lower()} and --{other.name.lower()}"
            raise Refusal(f"{options} contradict each other.", "Give one of them.")
    limits.within("The distraction, in steps,", terms.distracted, 0, MOST_DISTRACTED)
    limits.within("The penalty for trying again", terms.repeated, 0, MOST_STEPS)
    last = _last_like(state, effort)
    offset = min(OFFSETS.get(last.degree, 0), terms.repeated) if last else 0
    return [
        *(Modifier(LOOT[each], each.value) for each in terms.loot),
        Modifier(-terms.distracted, "distracted"),
        Modifier(terms.repeated, "trying again"),
        Modifier(-offset, "offset by the last result"),
    ]
