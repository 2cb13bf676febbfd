"""Playing one script on two campaigns, and seeing each as the players would."""

import contextlib
import json
import re
import shutil
from itertools import count
from pathlib import Path

from spyledger.cli.output import BANNER
from tests import stored
from tests.driver import Game
from tests.secrecy import AtOnce, Screened, Twins

COMMON = [
    'init "Night Below" --gold 5000 --seed twins',
    'faction add "Black Hand" --gold 90000',
    "agent add Mira --level 4",
    'agent add Ghost --level 5 --faction "Black Hand"',
    'target add Blackspire --location --faction "Black Hand"',
    'target add "Lord Vane" --creature --cr 2 --at Blackspire --faction "Black Hand"',
]
CAMPAIGN = Path("campaign.spyledger")
VARYING = re.compile(r"[0-9a-f]{32,}|\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d)?")
CHECKPOINT = re.compile(r"\b\d+-[0-9a-f]{64}\b")
ID = re.compile(r"\b[0-9a-f]{32}\b")
MOVES_AT_ONCE = (0, 0, 1, 2)


class Twin:
    def __init__(self, folder, script, random):
        self.folder, self.script, self.random = folder, script, random
        self.path = folder / CAMPAIGN
        self.numbers, self.checkpoint = count(1), ""
        self.story, self.accepted = [], set()

    def run(self, line):
        with contextlib.chdir(self.folder):
            return Game(CAMPAIGN).run(line)

    def scheme(self, moves):
        for move in moves:
            line = move.replace("{n}", str(next(self.numbers)))
            before = public_lines(self.path)
            result = self.run(line)
            assert result.exit_code in (0, 1), f"{line}\n{result.stderr}"
            assert public_lines(self.path) == before, f"This wrote a public event: {line}"
            if result.exit_code == 0:
                self.accepted.add(move)
                self.story.append(f"(secret) {line}")

    def scheme_at_random(self):
        """Moves that have yet to be accepted come first, so that none is left untried."""
        moves = self.script.SECRETS
        waiting = [move for move in moves if move not in self.accepted]
        self.scheme(self.random.sample(waiting, min(len(waiting), 1)))
        self.scheme(self.random.choices(moves, k=self.random.choice(MOVES_AT_ONCE)))

    def play(self, line):
        """What players see of a line. It is tried as JSON, taken back, and then run as text."""
        screened = isinstance(line, Screened)
        line = line.replace("{checkpoint}", self.checkpoint)
        self.story.append(line)
        before = self._files()
        seen = self._seen(f"{line} --json", before)
        for path, content in self._files().items():
            if path not in before:
                path.unlink()
            elif content != before[path]:
                path.write_bytes(before[path])
        seen = {f"{part} of --json": text for part, text in seen.items()} | self._seen(line, before)
        if screened:
            assert seen.pop("stdout").startswith(BANNER.text), line
            assert json.loads(seen.pop("stdout of --json"))["gm"], line
        return seen

    def _seen(self, line, before):
        result = self.run(line)
        self.checkpoint = [self.checkpoint, *CHECKPOINT.findall(result.stdout)][-1]
        seen = {"status": str(result.exit_code), "stdout": result.stdout, "stderr": result.stderr}
        for path, content in self._files().items():
            # Only the game master holds a campaign's file, so only its public events count.
            if path.suffix == CAMPAIGN.suffix:
                seen[path.name] = b"\n".join(public_lines(path)).decode()
            elif content != before.get(path):
                seen[path.name] = content.decode()
        return {part: _masked(text, self.folder) for part, text in seen.items()}

    def _files(self):
        return {path: path.read_bytes() for path in sorted(self.folder.iterdir())}


def play(script, folder, random):
    """Plays a script to its end. Gives the twins, and the command paths that were accepted."""
    one, other = twins = _twins(script, folder, random)
    other.scheme(script.SECRETS)
    accepted = set()
    for path, lines in script.PUBLIC.items():
        for line in lines:
            if not isinstance(line, AtOnce):
                for twin in twins:
                    twin.scheme_at_random()
            typed = line if isinstance(line, Twins) else Twins(line, line)
            first, second = one.play(typed.one), other.play(typed.other)
            assert first.keys() == second.keys(), _stories(twins)
            for part in first:
                assert first[part] == second[part], _leak(part, first, second, twins)
            assert first["status"] in ("0", "1"), f"{typed.one}\n{first['stderr']}"
            if first["status"] == "0" and f"{typed.one} ".startswith(f"{path} "):
                accepted.add(path)
    return twins, accepted


def public_lines(path):
    return [line for line in stored.lines(path) if line.startswith(b'{"audience":"public"')]


def unintroduced(path):
    """The public events that hold the id of someone whom no public event has named before."""
    events = stored.envelopes(path)
    hidden = {each["data"]["id"] for each in events if each["type"] == "core.named"}
    found = []
    for each in events:
        if each["audience"] == "public":
            if each["type"] == "core.named":
                hidden.discard(each["data"]["id"])
            if hidden.intersection(ID.findall(json.dumps(each["data"]))):
                found.append(each)
    return found


def _twins(script, folder, random):
    # The folders' names are of one length, so that a path wraps alike in both.
    one, other = (Twin(folder / name, script, random) for name in ("twin-a", "twin-b"))
    one.folder.mkdir()
    for name, text in getattr(script, "FILES", {}).items():
        (one.folder / name).write_text(text, encoding="utf-8")
    for line in (*COMMON, *script.SETUP):
        result = one.run(line)
        assert result.exit_code == 0, f"{line}\n{result.stderr}"
    shutil.copytree(one.folder, other.folder)
    return one, other


def _masked(text, folder):
    return VARYING.sub("*", text).replace(folder.name, "twin")


def _leak(part, first, second, twins):
    one, other = first[part], second[part]
    pairs = enumerate(zip(one, other, strict=False))
    at = next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))
    excerpts = (repr(text[max(at - 150, 0) : at + 150]) for text in (one, other))
    return "\n".join([f"The twins differ in {part}:", *excerpts, _stories(twins)])


def _stories(twins):
    return "\n".join(f"{twin.folder.name}:\n  " + "\n  ".join(twin.story) for twin in twins)
