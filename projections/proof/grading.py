"""The five grades: which one a roll earns, and what that does and does not establish."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from spyledger.domain.core.events import Verdict
from spyledger.domain.core.names import listed
from spyledger.projections.proof.evidence import Evidence
from spyledger.projections.proof.examining import Examiner
from spyledger.projections.proof.grounds import Grounds
from spyledger.projections.proof.recomputing import Recomputation
from spyledger.projections.proof.weeks import Seal, Week
from spyledger.projections.report import Block, Heading, Line, Tone


class Grade(StrEnum):
    PROVEN = "proven"
    CONSISTENT = "consistent"
    TABLE_DICE = "table-dice"
    SEALED = "sealed"
    FAILED = "failed"


SEEDED = "This campaign's dice come from a seed, and whoever knows it knows every die."

_MEANINGS = {
    Grade.PROVEN: "The plan and the key were fixed by the checkpoint, the dice follow from the "
    "witnesses' words, and the arithmetic is right. Nobody could have chosen these dice.",
    Grade.CONSISTENT: "The dice and the arithmetic recompute, but the game master could have "
    "known the dice beforehand:",
    Grade.TABLE_DICE: "The dice were typed in. The arithmetic is right, but only those who saw "
    "them land can vouch for the faces.",
    Grade.SEALED: "This is a secret roll. Its plan and key were fixed when the week was sealed, "
    "and can be checked once the game master reveals it. Until then, this says nothing of its "
    "dice, nor even that it was rolled.",
    Grade.FAILED: "The record cannot be trusted for this roll:",
}
_SKIPPED = "No dice were rolled, so there are none to check."
_OLDER = "It was made under an earlier release's rules, so its {} could not be checked."
_UNSEALED = (
    "This is a secret roll, made outside a week's plan. Only what came of it is public. Its dice "
    "and arithmetic can be checked once the game master reveals it."
)
_TONES = {Grade.PROVEN: Tone.GOOD, Grade.FAILED: Tone.BAD}


class Grading(NamedTuple):
    grade: Grade
    reasons: Sequence[str] = ()  # why it is not proven
    caveats: Sequence[str] = ()  # what the grade does not establish
    meaning: str = ""

    @property
    def blocks(self) -> list[Block]:
        meaning = self.meaning or _MEANINGS[self.grade]
        return [
            Heading(f"Grade: {self.grade}"),
            Line(meaning, tone=_TONES.get(self.grade, Tone.PLAIN)),
            *(Line(reason, 1) for reason in self.reasons),
        ]


def unrevealed(week: Week, roll: str) -> Grading:
    return Grading(Grade.SEALED, meaning="" if roll in week.sealed else _UNSEALED)


def grade(
    examiner: Examiner, grounds: Grounds, week: Week, again: Recomputation, evidence: Evidence
) -> Grading:
    """For a roll in which nothing was found wrong."""
    making = again.making
    if making.is_skip:
        return Grading(Grade.CONSISTENT, caveats=[_cause(grounds, again)], meaning=_SKIPPED)
    caveats = [_numbers(grounds, again), *_rulings(again)]
    if again.on_trust:
        meaning = _OLDER.format("arithmetic") + " Its keys and dice are as they should be."
        return Grading(Grade.CONSISTENT, meaning=meaning)
    if again.is_typed:
        return Grading(Grade.TABLE_DICE, caveats=caveats)
    reasons = [SEEDED] if examiner.seeded else []
    if Verdict.REROLL in making.verdicts:
        reasons.append("It was rerolled, when the words and the key were no longer a surprise.")
    if making.first.voided:
        reasons.append("It was taken back by an undo or ruling.")
    if seal := week.seal_over(making.first):
        reasons += _foreseeable(week, seal, making.roll)
        # Asking for more evidence is fair only when it would be enough.
        reasons = reasons or list(_unshown(examiner, week, seal, evidence))
    else:
        reasons.append("It was made outside a week's plan, so no seal or word stands behind it.")
    if reasons or not seal:
        return Grading(Grade.CONSISTENT, reasons, caveats)
    return Grading(Grade.PROVEN, caveats=[*_assumptions(seal), *caveats])


def _foreseeable(week: Week, seal: Seal, roll: str) -> Iterator[str]:
    if not seal.event.witnesses:
        yield f"Week {week.number} had no witnesses. Seal a week with --witness to prove its rolls."
    if len(week.seals) > 1:
        yield f"Week {week.number} was sealed {len(week.seals)} times, so its plan could change."
    if len(week.ends) > 1:
        yield f"Week {week.number} was undone and replayed, when its dice had been seen."
    if roll not in seal.event.rolls:
        yield "The players did not know of this roll, so the public seal does not list it."


def _unshown(examiner: Examiner, week: Week, seal: Seal, evidence: Evidence) -> Iterator[str]:
    if seal.record.seq not in examiner.inspection.held.values():
        yield (
            f"The seal's checkpoint was not given. Add --checkpoint with the one that was posted "
            f'when week {week.number} was sealed. It starts with "{seal.record.seq}-".'
        )
    if lacking := evidence.lacks(seal.event.witnesses):
        yield f"No word was given for {listed(lacking)}. Add --word NAME=WORD for each witness."


def _assumptions(seal: Seal) -> Iterator[str]:
    witnesses = seal.event.witnesses
    last = witnesses[0] if len(witnesses) == 1 else "the last witness to answer"
    yield (
        f"This assumes that the checkpoint was posted before the words, and that {last} gave a "
        "word that the game master could not foresee and did not help to choose."
    )


def _numbers(grounds: Grounds, again: Recomputation) -> str:
    """How far the plan itself was checked."""
    if again.older:
        return _OLDER.format("bonuses")
    if again.making.roll not in grounds.compared:
        return "Its bonuses and difficulty are taken as recorded, and not held against a sheet."
    agrees = (
        "Its bonuses and advantage agree with the sheet and the order as they stood at the seal"
    )
    if grounds.gm:
        return f"{agrees}, and its disadvantage and DC with the rest of the campaign."
    if again.making.first.copy:
        return f"{agrees}. Its DC and any disadvantage are on the game master's word."
    return f"{agrees}, and its disadvantage with last week. Its DC is on the game master's word."


def _cause(grounds: Grounds, again: Recomputation) -> str:
    """How far the cause of a skip was checked."""
    if again.older:
        return _OLDER.format("cause")
    if not (skip := grounds.skips.get(again.making.roll)):
        return "Its cause is on the game master's word."
    if skip.doubt:
        return f"Its cause could not be checked, since it rests on {skip.doubt}."
    return f"The record bears the skip out: {skip.cause}"


def _rulings(again: Recomputation) -> Iterator[str]:
    rulings = [step for step in again.making.steps[1:] if not step.opener.voided]
    if rulings and rulings[-1].verdict is not Verdict.REROLL:
        what = "numbers are" if rulings[-1].verdict is Verdict.AMEND else "outcome is"
        yield f"The grade is for the dice. The {what} the game master's ruling."
