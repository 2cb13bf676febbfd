"""Holding each week's spying plans and skips against the campaign as it stood at the seal."""

from collections.abc import Mapping, Sequence

from spyledger.domain.core.campaign import Campaign
from spyledger.domain.core.facts import Record
from spyledger.domain.spying import weekly
from spyledger.domain.spying.events import CheckPlanned
from spyledger.ledger.inspection import Finding, Inspection
from spyledger.projections.proof import past, plans
from spyledger.projections.proof.declarations import is_public
from spyledger.projections.proof.skips import Skip, skips
from spyledger.projections.proof.weeks import Making, Week


class Grounds:
    """Takes records of both audiences, and the weeks to check as one audience sees them."""

    def __init__(
        self, inspection: Inspection, records: Sequence[Record], weeks: Mapping[int, Week]
    ) -> None:
        self.gm = inspection.gm
        self.findings: dict[str, list[Finding]] = {}  # by roll
        self.compared: set[str] = set()  # the rolls whose plans were worked out again
        self.skips: dict[str, Skip] = {}
        seals = {
            week.seal.record.seq: week
            for week in weeks.values()
            if week.seal and not inspection.is_older(week.seal.record)
        }
        if not seals:
            return
        moments = past.at_each(records, lambda r: r.seq in seals and not r.secret, gm=self.gm)
        try:
            for seal, campaign in moments:
                self._week(seals[seal.seq], seal, campaign)
        except Exception:  # a forged event can make the fold or the rules fail in any way at all
            text = (
                "The events before a seal make no sense together, so its plans cannot be checked."
            )
            self.findings[""] = [inspection.at_end(text)]

    def against(self, roll: str) -> list[Finding]:
        return [*self.findings.get(roll, ()), *self.findings.get("", ())]

    def _week(self, week: Week, seal: Record, campaign: Campaign) -> None:
        if not self.gm:
            # What `reveal --all` showed of a secret target may have changed since.
            for target in filter(campaign.hides, campaign.gm.targets.values()):
                target.profile = None
        calls = [call for call in weekly.calls(campaign) if self.gm or call.foreseen]
        due = {call.plan.roll: call.plan for call in calls if isinstance(call.plan, CheckPlanned)}
        sealed = week.sealed
        for roll, plan in due.items():
            if roll not in sealed:
                self._find(roll, seal, "it was due this week, but the seal leaves it out")
            elif (making := week.in_play(roll)) and not making.is_skip:
                self._compare(making, plan)
        for roll in sealed:
            if roll not in due and (is_public(roll) or roll.endswith("-maintenance")):
                self._find(roll, seal, "it was sealed, but no order or cover called for it")
        for skip in skips(campaign, week, list(due.values())):
            roll = skip.making.roll
            self.skips[roll] = skip
            if not skip.cause:
                text = "it was skipped, but nothing on record stood in its way"
                self._find(roll, skip.making.first, text)

    def _compare(self, making: Making, due: CheckPlanned) -> None:
        first = making.first
        if not isinstance(recorded := first.event, CheckPlanned):
            self._find(making.roll, first, "its plan is not that of a spying check")
            return
        if not self.gm:
            due = plans.as_players_know(due, recorded, secret=bool(first.copy))
        self.compared.add(making.roll)
        for text in plans.differences(recorded, due):
            self._find(making.roll, first, text)

    def _find(self, roll: str, record: Record, text: str) -> None:
        self.findings.setdefault(roll, []).append(Finding.at(record, f"{roll}: {text}."))
