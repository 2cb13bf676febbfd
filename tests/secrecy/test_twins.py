import os
from random import Random
from types import SimpleNamespace

import pytest

from tests.reference import commands
from tests.secrecy import Twins
from tests.secrecy.scripts import scripts
from tests.secrecy.twins import play, unintroduced

SEEDS = range(int(os.environ.get("SPYLEDGER_TWINS", "1")))


def test_every_command_has_a_script():
    scripted = {path for script in scripts().values() for path in script.PUBLIC}
    assert sorted(scripted.symmetric_difference(dict(commands()))) == []


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("area", scripts())
def test_campaigns_that_differ_only_in_secrets_look_the_same(area, seed, tmp_path):
    script = scripts()[area]
    twins, accepted = play(script, tmp_path, Random(f"{area} {seed}"))
    assert [event for twin in twins for event in unintroduced(twin.path)] == []
    # A script that is only ever refused would show nothing.
    assert set(script.PUBLIC) - accepted == set()
    assert set(script.SECRETS).difference(*(twin.accepted for twin in twins)) == set()


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("log --gm", "differ in stdout"),
        ("export all.jsonl --gm", "differ in"),
        (Twins("note One", "note Other"), "differ in stdout"),
    ],
)
def test_the_twins_tell_a_leak(line, complaint, tmp_path):
    script = SimpleNamespace(SETUP=[], SECRETS=['note "Plot {n}" --secret'], PUBLIC={"": [line]})
    with pytest.raises(AssertionError, match=complaint):
        play(script, tmp_path, Random(1))


def test_a_secret_move_may_not_write_in_public(tmp_path):
    script = SimpleNamespace(SETUP=[], SECRETS=["note Aloud"], PUBLIC={})
    with pytest.raises(AssertionError, match="wrote a public event"):
        play(script, tmp_path, Random(1))
