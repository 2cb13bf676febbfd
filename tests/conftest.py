import shutil

import pytest
from hypothesis import HealthCheck, settings

from tests.driver import Game

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def blank(tmp_path, monkeypatch):
    """A folder with no campaign in it yet."""
    monkeypatch.chdir(tmp_path)
    return Game(tmp_path / "campaign.spyledger")


@pytest.fixture
def game(blank, night_below):
    """Mira adds +0 to everything, and both targets have DC 14: a d20 is its own total."""
    shutil.copy(night_below.path, blank.path)
    return blank


@pytest.fixture(scope="session")
def night_below(tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("set-up") / "campaign.spyledger")
    game('init "Night Below" --gold 1000 --seed tests')
    game('faction add "Black Hand" --gold 20000')
    game("agent add Mira --level 4")
    game('target add Blackspire --location --faction "Black Hand"')
    game('target add "Lord Vane" --creature --cr 2 --at Blackspire --faction "Black Hand"')
    return game
