"""Making a new file: whole or not at all, and never over another."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from spyledger.domain.core.refusal import Refusal
from spyledger.ledger import faults
from spyledger.ledger.keys import token


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """Gives an empty draft beside the path, which takes its name once the block has succeeded."""
    if path.exists():
        raise faults.exists(path)
    if not path.parent.is_dir():
        raise Refusal(f"There is no folder {path.parent}.", "Create it, or choose another place.")
    draft = path.with_name(f".spyledger-{token()[:12]}.draft")
    try:
        draft.touch(exist_ok=False)
        yield draft
        path.touch(exist_ok=False)  # claims the name, since a rename would overwrite
        # SQLite would play a dead campaign's journal back into the new one.
        path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
        draft.replace(path)
    except FileExistsError as error:
        raise faults.exists(path) from error
    finally:
        if draft.exists():
            draft.unlink()
