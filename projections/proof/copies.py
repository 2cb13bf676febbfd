"""What `export` and `restore` say they did."""

from pathlib import Path

from spyledger.domain.core.names import counted
from spyledger.domain.core.refusal import command
from spyledger.ledger.backup import Restored
from spyledger.ledger.chain import Chains
from spyledger.projections.report import Block, Line, Report, Verbatim


def exported(path: Path, chains: Chains, *, gm: bool) -> Report:
    events, checkpoint = chains.public.seq + chains.secret.seq, chains.public.checkpoint
    if gm:
        what = "a full backup"
        advice = "It holds every secret, and the key to all future dice. To bring it back:"
        use = command("restore", path)
    else:
        what = "the players' copy"
        advice = "It holds no secret. Every report works on it:"
        use = command("verify", "--campaign", path)
    blocks: list[Block] = [
        Line(f"{path} is {what}, with {counted(events, 'event')}."),
        Line(advice),
        Verbatim(use, 1),
        Line("It ends at this checkpoint:"),
        Verbatim(checkpoint),
    ]
    return Report(blocks, {"file": str(path), "events": events, "checkpoint": checkpoint})


def restored(path: Path, restored: Restored) -> Report:
    state = restored.state
    blocks: list[Block] = [
        Line(f"{state.name} is restored to {path}, with week {state.week} open."),
        Line("It ends at this checkpoint. Any later one that the players kept will not hold:"),
        Verbatim(restored.checkpoint),
    ]
    data = {"name": state.name, "week": state.week, "checkpoint": restored.checkpoint}
    return Report(blocks, {"file": str(path), **data})
