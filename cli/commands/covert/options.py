"""The options that covert checks share."""

from typing import Annotated, NamedTuple

from typer import Argument, Option

from spyledger.cli.readers.cast import StandIn, each_name
from spyledger.cli.readers.typed import Many
from spyledger.domain.core.campaign import Campaign
from spyledger.domain.covert.planning import Loot, Terms
from spyledger.domain.covert.watching import Audience, Observer, Stance

MarkName = Annotated[str, Argument(metavar="MARK", help="A creature or another agent.")]
Step = Annotated[int, Option("--step", metavar="N", help="Further steps. Plus is harder.")]
Score = Annotated[
    int | None, Option("--score", metavar="N", help="A score in place of the remembered one.")
]
Intrusive = Annotated[
    bool, Option("--intrusive", help="A full search, in which a weapon loses its +2.")
]


class Stakes(NamedTuple):
    step: Step = 0
    score: Score = None
    at: Annotated[
        str | None, Option("--at", metavar="TARGET", help="Where being seen draws suspicion.")
    ] = None
    stand_in: StandIn = False


class Observers(NamedTuple):
    by: Annotated[
        Many, Option("--by", "--past", metavar="NAME", help="Someone who is there. It repeats.")
    ] = None
    guard: Annotated[Many, Option("--guard", metavar="NAME", help="Someone on guard.")] = None
    searcher: Annotated[
        Many, Option("--searcher", metavar="NAME", help="Someone who is searching.")
    ] = None
    observer_step: Annotated[
        int, Option("--observer-step", metavar="N", help="Further steps on the observers' checks.")
    ] = 0

    def audience(
        self, campaign: Campaign, out_of_sight: Many = None, *, intrusive: bool = False
    ) -> Audience:
        named = {
            Stance.PRESENT: self.by,
            Stance.GUARDING: self.guard,
            Stance.SEARCHING: self.searcher,
            Stance.OUT_OF_SIGHT: out_of_sight,
        }
        observers = [
            Observer(campaign.agent_or_target(name), stance)
            for stance, names in named.items()
            for name in each_name(campaign, names)
        ]
        return Audience(observers, self.observer_step, intrusive)


OutOfSight = Annotated[
    Many,
    Option("--out-of-sight", metavar="NAME", help="One of the group who cannot see the agent."),
]


class Pocket(NamedTuple):
    skin: Annotated[bool, Option("--skin", help="It touches the skin: +3.")] = False
    heavy: Annotated[bool, Option("--heavy", help="It is heavy: +2.")] = False
    inner: Annotated[bool, Option("--inner", help="It is in an inner pocket: +1.")] = False
    light: Annotated[bool, Option("--light", help="It is light: -1.")] = False
    exposed: Annotated[bool, Option("--exposed", help="An exposed pocket or pack: -1.")] = False
    distracted: Annotated[
        int, Option("--distracted", metavar="1-3", help="Steps in the agent's favour.")
    ] = 0
    repeat: Annotated[
        int, Option("--repeat", metavar="N", help="The penalty for trying the same mark again.")
    ] = 0

    def terms(self) -> Terms:
        loot = tuple(each for each in Loot if getattr(self, each.name.lower()))
        return Terms(loot=loot, distracted=self.distracted, repeated=self.repeat)
