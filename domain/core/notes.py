"""Notes: what was learned, in the game master's words."""

from spyledger.domain.core import limits
from spyledger.domain.core.campaign import Facts
from spyledger.domain.core.events import Noted
from spyledger.domain.core.facts import Fact
from spyledger.domain.core.history import Roll


def note(text: str, on: Roll | None, *, secret: bool) -> Facts:
    # A public note must not be the first to point at a secret roll.
    cause = on.id if on and (secret or not all(each.secret for each in on.records)) else None
    yield Fact(Noted(limits.text("The note", text)), secret, cause)
