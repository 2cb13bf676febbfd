"""A sentence for each covert event."""

from collections.abc import Iterable

from spyledger.domain.core.facts import Event
from spyledger.domain.core.names import listed
from spyledger.domain.core.sheet import Modifier
from spyledger.domain.covert import events as ev
from spyledger.domain.covert.skills import SNEAK_ATTACK, Ability, Broad, Specialty
from spyledger.domain.covert.state import Effort, Feat
from spyledger.domain.covert.steps import SITUATIONS, held
from spyledger.projections.covert.standing import degree, doing
from spyledger.projections.names import Names
from spyledger.projections.outcomes import noticed

BOOKKEEPING = ()

_EXPOSURES = {
    Feat.HIDE: "{agent} is found{by}.",
    Feat.SNEAK: "{agent} is detected{by}.",
    Feat.SHADOW: "{agent} is spotted{by}, and the tail is blown.",
    Feat.DISGUISE: "{agent}'s disguise is seen through{by}.",
    Feat.CONCEAL: "What {agent} was hiding is found{by}: {item}.",
    Feat.PICKPOCKET: "{agent} is caught in the act{by}.",
}


def sentence(event: Event, names: Names) -> str:
    match event:
        case ev.NumbersSet():
            return f"{names[event.who]}'s covert numbers: {', '.join(_numbers(event.numbers))}."
        case ev.CheckPlanned():
            return f"{title(event, names)}: score {event.score} at {step(event.step)}."
        case ev.ResistanceExplained():
            return f"The step counts {names[event.who]}'s resistance: {steps(event.modifiers)}."
        case ev.Checked():
            return f"The total is {event.throw.total}: {degree(event.degree)}."
        case ev.WatchPlanned():
            observers = dict.fromkeys(each.observer for each in (*event.hunches, *event.looks))
            who = listed(names[each] for each in observers)
            return f"A check for {who}, against {deed(event.effort, names)}."
        case ev.Watched(seers=(), suspicious=True):
            return "The tail is suspected, but not seen."
        case ev.Watched():
            return noticed(event.seers, names)
        case ev.Exposed(effort, by):
            seers = f" by {listed(names[each] for each in by)}" if by else ""
            said = _EXPOSURES[effort.feat]
            return said.format(agent=names[effort.agent], by=seers, item=effort.item)
        case ev.MarkGrewWary(agent, mark):
            return f"{names[mark]} is wary, but {names[agent]} is not spotted."
        case ev.SneakAttackEarned(agent, mark):
            attack = f"{names[agent]}'s next melee attack on {names[mark]}"
            return f"Sneak Attack: {min(SNEAK_ATTACK.values())} steps on {attack}."
        case ev.EffortEnded(effort):
            return f"{names[effort.agent]} is no longer {doing(effort, names)}."
    raise LookupError(f"no wording for {type(event).__name__}")


def title(plan: ev.CheckPlanned, names: Names) -> str:
    if plan.effort.feat is Feat.CHECK:
        return f"{names[plan.effort.agent]}, {plan.skill.title()} check"
    return f"{names[plan.effort.agent]}, {doing(plan.effort, names)}"


def deed(effort: Effort, names: Names) -> str:
    return f"{names[effort.agent]} {doing(effort, names)}"


def die(total: int) -> str:
    """Such as "+2d20"."""
    sign, dice, sides = SITUATIONS[held(total)]
    if not dice:
        return "no situation die"
    return f"{'+' if sign > 0 else '-'}{dice if dice > 1 else ''}d{sides}"


def step(total: int) -> str:
    return f"step {total:+d}" if total else "step 0"


def steps(modifiers: Iterable[Modifier]) -> str:
    return ", ".join(f"{each.amount:+d} {each.source}" for each in modifiers)


def label(skill: str) -> str:
    return skill.replace("-", " ").title()


def _numbers(numbers: dict[str, int]) -> list[str]:
    return [
        *(f"{label(each)} {numbers[each]}" for each in Ability if each in numbers),
        *(f"{'' if numbers[b] else 'no '}{label(b)}" for b in Broad if b in numbers),
        *(f"{label(each)} rank {numbers[each]}" for each in Specialty if each in numbers),
    ]
