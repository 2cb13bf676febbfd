"""A watcher as it is typed, with what they are doing."""

import re

from spyledger.cli.readers.typed import items, number
from spyledger.domain.core.campaign import Campaign, cast_of, match
from spyledger.domain.core.names import key, unknown
from spyledger.domain.notice.noticing import Lookout
from spyledger.domain.notice.planning import Moment
from spyledger.domain.notice.state import Activity, Senses
from spyledger.domain.notice.takes import HURRY, REACHES

# The words that may follow a watcher's name, as in "Sentry=busy,hustling".
CONDITIONS = {
    **{each.value: Senses(activity=each) for each in Activity},
    "hustling": Senses(hustling=True),
    "normal": Senses(hustling=False),
    **{f"sense{reach}": Senses(sense=reach) for reach in (*REACHES, 0)},
}
ACTIONS = {each.value: each for each in HURRY}
ROLL = "roll"


def read_lookout(campaign: Campaign, typed: str, moment: Moment) -> Lookout:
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
