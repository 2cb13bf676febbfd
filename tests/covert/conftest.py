import pytest


@pytest.fixture
def game(game):
    """Mira scores 12/6/3 at step 0 in every covert skill. Observers score 10/5/2 at step 0."""
    game("covert set Mira --dex 11 --ranks stealth=1,conceal=1,disguise=1,pickpocket=1")
    game("target add Sentry --creature --cr 1 --at Blackspire")
    for observer in ("Sentry", "Lord Vane"):
        game("covert set --will 9 --ranks perception=1,intuition=1,search=1", observer)
    return game
