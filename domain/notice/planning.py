"""Reducing a watcher, and what they are doing, to numbers."""

from typing import NamedTuple

from spyledger.domain.core import limits
from spyledger.domain.core.names import listed
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.sheet import bonus
from spyledger.domain.core.skills import Skill
from spyledger.domain.core.state import Agent, State, Target
from spyledger.domain.notice import takes
from spyledger.domain.notice.events import Sense, Watcher
from spyledger.domain.notice.state import Activity, Notice, Senses
from spyledger.domain.notice.takes import Action, Row

MOST_RANKS = 100
FARTHEST = 100_000


class Moment(NamedTuple):
    """What holds of a watcher for one check."""

    senses: Senses = Senses()
    active: Action | None = None
    gamble: bool = False  # rolls, even with the ranks to take 10
    distance: int | None = None
    modifier: int = 0


def senses_of(state: State, who: Agent | Target) -> Senses:
    """With no bonus given, it is the one on an agent's sheet or behind a target's passive score."""
    if isinstance(who, Agent):
        usual = bonus(who.sheet, Skill.PERCEPTION)
    else:
        passive = who.profile.passive if who.profile else {}
        usual = passive.get(Skill.PERCEPTION, takes.TAKE) - takes.TAKE
    return Senses(bonus=usual).changed(state.of(Notice).senses.get(who.id, Senses()))


def watcher(who: str, name: str, known: Senses, moment: Moment) -> Watcher:
    senses = known.changed(moment.senses)
    check_senses(senses)
    activity, hustling = senses.activity or Activity.GUARD, bool(senses.hustling)
    _check_moment(name, activity, moment)
    row = takes.perception_row(activity, hustling=hustling, sensing=bool(senses.sense))
    perception = _passive(row, senses.bonus, moment.modifier)
    blindsense = None
    if senses.sense:
        blindsense = _passive(takes.BLINDSENSE[senses.sense, hustling][activity], senses.dowsing)
    # Sense Presence takes the place of Perception for any action spent on noticing.
    if moment.active and blindsense:
        blindsense = _active(moment, row, senses.dowsing, senses.dowsing_ranks)
    elif moment.active:
        perception = _active(moment, row, senses.bonus, senses.ranks, moment.modifier)
    concentration = senses.concentration if row.distraction else None
    sure = concentration is not None and takes.concentrates_surely(
        activity, concentration, senses.concentration_ranks or 0
    )
    reach, distance = senses.sense or 0, moment.distance
    return Watcher(
        who, name, activity, hustling, perception, blindsense, reach, distance, concentration, sure
    )


def check_senses(senses: Senses) -> None:
    skills = {
        "Perception": (senses.bonus, senses.ranks),
        "Concentration": (senses.concentration, senses.concentration_ranks),
        "Dowsing": (senses.dowsing, senses.dowsing_ranks),
    }
    for skill, (total, ranks) in skills.items():
        limits.within(f"The {skill} bonus", total or 0, -limits.BONUS, limits.BONUS)
        limits.within(f"The ranks in {skill}", ranks or 0, 0, MOST_RANKS)
    if senses.sense and senses.sense not in takes.REACHES:
        raise Refusal(
            f"Sense Presence does not reach {senses.sense:,} feet.",
            f"Give --sense {listed(takes.REACHES, 'or')}, or 0 to stop using it.",
        )
    if senses.sense and senses.dowsing is None:
        raise Refusal("Sense Presence needs a Dowsing bonus.", "Give it with --dowsing.")
    if senses.concentration_ranks and senses.concentration is None:
        raise Refusal("Ranks in Concentration need its bonus.", "Give it with --concentration.")


def _check_moment(name: str, activity: Activity, moment: Moment) -> None:
    limits.within("The distance in feet", moment.distance or 0, 0, FARTHEST)
    limits.within("The modifier", moment.modifier, -limits.BONUS, limits.BONUS)
    if moment.gamble and not moment.active:
        raise Refusal(
            f"{name} can roll only by spending an action.", "Add standard, move or swift."
        )
    if moment.active and activity not in takes.IN_COMBAT:
        raise Refusal(
            f"{name} can spend an action on noticing only in combat.",
            "Give the activity combat or threatened. Out of combat, full attention is guard.",
        )


def _passive(row: Row, bonus: int | None, modifier: int = 0) -> Sense:
    return Sense(row.action, False, row.distraction, bonus or 0, modifier)


def _active(
    moment: Moment, row: Row, bonus: int | None, ranks: int | None, modifier: int = 0
) -> Sense:
    rolled = moment.gamble or (ranks or 0) < takes.RANKS_TO_TAKE_TEN
    return Sense(moment.active or Action.FREE, rolled, row.distraction, bonus or 0, modifier)
