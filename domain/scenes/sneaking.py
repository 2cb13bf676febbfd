"""What the party does: its standing grades, its way through the zones, and its failsafes."""

from functools import partial

from spyledger.domain.core.campaign import Facts
from spyledger.domain.core.events import TargetStatusChanged
from spyledger.domain.core.facts import Fact
from spyledger.domain.core.names import key, unknown
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.state import TargetStatus
from spyledger.domain.scenes import events as ev
from spyledger.domain.scenes.ending import end
from spyledger.domain.scenes.stage import Stage, where
from spyledger.domain.scenes.state import FAILSAFES, Obscurity
from spyledger.domain.scenes.throwing import Tray, roll
from spyledger.domain.scenes.watching import look_around


def stand(stage: Stage, tray: Tray, skill: ev.Skill) -> Facts:
    members = [stage.campaign.gm.agents[id] for id in stage.party]
    plan = partial(ev.StandingPlanned, agent=members[0].id, target=stage.scene.target)
    yield from roll(stage, tray, skill, members, plan, needs=None)


def pretend(stage: Stage, tray: Tray) -> Facts:
    stage.require_unseen()
    if grade := stage.scene.grades.get(ev.Skill.PRETEND):
        raise Refusal(
            f"Pretend already stands at {grade.label}, and a reroll has its price.",
            stage.attempt("reroll", "THE COMPLICATION", "--pretend"),
        )
    yield from stand(stage, tray, ev.Skill.PRETEND)


def reroll(stage: Stage, tray: Tray, skill: ev.Skill, complication: str) -> Facts:
    """Open at any time, but a detection that has been made stays made."""
    stage.require_party()
    if stage.scene.grades.get(skill) is None:
        raise Refusal(f"{skill.title()} has not been rolled yet.", stage.attempt("pretend"))
    yield stage.fact(ev.RerollBought(stage.cast, skill, complication))
    yield from stand(stage, tray, skill)


def describe(
    stage: Stage, number: int, challenge: str | None, obscurity: Obscurity | None
) -> Facts:
    """Changes what is given. It stays secret until the party has been there."""
    zone = stage.scene.zones[number - 1]
    wanted = challenge or zone.challenge, obscurity or zone.obscurity
    if wanted != (zone.challenge, zone.obscurity):
        yield Fact(ev.ZoneDescribed(stage.cast, number, *wanted), stage.secret or not zone.entered)


def overcome(stage: Stage, how: str | None) -> Facts:
    stage.require_unseen()
    scene = stage.scene
    if scene.zone is None:
        raise Refusal("The party has yet to enter the first zone.", stage.attempt("move"))
    if scene.zone.overcome:
        raise Refusal(f"Zone {scene.at}'s challenge is overcome already.", stage.attempt("move"))
    yield stage.fact(ev.ChallengeOvercome(stage.cast, scene.at, how))


def move(stage: Stage, tray: Tray, to: int | None, obscurity: Obscurity | None) -> Facts:
    """One zone on or back. Beyond the last zone lies the goal."""
    stage.require_unseen()
    scene = stage.scene
    to = scene.at + 1 if to is None else to
    _check_way(stage, to)
    if to > len(scene.zones):
        yield from end(stage, ev.Ending.SUCCESS)
        return
    zone = scene.zones[to - 1]
    yield stage.fact(ev.ZoneEntered(stage.cast, to, zone.name))
    known, now = stage.known.zones[to - 1], (zone.challenge, obscurity or zone.obscurity)
    if now != (known.challenge, known.obscurity):
        yield stage.fact(ev.ZoneDescribed(stage.cast, to, *now))
    elif now != (zone.challenge, zone.obscurity):  # takes back what only the game master knew
        yield Fact(ev.ZoneDescribed(stage.cast, to, *now), secret=True)
    yield from look_around(stage, tray)


def hide(stage: Stage, how: str, obscurity: Obscurity) -> Facts:
    stage.require_unseen()
    yield stage.fact(ev.PartyHid(stage.cast, how, obscurity))


def spend_failsafe(
    stage: Stage, narration: str, watcher: str | None, harm: TargetStatus | None
) -> Facts:
    """Answers the oldest detection, unless a watcher is named."""
    stage.require_party()
    scene = stage.scene
    if not scene.failsafes:
        raise Refusal(
            f"All {FAILSAFES} failsafes are spent.",
            stage.discovery() if scene.unanswered else stage.attempt("hunt"),
        )
    detection = _detection(stage, watcher)
    who = scene.unanswered[detection]
    yield stage.fact(ev.FailsafeSpent(stage.cast, who, detection, narration))
    if harm:
        yield stage.fact(TargetStatusChanged(who, harm))
    if scene.hunted:
        yield stage.fact(ev.HuntBegan(stage.cast))


def _detection(stage: Stage, typed: str | None) -> str:
    names = {id: stage.view.targets[who].name for id, who in stage.scene.unanswered.items()}
    if not names:
        raise Refusal(
            "Nobody has detected the party, so there is nothing for a failsafe to answer.",
            stage.attempt("show"),
        )
    for id, name in names.items():
        if typed is None or key(typed) == key(name):
            return id
    raise unknown("watcher who has detected the party", typed or "", names.values())


def _check_way(stage: Stage, to: int) -> None:
    scene = stage.scene
    if to == scene.at:
        raise Refusal(f"The party is in zone {to} already.", stage.attempt("show"))
    if abs(to - scene.at) > 1:
        between = scene.at + (1 if to > scene.at else -1)
        raise Refusal(
            f"The party is {where(scene.at)}, and cannot skip zone {between} to reach zone {to}.",
            stage.attempt("move", between),
        )
    if to > scene.at and scene.zone and not scene.zone.overcome:
        raise Refusal(
            f"The party has yet to overcome zone {scene.at}'s challenge.",
            stage.attempt("overcome", "HOW THEY DO IT"),
        )
