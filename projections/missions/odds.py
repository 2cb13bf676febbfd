"""Whether a mission is worth its fee."""

from collections.abc import Iterator
from fractions import Fraction

from spyledger.domain.core.names import counted
from spyledger.domain.missions.chances import Chances, chances, durations
from spyledger.domain.missions.events import Conditions
from spyledger.domain.missions.state import Category, Terms
from spyledger.domain.missions.tables import Ending, success_chance
from spyledger.projections.chance import exact, percent
from spyledger.projections.core.wording import gp
from spyledger.projections.missions.wording import a, guarded
from spyledger.projections.names import Names
from spyledger.projections.report import GAP, Block, Heading, Line, Report, Table

# What truly happens, and what the sponsor sees of it.
ENDINGS = {
    Ending.REPORT: ("A true report", "a report"),
    Ending.PLANTED: ("A planted report", "a report"),
    Ending.TURNCOAT: ("A turncoat's report", "a report"),
    Ending.FAILED: ("Fails, and can try again", "empty hands"),
    Ending.COMPROMISED: ("Fails, and a trap waits", "empty hands"),
    Ending.IMPRISONED: ("Imprisoned", "silence"),
    Ending.CONFESSED: ("Tortured, and tells all", "silence"),
    Ending.DEAD: ("Dead", "silence"),
}


def from_table(level: int, categories: list[Category]) -> Report:
    """For one category, or for all three."""
    table = {each: Fraction(success_chance(level, each), 100) for each in categories}
    blocks = [
        Line(
            f"A level {level} spy succeeds at {a(category)} mission {percent(chance)} of the time."
        )
        for category, chance in table.items()
    ]
    blocks.append(Line("That is if undiscovered. Name a spy and a target for every ending."))
    by_category = {category.value: exact(chance) for category, chance in table.items()}
    if len(categories) > 1:
        return Report(blocks, {"level": level, "categories": by_category})
    (only,) = categories
    return Report(blocks, {"level": level, "category": only, "success": by_category[only]})


def in_full(terms: Terms, facing: Conditions, names: Names, *, assumed: bool) -> Report:
    """`assumed` is for one who cannot know how the target is guarded."""
    found, days = chances(terms, facing), durations(terms)
    first, last = (2 * terms.travel + each for each in (min(days), max(days)))
    table = Fraction(success_chance(facing.level, terms.category), 100)
    rows = [
        (label, percent(found.endings[ending]), seen)
        for ending, (label, seen) in ENDINGS.items()
        if found.endings[ending]
    ]
    when = f"day {first}" if first == last else f"a day from {first} to {last}"
    blocks: list[Block] = [
        Heading(f"{names[terms.agent]}, {terms.category} mission to {names[terms.target]}"),
        Line(
            f"At level {facing.level} the table gives {percent(table)}. The chance of discovery "
            f"is {percent(found.discovered)} in all. A report would come on {when}."
        ),
        Table(("Ending", "Chance", "The sponsor sees"), rows),
        GAP,
        *map(Line, _remarks(terms, facing, found, assumed)),
    ]
    data = {
        "agent": names[terms.agent],
        "target": names[terms.target],
        "category": terms.category,
        "level": facing.level,
        "precautions": facing.precautions,
        "counterspies": facing.counterspies,
        "alarm_days": facing.alarm_until,
        "assumed": assumed,
        "table": exact(table),
        "success": exact(found.endings[Ending.REPORT]),
        "discovered": exact(found.discovered),
        "endings": {ending.value: exact(chance) for ending, chance in found.endings.items()},
        "days": [first, last],
        "expected_cost": exact(_cost(terms, found)),
    }
    return Report(blocks, data)


def _cost(terms: Terms, found: Chances) -> Fraction:
    return terms.advance + terms.balance * found.any_report


def _remarks(terms: Terms, facing: Conditions, found: Chances, assumed: bool) -> Iterator[str]:
    if terms.fee:
        cost, true = _cost(terms, found), found.endings[Ending.REPORT]
        each = f", or {gp(round(cost / true))} for each true report" if true else ""
        yield f"On average it costs {gp(round(cost))}{each}."
    guard = guarded(facing.precautions, facing.counterspies)
    if assumed:
        yield (
            f"This assumes {guard}, no alarm, and a loyal spy whom nobody expects. "
            "Try other guesses with --precautions and --counterspies."
        )
    else:
        yield f"This is against {guard}."
    if facing.alarm_until:
        yield f"An alarm makes the risk tenfold for {counted(facing.alarm_until, 'more day')}."
    if facing.turncoat:
        yield "The spy is already in this target's service."
    elif facing.compromised:
        yield "A trap waits for this spy there."
    if terms.category is Category.EXTRAORDINARY:
        yield "These are the chances of getting inside. Each later report is a new attempt."
