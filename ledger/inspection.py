"""Reading a ledger that may have been tampered with: it goes on past a fault, and lists each."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from spyledger.domain.core.events import CampaignStarted, Plan, WeekEnded, WeekSealed
from spyledger.domain.core.facts import Record
from spyledger.domain.core.history import mark_voided
from spyledger.ledger import faults
from spyledger.ledger.chain import Chains, label
from spyledger.ledger.checkpoint import Checkpoint
from spyledger.ledger.envelope import (
    EDITION,
    SECRET_LINE,
    Envelope,
    TooNew,
    Unreadable,
    is_canonical,
    open_line,
    record_of,
)
from spyledger.ledger.export import ExportFile, closing_line
from spyledger.ledger.reading import Ledger, Wanted, no_secrets

Keep = Callable[[Envelope, bytes], object]
"""Is given each line that was read."""

Progress = Callable[[int], None]
"""Is told how many public events have been read."""

PROGRESS_STEP = 20_000

_MISSPELT = "it is not written as spyledger writes events"


class Finding(NamedTuple):
    """Something that does not match."""

    text: str
    seq: int | None = None  # of the first event affected
    secret: bool = False
    place: int = 0  # the public number that it is at or follows, to put findings in order

    @classmethod
    def at(cls, record: Record, text: str) -> "Finding":
        place = (record.follows or 0) if record.secret else record.seq
        return cls(text, record.seq, record.secret, place)

    @property
    def event(self) -> str | None:
        return None if self.seq is None else label(self.seq, self.secret)


class Inspection:
    """One pass over a ledger. Without `gm`, secret lines are not even parsed."""

    def __init__(self, ledger: Ledger, checkpoints: Sequence[Checkpoint] = (), *, gm: bool) -> None:
        self.ledger, self.checkpoints, self.gm = ledger, checkpoints, gm
        self.chains = Chains()
        self.findings: list[Finding] = []
        self.records: list[Record] = []
        self.plans: dict[tuple[bool, int], bytes] = {}  # as stored, by audience and number
        self.held: dict[Checkpoint, int] = {}  # the checkpoints that hold, and at which event
        self.closing = b""  # the line that ends a backup of what was read
        self._older: set[tuple[bool, int]] = set()
        self._unbroken = True  # the public chain, so far
        self._met: dict[str, tuple[int, bool]] = {}  # where each hash was, and whether unbroken

    def run(
        self,
        wanted: Wanted | None = None,
        *,
        progress: Progress | None = None,
        keep: Keep | None = None,
    ) -> "Inspection":
        """Checks every line's place in its chain, and decodes those that are wanted."""
        try:
            self._walk(wanted, progress, keep)
        except faults.Damaged as damage:
            due = self.chains.public.seq + 1
            self._break(f"the file cannot be read to its end: {damage.detail}", due, False)
        self._finish()
        return self

    def is_older(self, record: Record) -> bool:
        """Whether an earlier edition of the rules wrote it."""
        return (record.secret, record.seq) in self._older

    def at_end(self, text: str) -> Finding:
        """A finding that no one event is to blame for, which is listed after those that are."""
        return Finding(text, place=self.chains.public.seq + 1)

    def _walk(
        self,
        wanted: Wanted | None,
        progress: Progress | None,
        keep: Keep | None,
    ) -> None:
        chains, gm, hashes = self.chains, self.gm, {each.hash for each in self.checkpoints}
        envelope = None
        for line in self.ledger.source.lines():
            if (secret := line.startswith(SECRET_LINE)) and not gm:
                continue
            try:
                envelope = open_line(line)
                if (envelope.audience == "secret") != secret:
                    raise Unreadable(_MISSPELT)
            except Unreadable as error:
                due = chains.tip(secret).seq + 1
                self._break(f"where event {label(due, secret)} belongs, {error}", due, secret)
                continue
            seq = envelope.seq
            if fault := chains.take(envelope, line):
                self._break(fault.text, fault.seq, secret)
            elif secret and envelope.follows != chains.public.seq:
                self._break(f"event s{seq} does not stand where it was written", seq, secret)
            if hashes and not secret and chains.public.hash in hashes:
                self._met[chains.public.hash] = (seq, self._unbroken)
            if progress and not secret and seq % PROGRESS_STEP == 0:
                progress(seq)
            if wanted is None or wanted(envelope):
                self._decode(envelope, line)
            if keep:
                keep(envelope, line)
        if envelope and gm:
            self.closing = closing_line(envelope, chains)

    def _break(self, text: str, seq: int, secret: bool) -> None:
        self._unbroken = self._unbroken and secret
        self._find(text, seq, secret)

    def _find(self, text: str, seq: int, secret: bool) -> None:
        place = self.chains.public.seq if secret else seq
        self.findings.append(Finding(f"{text[0].upper()}{text[1:]}.", seq, secret, place))

    def _decode(self, envelope: Envelope, line: bytes) -> None:
        seq, secret = envelope.seq, envelope.secret
        try:
            record = record_of(envelope)
            if not is_canonical(line):
                raise Unreadable(_MISSPELT)
        except Unreadable as error:
            newer = ". A newer release may have written it" if isinstance(error, TooNew) else ""
            self._find(f"event {label(seq, secret)} cannot be read: {error}{newer}", seq, secret)
            return
        self.records.append(record)
        if envelope.version < EDITION:
            self._older.add((secret, seq))
        match event := record.event:
            case Plan():
                self.plans[secret, seq] = bytes(envelope.data)
            case WeekSealed() | WeekEnded() if self.gm and event.anchor != self.chains.secret.hash:
                self._find(f"the secret events are not those that #{seq} vouches for", seq, secret)

    def _finish(self) -> None:
        if self.gm and self.chains.public.seq and not self.chains.secret.seq:
            raise no_secrets(self.ledger.path)
        self.records = mark_voided(self.records)
        if not (self.records and isinstance(self.records[0].event, CampaignStarted)):
            self._find("the file does not begin with the start of a campaign", 1, False)
        if self.gm and not self.findings:
            self._check_closing()
        for checkpoint in self.checkpoints:
            seq, unbroken = self._met.get(checkpoint.hash, (None, False))
            if seq and unbroken and checkpoint.seq in (None, seq):
                self.held[checkpoint] = seq
            else:
                self.findings.append(self._unmet(checkpoint, seq))

    def _check_closing(self) -> None:
        source, end = self.ledger.source, self.chains.public.seq
        if isinstance(source, ExportFile) and source.closing != self.closing:
            text = (
                "The backup's last events are not those that its closing line vouches for."
                if source.closing
                else f"The backup was cut short after event #{end}: it has no closing line."
            )
            self.findings.append(self.at_end(text))

    def _unmet(self, checkpoint: Checkpoint, met_at: int | None) -> Finding:
        end, seq = self.chains.public.seq, checkpoint.seq
        if met_at and seq in (None, met_at):
            why = "the chain is broken before it"
        elif met_at:
            why = f"its hash is that of event #{met_at}, so its number was miscopied"
        elif seq and seq > end:
            why = f"this file ends at event #{end}. It is an older copy, or was cut short"
        else:
            why = (
                "no event has its hash. Unless it was miscopied or is of another campaign, "
                f"history was rewritten{f' at or before event #{seq}' if seq else ''}"
            )
        return self.at_end(f"Checkpoint {checkpoint.short} does not hold: {why}.")

    def require_sound(self) -> None:
        if self.findings:
            text = self.findings[0].text
            raise faults.damaged(self.ledger.path, f"{text[0].lower()}{text[1:-1]}", gm=self.gm)
