"""How outcomes are told, whatever the rule system."""

from collections.abc import Sequence

from spyledger.domain.core.events import Outcome
from spyledger.domain.core.history import Roll
from spyledger.domain.core.names import listed
from spyledger.domain.core.sightings import Watch, WatchResult
from spyledger.projections.names import Names
from spyledger.projections.report import Data, Tone
from spyledger.projections.voices import Telling, sentence

TONES: dict[str, Tone] = {
    Outcome.SUCCESS: Tone.GOOD,
    Outcome.FAILURE: Tone.WARNING,
    Outcome.CAPTURED: Tone.BAD,
}


def noticed(seers: Sequence[str], names: Names) -> str:
    return f"Noticed by {listed(names[each] for each in seers)}." if seers else "Nobody notices."


def watch_told(roll: Roll, title: str, checks: Sequence[str], data: Data, names: Names) -> Telling:
    """A roll of several watchers: a line for each one's check, then what they come to."""
    plan, result = roll.plan, roll.result
    assert isinstance(plan, Watch)
    assert isinstance(result, WatchResult)
    verdict = ("By ruling: " if roll.is_overruled else "") + sentence(result, names)
    whole = {
        "agent": plan.agent and names[plan.agent],
        "target": plan.target and names[plan.target],
        **data,
        "noticed_by": [names[each] for each in result.seers],
        "outcome": result.outcome,
    }
    return Telling(title, [*checks, verdict], Tone.WARNING if result.seers else Tone.GOOD, whole)
