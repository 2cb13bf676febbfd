"""`demo`: the script beside this file, played through the real commands."""

import contextlib
import io
import re
import shlex
import tempfile
from pathlib import Path
from typing import Annotated, NamedTuple

from typer import Exit, Option
from typer.main import get_command

from spyledger.cli import output
from spyledger.cli.desk import DEFAULT_CAMPAIGN, Format, FormatOption, GmOption, JsonOption
from spyledger.cli.menu import root
from spyledger.domain.core.refusal import command
from spyledger.ledger import faults
from spyledger.projections.report import GAP, Block, Heading, Line, Report, Verbatim

SCRIPT = Path(__file__).with_suffix(".txt")
SETTING_UP = ("init", "faction", "agent", "target", "declare", "note", "withdraw", "handoff")
TO_TRY = (
    "recap",
    "audit w3-mira-operation",
    "odds Mira placement Blackspire --weeks 12",
    "replay --gm",
    "recap --output dossier.html",
)


class Stage(NamedTuple):
    """Unlike a desk, it ignores SPYLEDGER_CAMPAIGN, which names the user's real campaign."""

    path: Annotated[
        Path | None,
        Option("--campaign", metavar="FILE", help="Keep it here, not in a scratch folder."),
    ] = None
    gm: GmOption = False
    json: JsonOption = False
    format: FormatOption = Format.TEXT


def demo(stage: Stage) -> Report:
    """Play a sample campaign, then show what to try on it.

    spyledger demo
    """
    path = stage.path or Path(tempfile.mkdtemp(prefix="spyledger-")) / DEFAULT_CAMPAIGN
    if path.exists():
        raise faults.exists(path)
    for step in steps():
        _play(step, path, stage)
    elsewhere = [] if path.name == DEFAULT_CAMPAIGN.name else ["--campaign", path.name]
    blocks: list[Block] = [Heading("Your turn"), Line("Go to the campaign's folder:")]
    blocks += [Verbatim(f'cd "{path.resolve().parent}"', 1), Line("Then try these:")]
    blocks += [Verbatim(command(idea, *elsewhere), 1) for idea in TO_TRY]
    blocks += [Line("To start your own:"), Verbatim(command("init", "My Campaign"), 1)]
    return Report(blocks, {"campaign": str(path.resolve())})


def steps() -> list[str]:
    """Each remark, and each command with its continuation lines."""
    return re.findall(r"(?:.*\\\n)*.+", SCRIPT.read_text(encoding="utf-8"))


def words(step: str) -> list[str]:
    return shlex.split(step.replace("\\\n", ""))


def _play(step: str, path: Path, stage: Stage) -> None:
    remark = step.startswith("#")
    if not stage.json:
        said: list[Block] = (
            [GAP, Heading(step[2:])] if remark else [Verbatim(f"$ spyledger {step}")]
        )
        output.show(Report(said, {}), stage._replace(gm=False))
    if remark:
        return
    options = ["--campaign", str(path), "--format", stage.format, *(["--gm"] if stage.gm else [])]
    # The command itself says all that its confirmation would.
    quiet = stage.json or step.startswith(SETTING_UP)
    with contextlib.redirect_stdout(io.StringIO()) if quiet else contextlib.nullcontext():
        status = get_command(root()).main([*words(step), *options], standalone_mode=False)
    if status:
        raise Exit(status)
    if not quiet:
        output.emit("")
