"""The party's moves in a scene."""

from typing import Annotated

from typer import Argument, Option

from spyledger.cli.commands.scenes.play import Throws, Veil, Which, narration, obscurity, play
from spyledger.cli.desk import Desk
from spyledger.cli.readers.cast import each_name
from spyledger.cli.readers.typed import Many
from spyledger.domain.core import limits
from spyledger.domain.core.campaign import Facts
from spyledger.domain.core.names import choose
from spyledger.domain.core.state import TargetStatus
from spyledger.domain.core.watchers import DOWN
from spyledger.domain.scenes import ending, sneaking
from spyledger.domain.scenes.events import Ending, Skill
from spyledger.domain.scenes.stage import Stage
from spyledger.domain.scenes.state import Obscurity
from spyledger.domain.scenes.throwing import Tray
from spyledger.projections.report import Report

_HARMS = {"killed": TargetStatus.ELIMINATED}
_ENDINGS = {"combat": Ending.FIGHT, "social": Ending.CONVERSATION, "withdraw": Ending.WITHDRAWN}


def move(
    desk: Desk,
    throws: Throws,
    zone: Annotated[str | None, Argument(metavar="[ZONE]", help="The next, unless given.")] = None,
    overcome: Annotated[
        str | None, Option(metavar="HOW", help="First mark this zone's challenge overcome.")
    ] = None,
    veil: Veil = None,
    which: Which = None,
) -> Report:
    """Enter the next zone, whose watchers then roll.

    Moving on from the last zone reaches the goal, and ends the scene in success.

    spyledger scene move
    spyledger scene move --overcome "Climbs the ivy" --obscurity heavy
    spyledger scene move --grade Sentry=fail
    """
    how, level = limits.optional_text("The way past", overcome), obscurity(veil)

    def decide(stage: Stage, tray: Tray) -> Facts:
        if how:
            yield from sneaking.overcome(stage, how)
        to = None if zone is None else stage.zone_number(zone)
        yield from sneaking.move(stage, tray, to, level)

    return play(desk, which, decide, throws)


def overcome(
    desk: Desk, how: Annotated[str | None, Argument(metavar="[HOW]")] = None, which: Which = None
) -> Report:
    """Mark this zone's challenge overcome.

    spyledger scene overcome "Picks the postern's lock"
    """
    text = limits.optional_text("The way past", how)
    return play(desk, which, lambda stage, _: sneaking.overcome(stage, text))


def failsafe(
    desk: Desk,
    happening: Annotated[str, Argument(metavar="NARRATION", help="Why the watcher misses them.")],
    watcher: Annotated[
        str | None, Option(metavar="NAME", help="Whose detection, if not the first.")
    ] = None,
    harm: Annotated[
        str | None,
        Option(metavar="STATUS", help="If the game master agrees: knocked-out or eliminated."),
    ] = None,
    which: Which = None,
) -> Report:
    """Spend one of the three failsafes on a detection.

    spyledger scene failsafe "A flock of pigeons bursts from the eaves"
    """
    text = narration("The narration", happening)
    status = None if harm is None else choose(DOWN, "harm", harm, _HARMS)
    return play(desk, which, lambda stage, _: sneaking.spend_failsafe(stage, text, watcher, status))


def reroll(
    desk: Desk,
    complication: Annotated[str, Argument(metavar="COMPLICATION", help="The reroll's price.")],
    throws: Throws,
    pretend: Annotated[bool, Option("--pretend", help="Reroll Pretend instead.")] = False,
    which: Which = None,
) -> Report:
    """Roll Stealth again, at a price. The new grade is binding.

    spyledger scene reroll "Mira leaves her pack behind"
    """
    price = limits.text("The complication", complication)
    skill = Skill.PRETEND if pretend else Skill.STEALTH
    return play(desk, which, lambda stage, tray: sneaking.reroll(stage, tray, skill, price), throws)


def pretend(desk: Desk, throws: Throws, which: Which = None) -> Report:
    """Roll Pretend, which then stands beside Stealth.

    spyledger scene pretend
    """
    return play(desk, which, sneaking.pretend, throws)


def hide(
    desk: Desk,
    how: Annotated[str, Argument(metavar="HOW")],
    veil: Veil = None,
    which: Which = None,
) -> Report:
    """Take cover, until the party next moves.

    Hunters in the party's zone keep their activity penalty against it.

    spyledger scene hide "Under the hay" --obscurity heavy
    """
    text, level = limits.text("The hiding place", how), obscurity(veil) or Obscurity.NONE
    return play(desk, which, lambda stage, _: sneaking.hide(stage, text, level))


def end(
    desk: Desk,
    how: Annotated[
        str,
        Argument(
            metavar="ENDING",
            help="Chase, fight or conversation if discovered; else success or withdrawn.",
            autocompletion=lambda: [each.value for each in Ending],
        ),
    ],
    captured: Annotated[Many, Option(metavar="AGENT", help="One who is caught.")] = None,
    blown: Annotated[Many, Option(metavar="AGENT", help="One whose cover is blown.")] = None,
    which: Which = None,
) -> Report:
    """End the scene. A discovery draws suspicion on everyone in it.

    spyledger scene end chase
    spyledger scene end fight --captured Mira
    spyledger scene end withdrawn
    """
    chosen = choose(Ending, "ending", how, _ENDINGS)

    def decide(stage: Stage, _: object) -> Facts:
        caught, exposed = (each_name(stage.campaign, each) for each in (captured, blown))
        return ending.end(stage, chosen, caught, exposed)

    return play(desk, which, decide)
