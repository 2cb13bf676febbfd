"""How the perception events change the state. A check changes only what all systems share."""

from spyledger.domain.core.facts import Event
from spyledger.domain.core.state import State
from spyledger.domain.notice.events import SensesSet, WatcherDismissed
from spyledger.domain.notice.state import Notice, Senses


def evolve(state: State, event: Event, cause: str) -> None:
    match event:
        case SensesSet(who, change):
            senses = state.keep(Notice).senses
            senses[who] = senses.get(who, Senses()).changed(change)
        case WatcherDismissed(who):
            state.keep(Notice).senses.pop(who, None)
