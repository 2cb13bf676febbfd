"""Where a recorded spying plan differs from the one that the sheet and the rules gave."""

from collections.abc import Iterator

from attrs import evolve

from spyledger.domain.spying.events import CheckPlanned


def differences(recorded: CheckPlanned, due: CheckPlanned) -> Iterator[str]:
    """Only in what can change an outcome. How a source is worded cannot."""
    if recorded.order != due.order or _skills(recorded) != _skills(due):
        yield "its plan is not for the order that stood at the seal"
        return
    for said, true in zip(_terms(recorded), _terms(due), strict=True):
        if said != true:
            yield f"its plan has {said}, but the campaign as it stood at the seal gives {true}"


def as_players_know(due: CheckPlanned, recorded: CheckPlanned, *, secret: bool) -> CheckPlanned:
    """They must take the DC from the record, and a secret roll's disadvantage, whose cause may be
    a secret failure."""
    slots = due.slots
    if secret and _skills(recorded) == _skills(due):
        slots = tuple(
            evolve(slot, disadvantage=slot.disadvantage or said.disadvantage)
            for slot, said in zip(due.slots, recorded.slots, strict=True)
        )
    return evolve(due, dc=recorded.dc, slots=slots)


def _skills(plan: CheckPlanned) -> list[str]:
    return [slot.skill for slot in plan.slots]


def _terms(plan: CheckPlanned) -> Iterator[str]:
    yield f"DC {plan.dc}"
    yield "two d12s" if plan.twice else "one d12"
    yield "no risk of capture" if plan.softened else "a risk of capture"
    for slot in plan.slots:
        skill = slot.skill.label
        yield f"{skill} {slot.bonus:+}"
        yield f"{'' if slot.advantage else 'no '}advantage on {skill}"
        yield f"{'' if slot.disadvantage else 'no '}disadvantage on {skill}"
        yield f"{'a' if slot.floor else 'no'} floor of 10 on {skill}"
        yield f"{'' if slot.automatic else 'no '}automatic success on {skill}"
