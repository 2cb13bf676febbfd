"""A sentence for each event of a scene."""

from collections.abc import Sequence

from spyledger.domain.core.facts import Event
from spyledger.domain.core.names import counted, listed
from spyledger.domain.scenes import events as ev
from spyledger.domain.scenes.stage import where
from spyledger.domain.scenes.state import Grade, Obscurity
from spyledger.projections.core.wording import stop
from spyledger.projections.names import Names
from spyledger.projections.scenes.standing import place

BOOKKEEPING = (ev.DamageNoted,)

LEVELS = {
    -2: "double disadvantage",
    -1: "disadvantage",
    0: "no advantage",
    1: "advantage",
    2: "double advantage",
}
ENDINGS = {
    ev.Ending.SUCCESS: "The goal is reached unseen",
    ev.Ending.WITHDRAWN: "The attempt is given up",
    ev.Ending.CHASE: "Discovered: a chase begins",
    ev.Ending.FIGHT: "Discovered: a fight begins",
    ev.Ending.CONVERSATION: "Discovered: there is some talking to do",
}


def sentence(event: Event, names: Names) -> str:
    for family in (_party, _watchers, _numbers):
        if text := family(event, names):
            return text
    raise LookupError(f"no wording for {type(event).__name__}")


def party(cast: ev.Cast, names: Names) -> str:
    return listed(names[id] for id in cast.party)


def faces(thresholds: Sequence[int]) -> dict[Grade, str]:
    """The faces of the d10 that give each grade."""
    spans = zip(Grade, (1, *thresholds), (*thresholds, 11), strict=True)
    return {g: f"{low}-{beyond - 1}" if beyond - low > 1 else f"{low}" for g, low, beyond in spans}


def _they(event: ev.InScene, names: Names, one: str, many: str) -> str:
    return f"{party(event.scene, names)} {one if len(event.scene.party) == 1 else many}"


def _party(event: Event, names: Names) -> str | None:
    match event:
        case ev.SceneBegan():
            begins = _they(event, names, "begins", "begin")
            zones = counted(len(event.zones), "zone")
            whose = listed(f"{names[id]}'s" for id in event.stand_ins)
            stakes = f" It stands in for {whose} declared action." if whose else ""
            at = place(event.scene.target, names)
            return f"{begins} a stealth scene {at}, with {zones} to cross.{stakes}"
        case ev.ZoneDescribed():
            said = [stop(f"challenge: {event.challenge}")] if event.challenge else []
            if event.obscurity is not Obscurity.NONE or not said:
                said.append(f"{'Obscurity' if said else 'obscurity'}: {event.obscurity}.")
            return f"Zone {event.zone}'s {' '.join(said)}"
        case ev.ZoneEntered():
            name = f", {event.name}" if event.name else ""
            return stop(f"{_they(event, names, 'enters', 'enter')} zone {event.zone}{name}")
        case ev.ChallengeOvercome():
            how = f": {event.how}" if event.how else ""
            return stop(f"Zone {event.zone}'s challenge is overcome{how}")
        case ev.PartyHid():
            depth = "" if event.obscurity is Obscurity.NONE else f" in {event.obscurity} obscurity"
            return stop(f"{_they(event, names, 'hides', 'hide')}{depth}: {event.how}")
        case ev.RerollBought():
            return stop(f"{event.skill.title()} is rerolled, at a price: {event.complication}")
        case ev.GradeStood():
            return f"{event.skill.title()} stands at {event.grade.label}."
        case ev.FailsafeSpent():
            return stop(f"A failsafe foils {names[event.watcher]}: {event.narration}")
        case ev.Questioned():
            return f"{_they(event, names, 'has', 'have')} to convince {names[event.watcher]}."
        case ev.Ambushed():
            victims = listed(names[id] for id in event.watchers)
            return f"{names[event.agent]} takes {victims} unawares."
        case ev.SceneEnded():
            return f"{ENDINGS[event.ending]}. The scene {place(event.scene.target, names)} is over."
    return None


def _watchers(event: Event, names: Names) -> str | None:
    match event:
        case ev.WatcherPosted():
            return f"{names[event.watcher]} is posted {where(event.zone)}, {event.activity}."
        case ev.WatcherSeen():
            return f"{names[event.watcher]} is seen {where(event.zone)}."
        case ev.WatcherLeft():
            return f"{names[event.watcher]} leaves the scene."
        case ev.WatchFoiled():
            return f"In complete obscurity, {names[event.watcher]} detects nothing."
        case ev.Detected():
            verb = "sees through" if event.unmasked else "detects"
            who = f"{names[event.watcher]}, {where(event.zone)},"
            return f"{who} {verb} {party(event.scene, names)}."
        case ev.HuntBegan():
            return "That was the last failsafe. The hunt begins."
        case ev.HuntPressed():
            return f"The hunt for {party(event.scene, names)} goes on."
        case ev.HunterClosed():
            return f"{names[event.watcher]} closes in, and is now {where(event.zone)}."
        case ev.Struck():
            damage = f"{event.damage:,} damage, three times the base" if event.damage else ""
            return f"{names[event.watcher]} takes {damage or 'three times the base damage'}."
        case ev.BodyStashed():
            return f"{names[event.watcher]}'s body is hidden."
        case ev.BodyFound():
            return f"{names[event.watcher]}'s body is found. The watchers are on edge."
    return None


def _numbers(event: Event, names: Names) -> str | None:
    match event:
        case ev.ThresholdsSet():
            bands = (f"{grade.label} {span}" for grade, span in faces(event.thresholds).items())
            return f"In scenes, a d10 is graded: {', '.join(bands)}."
        case ev.EdgesSet():
            edges = (f"{LEVELS[level]} on {skill.title()}" for skill, level in event.edges.items())
            return f"In scenes, {names[event.who]} has {listed(edges)}."
        case ev.DamageNoted():
            return f"{names[event.agent]}'s base damage is {event.damage:,}."
        case ev.ScenePlan(throw=throw):
            rollers = listed(f"{names[r.who]} with {LEVELS[r.level]}" for r in throw.rollers)
            needs = f", needing a {throw.needs.label}" if throw.needs else ""
            return f"{throw.skill.title()} is to be rolled by {rollers}{needs}."
        case ev.Graded():
            outcome = "" if event.outcome == event.grade else f": {event.outcome}"
            return f"The grade is {event.grade.label}{outcome}."
    return None
