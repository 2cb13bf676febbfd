"""What the notice commands print."""

from spyledger.domain.core.refusal import command
from spyledger.domain.notice import check
from spyledger.domain.notice.events import Noticed, NoticePlanned, Sense, Watcher
from spyledger.ledger.writing import Receipt
from spyledger.projections.chance import exact, percent
from spyledger.projections.notice.explaining import reasons
from spyledger.projections.notice.telling import doing
from spyledger.projections.prospects import SETTLED, Prospect, capture, ending_with
from spyledger.projections.receipt import confirmation, shown
from spyledger.projections.report import Data, Line, Report


def score(watcher: Watcher, dc: int | None) -> Report:
    """A score that takes a d20 has no one value, so it is given as what the die adds to."""
    senses = {"score": watcher.perception, "blindsense": watcher.blindsense}
    totals = {name: sense and _total(watcher, sense) for name, sense in senses.items()}
    said = f"Perception {_said(watcher, watcher.perception)}"
    if watcher.blindsense:
        said += f", and Blindsense {_said(watcher, watcher.blindsense)} to {watcher.reach} feet"
    blocks = [Line(f"{doing(watcher).capitalize()}: {said}.")]
    blocks += [Line(text, 1) for text in reasons(watcher)]
    data: Data = {**totals, "activity": watcher.activity, "hustling": watcher.hustling}
    data["rolled"] = check.rolled_skill(watcher) is not None or check.rolls_concentration(watcher)
    if dc is not None:
        chance = check.chance(watcher, dc, masked=True)
        blocks.append(Line(f"The chance of meeting {dc} is {percent(chance)}."))
        data["chance"] = exact(chance)
    return Report(blocks, data)


def answered(receipt: Receipt) -> Report:
    """The question is the game master's, so the answer is behind the screen."""
    report = confirmation(receipt, gm=True)
    records, names, _ = shown(receipt, gm=True)
    plan = next(r.event for r in records if isinstance(r.event, NoticePlanned))
    result = next(r.event for r in records if isinstance(r.event, Noticed))
    if plan.agent and result.seers:
        prospect = capture(plan.agent, plan.target, names)
    elif plan.stand_in:
        prospect = SETTLED
    else:
        prospect = Prospect("To show the players these numbers:", command("reveal", plan.roll))
    data = report.data | {"noticed_by": [names[each] for each in result.seers]}
    return ending_with(report._replace(data=data), [prospect])


def _total(watcher: Watcher, sense: Sense) -> int | None:
    return None if sense.rolled else check.score(sense, None, focused=watcher.sure).total


def _said(watcher: Watcher, sense: Sense) -> str:
    if not sense.rolled:
        return str(_total(watcher, sense))
    face = max(check.FACES)
    return f"d20 {check.score(sense, face, focused=watcher.sure).total - face:+d}"
