"""Making a roll: the same events in the same order, whatever the rule system."""

from collections.abc import Callable, Generator, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from attrs import Factory, define, frozen

from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.dice import Cup, Dice, Draw, keyed
from spyledger.domain.core.events import (
    ChoiceMade,
    DiceRolled,
    Outcome,
    Plan,
    Result,
    RollKeyed,
    RollSkipped,
    Source,
)
from spyledger.domain.core.facts import Event, Fact, Record
from spyledger.domain.core.history import Roll

P = TypeVar("P", bound=Plan)
R = TypeVar("R", bound=Result)


@frozen
class Rules(Generic[P, R]):
    """All that advance, audit and rulings need to know about one kind of roll.

    `resolve` is pure: it sees only the plan and the dice. `overrule` gives the result with
    another outcome, and `amend` the plan with another bonus or DC; either may refuse.
    `entangled` picks, from the later records, those of other rolls that a ruling must void too.
    """

    resolve: Callable[[P, Cup], R]
    consequences: Callable[[Campaign, P, R], Facts]
    overrule: Callable[[P, R, Outcome], R]
    amend: Callable[[P, R, int | None, int | None], P]
    version: int = 1
    entangled: Callable[[Roll, Sequence[Record]], Iterable[Record]] = lambda roll, records: ()


class Call(NamedTuple):
    """A roll that a week calls for."""

    plan: Plan
    secret: bool
    foreseen: bool  # whether players can predict it, so that the public seal lists it


@define
class Recording:
    """A cup that keeps an event for all that it is asked."""

    draw: Draw
    attempt: int
    source: Source
    chooser: Callable[[Sequence[str], str], str] | None = None
    events: list[Event] = Factory(list)

    def roll(self, purpose: str, sides: int, count: int = 1) -> tuple[int, ...]:
        faces = self.draw(purpose, sides, count)
        self.events.append(DiceRolled(purpose, sides, faces, self.attempt, self.source))
        return faces

    def choose(self, purpose: str, options: Sequence[str], best: str) -> str:
        option = self.chooser(options, best) if self.chooser else best
        if option != best:
            self.events.append(ChoiceMade(purpose, option))
        return option


def roll_id(week: int, name: str, kind: str) -> str:
    return f"w{week}-{name.lower().replace(' ', '-')}-{kind}"


def fresh_roll_id(campaign: Campaign, name: str, kind: str, *, secret: bool) -> str:
    """An id for a roll made outside the week's plan. Secret rolls are numbered apart."""
    first = roll_id(campaign.week, name, f"secret-{kind}" if secret else kind)
    taken = set(campaign.view(secret).rolled)
    ids = (f"{first}-{number}" if number > 1 else first for number in range(1, len(taken) + 2))
    return next(each for each in ids if each not in taken)


def cup_for(dice: Dice, plan: Plan, attempt: int, *, screened: bool) -> Recording:
    if hand := dice.table.hand(plan.agent, screened):
        return Recording(hand.take, attempt, Source.TABLE)
    if asker := dice.table.asker:
        return Recording(
            lambda purpose, sides, count: tuple(
                asker.face(plan.roll, purpose, sides) for _ in range(count)
            ),
            attempt,
            Source.TABLE,
            lambda options, best: asker.choose(plan.roll, options, best),
        )
    key = dice.keys.key(plan.roll, attempt)
    return Recording(keyed(dice.keys, key, dice.words), attempt, Source.KEYED)


def throw(
    dice: Dice, rules: Rules[P, R], plan: P, *, attempt: int = 1, screened: bool = False
) -> tuple[list[Event], R]:
    """One attempt at a plan: the events of its key and dice, and its result."""
    cup = cup_for(dice, plan, attempt, screened=screened)
    result = rules.resolve(plan, cup)
    key = dice.keys.key(plan.roll, attempt)
    return [RollKeyed(attempt, key, cup.source, rules.version), *cup.events], result


def perform(
    campaign: Campaign,
    dice: Dice,
    rules: Rules[P, R],
    plan: P,
    *,
    secret: bool,
    screened: bool = False,
) -> Generator[Fact, None, R]:
    """A whole roll with its consequences. A screened one takes `--secret-rolls`."""
    events, result = throw(dice, rules, plan, screened=screened)
    whole: list[Event] = [plan, *events, result]
    for event in whole:
        yield Fact(event, secret, plan.roll)
    yield from rules.consequences(campaign, plan, result)
    return result


def skip(dice: Dice, call: Call, reason: str, *, screened: bool = False) -> Facts:
    dice.table.excuse(call.plan.agent, screened)
    yield Fact(RollSkipped(call.plan.agent, reason), call.secret, call.plan.roll)
