"""The covert checks themselves, and the observers' checks against them."""

from typing import Annotated, NamedTuple

from typer import Argument, Option

from spyledger.cli.commands.covert import options
from spyledger.cli.commands.covert.options import MarkName, Observers, Pocket, Stakes
from spyledger.cli.desk import Desk
from spyledger.cli.readers.cast import AgentName, Name
from spyledger.cli.readers.table import CheckDice
from spyledger.cli.readers.typed import Many
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.dice import Dice
from spyledger.domain.core.names import choose
from spyledger.domain.covert import checking, observing
from spyledger.domain.covert.checking import Aim, Intent
from spyledger.domain.covert.planning import Terms
from spyledger.domain.covert.skills import Specialty
from spyledger.domain.covert.state import Feat
from spyledger.projections.covert.reports import played
from spyledger.projections.report import Report


class Check(NamedTuple):
    """One check as it was typed, with its names not yet looked up."""

    agent: str
    aim: Aim
    stakes: Stakes
    physical: CheckDice
    observers: Observers = Observers()
    mark: str | None = None
    terms: Terms = Terms()
    out_of_sight: Many = None
    intrusive: bool = False

    def decide(self, campaign: Campaign, dice: Dice) -> Facts:
        stakes = self.stakes
        at = None if stakes.at is None else campaign.target(stakes.at)
        mark = None if self.mark is None else campaign.agent_or_target(self.mark)
        return checking.make(
            campaign,
            dice.at(self.physical.table()),
            Intent(campaign.agent(self.agent), self.aim, at, mark, stakes.stand_in),
            self.terms._replace(step=stakes.step, score=stakes.score),
            self.observers.audience(campaign, self.out_of_sight, intrusive=self.intrusive),
        )

    def make(self, desk: Desk) -> Report:
        return played(desk.execute(self.decide), gm=desk.gm)


def hide(
    desk: Desk, agent: AgentName, observers: Observers, stakes: Stakes, physical: CheckDice
) -> Report:
    """Stay unseen in one place.

    spyledger covert hide Mira --guard Sentry --at Blackspire
    spyledger covert hide Mira --step -1 --rolls 7,3
    """
    return Check(agent, Aim(Feat.HIDE), stakes, physical, observers).make(desk)


def sneak(
    desk: Desk,
    agent: AgentName,
    *,
    fast: Annotated[bool, Option("--fast", help="At more than half speed: +2.")] = False,
    toward: Annotated[
        str | None, Option(metavar="FOE", help="Creep up on someone, for a Sneak Attack.")
    ] = None,
    alarm: Annotated[
        bool, Option("--alarm", help="Others have special means to warn the foe in time.")
    ] = False,
    observers: Observers,
    stakes: Stakes,
    physical: CheckDice,
) -> Report:
    """Move without being detected.

    spyledger covert sneak Mira --past Sentry --fast
    spyledger covert sneak Mira --toward "Lord Vane" --stand-in
    """
    aim = Aim(Feat.SNEAK, alarm=alarm)
    return Check(agent, aim, stakes, physical, observers, toward, Terms(fast=fast)).make(desk)


def shadow(
    desk: Desk,
    agent: AgentName,
    mark: MarkName,
    *,
    observers: Observers,
    out_of_sight: options.OutOfSight = None,
    stakes: Stakes,
    physical: CheckDice,
) -> Report:
    """Tail someone, or recover a tail that has made them wary.

    Name the rest of the mark's group with --by.

    spyledger covert shadow Mira "Lord Vane" --by Bodyguard
    """
    check = Check(agent, Aim(Feat.SHADOW), stakes, physical, observers, mark)
    return check._replace(out_of_sight=out_of_sight).make(desk)


def disguise(
    desk: Desk,
    agent: AgentName,
    *,
    guise: Annotated[str | None, Option("--as", metavar="TEXT", help="As whom.")] = None,
    observers: Observers,
    stakes: Stakes,
    physical: CheckDice,
) -> Report:
    """Pass for someone else, against the keenest observer's Will.

    spyledger covert disguise Mira --as "a scullion" --by "Lord Vane"
    """
    return Check(agent, Aim(Feat.DISGUISE, guise), stakes, physical, observers).make(desk)


def conceal(
    desk: Desk,
    agent: AgentName,
    item: Annotated[str, Argument(metavar="ITEM", help="What is hidden.")],
    *,
    weapon: Annotated[
        bool, Option("--weapon", help="It is a small handgun or blade, worn out of sight.")
    ] = False,
    observers: Observers,
    intrusive: options.Intrusive = False,
    stakes: Stakes,
    physical: CheckDice,
) -> Report:
    """Hide an object. The result stands until it is found or ended.

    spyledger covert conceal Mira "a stiletto" --weapon
    """
    aim = Aim(Feat.CONCEAL, item, weapon=weapon)
    return Check(agent, aim, stakes, physical, observers, intrusive=intrusive).make(desk)


def pickpocket(
    desk: Desk,
    agent: AgentName,
    mark: MarkName,
    *,
    item: Annotated[str | None, Option(metavar="TEXT", help="What is taken or planted.")] = None,
    plant: Annotated[bool, Option("--plant", help="Put it there instead.")] = False,
    pocket: Pocket,
    stakes: Stakes,
    physical: CheckDice,
) -> Report:
    """Take something from a person, or plant it on them.

    spyledger covert pickpocket Mira "Lord Vane" --item "the key" --inner
    """
    aim = Aim(Feat.PICKPOCKET, item, plant=plant)
    return Check(agent, aim, stakes, physical, mark=mark, terms=pocket.terms()).make(desk)


def observe(
    desk: Desk,
    agent: AgentName,
    *,
    against: Annotated[
        str | None, Option(metavar="WHAT", help="A check or an item. The latest, if left out.")
    ] = None,
    observers: Observers,
    out_of_sight: options.OutOfSight = None,
    intrusive: options.Intrusive = False,
    physical: CheckDice,
) -> Report:
    """Let observers check against a result that still stands.

    The answer is for the game master.

    spyledger covert observe Mira --guard Sentry
    spyledger covert observe Mira --searcher Sentry --against "a stiletto"
    """

    def decide(campaign: Campaign, dice: Dice) -> Facts:
        audience = observers.audience(campaign, out_of_sight, intrusive=intrusive)
        dice = dice.at(physical.table())
        return observing.observe(campaign, dice, campaign.agent(agent), against, audience)

    return played(desk.execute(decide), gm=True)


def end(
    desk: Desk,
    agent: AgentName,
    what: Annotated[
        str | None, Argument(metavar="WHAT", help="A check or an item. All, if left out.")
    ] = None,
) -> Report:
    """End a hide, sneak, tail, disguise or concealment.

    spyledger covert end Mira disguise
    """
    return desk.write(lambda c, _: observing.end(c, c.agent(agent), what))


def roll(
    desk: Desk,
    name: Name,
    skill: Annotated[str, Argument(metavar="SKILL", help=f"One of {', '.join(Specialty)}.")],
    *,
    step: options.Step = 0,
    score: options.Score = None,
    physical: CheckDice,
) -> Report:
    """Make a bare skill check, from which nothing follows.

    spyledger covert roll Mira search --step 1
    """
    chosen, terms = choose(Specialty, "specialty skill", skill), Terms(step, score)
    return desk.write(
        lambda c, dice: checking.roll(
            c, dice.at(physical.table()), c.agent_or_target(name), chosen, terms
        )
    )
