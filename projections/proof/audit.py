"""One roll's whole story, recomputed and graded."""

from collections.abc import Iterator, Sequence

from spyledger.domain import systems
from spyledger.domain.core import events as ev
from spyledger.domain.core.facts import Record, reaches
from spyledger.domain.core.history import Roll
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.ledger.export import ExportFile
from spyledger.ledger.inspection import Finding, Inspection
from spyledger.ledger.reading import Ledger, Wanted
from spyledger.projections.names import Names
from spyledger.projections.proof import calculator
from spyledger.projections.proof.account import Account, account, as_it_stands
from spyledger.projections.proof.evidence import (
    Evidence,
    finding_data,
    finding_lines,
    in_order,
    word_fault,
)
from spyledger.projections.proof.examining import Examiner
from spyledger.projections.proof.grading import SEEDED, Grade, Grading, grade, unrevealed
from spyledger.projections.proof.recomputing import Recomputation
from spyledger.projections.proof.shortcut import LASTING, grounds_of
from spyledger.projections.proof.weeks import Making, Week, by_week
from spyledger.projections.report import Block, Heading, Line, Report
from spyledger.projections.rolls import pick, week_of

_CONTEXT = (ev.CampaignStarted, ev.MasterKeyMade, ev.Named, ev.Renamed, ev.Voided)


def audit(ledger: Ledger, typed: str, evidence: Evidence, *, gm: bool) -> Report:
    number = week_of(typed) or 0
    inspection = Inspection(ledger, evidence.checkpoints, gm=gm).run(_wanted(number))
    records = [record for record in inspection.records if reaches(record, gm=gm)]
    weeks, examiner = by_week(records), Examiner(inspection, gm=gm)
    week = weeks.get(number, Week(number))
    roll = _identify(typed, week, inspection)
    making, grounds = week.standing(roll), grounds_of(inspection, week, roll)
    findings = [*inspection.findings, *_week_findings(examiner, week, roll, evidence)]
    findings += grounds.against(roll)
    if making is None:
        if roll in week.sealed and not (findings or week.has_ended):
            later = "Ask the game master for a copy from after the week was advanced."
            raise Refusal(
                f"{roll} is sealed, and has not been rolled yet.",
                later if isinstance(ledger.source, ExportFile) else attempt("week advance"),
            )
        return _report(examiner, roll, Account([], {}), unrevealed(week, roll), findings)
    again = examiner.roll(week, making)
    findings += [f for each in week.makings[roll] for f in examiner.roll(week, each).findings]
    try:
        earlier = _behind(making, inspection, weeks.get(number - 1, Week(0)))
        told = account(week, again, _names(records, number), earlier)
    except Exception:  # a forged record can make its telling fail in any way at all
        told = Account([], {})
        findings = findings or [Finding.at(making.first, f"{roll}: its record makes no sense.")]
    told = _with_workings(told, again)
    return _report(examiner, roll, told, grade(examiner, grounds, week, again, evidence), findings)


def _wanted(week: int) -> Wanted:
    """The roll's week, all that its rolls and the last week's caused, the few events that frame
    them, and those that its plans rest on. The rest is only hashed."""
    frame, causes = {systems.type_name(kind) for kind in _CONTEXT}, (f"w{week}-", f"w{week - 1}-")
    types = frame | LASTING
    return lambda e: (
        e.week == week
        or (e.type in types and (e.week < week or e.type in frame))
        or (e.cause or "").startswith(causes)
    )


def _identify(typed: str, week: Week, inspection: Inspection) -> str:
    ids = dict.fromkeys([*filter(week.standing, week.makings), *week.sealed, *week.hinted])
    try:
        return pick(typed, [Roll(id, week.number) for id in ids], ids).id
    except Refusal:
        # A roll that is missing from a file that was tampered with is no slip of the user's.
        if inspection.findings:
            return typed
        raise


def _week_findings(
    examiner: Examiner, week: Week, roll: str, evidence: Evidence
) -> Iterator[Finding]:
    """A roll that was made outside the week's plan does not rest on its seal or its words."""
    making = week.standing(roll)
    if roll not in week.sealed and not (making and week.seal_over(making.first)):
        return
    moment = making.first if making else next((e for e in week.ends if not e.voided), None)
    yield from examiner.week(week)
    for name, word in evidence.words.items():
        if moment and (fault := word_fault(name, word, week.number, week.words_for(moment))):
            yield Finding(fault, place=moment.seq)


def _behind(making: Making, inspection: Inspection, before: Week) -> list[Roll]:
    """The last week's rolls that the plan names, such as the failure that opened a window."""
    plan = inspection.plans.get((making.first.secret, making.first.seq), b"")
    named = (before.standing(roll) for roll in before.makings if f'{roll}"'.encode() in plan)
    return [as_it_stands(before, each) for each in named if each and not each.is_skip]


def _names(records: Sequence[Record], week: int) -> Names:
    """As they were in the roll's week."""
    names = Names()
    for record in records:
        (names.meet if record.voided or record.week > week else names.see)(record.event)
    return names


def _with_workings(told: Account, again: Recomputation) -> Account:
    worked = calculator.workings(again)
    data = told.data | {
        "dice": [each._asdict() for each in worked],
        "voided": again.making.first.voided,
    }
    return Account([*told.blocks, *calculator.section(worked)], data)


def _report(
    examiner: Examiner, roll: str, told: Account, grading: Grading, found: Sequence[Finding]
) -> Report:
    findings = in_order(found)
    grading = Grading(Grade.FAILED) if findings else grading
    caveats = [*grading.caveats, *[SEEDED] * (examiner.seeded and SEEDED not in grading.reasons)]
    blocks: list[Block] = [Heading(f"Audit of {roll}"), *told.blocks, *grading.blocks]
    blocks += [*finding_lines(findings), *map(Line, caveats)]
    data = {
        "id": roll,
        **told.data,
        "grade": grading.grade,
        "reasons": grading.reasons,
        "caveats": caveats,
        "seeded": examiner.seeded,
        "findings": finding_data(findings),
    }
    failed = (
        f"{roll} fails its audit. {findings[0].text}" if findings else "",
        "Check what you typed against the chat. If that is right, show this to the game master.",
    )
    return Report(blocks, data, failed=failed if findings else ())
