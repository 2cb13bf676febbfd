"""The numbers that are typed once and outlast a scene."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from spyledger.domain.core import limits
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.facts import Fact
from spyledger.domain.core.names import listed
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.state import Agent, Kind, Target
from spyledger.domain.scenes.events import EdgesSet, Skill, ThresholdsSet
from spyledger.domain.scenes.grading import DOUBLE, SIDES
from spyledger.domain.scenes.state import STAND_IN

AGENTS_SKILLS = (Skill.STEALTH, Skill.PRETEND, Skill.ATTACK, Skill.FORCE, Skill.INTERFACE)
WATCHERS_SKILLS = (Skill.PERCEPTION, Skill.SPINE, Skill.TRACKING, Skill.SAVE)


def set_thresholds(thresholds: Sequence[int]) -> Facts:
    rising = all(low < high for low, high in pairwise((1, *thresholds, SIDES + 1)))
    if len(thresholds) != len(STAND_IN) or not rising:
        raise Refusal(
            "The thresholds are four rising numbers from 2 to 10: the least d10 for a fail, "
            "a half-pass, a pass and a critical pass.",
            attempt("scene thresholds", ",".join(map(str, STAND_IN))),
        )
    yield Fact(ThresholdsSet(tuple(thresholds)), secret=False)


def set_edges(campaign: Campaign, who: Agent | Target, edges: Mapping[Skill, int]) -> Facts:
    if isinstance(who, Target):
        require_creature(who)
    skills = AGENTS_SKILLS if isinstance(who, Agent) else WATCHERS_SKILLS
    for skill, level in edges.items():
        if skill not in skills:
            raise Refusal(
                f"{who.name} never rolls {skill} in a scene.", f"Choose {listed(skills, 'or')}."
            )
        limits.within("An edge", level, -DOUBLE, DOUBLE)
    if edges:
        yield Fact(EdgesSet(who.id, dict(edges)), campaign.hides(who))


def require_creature(target: Target) -> None:
    if target.kind is not Kind.CREATURE:
        raise Refusal(f"{target.name} is a location, and cannot keep watch.", "Name a creature.")
