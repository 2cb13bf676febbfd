"""What an import found, what it changed, and what it left to the game master."""

from collections.abc import Sequence
from typing import NamedTuple

from spyledger.domain.core.events import Named
from spyledger.domain.core.importing import Reading, Skipped, difference
from spyledger.domain.core.names import listed
from spyledger.domain.core.refusal import attempt
from spyledger.domain.core.sheet import bonus
from spyledger.domain.core.skills import PASSIVES, Ability, Skill
from spyledger.domain.core.state import Agent, Profile, Target
from spyledger.ledger.writing import Receipt
from spyledger.projections import agents, targets
from spyledger.projections.core.wording import changes, stop
from spyledger.projections.names import Names
from spyledger.projections.report import (
    GAP,
    Block,
    Data,
    Heading,
    Line,
    Report,
    Tone,
    Verbatim,
    left_off,
)

LISTED = 40


class Import(NamedTuple):
    reading: Reading
    receipt: Receipt
    dry_run: bool

    def id_of(self, before: Agent | Target | None) -> str:
        """Whom the import was about. One who is new is named by its first event."""
        events = (record.event for record in self.receipt.records)
        return before.id if before else next(each.id for each in events if isinstance(each, Named))


def of_agent(done: Import, before: Agent | None) -> Report:
    campaign, filed = done.receipt.campaign, done.reading.imported
    agent, names = campaign.gm.agents[done.id_of(before)], Names(campaign.gm)
    passive = listed(f"{skill.label} {score}" for skill, score in filed.passive.items())
    found = [*agents.sheet_blocks(agent.name, agent.sheet), Line(f"Passive {passive} in the file.")]
    changed = _shifts(_of_agent(before, names), _of_agent(agent, names)) if before else []
    if before:
        change = difference(before.sheet, agent.sheet)
        changed += [f"Gains {trait}" for trait in change.gain]
        changed += [f"Loses {trait}" for trait in change.lose]
        if not changed:
            changed = changes(change)  # the same totals, reached in another way
    kept = changes(difference(filed.sheet, agent.sheet))
    skipped = [each for each in done.reading.skipped if each.trait not in agent.sheet.has]
    doubts = [(each.text, each.for_agent) for each in done.reading.doubts]
    data = {"name": agent.name, "faction": names[agent.faction], "passive": filed.passive}
    report = Report(found, data | agents.sheet_data(agent.sheet), campaign.hides(agent))
    return _told(done, "agent", report, before is None, changed, kept, skipped, doubts)


def of_target(done: Import, before: Target | None) -> Report:
    campaign, filed = done.receipt.campaign, done.reading.imported
    target, names = campaign.gm.targets[done.id_of(before)], Names(campaign.gm)
    # A target that has just come to the players keeps its earlier numbers behind the screen.
    secret = campaign.hides(target) or bool(before and campaign.hides(before))
    now = _of_target(target.name, target.profile, names)
    changed = _shifts(_of_target(before.name, before.profile, names), now) if before else []
    own = _of_target(target.name, Profile(rank=filed.sheet.rank, passive=filed.passive), names)
    kept = [f"{what} {now[what]}, not {was}" for what, was in own.items() if now[what] != was]
    skipped = [each for each in done.reading.skipped if set(each.skills) & set(PASSIVES)]
    doubts = [(each.text, each.for_target) for each in done.reading.doubts if each.for_target]
    shown = targets.show(target, campaign.view(secret))._replace(secret=secret)
    return _told(done, "target", shown, before is None, changed, kept, skipped, doubts)


def _told(
    done: Import,
    group: str,
    found: Report,
    added: bool,
    changed: list[str],
    kept: list[str],
    skipped: list[Skipped],
    doubts: list[tuple[str, tuple[str, ...]]],
) -> Report:
    name, tool = found.data["name"], done.reading.imported.tool
    unsettled = [
        (text, attempt(f"{group} edit", name, *options) if options else None)
        for text, options in doubts
    ]
    blocks: list[Block] = [Line(_outcome(done, name, added, bool(changed)))]
    blocks += [Line(_sentence(text), 1) for text in changed]
    blocks += [GAP, *found.blocks]
    blocks += _section("Kept as set by hand", [[Line(_sentence(text), 1)] for text in kept])
    blocks += _section("Not counted", [[Line(_sentence(f"{s.what}: {s.why}"), 1)] for s in skipped])
    if trait := next((each.trait for each in skipped if each.trait), None):
        blocks.append(Line("Count one for a single check with declare --with, or for good:"))
        blocks.append(Verbatim(attempt("agent edit", name, "--gain", trait)))
    blocks += _section(
        "Not worked out",
        [
            [Line(text, 1, Tone.WARNING), *([Verbatim(step, 1)] if step else [])]
            for text, step in unsettled
        ],
    )
    data: Data = {
        "tool": tool,
        "added": added,
        "written": bool(done.receipt.records) and not done.dry_run,
        "changes": changed,
        "kept": kept,
        "not_counted": [{"what": each.what, "why": each.why} for each in skipped],
        "not_worked_out": [
            {"what": text, "command": step and step.removeprefix("Try: ")}
            for text, step in unsettled
        ],
    }
    return Report(blocks, found.data | data, found.secret)


def _outcome(done: Import, name: str, added: bool, changed: bool) -> str:
    tool = done.reading.imported.tool
    if not (added or changed):
        return f"{name} is up to date with this {tool} sheet. Nothing changed."
    verb = "added" if added else "updated"
    if done.dry_run:
        return f"A dry run, so nothing is written. {name} would be {verb} from {tool}."
    return f"{name} is {verb} from {tool}."


def _section(title: str, entries: Sequence[Sequence[Block]]) -> list[Block]:
    blocks = [block for entry in entries[:LISTED] for block in entry]
    blocks += left_off(len(entries), LISTED)
    return [GAP, Heading(title), *blocks] if blocks else []


def _sentence(text: str) -> str:
    return stop(text[0].upper() + text[1:])


def _shifts(old: dict[str, str], new: dict[str, str]) -> list[str]:
    return [
        f"{what}: {old.get(what, 'none')} to {now}"
        for what, now in new.items()
        if old.get(what) != now
    ]


def _of_agent(agent: Agent, names: Names) -> dict[str, str]:
    sheet = agent.sheet
    return {
        "Name": agent.name,
        "Faction": names[agent.faction],
        "Rank": str(sheet.rank),
        **{ability.label: str(sheet.score(ability)) for ability in Ability},
        **{skill.label: f"{bonus(sheet, skill):+d}" for skill in Skill},
    }


def _of_target(name: str, profile: Profile | None, names: Names) -> dict[str, str]:
    profile = profile or Profile()
    said = {
        "Name": name,
        "Faction": profile.faction and names[profile.faction],
        "Place": profile.at and names[profile.at],
        "Rank": profile.rank,
        **{f"Passive {skill.label}": score for skill, score in profile.passive.items()},
    }
    return {what: str(value) for what, value in said.items() if value is not None}
