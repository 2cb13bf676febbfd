"""The whole ledger checked: chains, seals, dice and arithmetic, with every finding listed."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from spyledger.domain.core.facts import reaches
from spyledger.domain.core.names import counted
from spyledger.ledger.inspection import PROGRESS_STEP, Finding, Inspection
from spyledger.ledger.reading import Ledger
from spyledger.projections.proof import states
from spyledger.projections.proof.corrections import reaching_back
from spyledger.projections.proof.evidence import (
    Evidence,
    finding_data,
    finding_lines,
    in_order,
    word_fault,
)
from spyledger.projections.proof.examining import Examiner
from spyledger.projections.proof.grading import SEEDED
from spyledger.projections.proof.grounds import Grounds
from spyledger.projections.proof.weeks import Week, by_week
from spyledger.projections.report import Block, Heading, Line, Report, Tone


class Survey(NamedTuple):
    """What was found in one audience's records, and how many of each thing were checked."""

    weeks: dict[int, Week]
    findings: list[Finding]
    counts: Counter[str]


def verify(ledger: Ledger, evidence: Evidence, say: Callable[[str], None], *, gm: bool) -> Report:
    inspection = Inspection(ledger, evidence.checkpoints, gm=gm)
    inspection.run(progress=lambda count: say(f"Read {count:,} public events..."))
    examiner = Examiner(inspection, gm=gm)
    survey = _survey(examiner, say)
    grounds = Grounds(inspection, inspection.records, survey.weeks)
    findings = [*inspection.findings, *survey.findings, *chain(*grounds.findings.values())]
    survey.counts.update(
        plans=len(grounds.compared), borne_out=sum(not s.doubt for s in grounds.skips.values())
    )
    if gm:  # the copies that `reveal` made, and the players' own state
        findings += _survey(Examiner(inspection, gm=False), say).findings
    words = list(_words(survey.weeks, inspection, evidence))
    findings += [each for each in words if isinstance(each, Finding)]
    matched = [each for each in words if isinstance(each, str)]
    return _report(examiner, survey.counts, in_order(findings), matched)


def _survey(examiner: Examiner, say: Callable[[str], None]) -> Survey:
    inspection, gm = examiner.inspection, examiner.gm
    view = [record for record in inspection.records if reaches(record, gm=gm)]
    survey, done = Survey(by_week(view), [], Counter()), 0
    for week in survey.weeks.values():
        survey.findings.extend(examiner.week(week))
        survey.counts.update(seals=len(week.seals))
        for making in (each for makings in week.makings.values() for each in makings):
            again = examiner.roll(week, making)
            survey.findings.extend(again.findings)
            survey.counts.update(
                rolls=not making.is_skip,
                dice=len(again.dice),
                typed=again.is_typed,
                skips=making.is_skip and not making.first.voided,
                older=again.older,
            )
        if (done := done + len(week.records)) >= PROGRESS_STEP:
            say(f"Recomputed the rolls up to week {week.number:,}...")
            done = 0
    survey.findings.extend(states.faults(inspection, view, gm=gm))
    return survey


def _words(
    weeks: Mapping[int, Week], inspection: Inspection, evidence: Evidence
) -> Iterator[Finding | str]:
    """A word answers a seal whose checkpoint was given; with no such checkpoint, any seal."""
    held = set(inspection.held.values())
    answered = [w for w in weeks.values() if any(seal.record.seq in held for seal in w.seals)]
    if answered and evidence.words and not any(week.ends for week in answered):
        waiting = f"This file ends before week {answered[-1].number} was advanced"
        yield inspection.at_end(f"{waiting}, so it has no words yet.")
        return
    given = {
        week.number: week.words[-1][1].words if week.words else {}
        for week in answered or [week for week in weeks.values() if week.words]
    }
    for name, word in evidence.words.items():
        faults = {week: word_fault(name, word, week, said) for week, said in given.items()}
        if matches := [week for week, fault in faults.items() if fault is None]:
            yield f'{name}\'s word "{word}" is the one that week {matches[-1]} was rolled with.'
        else:
            none = f'No week was rolled with "{word}" as {name}\'s word.'
            only = next(iter(faults.values())) if len(faults) == 1 else None
            yield inspection.at_end(only or none)


