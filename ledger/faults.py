"""What can be wrong with a campaign's file, and what to do about it."""

from pathlib import Path

from spyledger.domain.core.refusal import Refusal, attempt


class Damaged(Refusal):
    """`verify` lists its detail as a finding, where other commands refuse."""

    detail: str


def missing(path: Path) -> Refusal:
    return Refusal(
        f"There is no campaign at {path}.",
        f"Name one with --campaign, or start one.\n{attempt('init', 'My Campaign')}",
    )


def exists(path: Path) -> Refusal:
    return Refusal(
        f"{path} exists already, and spyledger never overwrites a file.",
        "Choose another name, or move that file away first.",
    )


def foreign(path: Path) -> Refusal:
    return Refusal(
        f"{path} is not a spyledger campaign or export.", "Name the right file with --campaign."
    )


def too_new(path: Path) -> Refusal:
    return Refusal(
        f"{path} was written by a newer release of spyledger.", "Upgrade spyledger to open it."
    )


def damaged(path: Path, detail: str, *, gm: bool = False) -> Damaged:
    """`gm` is for damage that may lie among the secrets, where only --gm looks."""
    refusal = Damaged(
        f"{path} is damaged: {detail}.",
        f"Go back to a copy or a backup. To see all that is wrong:\n"
        f"{attempt('verify', '--campaign', path, *['--gm'] * gm)}",
    )
    refusal.detail = detail
    return refusal


def busy(path: Path) -> Refusal:
    return Refusal(
        f"Another command was using {path} at the same moment. Nothing was written.", "Try again."
    )


def read_only(path: Path) -> Refusal:
    return Refusal(
        f"{path} or its folder is read-only. Nothing was written.",
        "Allow writing to both, or copy the campaign to a folder of your own.",
    )


def disk(path: Path, detail: str) -> Refusal:
    return Refusal(
        f"The disk would not take {path}: {detail}. Nothing was written.",
        "Free some space on it, then try again.",
    )
