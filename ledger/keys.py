"""Dice that follow from keys, so that anyone with a roll's key can roll it again.

Keys are used as their hexadecimal text, so that any HMAC calculator takes them as they are shown.
"""

import hmac
import os
from collections.abc import Sequence
from hashlib import sha256

from attrs import define

from spyledger.domain import systems
from spyledger.domain.core.events import Plan
from spyledger.domain.core.state import State
from spyledger.ledger.chain import Chains
from spyledger.ledger.envelope import canonical, digest

GROUP_VALUES = 16**4


def token() -> str:
    return os.urandom(16).hex()


def master_key(seed: str | None) -> str:
    return digest(os.urandom(32) if seed is None else seed.encode())


def sign(key: str, text: str) -> str:
    return hmac.new(key.encode(), text.encode(), sha256).hexdigest()


def roll_key(master: str, roll: str, attempt: int) -> str:
    return sign(master, f"{roll}|{attempt}")


def message(purpose: str, index: int, words: Sequence[str]) -> str:
    return "|".join((purpose, str(index), *words))


def fair_group(signature: str, sides: int) -> str:
    """The first four digits that favour no face: those above the last whole run are passed over."""
    fair = GROUP_VALUES - GROUP_VALUES % sides
    while True:
        for start in range(0, len(signature), 4):
            if int(group := signature[start : start + 4], 16) < fair:
                return group
        signature = digest(signature.encode())


def face(key: str, purpose: str, index: int, words: Sequence[str], sides: int) -> int:
    return int(fair_group(sign(key, message(purpose, index, words)), sides), 16) % sides + 1


def commitment(key: str, type_name: str, data: bytes) -> str:
    """What a seal holds for one roll. The key in it stops anyone from guessing a secret plan."""
    return digest(f"{key}|{type_name}|".encode() + data)


@define
class CampaignKeys:
    """The domain's `Keys`, for one campaign."""

    state: State
    chains: Chains

    def token(self) -> str:
        return token()

    def anchor(self) -> str:
        return self.chains.secret.hash

    def key(self, roll: str, attempt: int) -> str:
        return roll_key(self.state.master_key, roll, attempt)

    def face(self, key: str, purpose: str, index: int, words: Sequence[str], sides: int) -> int:
        return face(key, purpose, index, words, sides)

    def commitment(self, key: str, plan: Plan) -> str:
        return commitment(key, systems.type_name(type(plan)), canonical(plan))
