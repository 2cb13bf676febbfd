"""What a player brings to an audit, and how findings are shown."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from spyledger.domain.core.names import key, listed
from spyledger.domain.core.words import normalise
from spyledger.ledger.checkpoint import Checkpoint
from spyledger.ledger.inspection import Finding
from spyledger.projections.report import Block, Data, Line, Tone, left_off

SHOWN = 50


class Evidence(NamedTuple):
    checkpoints: Sequence[Checkpoint]
    words: Mapping[str, str]  # by the witness's name as typed

    def lacks(self, witnesses: Iterable[str]) -> list[str]:
        given = set(map(key, self.words))
        return [name for name in witnesses if key(name) not in given]


def word_fault(name: str, word: str, week: int, recorded: Mapping[str, str]) -> str | None:
    """Why a word that a witness says they gave is not the one that a week was rolled with."""
    theirs = next((said for who, said in recorded.items() if key(who) == key(name)), None)
    if theirs is None:
        whose = f"Its words are from {listed(recorded)}" if recorded else "It has no words at all"
        return f"Week {week} has no word from {name} on record. {whose}."
    if theirs != normalise(word):
        return f'Week {week} was rolled with "{theirs}" as {name}\'s word, not "{word}".'
    return None


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(dict.fromkeys(findings), key=lambda each: (each.place, each.secret))


def finding_lines(findings: Sequence[Finding]) -> list[Block]:
    lines = [Line(f.text, 1, Tone.BAD, f.event or "") for f in findings[:SHOWN]]
    return [*lines, *left_off(len(findings), SHOWN)]


def finding_data(findings: Sequence[Finding]) -> list[Data]:
    return [{"event": each.event, "seq": each.seq, "text": each.text} for each in findings]
