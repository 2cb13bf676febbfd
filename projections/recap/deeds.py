"""The sentences for an order that was tried, once or week after week."""

from collections.abc import Iterator

from spyledger.domain.core import events as core
from spyledger.domain.core.events import Outcome
from spyledger.domain.spying import events as spying
from spyledger.domain.spying.actions import CAPTURE_MARGIN, Approach, Operation
from spyledger.domain.spying.state import Order
from spyledger.projections.core.wording import stop
from spyledger.projections.names import Names
from spyledger.projections.recap.aftermath import aftermath, guise, handoffs, notes, suspected
from spyledger.projections.recap.diction import (
    Teller,
    aiming,
    number,
    opening,
    quoted,
    sentence,
    some,
    times,
)
from spyledger.projections.recap.threads import Deed

# What is tried and what was done: against a location, then against a creature.
_ACTS = {
    Operation.SURVEILLANCE: [("spy on {}", "spied on {}")] * 2,
    Operation.ACQUISITION: [
        ("carry out an acquisition at {}", "carried out an acquisition at {}"),
        ("carry out an acquisition involving {}", "carried out an acquisition involving {}"),
    ],
    Operation.SABOTAGE: [
        ("sabotage {}", "sabotaged {}"),
        ("commit sabotage against {}", "committed sabotage against {}"),
    ],
    Operation.ASSASSINATION: [("assassinate {}", "got within striking distance of {}")] * 2,
    Operation.EXTRACTION: [
        ("bring someone out of {}", "brought someone out of {}"),
        ("carry out an extraction involving {}", "carried out an extraction involving {}"),
    ],
    Operation.PLACEMENT: [("go under cover at {}", "went under cover at {}")] * 2,
    Operation.MAINTENANCE: [("keep up the cover at {}", "kept up the cover at {}")] * 2,
}
_CASING = [("case {}", "cased {}"), ("shadow {}", "shadowed {}")]
_WAYS = {
    Approach.DEEP_COVER: " from the inside",
    Approach.SHALLOW_COVER: " under a pretext",
    Approach.CASING: "",
    Approach.COVERT_ENTRY: " by covert entry",
}
# These may take a thing or leave one, so where a goal says which, only the way in is told.
_OPEN_ENDED = (Operation.ACQUISITION, Operation.EXTRACTION)
_WAYS_IN = {
    Approach.DEEP_COVER: ("make a move inside {}", "get close to {} from the inside"),
    Approach.SHALLOW_COVER: ("get into {} under a pretext", "get close to {} under a pretext"),
    Approach.COVERT_ENTRY: ("slip into {}", "steal up on {}"),
}
COMFORTABLE = 10  # a success by this much is told as an easy one


def act(order: Order, names: Names, *, done: bool = False) -> str:
    """Such as "sabotage Blackspire by covert entry"."""
    target, way = names[order.target], _WAYS[order.approach]
    if order.operation is Operation.MAINTENANCE:
        way = ""
    elif order.identity or order.operation is Operation.PLACEMENT:
        way = guise(order.identity, real=order.real_identity)
    if order.rescue:
        where = f"inside {target}" if order.approach is Approach.DEEP_COVER else f"{target}{way}"
        return f"free {names[order.rescue]} from {where}"
    if order.goal and order.operation in _OPEN_ENDED and order.approach in _WAYS_IN and not done:
        return _WAYS_IN[order.approach][names.is_creature(order.target)].format(target)
    forms = _CASING if order.approach is Approach.CASING else _ACTS[order.operation]
    return forms[names.is_creature(order.target)][done].format(target) + way


def single(deed: Deed, teller: Teller, *, again: bool) -> Iterator[str]:
    """`again` is for an order that the listener has just heard."""
    order, when = deed.order, teller.when(deed.week)
    who, do = _who(order, teller.names), act(order, teller.names)
    but = "and" if deed.outcome is Outcome.SUCCESS else "but"
    if order.operation is Operation.MAINTENANCE:
        yield f"{when}, {_upkeep(deed, teller)}."
    elif again:
        yield f"{when}, {who} tried again, {but} {_verdict(deed, teller)}."
    elif order.goal:
        goal, verdict = quoted(order.goal), _verdict(deed, teller)
        yield teller.pick(
            "goal",
            f"{when}, {who} set out to {do}, with one aim: {goal} {opening(verdict)}.",
            f"{when}, {who} had a goal: {goal} The plan was to {do}, {but} {verdict}.",
            f"{when}, it fell to {who} to {do}. The goal: {goal} {opening(verdict)}.",
        )
    elif deed.outcome is Outcome.SUCCESS and not order.rescue:
        done = act(order, teller.names, done=True)
        said = (
            f"only just managed to {do}" if margin(deed) in (0, 1) else done + _manner(deed, teller)
        )
        yield stop(f"{when}, {who} {said}")
    else:
        tried = teller.pick("tried", "tried", "set out", "made a bid")
        yield f"{when}, {who} {tried} to {do}, {but} {_verdict(deed, teller)}."
    if deed.outcome is Outcome.SUCCESS and order.advantage and not again:
        yield stop(f"{teller.names[order.agent]} had an edge: {'; '.join(order.advantage)}")
    if saviour := softened(deed):
        yield f"Only {saviour} kept it from ending in capture."
    yield from aftermath(deed, teller)


