"""Plays a campaign through the real command line, inside the test's own process."""

import json
import shlex
from pathlib import Path

from typer.testing import CliRunner

from spyledger.cli.menu import root


class Game:
    def __init__(self, path: Path):
        self.path = path

    def run(self, line, *more, input=None):
        """The raw result: `exit_code`, `stdout` and `stderr`. Words in `more` go in unsplit."""
        words = [*shlex.split(line), *map(str, more)]
        env = {"SPYLEDGER_CAMPAIGN": str(self.path)}
        return CliRunner().invoke(root(), words, input, env, catch_exceptions=False)

    def __call__(self, line, *more, input=None):
        """The output of a command that must succeed."""
        result = self.run(line, *more, input=input)
        assert result.exit_code == 0, f"{line}\n{result.stderr}"
        return result.stdout

    def says(self, line, *more):
        """The same on one line, so that a test need not know where it wraps."""
        return " ".join(self(line, *more).split())

    def json(self, line, *more, input=None):
        return json.loads(self(line, *more, "--json", input=input))

    def refused(self, line, *more, input=None):
        """The message of a command that must be refused and must write nothing."""
        before = self.path.read_bytes() if self.path.exists() else None
        result = self.run(line, *more, input=input)
        assert result.exit_code == 1, f"{line}\n{result.stdout}{result.stderr}"
        assert (self.path.read_bytes() if self.path.exists() else None) == before
        return " ".join(result.stderr.split())

    def advance(self, options=""):
        """Advances, and gives every check that was made, secret ones too."""
        weeks = self.json(f"week advance --gm {options}")["weeks"]
        return [check for week in weeks for check in week["checks"]]

    def agent(self, name, options="--gm"):
        return self._status("agents", name, options)

    def target(self, name, options="--gm"):
        return self._status("targets", name, options)

    def faction(self, name, options="--gm"):
        return self._status("factions", name, options)

    def _status(self, group, name, options):
        return next(each for each in self.json(f"status {options}")[group] if each["name"] == name)
