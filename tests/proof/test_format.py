"""The format page is enough: a verifier written from it alone agrees with spyledger's own."""

import re
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spyledger.domain import systems
from tests.driver import Game
from tests.proof import stranger
from tests.proof.forgery import ROLL, WORDS, events_of, forged, report, the

PAGE = (Path(__file__).parents[2] / "docs" / "format.md").read_text(encoding="utf-8")
SAID = {"Ana": "owlbear", "Bo": "lantern"}


def test_the_stranger_imports_only_the_standard_library():
    source = Path(stranger.__file__).read_text(encoding="utf-8")
    assert set(re.findall(r"^(?:import|from) (\w+)", source, re.M)) <= sys.stdlib_module_names


def test_the_page_lists_every_event_type():
    rows = re.findall(r"^\| `(\w+)` \|(.*)$", PAGE.split("## Event types")[1].split("##")[0], re.M)
    listed = {f"{system}.{name}" for system, row in rows for name in re.findall(r"[\w-]+", row)}
    assert listed == {name for system in systems.SYSTEMS for name in systems.types_of(system)}


def test_the_worked_example_is_proven_with_the_numbers_that_it_shows(tmp_path):
    path = tmp_path / "example.jsonl"
    path.write_text(re.search(r"file=example.jsonl\n(.*?)```", PAGE, re.S)[1], encoding="utf-8")
    checkpoint = re.search(r"`(9-\w{64})`", PAGE)[1]
    words = {1: {"Ana": "Owlbear", "Bo": "Brass Lantern"}}
    assert stranger.grades(path, [checkpoint], words) == {ROLL: "proven"}
    key = re.search(r"The key on line 12 is `(\w+)`", PAGE)[1]
    rows = re.findall(r"\| `(d\d+\\.*?)` \| `(\w+)` \| (\d+) \|.* mod (\d+) \+ 1 = (\d+)", PAGE)
    assert len(rows) == 3
    for message, start, number, sides, face in rows:
        assert stranger.sign(key, message.replace("\\", "")).startswith(start)
        assert (int(start[:4], 16), int(number) % int(sides) + 1) == (int(number), int(face))


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        ("spying.check-planned", {"dc": 1}),
        ("core.dice-rolled", {"faces": [1, 2, 3]}),
        ("spying.checked", {"total": 99}),
        ("core.words-given", {"words": {"Ana": "owlbear"}}),
    ],
)
def test_the_stranger_catches_a_forgery(played, kind, change):
    events = events_of(played.game)
    the(events, kind)["data"] |= change
    with pytest.raises(stranger.Fault):
        stranger.grades(forged(events).path)


CAST = [
    'init "Nuit étoilée" --gold 9000 --slipped-cover kept',
    'faction add "Black Hand"',
    'agent add Mira --level 9 --expertise stealth --has "observant,reliable talent,fast hands"',
    'agent add "Żofia 影" --level 2 --has "find familiar,suggestion"',
    "agent add Owl --cr 0",
    'agent add Shade --level 3 --faction "Black Hand" --has invisibility',
    'target add Keep --location --faction "Black Hand" --pb 4',
    "cover set Mira Keep",
    "declare Mira surveillance Keep --approach casing --repeat --with invisibility",
    "declare Mira acquisition Keep --approach covert-entry --repeat --with invisibility",
    'declare "Żofia 影" sabotage Keep --approach shallow-cover --familiar Owl --repeat',
    "declare Shade surveillance Keep --approach casing --repeat",
]
ON_A_ROLL = [
    "ruling {} reroll --reason r",
    "ruling {} success --reason r",
    "ruling {} captured --reason r",
    "ruling {} uphold --reason r",
    "ruling {} amend --bonus -9 --reason r",
    "ruling {} amend --dc 3 --reason r",
    "dispute {} --by Ana --reason r",
    "reveal {}",
]
ROLLS = [ROLL, "w1-mira-maintenance", "w1-żofia-影-operation", "w1-shade-operation"]
MOVES = st.one_of(
    st.builds(str.format, st.sampled_from(ON_A_ROLL), st.sampled_from(ROLLS)),
    st.sampled_from(["undo --reason r", "week advance", "reveal --all", "week seal --witness Cy"]),
)


@pytest.fixture(scope="module")
def planned(tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("planned") / "campaign.spyledger")
    for line in CAST:
        game(line)
    return game.path.read_bytes()


@settings(max_examples=20)
@given(moves=st.lists(MOVES, min_size=3, max_size=9))
def test_honest_play_has_no_finding_and_both_grade_it_alike(planned, tmp_path_factory, moves):
    folder = tmp_path_factory.mktemp("honest")
    game = Game(folder / "campaign.spyledger")
    game.path.write_bytes(planned)
    seal = game.json("week seal --witness Bo --witness Ana")["checkpoint"]
    game(f"week advance {WORDS}")
    for move in moves:
        game.run(move)
    for name, gm in (("players.jsonl", ""), ("backup.jsonl", "--gm")):
        game(f"export {gm}", folder / name)
        copy = Game(folder / name)
        assert report(copy, f"verify {gm} --checkpoint {seal}")["findings"] == []
        for roll, grade in stranger.grades(copy.path, [seal], {1: SAID}).items():
            if roll.startswith("w1-"):
                audit = report(copy, f"audit {roll} {gm} --checkpoint {seal} {WORDS}")
                assert audit["grade"] == grade, roll
    assert report(game, "verify --gm")["findings"] == []
