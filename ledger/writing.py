"""Running a command: decide, put each fact in its chain, and store them in one transaction."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from spyledger.domain.core.campaign import Campaign
from spyledger.domain.core.dice import Dice
from spyledger.domain.core.facts import Fact, Record
from spyledger.domain.core.history import mark_voided
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.state import State
from spyledger.domain.fold import fold_both, play
from spyledger.ledger.chain import Chains
from spyledger.ledger.envelope import open_line, record_of
from spyledger.ledger.files import new_file
from spyledger.ledger.keys import CampaignKeys, token
from spyledger.ledger.reading import Ledger
from spyledger.ledger.snapshot import freeze
from spyledger.ledger.store import Line, Store

Decide = Callable[[Campaign, Dice], Iterable[Fact]]


class Receipt(NamedTuple):
    records: list[Record]  # of both audiences
    campaign: Campaign  # as the command left it
    checkpoint: str


class Review(NamedTuple):
    """A campaign opened with every record, for one decision that may void or correct them."""

    store: Store
    campaign: Campaign
    chains: Chains
    records: list[Record]  # of both audiences, in the order written, voided ones flagged

    @property
    def dice(self) -> Dice:
        return Dice(CampaignKeys(self.campaign.gm, self.chains))

    def execute(self, decide: Decide, *, dry_run: bool = False) -> Receipt:
        lines, records = _decide(self.campaign, self.chains, decide)
        campaign = fold_both(mark_voided([*self.records, *records]))
        return _close(self.store, campaign, self.chains, [] if dry_run else lines, records)


def execute(
    ledger: Ledger,
    decide: Decide,
    *,
    gm: bool = False,
    dry_run: bool = False,
    while_sealed: bool = False,
) -> Receipt:
    """Runs a decision that needs only the present state, and leaves the past as it is."""
    store, campaign, chains = _open(ledger, gm, while_sealed)
    lines, records = _decide(campaign, chains, decide)
    return _close(store, campaign, chains, [] if dry_run else lines, records)


def review(ledger: Ledger, *, gm: bool = False, while_sealed: bool = False) -> Review:
    # The records are read second: if another command has written meanwhile, the position that
    # this one would write at is taken, and it writes nothing.
    return Review(*_open(ledger, gm, while_sealed), ledger.replay()[0])


def create(path: Path, week: int, decide: Decide) -> Receipt:
    campaign, chains = Campaign(State(week=week)), Chains(campaign=token())
    with new_store(path) as store:
        lines, records = _decide(campaign, chains, decide)
        store.append(lines, freeze(campaign, chains))
    return Receipt(records, campaign, chains.public.checkpoint)


@contextmanager
def new_store(path: Path) -> Iterator[Store]:
    with new_file(path) as draft, closing(Store(draft)) as store:
        store.path = path  # the name that a refusal should give
        store.create_tables()
        yield store


def _open(ledger: Ledger, gm: bool, while_sealed: bool) -> tuple[Store, Campaign, Chains]:
    if not isinstance(ledger.source, Store):
        raise Refusal(
            f"{ledger.path} is an export, which can only be read.",
            "Name the campaign itself with --campaign, or restore one from a full backup.",
        )
    campaign, chains = ledger.campaign()
    campaign.behind_screen = gm
    if campaign.gm.witnesses is not None and not while_sealed:
        raise Refusal(
            f"Week {campaign.week} is sealed, so nothing may change until it is advanced.",
            f"Advance it, or take the seal back with undo.\n{attempt('week advance')}",
        )
    return ledger.source, campaign, chains


def _close(
    store: Store, campaign: Campaign, chains: Chains, lines: list[Line], records: list[Record]
) -> Receipt:
    if lines:
        store.append(lines, freeze(campaign, chains))
    return Receipt(records, campaign, chains.public.checkpoint)


def _decide(campaign: Campaign, chains: Chains, decide: Decide) -> tuple[list[Line], list[Record]]:
    command, time = token(), datetime.now(UTC).isoformat(timespec="seconds")
    dice = Dice(CampaignKeys(campaign.gm, chains))
    lines, records = [], []
    for fact in play(campaign, decide(campaign, dice)):
        line = chains.link(fact, campaign.week, command, time)
        # Encoding checks nothing, so only what reads back is stored.
        records.append(record := record_of(open_line(line)))
        lines.append(Line(chains.public.seq + chains.secret.seq, record.type, line))
    dice.table.settle()
    return lines, records
