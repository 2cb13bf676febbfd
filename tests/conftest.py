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
def game(blank):
    """Mira adds +0 to everything, and both targets have DC 14: a d20 is its own total."""
    blank('init "Night Below" --gold 1000 --seed tests')
    blank('faction add "Black Hand" --gold 20000')
    blank("agent add Mira --level 4")
    blank('target add Blackspire --location --faction "Black Hand"')
    blank('target add "Lord Vane" --creature --cr 2 --at Blackspire --faction "Black Hand"')
    return blank
