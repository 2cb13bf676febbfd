"""A cache of the folded state. It is used only if it was made at the ledger's present end."""

import zlib

import msgspec

from spyledger.domain import systems
from spyledger.domain.core.campaign import Campaign
from spyledger.domain.core.state import State
from spyledger.ledger.chain import Chains
from spyledger.ledger.envelope import digest
from spyledger.ledger.release import VERSION


class Snapshot(msgspec.Struct):
    release: str
    chains: Chains
    gm: bytes
    players: bytes

    def state(self, gm: bool) -> State | None:
        try:
            return unpack(self.gm if gm else self.players)
        except (ValueError, zlib.error):
            return None


def pack(state: State) -> bytes:
    # The checksum in zlib's framing is what catches a damaged snapshot.
    return zlib.compress(msgspec.msgpack.encode(state), level=0)


def unpack(packed: bytes) -> State:
    state = msgspec.msgpack.decode(zlib.decompress(packed), type=State)
    for system, part in state.parts.items():
        state.parts[system] = msgspec.convert(part, systems.part_class(system))
    return state


def freeze(campaign: Campaign, chains: Chains) -> bytes:
    gm, players = pack(campaign.gm), pack(campaign.players)
    return msgspec.msgpack.encode(Snapshot(VERSION, chains, gm, players))


def thaw(frozen: bytes, count: int, last_line: bytes) -> Snapshot | None:
    try:
        snapshot = msgspec.msgpack.decode(frozen, type=Snapshot)
    except (ValueError, TypeError):
        return None
    public, secret = snapshot.chains.public, snapshot.chains.secret
    current = public.seq + secret.seq == count and digest(last_line) in (public.hash, secret.hash)
    return snapshot if current and snapshot.release == VERSION else None
