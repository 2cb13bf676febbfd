"""One roll with all the history around it, as a dispute, ruling or reveal needs it."""

from collections.abc import Iterable
from functools import cached_property

from attrs import frozen

from spyledger.domain import systems
from spyledger.domain.core import events as ev
from spyledger.domain.core.facts import Consequence, Copy, Event, Record, reaches
from spyledger.domain.core.history import THROW, Roll, in_force
from spyledger.domain.core.words import in_order


@frozen
class Case:
    roll: Roll  # as the game master knows it
    records: list[Record]  # of both audiences, in the order written, voided ones flagged

    @cached_property
    def revealed(self) -> Copy | None:
        """How the players were shown a secret roll, if they were."""
        copies = (r.copy for r in self.records if r.cause == self.roll.id and not r.voided)
        return next(filter(None, copies), None) if self.roll.secret else None

    @property
    def is_open(self) -> bool:
        """Whether the players may see its dice."""
        return not self.roll.secret or self.revealed is not None

    @cached_property
    def is_known(self) -> bool:
        """Whether the players have met its id."""
        return self.roll.id in known_rolls(self.records)

    @property
    def words(self) -> tuple[str, ...]:
        """The words that went into its dice, in order. Only a week's own rolls have any."""
        made = self.roll.records[0]
        for record in self.records:
            given = record.event
            if isinstance(given, ev.WordsGiven) and (record.command, record.week) == (
                made.command,
                made.week,
            ):
                return in_order(given.words)
        return ()

    @cached_property
    def outcome(self) -> list[Record]:
        """Its result and all that came of it: what a ruling replaces.

        A placement is paid for before its own roll, and the payment stands. A stand-in pays as it
        settles, so that payment goes with it, and is made again if the ruling settles again.
        """
        found, settling = [], None
        for record in self.records:
            if record.cause != self.roll.id or record.voided or record.copy:
                continue
            if isinstance(record.event, ev.StoodIn):
                settling = record.command
            settles = record.command == settling and not isinstance(record.event, ev.Named)
            if settles or isinstance(record.event, ev.Result | Consequence):
                found.append(record)
        return list({id(record): record for record in (*found, *self._entangled())}.values())

    def _entangled(self) -> Iterable[Record]:
        if self.roll.plan is None:
            return ()
        later = [r for r in self.records if r.week >= self.roll.week and reaches(r, gm=True)]
        return systems.rules_for(self.roll.plan).entangled(self.roll, later)

    @cached_property
    def split(self) -> tuple[list[Record], list[Record]]:
        """The other records in force, in the campaign's order: before its result, and after."""
        ordered = in_force(self.records)
        own = [r for r in self.roll.records if isinstance(r.event, (*THROW, ev.RollSkipped))]
        cut = next(index for index, record in enumerate(ordered) if record is own[-1])
        outcome = {id(record) for record in self.outcome}
        before, after = (
            [r for r in side if id(r) not in outcome and not (r.copy and r.cause == self.roll.id)]
            for side in (ordered[:cut], ordered[cut:])
        )
        return before, after


def known_rolls(records: Iterable[Record]) -> set[str]:
    """The ids that players have met: of public rolls, and of those that a seal lists."""
    known: set[str] = set()
    for record in records:
        if reaches(record, gm=False) and not record.voided:
            known.update(record.event.rolls if isinstance(record.event, ev.WeekSealed) else ())
            known.add(record.cause or "")
    return known


def mentioned(event: Event, ids: Iterable[str]) -> set[str]:
    """Which of these an event holds, however deep. Ids are random, so nothing else reads as one."""
    text = repr(event)
    return {each for each in ids if each in text}
