"""An agent's own side: the players for theirs, and the game master alone for any other."""

from typing import NamedTuple

from spyledger.domain.core.campaign import Campaign
from spyledger.domain.core.facts import Event, Fact
from spyledger.domain.core.state import State


class Side(NamedTuple):
    campaign: Campaign
    agent: str

    @property
    def secret(self) -> bool:
        return self.campaign.hides(self.campaign.gm.agents[self.agent])

    @property
    def view(self) -> State:
        """What this side knows."""
        return self.campaign.view(self.secret)

    def fact(self, event: Event, cause: str | None = None) -> Fact:
        """An event for this side to learn of."""
        return Fact(event, self.secret, cause)
