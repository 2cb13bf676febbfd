"""The one resolver: from a planned check and its dice to an outcome, and to its exact chances."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

from spyledger.domain.core.dice import Cup
from spyledger.domain.core.events import Outcome
from spyledger.domain.spying.actions import CAPTURE_MARGIN, SLOT_FACES, slot_of
from spyledger.domain.spying.events import Checked, CheckPlanned, Mode, Slot

FLOOR = 10
FAMILIAR_CAUGHT_UP_TO = 10


class Ways(NamedTuple):
    """How many of all equally likely throws end each way. A familiar's d20 is not yet counted."""

    success: int
    captured: int
    throws: int

    @property
    def merit(self) -> tuple[int, int]:
        """Better is a higher chance of success, then a lower chance of capture."""
        return self.success, -self.captured


def resolve(plan: CheckPlanned, cup: Cup) -> Checked:
    shown = [plan.slots[slot_of(face)] for face in cup.roll("d12", 12, 2 if plan.twice else 1)]
    slot = shown[0]
    if shown[-1] is not slot:
        best = max(shown, key=lambda each: preference(plan, each))
        chosen = cup.choose("skill", [each.skill.value for each in shown], best.skill.value)
        slot = next(each for each in shown if each.skill == chosen)
    faces = cup.roll("d20", 20, 1 if slot.mode is Mode.NORMAL else 2)
    natural = _natural(faces, slot.mode, bool(slot.floor))
    total = natural + slot.bonus
    outcome = _judge(total - plan.dc, bool(slot.automatic), bool(plan.softened))
    caught = (
        outcome is Outcome.CAPTURED
        and plan.order.familiar is not None
        and cup.roll("familiar", 20)[0] <= FAMILIAR_CAUGHT_UP_TO
    )
    outcome = Outcome.FAILURE if caught else outcome
    return Checked(
        outcome, plan.target, slot.skill, slot.mode, natural, slot.bonus, total, plan.dc, caught
    )


def preference(plan: CheckPlanned, slot: Slot) -> tuple[bool, int, int]:
    """Of two d12s, the one whose slot ranks higher here is taken; on a tie, the first."""
    return slot.skill is plan.order.prefer, *slot_ways(plan, slot).merit


def slot_ways(plan: CheckPlanned, slot: Slot) -> Ways:
    return _d20_ways(
        slot.bonus - plan.dc, slot.mode, bool(slot.floor), bool(slot.automatic), bool(plan.softened)
    )


def ways(plan: CheckPlanned) -> Ways:
    return _weigher(plan).weigh(range(len(plan.slots)))


def best_order(plan: CheckPlanned) -> tuple[Slot, ...]:
    """The best of the 24 orders; among equals, the nearest to the order given."""
    weigher = _weigher(plan)
    best = max(permutations(range(len(plan.slots))), key=lambda order: weigher.weigh(order).merit)
    return tuple(plan.slots[index] for index in best)


def _natural(faces: Sequence[int], mode: Mode, floor: bool) -> int:
    face = min(faces) if mode is Mode.DISADVANTAGE else max(faces)
    return max(face, FLOOR) if floor else face


def _judge(margin: int, automatic: bool, softened: bool) -> Outcome:
    if automatic or margin >= 0:
        return Outcome.SUCCESS
    return Outcome.FAILURE if softened or margin > -CAPTURE_MARGIN else Outcome.CAPTURED


@cache
def _naturals(mode: Mode, floor: bool) -> Counter[int]:
    # A single d20 is counted over pairs as well, so that all chances share one denominator.
    count = 1 if mode is Mode.NORMAL else 2
    return Counter(_natural(pair[:count], mode, floor) for pair in product(range(1, 21), repeat=2))


@cache
def _d20_ways(edge: int, mode: Mode, floor: bool, automatic: bool, softened: bool) -> Ways:
    outcomes: Counter[Outcome] = Counter()
    for natural, count in _naturals(mode, floor).items():
        outcomes[_judge(natural + edge, automatic, softened)] += count
    return Ways(outcomes[Outcome.SUCCESS], outcomes[Outcome.CAPTURED], outcomes.total())


class _Weigher(NamedTuple):
    """Weighs each skill's chances by how often the d12 or two would pick it."""

    by_skill: list[Ways]
    favourite_first: list[int]
    twice: bool

    def weigh(self, order: Sequence[int]) -> Ways:
        faces = {skill: len(slot) for skill, slot in zip(order, SLOT_FACES, strict=True)}
        dice = 2 if self.twice else 1
        success = captured = 0
        left = 12
        for skill in self.favourite_first:
            # A skill is taken when no die shows a better one, and some die shows it.
            taken = left**dice - (left - faces[skill]) ** dice
            left -= faces[skill]
            success += taken * self.by_skill[skill].success
            captured += taken * self.by_skill[skill].captured
        return Ways(success, captured, 12**dice * self.by_skill[0].throws)


def _weigher(plan: CheckPlanned) -> _Weigher:
    ranked = sorted(range(len(plan.slots)), key=lambda index: preference(plan, plan.slots[index]))
    return _Weigher([slot_ways(plan, slot) for slot in plan.slots], ranked[::-1], bool(plan.twice))
