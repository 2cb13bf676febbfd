import pytest

from tests import stored


@pytest.fixture
def game(game):
    """Whatever a test has done, the ledger must still pass for honest, to both audiences."""
    yield game
    game("verify --gm")
    game("verify")


@pytest.fixture
def placed(game):
    """Mira is in deep cover at Blackspire."""
    game("cover set Mira Blackspire")
    return game


@pytest.fixture
def caught(placed):
    """In week 1 Mira kept her cover, then failed a sabotage by 12 and was captured."""
    placed("declare Mira sabotage Blackspire --approach deep-cover")
    placed("week advance --secret-rolls Mira=1,17,18 --rolls Mira=1,2")
    return placed


@pytest.fixture
def public(game):
    """Gives the public events as they are stored."""
    return lambda: [each for each in stored.envelopes(game.path) if each["audience"] == "public"]
