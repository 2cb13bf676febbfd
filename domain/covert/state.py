"""What the covert rules remember: everyone's numbers, and the results that still stand."""

from collections.abc import Iterator
from enum import StrEnum

from attrs import Factory, define, frozen

from spyledger.domain.core.refusal import command
from spyledger.domain.core.standins import StandIn
from spyledger.domain.core.state import State
from spyledger.domain.core.watchers import someone


class Feat(StrEnum):
    HIDE = "hide"
    SNEAK = "sneak"
    SHADOW = "shadow"
    DISGUISE = "disguise"
    CONCEAL = "conceal"
    PICKPOCKET = "pickpocket"
    CHECK = "check"  # a bare skill check, from which nothing follows


class Degree(StrEnum):
    AMAZING = "amazing"
    GOOD = "good"
    ORDINARY = "ordinary"
    FAILURE = "failure"
    CRITICAL_FAILURE = "critical-failure"


@frozen
class Effort:
    """What an agent set out to do. It is as public as the agent, so it names no observer."""

    roll: str
    agent: str
    feat: Feat
    turn: int = 0  # orders an agent's efforts, since a corrected one is folded out of turn
    place: str | None = None  # where being seen draws suspicion
    mark: str | None = None  # who is robbed, tailed or crept up on
    item: str | None = None  # what is hidden, taken or planted, or the guise
    weapon: bool = False
    plant: bool = False
    ambush: bool = False  # whether reaching the mark unseen earns a Sneak Attack
    alarm: bool = False  # whether others have special means to warn the mark
    stand_in: bool = False


@define
class Standing:
    """An effort's result, which observers check against for as long as it lasts."""

    effort: Effort
    week: int
    degree: Degree = Degree.FAILURE
    seen: bool = False
    wary: bool = False  # the mark is suspicious, and the tail must be recovered
    sneak_attack: bool = False
    observed: bool = False  # only ever set behind the screen

    def lasts(self, week: int) -> bool:
        return self.week == week or self.effort.feat in (Feat.DISGUISE, Feat.CONCEAL)

    def will_settle(self, state: State) -> bool:
        """Whether the agent's declared action still hangs on this effort."""
        is_open = self.week == state.week and state.agents[self.effort.agent].errand is not None
        return self.effort.stand_in and is_open

    def way_on(self, state: State) -> str:
        """The command that takes an effort further, if it has settled nothing yet."""
        effort, agent = self.effort, state.agents[self.effort.agent].name
        if self.wary and effort.mark:
            return command("covert shadow", agent, someone(state, effort.mark).name)
        return command("covert observe", agent, "--against", effort.item or effort.feat)


@define
class Covert:
    numbers: dict[str, dict[str, int]] = Factory(dict)  # by agent or target
    standing: dict[str, list[Standing]] = Factory(dict)  # by agent, oldest first

    def stand_ins(self, state: State) -> Iterator[StandIn]:
        for each in (s for agent in self.standing for s in unseen(state, agent)):
            agent = state.agents[each.effort.agent]
            if agent.is_free and each.will_settle(state):
                yield StandIn(
                    agent.id,
                    f"A {each.effort.feat} check",
                    "Finish it first, or use covert end to have the week roll the action.\n"
                    f"Try: {each.way_on(state)}",
                )


def efforts(state: State, agent: str) -> list[Standing]:
    return [each for each in state.of(Covert).standing.get(agent, ()) if each.lasts(state.week)]


def standing_of(state: State, agent: str, roll: str) -> Standing | None:
    return next((each for each in efforts(state, agent) if each.effort.roll == roll), None)


def unseen(state: State, agent: str) -> list[Standing]:
    """The efforts that an observer could still see through."""
    return [
        each
        for each in efforts(state, agent)
        if not each.seen and each.effort.feat is not Feat.PICKPOCKET
    ]


def ongoing(state: State, agent: str) -> list[Standing]:
    """Those, and a sneak that others saw but that has still earned its attack."""
    hidden = unseen(state, agent)
    return [each for each in efforts(state, agent) if each.sneak_attack or each in hidden]


PART = Covert
