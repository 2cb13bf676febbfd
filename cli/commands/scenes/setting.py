"""Setting a scene up, and looking at it."""

from typing import Annotated

from typer import Argument, Option

from spyledger.cli.commands.scenes.play import Throws, Veil, Which, narration, obscurity, play
from spyledger.cli.desk import AsOf, Desk
from spyledger.cli.readers.cast import each_name
from spyledger.cli.readers.typed import Many, items, number, numbered
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.dice import Dice
from spyledger.domain.core.names import choose, proper
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.scenes import numbers, opening, posting, sneaking
from spyledger.domain.scenes.events import Skill
from spyledger.domain.scenes.stage import Stage
from spyledger.domain.scenes.state import Activity, Scenes, Zone
from spyledger.domain.scenes.throwing import Tray
from spyledger.projections.report import Report
from spyledger.projections.scenes import reports

_ACTIVITIES = {
    "looking": Activity.SEARCHING,
    "not-looking": Activity.IDLE,
    "task": Activity.BUSY,
    "facing-away": Activity.BUSY,
}


def start(
    desk: Desk,
    party: Annotated[list[str], Argument(metavar="AGENT...")],
    throws: Throws,
    at: Annotated[str | None, Option(metavar="TARGET", help="Where, or against whom.")] = None,
    zones: Annotated[int | None, Option(metavar="N", help="How many zones to cross.")] = None,
    zone: Annotated[
        Many, Option(metavar="NAME[=CHALLENGE]", help="Or each zone by name, in order.")
    ] = None,
    stand_in: Annotated[
        bool, Option("--stand-in", help="Settle the actions declared there this week.")
    ] = False,
) -> Report:
    """Begin a scene, and roll the party's Stealth.

    The party starts outside the first zone. Without --zones or --zone, the zones
    and watchers are those of the last scene at that target.

    spyledger scene start Mira --at Blackspire --zones 3
    spyledger scene start Mira Bo --stand-in --zone "Gate=A lock" --zone Hall
    spyledger scene start Mira --at Blackspire --grade half-pass
    """
    if zones is not None and zone:
        raise Refusal("--zones and --zone both give the zones.", "Keep one of the two.")
    layout = [*map(_zone, zone or ())] if zones is None else opening.unnamed_zones(zones)

    def decide(campaign: Campaign, dice: Dice) -> Facts:
        members = [campaign.agent(name) for name in each_name(campaign, party)]
        target = campaign.target(at) if at else None
        tray = throws.tray(campaign, dice)
        yield from opening.begin(campaign, tray, opening.Setting(members, target, layout, stand_in))
        tray.settle(campaign)

    receipt = desk.execute(decide)
    return reports.played(receipt, receipt.campaign.gm.of(Scenes).open[-1].id, gm=desk.gm)


def zone(
    desk: Desk,
    name: Annotated[str, Argument(metavar="ZONE", help="Its number or name.")],
    challenge: Annotated[str | None, Argument(metavar="[CHALLENGE]")] = None,
    veil: Veil = None,
    which: Which = None,
) -> Report:
    """Give a zone its challenge or its obscurity.

    Both stay secret until the party enters it.

    spyledger scene zone 2 "A dog on a long chain" --obscurity light
    """
    if challenge is None and veil is None:
        raise Refusal("There is nothing to set.", "Give a challenge, --obscurity or both.")
    text, level = (
        None if challenge is None else narration("The challenge", challenge),
        obscurity(veil),
    )
    return play(
        desk,
        which,
        lambda stage, _: sneaking.describe(stage, stage.zone_number(name), text, level),
        preparing=True,
    )


def watcher(
    desk: Desk,
    name: Annotated[str, Argument(metavar="NAME", help="A creature, or a name for a new one.")],
    zone: Annotated[
        str | None, Option("--zone", metavar="ZONE", help="Where. For a new one, the party's zone.")
    ] = None,
    activity: Annotated[
        str | None,
        Option(metavar="WORD", help="Searching, idle (not looking) or busy (or facing away)."),
    ] = None,
    seen: Annotated[bool, Option("--seen", help="The party can see them.")] = False,
    gone: Annotated[bool, Option("--gone", help="Take them out of the scene.")] = False,
    which: Which = None,
) -> Report:
    """Post, move or remove a watcher.

    A watcher is idle unless told otherwise, and secret until the party meets them.

    spyledger scene watcher Sentry --zone 1 --activity busy
    spyledger scene watcher "Lord Vane" --zone Hall --seen
    """
    if gone and (zone or activity or seen):
        raise Refusal("--gone goes with no other option.", "Leave the others out.")
    doing = None if activity is None else choose(Activity, "activity", activity, _ACTIVITIES)

    def move(stage: Stage, tray: Tray) -> Facts:
        if gone:
            return posting.dismiss(stage, name)
        post = posting.Post(None if zone is None else stage.zone_number(zone), doing, seen)
        return posting.post(stage, tray.dice, name, post)

    return play(desk, which, move, preparing=True)


def show(desk: Desk, which: Which = None, week: AsOf = None) -> Report:
    """Draw the zones, with the party, watchers and failsafes.

    Use it to take a scene up again. With none open, it draws the last one.

    spyledger scene show
    spyledger scene show --gm
    """
    return reports.show(desk.view(week), which)


def edge(
    desk: Desk,
    name: Annotated[str, Argument(metavar="NAME", help="An agent or a creature.")],
    levels: Annotated[Many, Argument(metavar="[SKILL=N]...")] = None,
) -> Report:
    """Remember someone's levels of advantage, from -2 to 2.

    Agents roll stealth, pretend, attack, force and interface. Watchers roll
    perception, spine, tracking and save. With no skill, it shows what is on record.

    spyledger scene edge Mira stealth=1 force=-1
    spyledger scene edge Sentry perception=1
    """
    if not levels:
        view = desk.view()
        return reports.edges(view.gm, view.agent_or_target(name).id)
    pairs = numbered("scene edge", levels, "NAME stealth=1")
    edges = {choose(Skill, "skill of a scene", skill): level for skill, level in pairs}
    return desk.write(lambda c, _: numbers.set_edges(c, c.agent_or_target(name), edges))


def thresholds(
    desk: Desk,
    lowest: Annotated[
        Many,
        Argument(
            metavar="[A,B,C,D]", help="The least d10 for a fail, half-pass, pass and critical pass."
        ),
    ] = None,
) -> Report:
    """Show or set how a d10 is graded.

    The bands are spyledger's stand-in, since the game's own could not be found.

    spyledger scene thresholds
    spyledger scene thresholds 2,4,7,10
    """
    if not lowest:
        return reports.thresholds(desk.state())
    faces = [number("scene thresholds", each) for each in items(lowest)]
    return reports.thresholds(
        desk.execute(lambda *_: numbers.set_thresholds(faces)).campaign.players
    )


def _zone(typed: str) -> Zone:
    name, _, challenge = typed.partition("=")
    return Zone(proper(name), narration("The challenge", challenge) if challenge else None)
