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


class Chains(msgspec.Struct):
    campaign: str = ""
    public: Tip = Tip()
    secret: Tip = Tip()

    def tip(self, secret: bool) -> Tip:
        return self.secret if secret else self.public

    def fault(self, envelope: Envelope) -> str | None:
        """Why an event cannot come next, if it cannot."""
        tip = self.tip(envelope.secret)
        if envelope.seq != tip.seq + 1:
            return f"it stands where {envelope.audience} event {tip.seq + 1} belongs"
        if envelope.prev != tip.hash:
            return f"it does not follow from {envelope.audience} event {tip.seq} as that now reads"
        if self.campaign and envelope.campaign != self.campaign:
            return "it belongs to another campaign"
        return None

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
