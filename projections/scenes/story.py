"""Scenes in a recap: how each went, moment by moment."""

from spyledger.domain.core.events import TargetStatusChanged
from spyledger.domain.core.facts import Event, Record
from spyledger.domain.core.state import TargetStatus
from spyledger.domain.scenes import events as ev
from spyledger.projections.names import Names
from spyledger.projections.recap.diction import quoted
from spyledger.projections.recap.episodes import Episode, Moment
from spyledger.projections.scenes.wording import party

_ENDINGS = {
    ev.Ending.SUCCESS: "{} reached the goal unseen",
    ev.Ending.WITHDRAWN: "the attempt was given up",
    ev.Ending.CHASE: "it ended in discovery, and a chase",
    ev.Ending.FIGHT: "it ended in discovery, and a fight",
    ev.Ending.CONVERSATION: "it ended in discovery, and some fast talking",
}


def episodes(records: list[Record], names: Names) -> list[Episode]:
    scenes: dict[str, list[Record]] = {}
    blows: dict[str | None, list[Record]] = {}
    for record in records:
        if isinstance(event := record.event, ev.SceneBegan):
            scenes[event.scene.id] = [record]
        elif isinstance(event, ev.InScene) and event.scene.id in scenes:
            scenes[event.scene.id].append(record)
            if isinstance(event, ev.Struck):
                blows[record.cause] = scenes[event.scene.id]
        elif isinstance(event, TargetStatusChanged) and record.cause in blows:
            blows.pop(record.cause).append(record)
    return [_episode(told, names) for told in scenes.values()]


def _episode(records: list[Record], names: Names) -> Episode:
    began = records[0].event
    assert isinstance(began, ev.SceneBegan)
    ended = next((r.week for r in records if isinstance(r.event, ev.SceneEnded)), None)
    zones = [name or f"zone {number}" for number, name in enumerate(began.zones, 1)]
    moments = [
        Moment(record, said)
        for record in _mattering(records)
        if (said := _clause(record.event, zones, names))
    ]
    return Episode("scene", began.scene.party, began.scene.target, moments, ended)


def _mattering(records: list[Record]) -> list[Record]:
    """A failsafe is told in place of its detection, unless a ruling lifted that."""
    detections = {record.cause for record in records if isinstance(record.event, ev.Detected)}
    answered = {r.event.detection for r in records if isinstance(r.event, ev.FailsafeSpent)}
    return [
        record
        for record in records
        if not (isinstance(record.event, ev.Detected) and record.cause in answered)
        if not isinstance(record.event, ev.FailsafeSpent) or record.event.detection in detections
    ]


def _clause(event: Event, zones: list[str], names: Names) -> str | None:
    match event:
        case ev.SceneBegan(scene):
            how = "steal up on" if names.is_creature(scene.target) else "slip through"
            return f"{party(scene, names)} set out to {how} {names[scene.target]} unseen"
        case ev.ChallengeOvercome(how=str(how)):
            return f"the way past {zones[event.zone - 1]}: {quoted(how)}"
        case ev.RerollBought():
            price = quoted(event.complication)
            return f"a second try at {event.skill.title()} had its price: {price}"
        case ev.FailsafeSpent():
            return f"{names[event.watcher]} nearly caught on: {quoted(event.narration)}"
        case ev.Detected(scene):
            how = "saw through the act" if event.unmasked else f"spotted {party(scene, names)}"
            return f"{names[event.watcher]} {how}"
        case ev.HuntBegan():
            return "luck ran out, and the hunt began"
        case TargetStatusChanged():
            fate = "killed" if event.status is TargetStatus.ELIMINATED else "knocked out"
            return f"{names[event.by]} {fate} {names[event.target]}"
        case ev.BodyStashed():
            return f"{names[event.watcher]}'s body was hidden"
        case ev.BodyFound():
            return f"someone came upon {names[event.watcher]}'s body"
        case ev.SceneEnded(scene):
            return _ENDINGS[event.ending].format(party(scene, names))
    return None
