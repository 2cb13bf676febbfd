"""Two campaigns that differ only in secrets must look the same to the players.

Each module in `scripts/` covers one area, and is found by itself. Every command of the menu must
be a key of some script's `PUBLIC`, or the tests fail. A script holds plain lists of command lines:

`SETUP`
    Played once, after `twins.COMMON`. The campaign is then copied into two twins.
`SECRETS`
    Moves behind the screen. Before each public line, each twin makes some of its own, at random.
    A move may be refused where it does not fit, but each must be accepted at least once, and none
    may write a public event. `{n}` stands for a number that no other move has used.
`PUBLIC`
    Lines by command path, played in the order written on both twins, as text and as JSON. Their
    exit status, output, files and public events must match, hashes, random ids and times aside.
    A line may be refused, but one of each path must be accepted. A line need not start with its
    path, so a step that leads up to a command can stand in its list.
    `{checkpoint}` stands for the last checkpoint that the twin printed.
    `Twins(one, other)` is a line whose secret part differs, such as its `--secret-rolls`.
    `AtOnce(line)` follows the line before it with no secret move between, as `undo` needs.
    `Screened(line)` answers the game master alone. It must show the banner, and may then differ
    in its standard output, but in nothing else.
`FILES` (optional)
    Text by file name, put in each twin's folder.

Some secrets show by the rules: a public check gives its DC, so a script keeps counter-spying away
from the targets that its players roll against. `SPYLEDGER_TWINS=50` plays 50 seeds of each script.
"""

from typing import NamedTuple


class Twins(NamedTuple):
    one: str
    other: str


class AtOnce(str):
    pass


class Screened(str):
    pass