def _report(
    examiner: Examiner, counts: Counter[str], findings: list[Finding], words: list[str]
) -> Report:
    inspection = examiner.inspection
    chains, held = inspection.chains, set(inspection.held.values())
    first = next((each.event for each in findings if each.event), None)
    verdict = f"{counted(len(findings), 'finding')}." if findings else "Everything matches."
    verdict += f" The first event affected is {first}." if first else ""
    events = chains.public.seq + chains.secret.seq
    kind = "event" if inspection.gm else "public event"
    checked = (
        f"Checked: {counted(events, kind)}, {counted(counts['seals'], 'seal')}, and the "
        f"arithmetic of {counted(counts['rolls'], 'roll')} with "
        f"{counted(counts['dice'], 'die', 'dice')}."
    )
    if counts["plans"]:
        checked += f" Worked out again from the sheets: {counted(counts['plans'], 'spying plan')}."
    blocks: list[Block] = [Line(verdict, tone=Tone.BAD if findings else Tone.GOOD)]
    blocks += [*finding_lines(findings), Line(checked), *map(Line, words)]
    corrections = list(reaching_back([r for r in inspection.records if not r.secret], held))
    if held:
        blocks.append(Line(f"History is unchanged up to your checkpoint, event #{max(held)}."))
    if corrections:
        blocks.append(Heading("Written later, but reaching back before a checkpoint"))
        blocks += [Line(f"#{c.seq} {c.text}", 0, Tone.WARNING, c.roll or "") for c in corrections]
    unchecked = list(_unchecked(examiner, counts))
    blocks += [Heading("What this does not show"), *map(Line, unchecked)]
    data = {
        "ok": not findings,
        "findings": finding_data(findings),
        "first_affected": first,
        "events": events,
        **{what: counts[what] for what in ("seals", "rolls", "dice")},
        "checkpoint": chains.public.checkpoint,
        "unchanged_through": max(held, default=None),
        "corrections": [each._asdict() for each in corrections],
        "unchecked": unchecked,
    }
    failed = (
        f"{inspection.ledger.path} fails. {findings[0].text}" if findings else "",
        "Check what you typed, then compare the file with an earlier copy or backup.",
    )
    return Report(blocks, data, failed=failed if findings else ())


def _unchecked(examiner: Examiner, counts: Counter[str]) -> Iterator[str]:
    inspection = examiner.inspection
    end, held = inspection.chains.public.seq, max(inspection.held.values(), default=0)
    if not inspection.checkpoints:
        yield (
            "Whoever holds the file can rewrite it and rebuild its chain. To rule that out, add "
            "--checkpoint with one that you kept."
        )
    elif 0 < held < end:
        yield f"No checkpoint vouches for the {counted(end - held, 'event')} after #{held}."
    if not inspection.gm:
        yield "Secret events are not checked, nor secret rolls until they are revealed."
    if counts["plans"] and not inspection.gm:
        yield "The DCs are on the game master's word."
    if (others := counts["rolls"] - counts["plans"]) > 0:
        yield f"The bonuses of {counted(others, 'roll')} are taken as recorded."
    if (doubtful := counts["skips"] - counts["borne_out"]) > 0:
        yield f"The cause of {counted(doubtful, 'skip')} is on the game master's word."
    if counts["older"]:
        yield f"An earlier release made {counted(counts['older'], 'roll')}, under its own rules."
    if counts["typed"]:
        yield f"Typed dice cannot be checked, and {counted(counts['typed'], 'roll')} had them."
    if examiner.seeded:
        yield SEEDED
    yield "Whether a roll could have been foreseen is for its audit to say."
