"""A checkpoint: the number and hash of one public event, which fix it and all before it."""

import re
from typing import NamedTuple

from spyledger.domain.core.refusal import Refusal

_WHOLE = r"(?<![0-9a-z])(?:(\d{1,12}) ?[-\u2010-\u2015] ?)?([0-9a-f]{64})(?![0-9a-f])"


class Checkpoint(NamedTuple):
    seq: int | None  # None when only the hash was kept
    hash: str

    def __str__(self) -> str:
        return self.hash if self.seq is None else f"{self.seq}-{self.hash}"

    @property
    def short(self) -> str:
        """Enough to tell it from others in a sentence."""
        return f"{str(self)[:-56]}..."


def read_checkpoints(pasted: list[str] | None) -> list[Checkpoint]:
    """Takes them as they come out of a chat: quoted, in any case, or broken over lines."""
    return list(dict.fromkeys(each for text in pasted or () for each in _within(text)))


def _within(text: str) -> list[Checkpoint]:
    for joiner in (" ", ""):
        if found := re.findall(_WHOLE, joiner.join(text.lower().split())):
            return [Checkpoint(int(seq) if seq else None, hash) for seq, hash in found]
    raise Refusal(
        f'"{text[:80]}" is not a whole checkpoint.',
        "Paste all of it: a number, a hyphen, then 64 letters and digits.",
    )
