"""The exact chance of each ending of a mission's first attempt, by the resolver's own rules."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from spyledger.domain.missions import discovery, tables
from spyledger.domain.missions.events import Conditions
from spyledger.domain.missions.state import Terms
from spyledger.domain.missions.tables import Ending


class Chances(NamedTuple):
    endings: dict[Ending, Fraction]
    discovered: Fraction  # by a check, or by the trap

    @property
    def any_report(self) -> Fraction:
        """A false report earns the fee as a true one does."""
        paid = (Ending.REPORT, Ending.PLANTED, Ending.TURNCOAT)
        return sum((self.endings[each] for each in paid), Fraction())


def chances(terms: Terms, conditions: Conditions) -> Chances:
    endings = dict.fromkeys(Ending, Fraction())
    if conditions.turncoat:
        return Chances(endings | {Ending.TURNCOAT: Fraction(1)}, Fraction())
    trapped = Fraction(tables.TRAP if conditions.compromised else 0, 100)
    unseen = (1 - trapped) * _unseen(terms, conditions)
    success = Fraction(tables.success_chance(conditions.level, terms.category), 100)
    endings[Ending.IMPRISONED], endings[Ending.REPORT] = trapped, unseen * success
    for discovered, chance in ((False, unseen * (1 - success)), (True, 1 - trapped - unseen)):
        for ending, share in _failures(terms, conditions, discovered).items():
            endings[ending] += chance * share
    return Chances(endings, 1 - unseen)


def durations(terms: Terms) -> Counter[int]:
    """In how many ways the dice give each number of days on site."""
    ways = Counter({terms.days or 0: 1})
    for _ in range(tables.DAY_DICE.get(terms.category, 0)):
        before, ways = ways, Counter()
        for face in range(1, tables.DAY_DIE + 1):
            ways.update({days + face: count for days, count in before.items()})
    return ways


def _unseen(terms: Terms, conditions: Conditions) -> Fraction:
    """The chance of passing every check for discovery."""

    def passes(days: int, last: bool) -> Fraction:
        day = terms.travel + days
        risk = discovery.risk(terms, conditions, day=day, on_site=days, spent=days, last=last)
        return 1 - Fraction(risk.tenths if risk else 0, discovery.CERTAIN)

    ways, total, so_far = durations(terms), Fraction(), Fraction(1)
    for days in range(1, max(ways) + 1):
        if days in ways:
            total += ways[days] * so_far * passes(days, last=True)
        so_far *= passes(days, last=False)
    return total / ways.total()


def _failures(terms: Terms, conditions: Conditions, discovered: bool) -> dict[Ending, Fraction]:
    ways: Counter[Ending] = Counter()
    counterspies = conditions.counterspies
    for face in range(1, 101):
        total = tables.failure_total(face, terms.category, discovered=discovered)
        ending = tables.failure(total, counterspies=counterspies, fanatic=terms.fanatic)
        for torture in range(1, tables.TORTURE_DIE + 1):
            ways[ending or tables.torture(torture, counterspies=counterspies)] += 1
    return {ending: Fraction(count, ways.total()) for ending, count in ways.items()}
