import pytest

from tests.driver import Game


class Play(Game):
    """A campaign in which scenes are played."""

    def begin(self, options="", party="Mira", stealth="pass", zones=3):
        return self(
            f"scene start {party} --at Blackspire --zones {zones} --grade {stealth} {options}"
        )

    def scene(self, options="--gm"):
        return self.json(f"scene show {options}")["scene"]

    def watcher(self, name, options="--gm"):
        return next(each for each in self.scene(options)["watchers"] if each["name"] == name)

    def rolls(self, line):
        """Every roll that a scene command makes, secret ones too."""
        return self.json(f"scene {line} --gm")["checks"]

    def roll(self, line):
        (only,) = self.rolls(line)
        return only

    def level(self, line):
        return self.roll(line)["rollers"][0]["level"]

    def meet_sentry(self, options=""):
        """Enters zone 1, where a sentry notices nothing."""
        self(f"scene watcher Sentry --zone 1 {options}")
        self("scene move --grade Sentry=critical-fail")

    def be_detected(self):
        self("scene watcher Sentry --zone 1")
        return self.roll("move --grade Sentry=critical-pass")["id"]

    def spend_failsafes(self):
        """Three watchers in zone 1 cost a failsafe each, then leave. Gives their rolls' ids."""
        for name in ("Ash", "Birch", "Cedar"):
            self(f"scene watcher {name} --zone 1")
        rolls = self.rolls("move --grade critical-pass,critical-pass,critical-pass")
        for name in ("Ash", "Birch", "Cedar"):
            self("scene failsafe", f"{name} sneezes")
            self(f"scene watcher {name} --gone")
        return [roll["id"] for roll in rolls]

    def cross(self, zones=3):
        """From outside to the goal."""
        self("scene move")
        for _ in range(zones):
            self("scene move --overcome somehow")


@pytest.fixture
def play(game):
    game("agent add Bo --level 3")
    return Play(game.path)