def settled(deed: Deed, teller: Teller) -> Iterator[str]:
    """An order that was decided by the episode which the listener has just heard."""
    order = deed.order
    bid = f"For {teller.names[order.agent]}, that was a bid to {act(order, teller.names)}"
    yield sentence(aiming(bid, order.goal))
    yield f"{opening(_verdict(deed, teller))}."
    yield from aftermath(deed, teller)


def run(deeds: list[Deed], teller: Teller, *, again: bool) -> Iterator[str]:
    """Several tries at one order, with nothing between them but routine."""
    order, when = deeds[0].order, teller.during(deeds[0].week, deeds[-1].week)
    who, do = _who(order, teller.names), act(order, teller.names)
    if again:
        said = f"{who} {teller.pick('resumed', 'went back to it', 'took it up again')}"
    elif order.repeat:
        said = f"{who} {teller.pick('standing', 'had', 'followed')} a standing order to {do}"
    else:
        said = f"{who} kept trying to {do}"
    yield sentence(aiming(f"{when}, {said}", None if again else order.goal))
    yield _tally(deeds, teller)
    yield from handoffs(deeds)
    for deed in deeds:
        yield from notes(deed, teller, dated=True)


def upkeep(deeds: list[Deed], teller: Teller) -> Iterator[str]:
    """The maintenance checks that a cover came through."""
    failed = sum(deed.outcome is not Outcome.SUCCESS for deed in deeds)
    last, agent = deeds[-1], teller.names[deeds[0].order.agent]
    tests = some(len(deeds), "secret test" if last.record.secret else "test")
    shaken = f", though it drew suspicion {times(failed)}" if failed else ""
    yield f"By week {last.week}, {agent}'s cover had come through {tests}{shaken}."
    teller.begin()
    for deed in deeds:
        yield from notes(deed, teller, dated=True)


def margin(deed: Deed) -> int | None:
    """By how much the dice beat the DC, if it was they that decided."""
    result = deed.record.event
    if deed.roll and not deed.roll.is_overruled and isinstance(result, spying.Checked):
        return result.total - result.dc
    return None


def softened(deed: Deed) -> str | None:
    """What turned a capture into a failure."""
    plan, by = deed.roll and deed.roll.plan, margin(deed)
    if deed.outcome is Outcome.FAILURE and isinstance(plan, spying.CheckPlanned):
        return plan.softened if by is not None and by <= -CAPTURE_MARGIN else None
    return None


def _who(order: Order, names: Names) -> str:
    through = f", working through {names[order.familiar]}," if order.familiar else ""
    return f"{names[order.agent]}{through}"


def _verdict(deed: Deed, teller: Teller) -> str:
    agent, ruled = teller.names[deed.order.agent], _ruled(deed)
    if deed.outcome is Outcome.SUCCESS:
        if deed.find(spying.NobodyRescued):
            return f"{agent} got in"
        worked = teller.pick("worked", "it worked", "it came off", "the attempt succeeded")
        return worked + _manner(deed, teller)
    if deed.outcome is Outcome.CAPTURED:
        caught = ("it ended in capture", f"it went badly wrong: {agent} was caught")
        return teller.pick("caught", *caught) + ruled
    failed = teller.pick("failed", "it went wrong", "the attempt failed")
    return failed + suspected(deed, teller) + ruled


def _manner(deed: Deed, teller: Teller) -> str:
    by = margin(deed)
    if by is None or by < 0:
        return _ruled(deed)
    if by >= COMFORTABLE:
        return teller.pick("easily", ", with room to spare", ", and by a wide margin", "")
    return ", with nothing to spare" if by == 0 else ", though only just" if by == 1 else ""


def _ruled(deed: Deed) -> str:
    return ", by the game master's ruling" if deed.roll and deed.roll.is_overruled else ""


def _upkeep(deed: Deed, teller: Teller) -> str:
    agent = teller.names[deed.order.agent]
    if deed.outcome is Outcome.SUCCESS:
        return f"{agent}'s cover held{_ruled(deed)}"
    if deed.outcome is Outcome.CAPTURED:
        return f"{agent} was unmasked and captured{_ruled(deed)}"
    how = "slipped and was lost" if deed.find(core.CoverEnded) else "was shaken"
    return f"{agent}'s cover {how}{suspected(deed, teller)}{_ruled(deed)}"


def _tally(deeds: list[Deed], teller: Teller) -> str:
    failures = [deed for deed in deeds if deed.outcome is not Outcome.SUCCESS]
    total, won = len(deeds), len(deeds) - len(failures)
    noticed = all(deed.find(core.SuspicionDrawn) for deed in failures)
    failed = "failed and drew suspicion" if noticed else "failed"
    every = "Both attempts" if total == 2 else f"All {number(total)} attempts"
    if not failures:
        return teller.pick("flawless", f"{every} succeeded.", f"{every} came off.")
    if not won:
        return f"{every} {failed}."
    if total == 2:
        first, second = ("succeeded", failed) if deeds[1] in failures else (failed, "succeeded")
        return f"The first attempt {first}, but the second {second}."
    rest = "the other" if len(failures) == 1 else f"the other {number(len(failures))}"
    return teller.pick(
        "tally",
        f"Of {number(total)} attempts, {number(won)} succeeded; {rest} {failed}.",
        f"It worked {times(won)} in {number(total)} tries, and {failed} {times(len(failures))}.",
    )
