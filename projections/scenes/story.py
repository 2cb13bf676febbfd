"""Scenes in a recap: how each went, in a paragraph."""

from collections.abc import Iterator

from spyledger.domain.core.events import TargetStatusChanged
from spyledger.domain.core.facts import Record
from spyledger.domain.core.names import counted
from spyledger.domain.core.state import TargetStatus
from spyledger.domain.scenes import events as ev
from spyledger.projections.core.wording import stop
from spyledger.projections.names import Names
from spyledger.projections.scenes.standing import place
from spyledger.projections.scenes.wording import party
from spyledger.projections.voices import Episode

_ENDINGS = {
    ev.Ending.SUCCESS: "{} reached the goal unseen.",
    ev.Ending.WITHDRAWN: "The attempt was given up.",
    ev.Ending.CHASE: "It ended in discovery, and a chase.",
    ev.Ending.FIGHT: "It ended in discovery, and a fight.",
    ev.Ending.CONVERSATION: "It ended in discovery, and some fast talking.",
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
    text = " ".join(_sentences(records, names))
    return Episode("scene", began.scene.party, began.scene.target, records[0].week, ended, text)


def _sentences(records: list[Record], names: Names) -> Iterator[str]:
    # A failsafe whose detection a ruling lifted was never needed.
    detections = {record.cause for record in records if isinstance(record.event, ev.Detected)}
    answered = [r.event.detection for r in records if isinstance(r.event, ev.FailsafeSpent)]
    for record in records:
        match event := record.event:
            case ev.SceneBegan():
                who, zones = party(event.scene, names), counted(len(event.zones), "zone")
                where = place(event.scene.target, names)
                yield f"In week {record.week}, {who} set out to cross {zones} unseen {where}."
            case ev.ChallengeOvercome(how=str(how)):
                yield stop(f"The way past zone {event.zone}: {how}")
            case ev.RerollBought():
                yield stop(
                    f"A second try at {event.skill.title()} had its price: {event.complication}"
                )
            case ev.FailsafeSpent() if event.detection in detections:
                yield stop(f"{names[event.watcher]} nearly caught on: {event.narration}")
            case ev.Detected() if record.cause not in answered:
                verb = "saw through the act" if event.unmasked else "spotted them"
                yield f"{names[event.watcher]} {verb}."
            case ev.HuntBegan():
                yield "Their luck ran out, and the hunt began."
            case TargetStatusChanged():
                fate = "killed" if event.status is TargetStatus.ELIMINATED else "knocked out"
                yield f"{names[event.by]} {fate} {names[event.target]}."
            case ev.BodyStashed():
                yield f"They hid {names[event.watcher]}'s body."
            case ev.BodyFound():
                yield f"{names[event.watcher]}'s body was found."
            case ev.SceneEnded():
                yield _ENDINGS[event.ending].format(party(event.scene, names))
