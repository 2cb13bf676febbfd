"""Whatever is typed, in whatever order, the ledger holds and both sides see the same scene."""

import os
from random import Random

import pytest

MOVES = [
    "scene start Mira --at Blackspire --zones 3",
    "scene start Mira Bo --at Blackspire --stand-in",
    *["scene watcher {watcher} --zone {zone}"] * 3,
    "scene watcher {watcher} --zone {zone} --seen --activity searching",
    "scene watcher {watcher} --gone",
    *["scene move", "scene overcome", "scene failsafe cat", "scene watch", "scene hunt"] * 3,
    "scene move {zone}",
    "scene reroll noise",
    "scene pretend",
    "scene spine {watcher}",
    "scene hide hay",
    "scene attack {watcher} --by Mira",
    "scene attack {watcher} --by Mira --save",
    "scene stash --by Mira",
    "scene found --gather {zone}",
    "scene end fight",
    "fate {watcher} survived",
    "declare Mira sabotage Blackspire --approach covert-entry",
    "week advance",
    "undo --reason slip",
    *(f"ruling {{roll}} {verdict} --reason so" for verdict in ("success", "failure", "reroll")),
    "ruling {roll} amend --bonus 1 --reason so",
]
SHARED = ("zone", "stealth", "pretend", "failsafes", "on_edge", "ending")


@pytest.mark.parametrize("seed", range(int(os.environ.get("SPYLEDGER_SCENES", "1"))))
def test_random_moves_and_rulings_leave_one_scene_that_verifies(play, seed):
    random = Random(seed)
    play.begin(stealth="fail")
    rolls = ["w1-mira-stealth"]
    for _ in range(150):
        line = random.choice(MOVES).format(
            watcher=random.choice("ABC"), zone=random.randint(1, 3), roll=random.choice(rolls)
        )
        result = play.run(f"{line} --gm")
        assert result.exit_code in (0, 1), line
        rolls += [word for word in result.stdout.split() if word.startswith(("w1-", "w2-"))]
    behind, before = play.scene(), play.scene("")
    assert [behind[key] for key in SHARED] == [before[key] for key in SHARED]
    assert sorted(behind["detected_by"]) == sorted(before["detected_by"])
    for report in ("verify", "status", "replay", "recap"):
        play(report)
        play(f"{report} --gm")
