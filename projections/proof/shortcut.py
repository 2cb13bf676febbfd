"""One roll's grounds from a few kinds of event, so that an audit need not decode the rest."""

from spyledger.domain import systems
from spyledger.domain.core import events as ev
from spyledger.domain.spying import events as spying
from spyledger.ledger.inspection import Inspection
from spyledger.projections.proof.grounds import Grounds
from spyledger.projections.proof.weeks import Week

_CAST = (ev.CampaignStarted, ev.Named, ev.Renamed, ev.FactionDescribed, ev.AgentEnlisted)
_NUMBERS = (ev.SheetEdited, ev.TraitLost, ev.TargetDescribed)
_GUARDS = (spying.CounterspyingBought, spying.CounterspyingLapsed)
_COVERS = (ev.CoverBegan, ev.CoverEnded, spying.SlotsChanged)
_FATES = (ev.AgentCaptured, ev.AgentFreed, ev.AgentDied, ev.TargetStatusChanged)
_ORDERS = (spying.Declared, spying.Withdrawn, spying.OperationSettled)

LASTING = {systems.type_name(k) for k in (*_CAST, *_NUMBERS, *_GUARDS, *_COVERS, *_FATES)}
"""The types to read from every earlier week."""

_FOLDED = LASTING | {
    systems.type_name(kind) for kind in (*_ORDERS, ev.WindowOpened, ev.WeekSealed, ev.Voided)
}


def grounds_of(inspection: Inspection, week: Week, roll: str) -> Grounds:
    """The few events leave out purses and missions, and may fold in another order than they did.

    So the whole ledger is read before anyone is accused, and for a skipped rescue, which only a
    mission can show to have been possible.
    """
    making = week.standing(roll)
    weeks = {} if making and not week.seal_over(making.first) else {week.number: week}
    grounds = Grounds(inspection, [r for r in inspection.records if r.type in _FOLDED], weeks)
    skip = grounds.skips.get(roll)
    if (grounds.against(roll) or (skip and skip.plan.order.rescue)) and not inspection.findings:
        whole = Inspection(inspection.ledger, gm=inspection.gm).run()
        return Grounds(whole, whole.records, weeks)
    return grounds
