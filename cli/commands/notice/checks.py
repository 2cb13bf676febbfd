"""`notice check`."""

from typing import Annotated, NamedTuple

from typer import Argument, Option

from spyledger.cli.commands.notice.watchers import (
    ActivityName,
    Modifier,
    read_activity,
    read_lookouts,
)
from spyledger.cli.desk import Desk
from spyledger.cli.readers.cast import StandIn
from spyledger.cli.readers.table import CheckDice
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.dice import Dice
from spyledger.domain.notice import noticing
from spyledger.domain.notice.noticing import Question
from spyledger.domain.notice.planning import Moment
from spyledger.domain.notice.state import Senses
from spyledger.projections.notice import reports
from spyledger.projections.report import Report


class Subject(NamedTuple):
    dc: Annotated[
        int, Option("--dc", "--stealth", metavar="N", help="The DC, or the Stealth result.")
    ]
    agent: Annotated[
        str | None, Option("--agent", metavar="AGENT", help="Who is trying to go unnoticed.")
    ] = None
    what: Annotated[
        str | None, Option("--what", metavar="TEXT", help="What there is to notice.")
    ] = None
    at: Annotated[
        str | None,
        Option("--at", metavar="TARGET", help="The place. Unless watchers are named, all there."),
    ] = None
    foil_senses: Annotated[
        bool, Option("--foil-senses", help="It is masked against Blindsense.")
    ] = False
    is_object: Annotated[bool, Option("--object", help="It is no creature.")] = False
    stand_in: StandIn = False

    def question(self, campaign: Campaign) -> Question:
        agent = None if self.agent is None else campaign.agent(self.agent)
        at = None if self.at is None else campaign.target(self.at)
        return Question(
            self.dc, agent, at, self.what, self.foil_senses, self.is_object, self.stand_in
        )


def check(
    desk: Desk,
    watchers: Annotated[
        list[str] | None,
        Argument(metavar="WATCHER[=DOING]", help="Each with what holds for this check only."),
    ] = None,
    *,
    subject: Subject,
    party: Annotated[bool, Option("--party", help="All the players' agents look too.")] = False,
    activity: ActivityName = None,
    distance: Annotated[int | None, Option(metavar="FEET", help="For Blindsense.")] = None,
    modifier: Modifier = 0,
    physical: CheckDice,
) -> Report:
    """Of these watchers, doing these things, who notices this?

    DOING lists any of: an activity; hustling or normal; sense15, sense60 or
    sense0; a distance such as 30ft; a modifier such as -2; and in combat the
    action spent on noticing: standard, move or swift, with roll to decline a
    Take 10. The answer is for the game master.

    spyledger notice check --dc 15 --agent Mira --at Blackspire
    spyledger notice check Sentry "Cook=busy,-2" --dc 12 --agent Mira
    spyledger notice check --party --dc 14 --what "a tripwire" --object
    """
    usual = Moment(Senses(activity=read_activity(activity)), distance=distance, modifier=modifier)

    def decide(campaign: Campaign, dice: Dice) -> Facts:
        named = read_lookouts(campaign, watchers or (), usual)
        question = subject.question(campaign)
        lookouts = noticing.muster(campaign, question, named, usual, party=party)
        return noticing.ask(campaign, dice.at(physical.table()), question, lookouts)

    return reports.answered(desk.execute(decide))
