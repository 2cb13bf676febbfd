"""The stored form of an event: one line of canonical JSON, which is also what is hashed."""

from functools import cache
from hashlib import sha256
from typing import Literal

import msgspec

from spyledger.domain import systems
from spyledger.domain.core.events import DICE_SCHEME, FORMAT, CampaignStarted
from spyledger.domain.core.facts import Copy, Event, Record

EDITION = 1
"""Each line's `version`. Raise it when a release changes how a roll is planned, skipped or
resolved: what an earlier edition wrote is then not held to today's rules."""

SECRET_LINE = b'{"audience":"secret"'
"""How every secret line starts, so that a players' check can pass over one unread."""


class Unreadable(Exception):
    """A line that is no event, or is out of its place."""


class TooNew(Unreadable):
    """A line that only a later release can read."""


class Envelope(msgspec.Struct, frozen=True, gc=False):
    """The fields stand in alphabetical order, so that encoding them as they are is canonical."""

    audience: Literal["public", "secret"]
    campaign: str
    cause: str | None
    command: str
    copy: Copy | None
    data: msgspec.Raw
    follows: int | None
    prev: str
    seq: int
    time: str
    type: str
    version: int
    week: int

    @property
    def secret(self) -> bool:
        return self.audience == "secret"


_ENVELOPES = msgspec.json.Decoder(Envelope)


def canonical(value: object) -> bytes:
    return msgspec.json.encode(value, order="sorted")


def is_canonical(line: bytes) -> bool:
    """Only one spelling is allowed, so that no two programs can read a line differently."""
    try:
        return canonical(msgspec.json.decode(line)) == line
    except (ValueError, RecursionError):
        return False


def digest(line: bytes) -> str:
    return sha256(line).hexdigest()


def open_line(line: bytes) -> Envelope:
    """The envelope alone. Its data stays undecoded, since most readers want few events."""
    try:
        return _ENVELOPES.decode(line)
    except (ValueError, RecursionError, TypeError) as error:
        raise Unreadable(f"it is not an event ({error})") from error


def event_in(envelope: Envelope) -> Event:
    decoder = _decoder(envelope.type)
    if decoder is None or not 1 <= envelope.version <= EDITION:
        raise TooNew(f"it is an event of an unknown kind, {envelope.type[:60]}")
    try:
        event = decoder.decode(envelope.data)
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"its data is not that of {envelope.type} ({error})") from error
    if type(event) is CampaignStarted and (event.format, event.dice_scheme) != (
        FORMAT,
        DICE_SCHEME,
    ):
        raise TooNew(f"it starts a campaign of format {event.format}")
    return event


def record_of(envelope: Envelope) -> Record:
    return Record(
        event_in(envelope),
        envelope.secret,
        envelope.cause,
        envelope.week,
        envelope.copy,
        envelope.follows,
        envelope.seq,
        envelope.command,
        envelope.time,
        envelope.type,
    )


@cache
def _decoder(type_name: str) -> msgspec.json.Decoder[Event] | None:
    kind = systems.event_class(type_name)
    return None if kind is None else msgspec.json.Decoder(kind)
