"""Holding a week's rolls against its seal and its words."""

from collections.abc import Iterator

from spyledger.domain.core import events as ev
from spyledger.domain.core.facts import Record
from spyledger.domain.core.names import key, listed
from spyledger.domain.core.words import in_order
from spyledger.ledger import keys
from spyledger.ledger.chain import label
from spyledger.ledger.inspection import Finding, Inspection
from spyledger.projections.proof import declarations
from spyledger.projections.proof.recomputing import Recomputation
from spyledger.projections.proof.weeks import Making, Seal, Week

# What `note`, `dispute` and `undo` write: the only commands that a seal lets through.
_WHILE_SEALED = (ev.Noted, ev.Named, ev.Disputed, ev.Undone, ev.Voided, ev.WordsKept)
_NEVER_IN_AN_ADVANCE = (ev.SheetEdited, ev.TargetDescribed)


class Examiner:
    def __init__(self, inspection: Inspection, *, gm: bool) -> None:
        self.inspection, self.gm = inspection, gm
        opening = [record.event for record in inspection.records[:2]]
        self.seeded = any(isinstance(each, ev.CampaignStarted) and each.seeded for each in opening)
        self.master = next((e.key for e in opening if isinstance(e, ev.MasterKeyMade)), None)

    def week(self, week: Week) -> Iterator[Finding]:
        """What is wrong with the seal and the words, which all of the week's rolls rest on."""
        for each in week.seals:
            # The second of two names that read alike would be a word that nobody checks.
            if len(set(map(key, each.event.witnesses))) < len(each.event.witnesses):
                yield _of(week, each.record, "names one witness twice in its seal")
        for record, given in week.words:
            seal = week.seal_over(record)
            if not seal or set(given.words) != set(seal.event.witnesses):
                yield _of(week, record, "has words that are not from the witnesses of its seal")
            elif given != week.words[0][1]:
                yield _of(week, record, "was advanced again with other words")
        for record in week.strays:
            yield Finding.at(record, f"{record.cause}: it has dice or a result, but no plan.")
        standing = [seal.record for seal in week.seals if not seal.record.voided]
        ends = [end for end in week.ends if not end.voided]
        for again, what in ((standing[1:], "sealed"), (ends[1:], "advanced")):
            yield from (_of(week, each, f"was {what} twice, with no undo") for each in again)
        for end in ends[:1]:
            if (seal := week.seal_over(end)) and not seal.record.voided:
                yield from self._advance(week, seal, end)
            else:
                yield _of(week, end, "ended without a seal")

    def roll(self, week: Week, making: Making) -> Recomputation:
        words = in_order(week.words_for(making.first))
        again = Recomputation(making, words, self.master, older=self.is_older(week, making))
        faults = [*self._against_seal(week, making), *self._in_force(week, making, again)]
        again.findings += [Finding.at(making.first, f"{making.roll}: {text}.") for text in faults]
        return again

    def is_older(self, week: Week, making: Making) -> bool:
        """By its seal if it has one, since a checkpoint fixes that and not the roll's own lines."""
        seal = week.seal_over(making.first)
        return self.inspection.is_older(seal.record if seal else making.first)

    def _advance(self, week: Week, seal: Seal, end: Record) -> Iterator[Finding]:
        if seal.event.witnesses and not week.words_for(end):
            yield _of(week, end, f"was advanced with no word from {listed(seal.event.witnesses)}")
        originals = [record for record in week.records if not record.copy and not record.voided]
        for record in originals[originals.index(seal.record) + 1 : originals.index(end)]:
            edit = isinstance(record.event, _NEVER_IN_AN_ADVANCE) and not record.cause
            if edit or not (record.command == end.command or type(record.event) in _WHILE_SEALED):
                number = label(record.seq, record.secret)
                yield _of(week, record, f"was changed while it was sealed, by event {number}")
        for roll in week.sealed:
            if (self.gm or declarations.is_public(roll)) and not week.in_play(roll):
                text = f"{roll}: it was sealed, but has neither a result nor a skip."
                yield Finding.at(seal.record, text)

    def _against_seal(self, week: Week, making: Making) -> Iterator[str]:
        first, roll = making.first, making.roll
        if isinstance(first.event, ev.Plan) and first.event.roll != roll:
            yield "its plan is that of another roll"
        if first.week != week.number:
            yield f"it is dated to week {first.week}"
        if not (seal := week.seal_over(first)):
            if any(roll in each.event.rolls for each in week.seals):
                yield "it was made outside the advance that it was sealed for"
            return
        keyed = next(iter(making.steps[0].events(ev.RollKeyed)), None)
        if (sealed := (seal.unlisted | seal.event.rolls).get(roll)) is None:
            if not first.copy:  # the public seal cannot list a roll that players did not know of
                yield "the week's seal does not list it"
        elif keyed:
            plan = self.inspection.plans.get((first.secret, first.seq), b"")
            if keys.commitment(keyed.key, first.type, plan) != sealed:
                yield "its plan or its key is not the one that was sealed"
        if keyed and seal.event.witnesses:
            if keyed.source is ev.Source.TABLE:
                yield "its dice were typed, in a week with witnesses"
            elif not week.words_for(first):
                yield "it was made before the witnesses had answered"

    def _in_force(self, week: Week, making: Making, again: Recomputation) -> Iterator[str]:
        """Whether what stands today is what the roll and its rulings came to."""
        if making.first.voided:
            return
        if not again.older:
            yield from declarations.faults(week, making, again.result)
        if making.first.copy:
            return
        originals = (m for m in week.makings[making.roll] if not (m.first.voided or m.first.copy))
        if next(originals) is not making:
            yield "it was made twice, with no undo"
        parts = (record for step in making.steps for record in step.records)
        results = [r.event for r in parts if isinstance(r.event, ev.Result) and not r.voided]
        if again.result and not again.findings and results[-1:] != [again.result]:
            yield "its result was taken out of force with no undo or ruling"


def _of(week: Week, record: Record, text: str) -> Finding:
    return Finding.at(record, f"Week {week.number} {text}.")
