"""The two hash chains: one of public events, one of secret ones."""

from hashlib import sha256
from typing import NamedTuple

import msgspec

from spyledger.domain import systems
from spyledger.domain.core.facts import Fact
from spyledger.ledger.envelope import EDITION, Envelope, canonical

GENESIS = "0" * 64


class Tip(msgspec.Struct, frozen=True, array_like=True, gc=False):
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
    week: int = 0  # the latest so far. Reports go week by week, so a forged leap would stall them

    def tip(self, secret: bool) -> Tip:
        return self.secret if secret else self.public

    def take(self, envelope: Envelope, line: bytes) -> Break | None:
        """Makes an event the end of its chain, and says why it does not belong there, if so.

        Every line of every replay comes through here, so the usual case makes no further call.
        """
        end = Tip(envelope.seq, sha256(line).hexdigest())
        if envelope.audience == "secret":
            tip, self.secret = self.secret, end
        else:
            tip, self.public = self.public, end
        if not self.campaign:
            self.campaign, self.week = envelope.campaign, envelope.week
        fits = envelope.seq == tip.seq + 1 and envelope.prev == tip.hash
        if fits and envelope.campaign == self.campaign and envelope.week <= self.week + 1:
            if envelope.week > self.week:
                self.week = envelope.week
            return None
        fault = self._fault(envelope, tip)
        self.week = max(self.week, envelope.week)
        return fault

    def _fault(self, envelope: Envelope, tip: Tip) -> Break:
        seq = envelope.seq
        this, last, due = (label(n, envelope.secret) for n in (seq, tip.seq, tip.seq + 1))
        if envelope.campaign != self.campaign:
            return Break(tip.seq + 1, f"event {this} belongs to another campaign")
        if seq > tip.seq + 1:
            return Break(tip.seq + 1, f"event {due} is missing: {this} stands in its place")
        if seq <= tip.seq:
            return Break(max(seq, 1), f"event {this} is repeated or moved: it stands after {last}")
        if envelope.prev == tip.hash:
            return Break(seq, f"event {this} is dated to a week that had not begun")
        if not tip.seq:
            return Break(1, f"event {this} does not start its chain")
        return Break(tip.seq, f"event {this} does not follow from {last}: one of them was altered")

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
            version=EDITION,
            week=week if fact.week is None else fact.week,
        )
        line = msgspec.json.encode(envelope)
        self.take(envelope, line)
        return line
