"""Remembering someone's abilities, broad skills and ranks."""

from collections.abc import Mapping

from spyledger.domain.core import limits
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.facts import Fact
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.state import Agent, Target
from spyledger.domain.covert.events import NumbersSet
from spyledger.domain.covert.skills import BROAD, HIGHEST_RANK, Ability, Broad, Specialty


def train(
    campaign: Campaign,
    who: Agent | Target,
    abilities: Mapping[Ability, int],
    broad: Mapping[Broad, bool],
    ranks: Mapping[Specialty, int],
) -> Facts:
    numbers: dict[str, int] = {}
    for ability, score in abilities.items():
        numbers[ability.value] = limits.within(ability.title(), score, 1, limits.SCORE)
    for skill, has in broad.items():
        numbers[skill.value] = int(has)
        if not has:
            numbers |= {each.value: 0 for each in BROAD if BROAD[each] is skill}
    for specialty, rank in ranks.items():
        what = f"The rank in {specialty.title()}"
        numbers[specialty.value] = limits.within(what, rank, 0, HIGHEST_RANK)
    if not numbers:
        raise Refusal(
            "There is nothing to remember.",
            attempt("covert set", who.name, "--dex", 12, "--ranks", "stealth=4"),
        )
    yield Fact(NumbersSet(who.id, numbers), campaign.hides(who))
