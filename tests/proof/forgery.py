"""What a dishonest game master can do with a file of their own, and what a player keeps."""

import json
from pathlib import Path
from typing import NamedTuple

from tests import stored
from tests.driver import Game
from tests.proof.stranger import canonical, sha

ROLL = "w1-mira-operation"
WORDS = "--word Ana=owlbear --word Bo=lantern"


class Played(NamedTuple):
    """A witnessed week, with the checkpoints that were posted."""

    game: Game
    seal: str
    end: str

    def audit(self, game=None, roll=ROLL, options=WORDS):
        return report(game or self.game, f"audit {roll} --checkpoint {self.seal} {options}")

    def verify(self, game=None, options=""):
        return report(game or self.game, f"verify --checkpoint {self.end} {options}")


def report(game, line):
    """The JSON of an audit or verify, which exits with 1 exactly when it has findings."""
    result = game.run(line, "--json")
    data = json.loads(result.stdout)
    assert result.exit_code == bool(data["findings"]) == bool(result.stderr), result.stderr
    return data


def findings(data):
    return " ".join(each["text"] for each in data["findings"])


def witness(game):
    seal = game.json("week seal --witness Ana --witness Bo")["checkpoint"]
    return Played(game, seal, game.json(f"week advance {WORDS}")["checkpoint"])


def events_of(game, *, secrets=False):
    return [e for e in stored.envelopes(game.path) if secrets or e["audience"] == "public"]


def the(events, kind, cause=None):
    return next(e for e in events if e["type"] == kind and cause in (None, e["cause"]))


def rechained(events):
    """The lines of these events, with every number, link and anchor made to fit."""
    tips, lines = {"public": (0, "0" * 64), "secret": (0, "0" * 64)}, []
    for event in events:
        seq, last = tips[event["audience"]]
        event = event | {"seq": seq + 1, "prev": last}
        if event["audience"] == "secret":
            event["follows"] = tips["public"][0]
        elif tips["secret"][0] and "anchor" in event["data"]:
            event["data"] = event["data"] | {"anchor": tips["secret"][1]}
        lines.append(canonical(event))
        tips[event["audience"]] = (seq + 1, sha(lines[-1]))
    return lines


def saved(lines, name="forged.jsonl"):
    Path(name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return Game(Path(name))


def forged(events):
    """With secrets, it is closed as a backup is."""
    lines = rechained(events)
    if any(event["audience"] == "secret" for event in events):
        last = next(line for line in reversed(lines) if line.startswith('{"audience":"public"'))
        data = {"checkpoint": f"{json.loads(last)['seq']}-{sha(last)}"}
        closing = {"audience": "secret", "cause": None, "copy": None, "type": "core.backup-ended"}
        lines = rechained([*events, events[-1] | closing | {"data": data}])
    return saved(lines)
