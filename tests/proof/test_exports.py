"""The players' copy, the backup, and the files that people really send."""

from pathlib import Path

import pytest

from spyledger.ledger import export, inspection
from tests import stored
from tests.driver import Game
from tests.proof.forgery import ROLL, findings, report

PLAYERS, BACKUP = Path("players.jsonl"), Path("backup.jsonl")
REPORTS = ["status", "log", "replay", "recap", "week show", "agent show Mira", f"audit {ROLL}"]


@pytest.fixture
def exported(played):
    played.game("export", PLAYERS)
    played.game("export --gm", BACKUP)
    return played


def test_the_players_copy_is_the_public_lines_exactly_as_stored(exported):
    lines = stored.lines(exported.game.path)
    assert BACKUP.read_bytes().splitlines()[:-1] == lines
    public = [line for line in lines if line.startswith(b'{"audience":"public"')]
    assert PLAYERS.read_bytes().splitlines() == public
    assert b"Black Hand" not in PLAYERS.read_bytes()


def test_every_report_reads_the_same_from_an_export(exported):
    for line in [*REPORTS, "verify"]:
        assert Game(PLAYERS)(line) == Game(BACKUP)(line) == exported.game(line)
        assert Game(BACKUP)(f"{line} --gm") == exported.game(f"{line} --gm")


def test_a_players_copy_has_no_secrets_to_show_or_restore(exported):
    for line in ("verify --gm", f"audit {ROLL} --gm", "export more.jsonl --gm"):
        assert "players' copy" in Game(PLAYERS).refused(line)
    assert "players' copy" in Game(Path("new.spyledger")).refused("restore", PLAYERS)
    assert sorted(path.name for path in Path().iterdir()) == [
        "backup.jsonl",
        "campaign.spyledger",
        "players.jsonl",
    ]


def test_a_restored_campaign_is_the_same_and_rolls_the_same_dice(exported):
    restored = Game(Path("restored.spyledger"))
    assert restored.json("restore", BACKUP)["checkpoint"] == exported.end
    assert stored.lines(restored.path) == stored.lines(exported.game.path)
    assert exported.verify(restored, "--gm")["ok"]
    for game in (restored, exported.game):
        game("declare Mira surveillance Blackspire --approach casing")
    assert restored.advance() == exported.game.advance()


def test_nothing_is_overwritten(exported):
    before = PLAYERS.read_bytes()
    for line in ("export players.jsonl --gm", "export campaign.spyledger", "restore backup.jsonl"):
        assert "never overwrites" in exported.game.refused(line)
    assert PLAYERS.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-20],
        lambda text: text.replace(b"Black Hand", b"White Hand"),
        lambda text: b"\n".join(line for line in text.split(b"\n") if b"salted" not in line),
    ],
    ids=["cut", "edited", "thinned"],
)
def test_a_damaged_backup_is_not_restored(exported, damage):
    BACKUP.write_bytes(damage(BACKUP.read_bytes()))
    assert "damaged" in Game(Path("new.spyledger")).refused("restore", BACKUP)


@pytest.mark.parametrize("last", ["note nothing", "target add Mill --location"])
def test_a_backup_cut_after_any_line_is_not_restored(played, last):
    played.game(last)
    played.game("export --gm", BACKUP)
    lines, new = BACKUP.read_bytes().splitlines(keepends=True), Game(Path("new.spyledger"))
    for kept in range(2, len(lines)):
        BACKUP.write_bytes(b"".join(lines[:kept]))
        assert "cut short" in new.refused("restore", BACKUP), kept


def test_a_cut_backup_can_be_read_but_not_passed_off_as_whole(exported):
    BACKUP.write_bytes(b"\n".join(BACKUP.read_bytes().splitlines()[:-1]))
    assert Game(BACKUP)("status --gm") == exported.game("status --gm")
    assert "cut short" in findings(report(Game(BACKUP), "verify --gm"))
    assert Game(BACKUP).refused("export again.jsonl --gm").endswith("backup.jsonl --gm")


def test_the_closing_line_holds_the_last_event_of_each_chain(played):
    played.game("note Owlbear")
    played.game("note Lantern --secret")
    played.game("export --gm", BACKUP)
    whole = BACKUP.read_bytes()
    for word in (b"Owlbear", b"Lantern"):
        BACKUP.write_bytes(whole.replace(word, b"Mimic"))
        assert "closing line" in Game(Path("new.spyledger")).refused("restore", BACKUP)


def test_a_backup_of_a_backup_is_the_same_file(exported):
    Game(BACKUP)("export again.jsonl --gm")
    assert Path("again.jsonl").read_bytes() == BACKUP.read_bytes()


def test_a_file_is_taken_as_editors_and_mail_save_it(exported):
    PLAYERS.write_bytes(b"\xef\xbb\xbf\r\n" + PLAYERS.read_bytes().replace(b"\n", b" \r\n\r\n"))
    assert exported.audit(Game(PLAYERS))["grade"] == "proven"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        ('{"audience":"public"}'.encode("utf-16"), "UTF-16"),
        (b'{"name": "Mira"}\n', "not a spyledger campaign"),
        (b"PK\x03\x04" + bytes(range(256)), "not a spyledger campaign"),
    ],
)
def test_a_foreign_file_is_named_for_what_it_is(blank, content, cause):
    PLAYERS.write_bytes(content)
    for line in [*REPORTS, "verify", "export copy.jsonl"]:
        assert cause in Game(PLAYERS).refused(line)
    assert cause in blank.refused("restore", PLAYERS)


def test_a_line_beyond_the_limit_is_refused(blank):
    PLAYERS.write_bytes(b'{"audience":"' + b"x" * export.LONGEST_LINE)
    assert "over 10 MB" in Game(PLAYERS).refused("verify")


def test_a_file_beyond_the_limit_is_refused_unread(exported, monkeypatch):
    monkeypatch.setattr(export, "LARGEST_FILE", 1_000)
    assert "the most in an export" in Game(PLAYERS).refused("status")


@pytest.mark.parametrize("filler", [b"", b"\0"], ids=["cut", "zeroed"])
def test_verify_lists_a_broken_campaign_file_as_a_finding(played, filler):
    whole = played.game.path.read_bytes()
    played.game.path.write_bytes(whole[:16384] + filler * (len(whole) - 16384))
    assert "damaged" in played.game.refused("status")
    assert "cannot be read to its end" in findings(report(played.game, "verify"))


def test_verify_shows_progress_on_standard_error(played, monkeypatch):
    monkeypatch.setattr(inspection, "PROGRESS_STEP", 10)
    result = played.game.run("verify --json")
    assert result.stderr.startswith("Read 10 public events")
    assert result.stdout.startswith('{"ok":true')
