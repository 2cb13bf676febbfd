"""A sentence for each spying event."""

from collections.abc import Iterable

from spyledger.domain.core.facts import Event
from spyledger.domain.core.names import counted, listed
from spyledger.domain.core.skills import Skill
from spyledger.domain.spying import events as ev
from spyledger.domain.spying.actions import SLOT_FACES, RollKind
from spyledger.domain.spying.state import Order
from spyledger.projections.core.wording import action, gp, stop
from spyledger.projections.names import Names

BOOKKEEPING = (ev.CheckPlanned, ev.DcExplained)

SLOT_LABELS = [f"{f[0]}-{f[-1]}" if len(f) > 1 else str(f[0]) for f in SLOT_FACES]


def deed(order: Order, names: Names) -> str:
    return action(order.operation, order.approach, order.target, names)


def slots(skills: Iterable[Skill]) -> str:
    return ", ".join(
        f"{faces} {skill.label}" for faces, skill in zip(SLOT_LABELS, skills, strict=True)
    )


def terms(order: Order, names: Names) -> list[str]:
    """All that an order says beyond its action and slots, a sentence each."""
    real = ", a real creature" if order.real_identity else ""
    said = [
        order.goal and f"Goal: {order.goal}",
        order.identity and f"As {order.identity}{real}",
        order.rescue and f"To rescue {names[order.rescue]}",
        order.familiar and f"Through the familiar {names[order.familiar]}",
        order.using and f"With {listed(order.using)}",
        order.without and f"Without {listed(order.without)}",
        order.prefer and f"Prefers {order.prefer.label}",
        order.versus and f"Against passive {order.versus.label}",
        order.dc and f"At DC {order.dc}",
        order.handoff and f"Handoff: {order.handoff}",
        order.written and "Carries papers",
        *(f"Advantage: {reason}" for reason in order.advantage),
        *(f"Disadvantage: {reason}" for reason in order.disadvantage),
        *(f"{each.amount:+d}: {each.source}" for each in order.modifiers),
        order.repeat and "A standing order",
    ]
    return [stop(text) for text in said if isinstance(text, str)]


def sentence(event: Event, names: Names) -> str:
    match event:
        case ev.Declared(order):
            second = " with Fast Hands" if event.kind is RollKind.FAST_HANDS else ""
            price = f", for {gp(event.cost)}" if event.cost else ""
            declares = f"{names[order.agent]} declares {deed(order, names)}{second}{price}."
            return " ".join([declares, *terms(order, names), f"Slots: {slots(event.slots)}."])
        case ev.Withdrawn():
            what = "Fast Hands acquisition" if event.kind is RollKind.FAST_HANDS else event.kind
            return f"{names[event.agent]}'s {what} is withdrawn."
        case ev.StandingOrderEnded():
            return f"{names[event.agent]}'s standing order ends: {event.reason}"
        case ev.SlotsChanged():
            guise = f" as {event.identity}" if event.identity else ""
            return f"{names[event.agent]}'s cover{guise} has the slots {slots(event.slots)}."
        case ev.PlacementPaid():
            return f"{names[event.faction]} pays {gp(event.cost)} to place {names[event.agent]}."
        case ev.CheckPlanned():
            return f"{names[event.agent]} attempts {deed(event.order, names)}, at DC {event.dc}."
        case ev.DcExplained():
            return f"DC {event.dc} at {names[event.target]}: {event.basis}."
        case ev.Checked():
            total = f"{event.natural} {event.bonus:+d} = {event.total}"
            return f"{event.skill.label}: {total} against DC {event.dc}. {event.outcome.title()}."
        case ev.OperationSettled(order):
            return f"That settles {names[order.agent]}'s {deed(order, names)}: {event.outcome}."
        case ev.HandoffArranged():
            assured = " The Spy Contact makes sure of it." if event.assured else ""
            return stop(f"{names[event.agent]} hands it off: {event.method}") + assured
        case ev.HandoffEnded():
            return (
                f"{names[event.agent]}'s handoff is {'delivered' if event.delivered else 'lost'}."
            )
        case ev.PapersSeized():
            return _papers(event, names)
        case ev.NobodyRescued():
            return f"{names[event.agent]} gets in, but finds no {names[event.sought]} to free."
        case ev.CounterspyingBought():
            return _purchase(event, names)
        case ev.CounterspyingLapsed():
            why = ": the purse cannot renew it" if event.unpaid else ""
            return f"{names[event.faction]}'s counter-spying at bonus {event.pb} lapses{why}."
        case ev.RenewalStopped():
            return f"{names[event.faction]}'s present counter-spying will not be renewed."
    raise LookupError(f"no wording for {type(event).__name__}")


def _purchase(event: ev.CounterspyingBought, names: Names) -> str:
    renews = " It renews by itself." if event.renew else ""
    overlap = f" An earlier purchase already covers {counted(event.overlap, 'week')} of that."
    return (
        f"{names[event.faction]} pays {gp(event.cost)} for {counted(event.months, 'month')} of "
        f"counter-spying: proficiency bonus {event.pb} through week {event.last_week}."
        f"{renews}{overlap if event.overlap else ''}"
    )


def _papers(event: ev.PapersSeized, names: Names) -> str:
    agent, captor = names[event.agent], names[event.target]
    if event.spared:
        return f"{captor} finds nothing to read: with Keen Mind, {agent} wrote nothing down."
    if event.cipher_dc is None:
        return f"{captor} can read all of {agent}'s papers."
    return (
        f"{agent}'s papers are in a Linguist's cipher. {captor} needs magic, or an Intelligence "
        f"check at DC {event.cipher_dc}, to read them."
    )
