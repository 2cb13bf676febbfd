import pytest


class Spy:
    """Mira, at level 4: 65% at a simple mission, 40% at a difficult one, 20% at the rest."""

    def __init__(self, game):
        self.game = game

    def send(self, category="simple", options=""):
        return self.game.says(f"mission start Mira Blackspire --category {category} {options}")

    def week(self, *faces):
        """Advances with these dice, and gives Mira's roll. One die too few or many is refused."""
        typed = f"--secret-rolls Mira={','.join(map(str, faces))}" if faces else ""
        rolls = self.game.advance(typed)
        return next((each for each in rolls if each["id"].endswith("mira-mission")), None)

    def fails(self, failure, *more):
        """A one-day attempt that goes unseen and fails, then these dice on the failure table."""
        return self.week(1, 1, 1, 100, failure, *more)

    def succeeds(self):
        return self.week(1, 1, 1, 1)

    def mission(self, options=""):
        return self.game.json(f"mission show Mira {options}")

    @property
    def truly(self):
        return self.game.agent("Mira")["status"]

    @property
    def seemingly(self):
        return self.game.agent("Mira", "")["status"]


@pytest.fixture
def mira(game):
    return Spy(game)
