"""A scene in play: who is in it, and what must hold before anyone moves in it."""

from typing import NamedTuple

from spyledger.domain.core.campaign import Campaign, Facts, introduce, match
from spyledger.domain.core.facts import Event, Fact
from spyledger.domain.core.limits import NAME_LENGTH
from spyledger.domain.core.names import counted, key, listed, unknown
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.sides import Side
from spyledger.domain.core.state import Agent, State, Target
from spyledger.domain.core.watchers import is_down, require_standing
from spyledger.domain.scenes.events import Cast
from spyledger.domain.scenes.state import OUTSIDE, Scene, Scenes

DISCOVERIES = "a chase, fight or conversation"


class Stage(NamedTuple):
    campaign: Campaign
    scene: Scene  # the game master's, with every watcher

    @property
    def secret(self) -> bool:
        return Side(self.campaign, self.scene.party[0]).secret

    @property
    def frank(self) -> bool:
        """Whether a refusal may tell what only the game master knows."""
        return self.secret or self.campaign.behind_screen

    @property
    def view(self) -> State:
        """What the party's own side knows."""
        return self.campaign.view(self.secret)

    @property
    def known(self) -> Scene:
        return self.view.of(Scenes).scenes[self.scene.id]

    @property
    def party(self) -> tuple[str, ...]:
        return self.scene.present(self.view)

    @property
    def cast(self) -> Cast:
        return Cast(self.scene.id, self.scene.target, self.party or self.scene.party)

    def fact(self, event: Event, cause: str | None = None) -> Fact:
        return Fact(event, self.secret, cause)

    def last_seen(self, watcher: str) -> int | None:
        """The zone in which the party believes a watcher to be, if it has met them."""
        known = self.known.watchers.get(watcher)
        return known.zone if known and known.met else None

    def hides(self, watcher: str) -> bool:
        return self.secret or self.last_seen(watcher) is None

    def introduce(self, *watchers: Target) -> Facts:
        return introduce(self.campaign, *watchers, secret=self.secret)

    def standing(self) -> list[Target]:
        """The watchers who can still watch, in the order that they were posted."""
        everyone = (self.campaign.gm.targets[id] for id in self.scene.watchers)
        return [watcher for watcher in everyone if not is_down(watcher)]

    def attempt(self, verb: str, *words: object) -> str:
        shown = self.campaign.view(self.frank)
        return attempt(f"scene {verb}", *words, *pointer(shown, self.scene, secret=self.secret))

    def discovery(self) -> str:
        return f"End the scene in {DISCOVERIES}.\n{self.attempt('end chase')}"

    def require_party(self) -> None:
        if not self.party:
            raise Refusal("Nobody is left in this scene.", self.attempt("end withdrawn"))

    def require_unseen(self) -> None:
        """A detection must be answered before anything else happens."""
        self.require_party()
        if ids := self.scene.unanswered.values():
            who = listed(dict.fromkeys(self.campaign.gm.targets[id].name for id in ids))
            raise Refusal(
                f"The party has been detected by {who}, and must answer that first.",
                f"Spend a failsafe, or end the scene in {DISCOVERIES}.\n"
                + self.attempt("failsafe", "WHAT HAPPENS")
                if self.scene.failsafes
                else f"No failsafe is left. {self.discovery()}",
            )

    def member(self, typed: str | None) -> Agent:
        """One who acts alone. A party of one needs no name."""
        members = [self.campaign.gm.agents[id] for id in self.party]
        names = [member.name for member in members]
        if typed is None and len(members) > 1:
            raise Refusal("Say who does this.", f"Add --by with {listed(names, 'or')}.")
        if found := match(typed or names[0], members):
            return found
        raise unknown("member of the party", typed or "", names)

    def watcher(self, typed: str, *, near: bool = True) -> Target:
        """A refusal tells nothing of a watcher whom the party has not met, unless under --gm."""
        scene, targets, frank = self.scene, self.campaign.gm.targets, self.frank
        known = [
            targets[id]
            for id, each in scene.watchers.items()
            if frank or each.met or (near and scene.in_range(each) and not is_down(targets[id]))
        ]
        found = match(typed, known)
        if found is None:
            met = (each.name for each in known if frank or scene.watchers[each.id].met)
            post = self.attempt("watcher", typed[:NAME_LENGTH], "--zone", "N")
            unmet = "" if frank else "Those whom the party has not met are listed only with --gm.\n"
            raise unknown("watcher in range" if near else "watcher", typed, met, unmet + post)
        if near and not scene.in_range(posted := scene.watchers[found.id]):
            raise Refusal(
                f"{found.name} is out of range: {where(posted.zone)}, with the party "
                f"{where(scene.at)}.",
                "Range is the party's zone and the zones beside it.",
            )
        return found

    def alert_watcher(self, typed: str) -> Target:
        """One in range who, as far as the party's side knows, is still on their feet."""
        found = self.watcher(typed)
        require_standing(self.view if found.id in self.view.targets else self.campaign.gm, found)
        return found

    def zone_number(self, typed: str) -> int:
        zones = self.scene.zones
        numbers = {zone.name: n for n, zone in enumerate(zones, 1) if zone.name}
        by_key = {key(name): number for name, number in numbers.items()}
        by_number = {str(n): n for n in range(1, len(zones) + 1)}
        if found := by_number.get(typed.strip()) or by_key.get(key(typed)):
            return found
        raise unknown("zone", typed, numbers, f"The scene has {counted(len(zones), 'zone')}.")


def where(zone: int) -> str:
    return "outside" if zone == OUTSIDE else f"in zone {zone}"


def pointer(state: State, scene: Scene, *, secret: bool) -> list[str]:
    """The options that lead a command to this scene."""
    if secret or len(state.of(Scenes).open) > 1:
        return ["--scene", state.agents[scene.party[0]].name, *(["--gm"] if secret else [])]
    return []
