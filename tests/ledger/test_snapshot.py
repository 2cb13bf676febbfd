"""The snapshot is a cache: nothing that happens to it changes any output."""

import pytest

from spyledger.ledger import snapshot
from spyledger.ledger.reading import open_ledger
from tests.stored import sql

REPORTS = ("status", "status --gm", "status --gm --json", "agent show Mira", "week show")


@pytest.fixture
def played(game):
    game("cover set Mira Blackspire")
    game('counterspy buy "Black Hand" --pb 4 --renew')
    game("declare Mira sabotage Blackspire --approach covert-entry --repeat")
    game("week advance --rolls Mira=1,12 --secret-rolls Mira=1,20,20")
    return game


@pytest.mark.parametrize(
    "mishap",
    [
        "DROP TABLE snapshot",
        "DELETE FROM snapshot",
        "UPDATE snapshot SET state = NULL",
        "UPDATE snapshot SET state = 'nonsense'",
        "UPDATE snapshot SET state = substr(state, 1, 300)",
        "UPDATE snapshot SET state = CAST(replace(state, 'Mira', 'Mura') AS BLOB)",
    ],
)
def test_a_lost_or_damaged_snapshot_changes_no_output(played, mishap):
    before = [played(report) for report in REPORTS]
    sql(played.path, mishap)
    assert [played(report) for report in REPORTS] == before
    played("note Mended")
    assert open_ledger(played.path).snapshot().state(gm=True).week == 2


def test_a_snapshot_from_before_the_last_command_is_not_used(played):
    [(stale,)] = sql(played.path, "SELECT state FROM snapshot")
    played("gold Party --add 1")
    sql(played.path, "UPDATE snapshot SET state = ?", stale)
    assert played.faction("Party")["gold"] == 1001


def test_another_releases_snapshot_is_not_used(played, monkeypatch):
    assert open_ledger(played.path).snapshot() is not None
    monkeypatch.setattr(snapshot, "VERSION", "99")
    assert open_ledger(played.path).snapshot() is None
