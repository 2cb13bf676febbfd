"""What watchers do in a scene, and what is done to them."""

from typing import Annotated

from typer import Argument, Option

from spyledger.cli.commands.scenes.play import By, Throws, Veil, Which, obscurity, play
from spyledger.cli.desk import Desk
from spyledger.cli.readers.cast import each_name
from spyledger.cli.readers.typed import Many
from spyledger.domain.core.campaign import Facts
from spyledger.domain.scenes import takedowns, watching
from spyledger.domain.scenes.events import Blow, Skill
from spyledger.domain.scenes.stage import Stage
from spyledger.domain.scenes.throwing import Tray
from spyledger.projections.report import Report

Body = Annotated[str | None, Argument(metavar="[WATCHER]", help="Whose, if there are several.")]


def watch(
    desk: Desk,
    throws: Throws,
    names: Annotated[Many, Argument(metavar="[WATCHER]...")] = None,
    veil: Veil = None,
    which: Which = None,
) -> Report:
    """Have watchers in or beside the party's zone roll to detect it.

    With no name, all of them roll who have not yet done so for this zone.

    spyledger scene watch
    spyledger scene watch Archer --obscurity light
    """
    level = obscurity(veil)
    return play(
        desk,
        which,
        lambda stage, tray: watching.watch(stage, tray, each_name(stage.campaign, names), level),
        throws,
        quiet="Nobody notices anything.",
    )


def spine(
    desk: Desk,
    name: Annotated[str, Argument(metavar="WATCHER")],
    throws: Throws,
    which: Which = None,
) -> Report:
    """Have a watcher roll Spine against the party's Pretend.

    Call for it on a slip in the act, or when they speak to someone of importance.

    spyledger scene spine "Lord Vane"
    """
    return play(desk, which, lambda stage, tray: watching.question(stage, tray, name), throws)


def hunt(desk: Desk, throws: Throws, which: Which = None) -> Report:
    """Play a round of the hunt, once the failsafes are spent.

    Each watcher tracks the party, and rolls to detect it on reaching its zone.

    spyledger scene hunt
    spyledger scene hunt --grade Sentry=pass --grade Sentry=fail
    """
    return play(desk, which, watching.hunt, throws)


def attack(
    desk: Desk,
    names: Annotated[list[str], Argument(metavar="WATCHER...")],
    throws: Throws,
    by: By = None,
    damage: Annotated[
        int | None, Option(metavar="N", help="The base damage. It is remembered for the agent.")
    ] = None,
    lethal: Annotated[bool, Option("--lethal/--nonlethal", help="Kill, or knock out.")] = False,
    save: Annotated[bool, Option("--save", help="The watchers roll a save instead.")] = False,
    tough: Annotated[bool, Option("--tough", help="Even a hit will not fell them.")] = False,
    which: Which = None,
) -> Report:
    """Attack an unaware watcher: double advantage, triple damage.

    One who is left standing detects the party.

    spyledger scene attack Sentry --damage 4
    spyledger scene attack Cook Scullion --by Mira --save --lethal
    """
    blow = Blow(lethal, damage, fells=not tough)

    def decide(stage: Stage, tray: Tray) -> Facts:
        return takedowns.attack(stage, tray, by, each_name(stage.campaign, names), blow, save=save)

    return play(desk, which, decide, throws)


def stash(
    desk: Desk,
    throws: Throws,
    name: Body = None,
    by: By = None,
    force: Annotated[
        bool, Option("--force/--interface", help="Shove it away, or use the surroundings.")
    ] = True,
    which: Which = None,
) -> Report:
    """Hide a body in the party's zone, with Force or Interface.

    spyledger scene stash
    spyledger scene stash Sentry --by Mira --interface
    """
    skill = Skill.FORCE if force else Skill.INTERFACE
    return play(desk, which, lambda s, tray: takedowns.stash(s, tray, by, name, skill), throws)


def found(
    desk: Desk,
    name: Body = None,
    gather: Annotated[
        str | None, Option(metavar="ZONE", help="The choke point where the watchers group.")
    ] = None,
    which: Which = None,
) -> Report:
    """Have a body found, which puts every watcher on edge.

    spyledger scene found Sentry --gather 3
    """

    def decide(stage: Stage, _: object) -> Facts:
        choke_point = None if gather is None else stage.zone_number(gather)
        return takedowns.find_body(stage, name, choke_point)

    return play(desk, which, decide)
