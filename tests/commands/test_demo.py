from pathlib import Path

from spyledger.cli.commands.demo import TO_TRY
from tests.driver import Game


def test_the_demo_tells_its_story_and_its_suggestions_work(blank, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    told = blank.says("demo")
    story = (
        "Mira is in deep cover at Blackspire as Sister Alys.",
        "Black Hand pays 5,000 gp for 1 month of counter-spying",
        "Mira's cover at Blackspire slips, and is lost.",
        "Tobin is a captive of Blackspire.",
        "Tobin is rescued by Mira.",
        "Lord Vane is eliminated.",
        "Night Below, week 13",
    )
    assert sorted(story, key=told.index) == list(story)
    assert not blank.path.exists()
    [scratch] = tmp_path.glob("spyledger-*/campaign.spyledger")
    for idea in TO_TRY:
        assert Game(scratch)(idea)


def test_the_demo_prints_one_json_document(blank):
    assert Path(blank.json("demo --campaign kept")["campaign"]).name == "kept"
