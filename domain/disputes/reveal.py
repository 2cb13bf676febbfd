"""Bringing secrets out from behind the screen, by publishing copies of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from spyledger.domain.core import events as ev
from spyledger.domain.core.campaign import Campaign, Entity, Facts, cast_of
from spyledger.domain.core.facts import Consequence, Copy, Event, Fact, Record
from spyledger.domain.core.history import THROW
from spyledger.domain.core.names import key, unknown
from spyledger.domain.core.refusal import attempt
from spyledger.domain.core.state import State
from spyledger.domain.disputes.case import Case, mentioned
from spyledger.domain.disputes.voiding import void

# With the master key, anyone could work out every future die. The others are of no use to a
# reader, and a void would count the numbers of the wrong chain.
NEVER_COPIED = (ev.MasterKeyMade, ev.Salted, ev.Voided)

_OF_THE_ROLL = (*THROW, ev.RollSkipped, ev.Disputed, ev.Ruled, Consequence)


def reveal_roll(case: Case) -> Facts:
    """The roll's own events and the names in them, for display: no state changes."""
    if case.is_open:
        return
    namings, strangers = _names(case)
    needed = mentioned(case.roll.plan or case.roll.skipped or Event(), strangers)
    yield Fact(ev.Revealed(), secret=False, cause=case.roll.id)
    for id, record in namings.items():
        if id in needed:
            yield _copy(record, Copy.DISPLAY)
    for record in case.records:
        own = record.cause == case.roll.id and record.secret and not record.voided
        if own and _may_be_shown(record.event, strangers - needed):
            yield _copy(record, Copy.DISPLAY)


def bearers(campaign: Campaign, typed: str) -> list[Entity]:
    return [each for each in _everyone(campaign.gm) if key(each.name) == key(typed)]


def bearer(campaign: Campaign, typed: str) -> Entity:
    """A faction may share its name with an agent or target. The one still hidden is meant."""
    if found := bearers(campaign, typed):
        return min(found, key=campaign.is_known)
    shown = (each.name for each in _everyone(campaign.view(campaign.behind_screen)))
    raise unknown("roll or name", typed, shown, attempt("status", "--gm"))


def reveal_all(records: list[Record]) -> Facts:
    """Every secret that the players' state still lacks. Copies for display give way to these."""
    standing = [record for record in records if not record.voided]
    secrets = [r for r in standing if r.secret and not isinstance(r.event, NEVER_COPIED)]
    published = [record for record in standing if record.copy is Copy.STATE]
    unpublished = [record for record, copy in paired(secrets, published) if copy is None]
    if unpublished:
        yield Fact(ev.Revealed(), secret=False)
        yield from void([record for record in standing if record.copy is Copy.DISPLAY])
        yield from (_copy(record, Copy.STATE) for record in unpublished)


def mirrored(case: Case, facts: Iterable[Fact], week: int) -> Facts:
    """The facts, then copies of the secret ones if their roll is revealed, so that it stays so."""
    kind, copies = case.revealed, []
    strangers = _names(case)[1] if kind is Copy.DISPLAY else set()
    follows = sum(not record.secret for record in case.records)
    for fact in facts:
        yield fact
        if not fact.secret:
            follows += 1
        elif (kind is Copy.STATE and not isinstance(fact.event, NEVER_COPIED)) or (
            kind and fact.cause == case.roll.id and _may_be_shown(fact.event, strangers)
        ):
            copies.append(Fact(fact.event, False, fact.cause, fact.week or week, kind, follows))
    yield from copies


def paired(
    originals: Iterable[Record], copies: Sequence[Record]
) -> Iterator[tuple[Record, Record | None]]:
    """Each secret record with its copy, if it has one. A copy holds no number of its original."""
    waiting: defaultdict[object, list[Record]] = defaultdict(list)
    for copy in reversed(copies):
        waiting[_likeness(copy)].append(copy)
    for record in originals:
        alike = waiting.get(_likeness(record)) if waiting else None
        yield record, alike.pop() if alike else None


def _everyone(state: State) -> list[Entity]:
    return [*cast_of(state), *state.factions.values()]


def _likeness(record: Record) -> object:
    return record.week, record.follows, record.cause, repr(record.event)


def _copy(record: Record, kind: Copy) -> Fact:
    return Fact(record.event, False, record.cause, record.week, kind, record.follows)


def _may_be_shown(event: Event, strangers: set[str]) -> bool:
    return isinstance(event, _OF_THE_ROLL) and not mentioned(event, strangers)


def _names(case: Case) -> tuple[dict[str, Record], set[str]]:
    """Each secret name as it was at the roll, and the ids that players had no name for by then."""
    namings, met = {}, set()
    for record in case.split[0]:
        if isinstance(event := record.event, ev.Named):
            if record.secret:
                # Never a `Renamed`, which would tell the former name too.
                namings[event.id] = record._replace(
                    event=ev.Named(event.id, event.kind, event.name)
                )
            else:
                met.add(event.id)
    return namings, namings.keys() - met
