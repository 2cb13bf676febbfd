"""A spying check modelled in icepool, from the tests' own reading of the rules."""

from dataclasses import replace
from itertools import permutations

from icepool import Die, d12, d20, highest

from tests.spying.book import SLOT_OF_FACE

OUTCOMES = ("success", "failure", "captured")
_D20 = {
    "normal": lambda: d20,
    "advantage": lambda: d20.highest(2),
    "disadvantage": lambda: d20.lowest(2),
}
_SLOT = d12.map(SLOT_OF_FACE)


def chances(check, slots):
    """Success, failure and capture for one slot order of a `book.Check`."""
    return _chances(check, _ranked_dice(check), slots)


def best_of_24(check):
    """The best slot order, with its chances."""
    ranked = _ranked_dice(check)
    found = ((slots, _chances(check, ranked, slots)) for slots in permutations(check.pool))
    return max(found, key=lambda each: (each[1]["success"], -each[1]["captured"]))


def _ranked_dice(check):
    """Each skill's outcome as a die, worst skill first. Worked out once for all 24 orders."""
    dice = {skill: _die(check, skill) for skill in check.pool}
    return sorted(
        dice.items(),
        key=lambda each: (each[1].probability("success"), -each[1].probability("captured")),
    )


def _die(check, skill):
    die = _D20[check.mode(skill)]().map(lambda face: check.outcome(skill, face))
    if check.familiar:
        return die.map({"captured": (d20 <= 10).if_else("familiar caught", "captured")})
    return die


def _chances(check, ranked, slots):
    die = _outcome(check, ranked, slots)
    success, captured = die.probability("success"), die.probability("captured")
    return {"success": success, "failure": 1 - success - captured, "captured": captured}


def _outcome(check, ranked, slots):
    rank_of = {skill: rank for rank, (skill, _) in enumerate(ranked)}
    shown = _SLOT.map(lambda slot: rank_of[slots[slot]])
    taken = highest(shown, shown) if check.d12s == 2 else shown
    return Die([ranked[rank][1] for rank in taken.outcomes()], times=taken.quantities())


def cover(upkeeps, slots, *, kept, start=None):
    """A cover's standing after each week's `book.Check`, from a die of how it begins."""
    standing, weeks = Die(["placed"]) if start is None else start, []
    for upkeep in upkeeps:
        standing = standing.map(
            {
                f"placed{alone}{shaken}": _week(upkeep, slots, kept, alone, shaken)
                for alone in ("", " alone")
                for shaken in ("", " shaken")
            }
        )
        weeks.append(standing.map(lambda each: each.split()[0]))
    return weeks


def _week(upkeep, slots, kept, alone, shaken):
    check = replace(upkeep, hindered=bool(shaken), familiar=None if alone else upkeep.familiar)
    after = {"success": f"placed{alone}", "failure": "slipped", "familiar caught": "slipped"}
    if kept:
        after |= {"failure": f"placed{alone} shaken", "familiar caught": "placed alone shaken"}
    return _outcome(check, _ranked_dice(check), slots).map(after)
