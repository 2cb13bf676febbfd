"""What a decision looks at: the campaign as it is, and as the players know it."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from attrs import Factory, define

from spyledger.domain.core.events import Named
from spyledger.domain.core.facts import Fact
from spyledger.domain.core.names import key, unknown
from spyledger.domain.core.refusal import attempt
from spyledger.domain.core.state import Agent, Faction, Kind, State, Target

Entity = Agent | Target | Faction
Found = TypeVar("Found", bound=Entity)

Facts = Iterator[Fact]
"""A decision. Each fact is folded into the campaign before the next is asked for."""

_HIDDEN = "Names that the players have not met are shown only with --gm."


@define
class Campaign:
    gm: State = Factory(State)
    players: State = Factory(State)
    behind_screen: bool = False  # whether a refusal may suggest a secret name

    @property
    def week(self) -> int:
        return self.gm.week

    def view(self, secret: bool) -> State:
        """The state that judges a request, so that no secret makes a players' request illegal."""
        return self.gm if secret else self.players

    def hides(self, entity: Entity) -> bool:
        """Whether an agent's doings, a faction's purse or a target's numbers are secret."""
        faction = entity.id if isinstance(entity, Faction) else entity.faction
        return faction is None or not self.gm.factions[faction].players

    def is_known(self, entity: Entity) -> bool:
        known = self.players
        return any(entity.id in some for some in (known.agents, known.targets, known.factions))

    def agent(self, typed: str) -> Agent:
        return find("agent", typed, self.gm.agents.values(), self._shown.agents.values())

    def target(self, typed: str) -> Target:
        return find("target", typed, self.gm.targets.values(), self._shown.targets.values())

    def faction(self, typed: str) -> Faction:
        return find("faction", typed, self.gm.factions.values(), self._shown.factions.values())

    def agent_or_target(self, typed: str) -> Agent | Target:
        return find("agent or target", typed, cast_of(self.gm), cast_of(self._shown))

    @property
    def _shown(self) -> State:
        return self.view(self.behind_screen)


def cast_of(state: State) -> list[Agent | Target]:
    return [*state.agents.values(), *state.targets.values()]


def match(typed: str, among: Iterable[Found]) -> Found | None:
    wanted = key(typed)
    return next((each for each in among if key(each.name) == wanted), None)


def find(what: str, typed: str, among: Iterable[Found], shown: Iterable[Found]) -> Found:
    """The one that the user names. A miss suggests only those that may be shown."""
    if found := match(typed, among):
        return found
    otherwise = f"{_HIDDEN}\n{attempt('status', '--gm')}"
    raise unknown(what, typed, (each.name for each in shown), otherwise)


def kind_of(entity: Entity) -> Kind:
    if isinstance(entity, Target):
        return entity.kind
    return Kind.AGENT if isinstance(entity, Agent) else Kind.FACTION


def introduce(campaign: Campaign, *entities: Entity, secret: bool = False) -> Facts:
    """Tells the players the names that a public event is about to use."""
    for entity in entities:
        if not secret and not campaign.is_known(entity):
            yield Fact(Named(entity.id, kind_of(entity), entity.name), secret=False)
