"""Looking one roll up by the id that a user types."""

import re
from collections.abc import Iterable, Sequence

from spyledger.domain import systems
from spyledger.domain.core.events import Disputed, Noted, Ruled
from spyledger.domain.core.history import Roll, gather, in_force
from spyledger.domain.core.names import key, unknown
from spyledger.domain.core.refusal import attempt
from spyledger.ledger.reading import Ledger


def week_of(typed: str) -> int | None:
    found = re.match(r"\s*w(\d{1,9})", typed, re.IGNORECASE)
    return int(found[1]) if found else None


def find_roll(ledger: Ledger, typed: str, *, gm: bool, suggest_secrets: bool = False) -> Roll:
    """Reads only the roll's own week, and what was said of rolls later.

    A skipped roll is found too, or a miss would tell players that a silent spy is lost.
    """
    week, later = week_of(typed), {systems.type_name(kind) for kind in (Disputed, Noted, Ruled)}
    records = ledger.history(gm=gm, only=lambda each: each.week == week or each.type in later)
    rolls = [roll for roll in gather(in_force(records)).values() if roll.plan or roll.skipped]
    return pick(typed, rolls, (roll.id for roll in rolls if suggest_secrets or not roll.secret))


def pick(typed: str, rolls: Sequence[Roll], shown: Iterable[str]) -> Roll:
    """The roll that the user means. A miss suggests only the ids that may be shown."""
    exact = [roll for roll in rolls if roll.id == typed]
    for roll in exact or rolls:
        if key(roll.id) == key(typed):
            return roll
    otherwise = "An id, such as w3-mira-operation, stands beside each roll."
    raise unknown("roll", typed, shown, f"{otherwise}\n{attempt('week show')}")
