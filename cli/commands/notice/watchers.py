"""A watcher as it is typed, with what they are doing."""

import re
from collections.abc import Iterable
from typing import Annotated

from typer import Option

from spyledger.cli.readers.cast import each_name
from spyledger.cli.readers.typed import items, number
from spyledger.domain.core.campaign import Campaign, cast_of, match
from spyledger.domain.core.names import choose, key, unknown
from spyledger.domain.notice.noticing import Lookout
from spyledger.domain.notice.planning import Moment
from spyledger.domain.notice.state import Activity, Senses
from spyledger.domain.notice.takes import HURRY, REACHES

ActivityName = Annotated[
    str | None, Option("--activity", metavar="WORD", help=f"One of {', '.join(Activity)}.")
]
Modifier = Annotated[
    int, Option("--modifier", metavar="N", help="Added to Perception, for distance or light.")
]
# The words that may follow a watcher's name, as in "Sentry=busy,hustling".
CONDITIONS = {
    **{each.value: Senses(activity=each) for each in Activity},
    "hustling": Senses(hustling=True),
    "normal": Senses(hustling=False),
    **{f"sense{reach}": Senses(sense=reach) for reach in (*REACHES, 0)},
}
ACTIONS = {each.value: each for each in HURRY}
ROLL = "roll"


def read_activity(typed: str | None) -> Activity | None:
    return None if typed is None else choose(Activity, "activity", typed)


def read_lookouts(campaign: Campaign, typed: Iterable[str], usual: Moment) -> list[Lookout]:
    """After a "=", commas part what one watcher is doing."""
    parts = ([each] if "=" in each else each_name(campaign, [each]) for each in typed)
    return [_lookout(campaign, one, usual) for part in parts for one in part]


def _lookout(campaign: Campaign, typed: str, moment: Moment) -> Lookout:
    whole = match(typed, cast_of(campaign.gm))
    if whole or "=" not in typed:
        return Lookout(whole or campaign.agent_or_target(typed), moment)
    name, _, doing = typed.rpartition("=")
    for word in items([doing]):
        moment = _with(moment, word)
    return Lookout(campaign.agent_or_target(name), moment)


def _with(moment: Moment, word: str) -> Moment:
    if feet := re.fullmatch(r"(\d+) ?(?:ft|feet|')", word, re.IGNORECASE):
        return moment._replace(distance=number("A distance", feet[1]))
    if word.startswith(("+", "-", "\u2212")):
        return moment._replace(modifier=moment.modifier + number("A modifier", word))
    if key(word) in CONDITIONS:
        return moment._replace(senses=moment.senses.changed(CONDITIONS[key(word)]))
    if key(word) in ACTIONS:
        return moment._replace(active=ACTIONS[key(word)])
    if key(word) == ROLL:
        return moment._replace(gamble=True)
    raise unknown("word for a watcher", word, [*CONDITIONS, *ACTIONS, ROLL, "30ft", "-2"])
