"""Making one of a scene's rolls, with dice or with the grades that the table gives."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from attrs import Factory, define

from spyledger.domain.core import limits
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.dice import ANYONE, Dice, Table
from spyledger.domain.core.names import counted, listed
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.rolling import fresh_roll_id, perform
from spyledger.domain.core.state import Agent, Target
from spyledger.domain.core.watchers import someone
from spyledger.domain.scenes.events import Roller, ScenePlan, Skill, Throw
from spyledger.domain.scenes.grading import DOUBLE, held
from spyledger.domain.scenes.rolls import RULES
from spyledger.domain.scenes.stage import Stage
from spyledger.domain.scenes.state import Grade, Scenes

Reasons = Sequence[tuple[str, int]]

OWN_EDGE = "own edge"
GIVEN_EDGE = "the game master's call"


@define
class Tray:
    """All that one command brings to its rolls."""

    dice: Dice
    grades: dict[str, list[Grade]] = Factory(dict)  # yet to be used, by roller or for `ANYONE`
    edge: int = 0
    used: Counter[str] = Factory(Counter)  # by the same keys

    def __attrs_post_init__(self) -> None:
        limits.within("The edge", self.edge, -DOUBLE, DOUBLE)

    def take(self, rollers: Sequence[str]) -> list[Grade]:
        """A grade for each roller, or for none. A single unnamed one is a whole group's."""
        shared = list(self.grades) == [ANYONE] and len(self.grades[ANYONE]) == 1
        taken = []
        for roller in rollers:
            if queue := self.grades.get(who := roller if self.grades.get(roller) else ANYONE):
                taken.append(queue.pop(0))
                self.used[who] += 1
        if shared:
            return taken * len(rollers)
        if 0 < len(taken) < len(rollers):
            raise Refusal(
                f"--grade covers {len(taken)} of the {len(rollers)} who roll.",
                "Give a grade for each of them, or one for the whole group.",
            )
        return taken

    def settle(self, campaign: Campaign) -> None:
        """Refuses a grade that no roll took."""
        for who, left in self.grades.items():
            if left:
                roller = None if who == ANYONE else someone(campaign.gm, who)
                raise _left_over(left, self.used[who], roller)


@define
class _Caller:
    """Answers for the table, which has graded its own dice."""

    grades: Iterator[Grade]

    def choose(self, roll: str, options: Sequence[str], best: str) -> str:
        return next(self.grades).value

    def face(self, roll: str, purpose: str, sides: int) -> int:
        raise AssertionError("a roll with a grade for each roller needs no die")


def roll(
    stage: Stage,
    tray: Tray,
    skill: Skill,
    by: Sequence[Agent | Target],
    plan: Callable[..., ScenePlan],
    *,
    needs: Grade | None = Grade.PASS,
    reasons: Reasons = (),
) -> Facts:
    """`plan` makes the plan from the fields that all scene rolls share."""
    campaign, scene = stage.campaign, stage.scene
    watching = isinstance(by[0], Target)
    called = tray.take([each.id for each in by])
    rollers = tuple(_roller(stage, tray, skill, each, reasons) for each in by)
    throw = Throw(skill, rollers, campaign.gm.of(Scenes).thresholds, needs, bool(called))
    # A detection names its roll in public, so that a ruling can lift it. The id is therefore made
    # of what the party has seen, and does not count the watcher's earlier rolls.
    kind = f"{skill}-{scene.number}.{scene.step}" if watching and not stage.secret else skill
    secret = watching or stage.secret
    id = fresh_roll_id(campaign, by[0].name, kind, secret=secret)
    planned = plan(roll=id, scene=stage.cast, step=scene.step, throw=throw)
    dice = Dice(tray.dice.keys, Table(asker=_Caller(iter(called)))) if called else tray.dice
    # One move's rolls are all the party's or all the watchers', so --rolls serves either.
    screened = secret and dice.table.is_screened
    yield from perform(
        campaign, dice, RULES[type(planned)], planned, secret=secret, screened=screened
    )


def _roller(
    stage: Stage, tray: Tray, skill: Skill, who: Agent | Target, situation: Reasons
) -> Roller:
    own = stage.campaign.gm.of(Scenes).edges.get(who.id, {}).get(skill, 0)
    level = held(held(sum(amount for _, amount in situation)) + own + tray.edge)
    reasons = (*situation, (OWN_EDGE, own), (GIVEN_EDGE, tray.edge))
    return Roller(who.id, who.name, level, tuple(reason for reason in reasons if reason[1]))


def _left_over(left: list[Grade], used: int, roller: Agent | Target | None) -> Refusal:
    advice = f"Leave out {listed(left)}."
    if used:
        given, rolls = counted(used + len(left), "grade"), counted(used, "roll")
        whose = f" for {roller.name}" if roller else ""
        return Refusal(f"--grade gives {given}{whose}, but this move has only {rolls}.", advice)
    if not isinstance(roller, Agent):
        advice += (
            " A watcher rolls once for each zone that the party enters: on scene move if they "
            "are in it, or on scene watch if they are beside it."
        )
    nobody = f"{roller.name} does not roll" if roller else "Nobody rolls"
    return Refusal(f"{nobody} in this move, so there is nothing to grade.", advice)
