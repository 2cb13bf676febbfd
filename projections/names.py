"""What each id was called, at the point that a reader of the records has reached."""

from spyledger.domain.core.events import Named
from spyledger.domain.core.facts import Event
from spyledger.domain.core.state import Kind, State

SOMEONE = "someone"


class Names:
    def __init__(self, state: State | None = None) -> None:
        self._names: dict[str, str] = {}
        self._creatures: set[str] = set()
        if state:
            for some in (state.agents, state.targets, state.factions):
                self._names |= {each.id: each.name for each in some.values()}
            self._creatures = {t.id for t in state.targets.values() if t.kind is Kind.CREATURE}

    def __getitem__(self, id: str | None) -> str:
        return self._names.get(id or "", SOMEONE)

    def is_creature(self, id: str) -> bool:
        return id in self._creatures

    def meet(self, event: Event) -> None:
        """Looks ahead: a revealed roll can stand earlier than the event that names its cast."""
        if isinstance(event, Named) and event.id not in self._names:
            self.see(event)

    def see(self, event: Event) -> None:
        if isinstance(event, Named):
            self._names[event.id] = event.name
            if event.kind is Kind.CREATURE:
                self._creatures.add(event.id)
