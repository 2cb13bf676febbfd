"""`notice`: who notices what, while doing what."""

from typing import Annotated, NamedTuple

from attrs import evolve
from typer import Argument, Option

from spyledger.cli.desk import Desk
from spyledger.cli.menu import Menu
from spyledger.cli.readers.table import CheckDice
from spyledger.cli.readers.watchers import read_lookout
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.dice import Dice
from spyledger.domain.core.names import choose
from spyledger.domain.notice import noticing, planning
from spyledger.domain.notice.noticing import Question
from spyledger.domain.notice.planning import Moment
from spyledger.domain.notice.state import Activity, Senses
from spyledger.domain.notice.takes import HURRY
from spyledger.projections.notice import reports
from spyledger.projections.report import Report

Name = Annotated[str, Argument(metavar="NAME", help="An agent or a target.")]
ActivityName = Annotated[
    str | None, Option("--activity", metavar="WORD", help=f"One of {', '.join(Activity)}.")
]
Modifier = Annotated[
    int, Option("--modifier", metavar="N", help="Added to Perception, for distance or light.")
]


class Numbers(NamedTuple):
    bonus: Annotated[int | None, Option("--bonus", metavar="N", help="Perception.")] = None
    ranks: Annotated[int | None, Option("--ranks", metavar="N", help="Ranks in it.")] = None
    activity: ActivityName = None
    hustling: Annotated[bool | None, Option("--hustling/--normal", help="The pace.")] = None
    concentration: Annotated[
        int | None, Option("--concentration", metavar="N", help="The Concentration bonus.")
    ] = None
    concentration_ranks: Annotated[
        int | None, Option("--concentration-ranks", metavar="N", help="Ranks in it.")
    ] = None
    dowsing: Annotated[int | None, Option("--dowsing", metavar="N", help="The Dowsing bonus.")] = (
        None
    )
    dowsing_ranks: Annotated[
        int | None, Option("--dowsing-ranks", metavar="N", help="Ranks in it.")
    ] = None
    sense: Annotated[
        int | None, Option("--sense", metavar="FEET", help="Sense Presence: 15, 60, or 0 for off.")
    ] = None

    def senses(self) -> Senses:
        given = self._asdict()
        given["activity"] = _activity(self.activity)
        return Senses(**given)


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
    stand_in: Annotated[
        bool, Option("--stand-in", help="Settle the agent's declared action by this check.")
    ] = False

    def question(self, campaign: Campaign) -> Question:
        agent = None if self.agent is None else campaign.agent(self.agent)
        at = None if self.at is None else campaign.target(self.at)
        return Question(
            self.dc, agent, at, self.what, self.foil_senses, self.is_object, self.stand_in
        )


def set_(
    desk: Desk,
    name: Name,
    numbers: Numbers,
    foil_senses: Annotated[
        bool | None,
        Option("--foil-senses/--no-foil-senses", help="Masked against others' Blindsense."),
    ] = None,
) -> Report:
    """Remember a watcher's numbers and activity. Only what is given changes.

    spyledger notice set Sentry --bonus 4 --activity guard
    spyledger notice set Seer --dowsing 6 --sense 60
    """
    change = evolve(numbers.senses(), foil_senses=foil_senses)
    return desk.write(lambda c, _: noticing.post(c, c.agent_or_target(name), change))


def forget(desk: Desk, name: Name) -> Report:
    """Forget a watcher's numbers and activity.

    spyledger notice forget Sentry
    """
    return desk.write(lambda c, _: noticing.dismiss(c, c.agent_or_target(name)))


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
    usual = Moment(Senses(activity=_activity(activity)), distance=distance, modifier=modifier)

    def decide(campaign: Campaign, dice: Dice) -> Facts:
        named = [read_lookout(campaign, typed, usual) for typed in watchers or ()]
        question = subject.question(campaign)
        lookouts = noticing.muster(campaign, question, named, usual, party=party)
        return noticing.ask(campaign, dice.at(physical.table()), question, lookouts)

    return reports.answered(desk.execute(decide))


def score(
    desk: Desk,
    numbers: Numbers,
    active: Annotated[
        str | None,
        Option(metavar="ACTION", help="In combat, the action spent: standard, move or swift."),
    ] = None,
    modifier: Modifier = 0,
    dc: Annotated[int | None, Option(metavar="N", help="Give the chance of meeting it.")] = None,
) -> Report:
    """Work out one watcher's score. It needs no campaign.

    spyledger notice score --bonus 4 --activity busy --hustling
    spyledger notice score --bonus 7 --ranks 4 --activity combat --active move
    """
    action = None if active is None else choose(HURRY, "action to spend", active)
    moment = Moment(active=action, distance=0, modifier=modifier)
    return reports.score(planning.watcher("", "The watcher", numbers.senses(), moment), dc)


def _activity(typed: str | None) -> Activity | None:
    return None if typed is None else choose(Activity, "activity", typed)


MENU = Menu(
    """Find out who notices what, by what each watcher is doing.

    spyledger notice set Sentry --bonus 4 --activity guard
    spyledger notice check Sentry "Cook=busy" --dc 12 --agent Mira
    spyledger notice score --bonus 4 --activity busy --hustling
    """,
    {"set": set_, "forget": forget, "check": check, "score": score},
)
