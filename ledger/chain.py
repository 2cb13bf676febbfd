"""The two hash chains: one of public events, one of secret ones."""

from typing import NamedTuple

import msgspec

from spyledger.domain import systems
from spyledger.domain.core.facts import Fact
from spyledger.ledger.envelope import SCHEMA_VERSION, Envelope, canonical, digest

GENESIS = "0" * 64


class Tip(NamedTuple):
    """The last event of a chain."""

    seq: int = 0
    hash: str = GENESIS

    @property
    def checkpoint(self) -> str:
        return f"{self.seq}-{self.hash}"


class Break(NamedTuple):
    """What is wrong in a chain, and the first of its events that this affects."""

    seq: int
    text: str


def label(seq: int, secret: bool) -> str:
    """An event's number as the log shows it."""
    return f"s{seq}" if secret else f"#{seq}"


class Chains(msgspec.Struct):
    campaign: str = ""
    public: Tip = Tip()
    secret: Tip = Tip()

    def tip(self, secret: bool) -> Tip:
        return self.secret if secret else self.public

    def fault(self, envelope: Envelope) -> Break | None:
        """Why an event cannot come next, if it cannot."""
        secret, seq = envelope.secret, envelope.seq
        tip = self.tip(secret)
        foreign = self.campaign and envelope.campaign != self.campaign
        if seq == tip.seq + 1 and envelope.prev == tip.hash and not foreign:
            return None
        this, last, due = (label(number, secret) for number in (seq, tip.seq, tip.seq + 1))
        if foreign:
            return Break(tip.seq + 1, f"event {this} belongs to another campaign")
        if seq > tip.seq + 1:
            return Break(tip.seq + 1, f"event {due} is missing: {this} stands in its place")
        if seq <= tip.seq:
            return Break(max(seq, 1), f"event {this} is repeated or moved: it stands after {last}")
        if not tip.seq:
            return Break(1, f"event {this} does not start its chain")
        return Break(tip.seq, f"event {this} does not follow from {last}: one of them was altered")

    def take(self, envelope: Envelope, line: bytes) -> None:
        self.campaign = self.campaign or envelope.campaign
        if envelope.secret:
            self.secret = Tip(envelope.seq, digest(line))
        else:
            self.public = Tip(envelope.seq, digest(line))

    def link(self, fact: Fact, week: int, command: str, time: str) -> bytes:
        """Puts a new fact at the end of its chain, and gives its line."""
        tip = self.tip(fact.secret)
        envelope = Envelope(
            audience="secret" if fact.secret else "public",
            campaign=self.campaign,
            cause=fact.cause,
            command=command,
            copy=fact.copy,
            data=msgspec.Raw(canonical(fact.event)),
            follows=self.public.seq if fact.secret else fact.follows,
            prev=tip.hash,
            seq=tip.seq + 1,
            time=time,
            type=systems.type_name(type(fact.event)),
            version=SCHEMA_VERSION,
            week=week if fact.week is None else fact.week,
        )
        line = msgspec.json.encode(envelope)
        self.take(envelope, line)
        return line
