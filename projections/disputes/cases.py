"""Finding the case that a user names, and the parts that its reports share."""

from collections.abc import Iterable, Sequence

from spyledger.domain.core import events as ev
from spyledger.domain.core.facts import OPENING, Record, reaches
from spyledger.domain.core.history import gather, in_force
from spyledger.domain.core.names import key
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.disputes.case import Case, known_rolls
from spyledger.ledger.writing import Review
from spyledger.projections.names import Names
from spyledger.projections.narration import line, passages
from spyledger.projections.report import Block, Data, Line, Tone, left_off
from spyledger.projections.rolls import pick, week_of

LINES_SHOWN = 12
DICE = (ev.RollKeyed, ev.DiceRolled, ev.ChoiceMade, ev.Result)
DRY_RUN = Line("That was a dry run. Nothing was written.", tone=Tone.WARNING)


def find_case(past: Review, typed: str) -> Case:
    """A skipped roll is found too, or asking would tell players that a secret one was skipped."""
    campaign, records = past.campaign, past.records
    if key(typed) in map(key, campaign.view(campaign.behind_screen).sealed):
        raise Refusal(f"{typed} is sealed, and has not been rolled yet.", attempt("week advance"))
    week, known = week_of(typed), known_rolls(records)
    rolls = gather(seen(records, gm=True)).values()
    made = [roll for roll in rolls if roll.week == week and (roll.plan or roll.skipped)]
    shown = sorted(roll.id for roll in made if campaign.behind_screen or roll.id in known)
    return Case(pick(typed, made, shown), records)


def seen(records: Iterable[Record], *, gm: bool) -> list[Record]:
    """One audience's records in force."""
    return in_force(record for record in records if reaches(record, gm=gm))


def names_in(records: Iterable[Record]) -> Names:
    names = Names()
    for record in records:
        names.see(record.event)
    return names


def as_it_stands(
    roll: str, records: list[Record], *, rulings: bool
) -> tuple[list[Block], list[Data]]:
    """A roll with its arithmetic and consequences. Takes one audience's records in force."""
    talk = (ev.Disputed, ev.Noted, ev.Revealed)
    own = [r for r in records if r.cause == roll and not isinstance(r.event, talk)]
    whole = gather(own)
    for each in whole.values():
        each.records = [r for r in each.records if rulings or not isinstance(r.event, ev.Ruled)]
    told = [r for each in whole.values() for r in each.records if r.week == each.week]
    parts = list(passages(told, names_in(records), whole))
    blocks: list[Block] = [block for part in parts for block in part.blocks]
    return blocks, [part.check for part in parts if part.check]


def listing(heading: str, records: Sequence[Record], names: Names, *, tags: bool) -> list[Block]:
    """A sentence for each record, up to a screenful. Nothing at all for none."""
    blocks: list[Block] = [Line(heading)] if records else []
    tagged = {None, OPENING}
    for record in records[:LINES_SHOWN]:
        tag = record.cause if tags and record.cause not in tagged else None
        tagged.add(record.cause)
        blocks.append(line(record, names, 1, tag or ""))
    return [*blocks, *left_off(len(records), LINES_SHOWN)]
