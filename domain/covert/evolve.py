"""How the covert events change the state."""

from spyledger.domain.core.facts import Event
from spyledger.domain.core.names import key
from spyledger.domain.core.state import State
from spyledger.domain.covert import events as ev
from spyledger.domain.covert.state import Covert, Effort, Feat, Standing, efforts


def evolve(state: State, event: Event, cause: str) -> None:
    covert = state.keep(Covert)
    match event:
        case ev.NumbersSet():
            covert.numbers.setdefault(event.who, {}).update(event.numbers)
        case ev.CheckPlanned() if event.effort.feat is not Feat.CHECK:
            covert.standing[event.effort.agent] = _begun(state, event.effort)
        case ev.EffortEnded(effort):
            kept = efforts(state, effort.agent)
            covert.standing[effort.agent] = [s for s in kept if s.effort.roll != effort.roll]
        case _:
            # A later effort may have taken the place of the one that a ruling corrects.
            roll = event.effort.roll if isinstance(event, ev.WatchPlanned) else cause
            for standing in (each for some in covert.standing.values() for each in some):
                if standing.effort.roll == roll:
                    _befall(standing, event)


def _begun(state: State, effort: Effort) -> list[Standing]:
    others = [each for each in efforts(state, effort.agent) if each.effort.roll != effort.roll]
    earlier = [each for each in efforts(state, effort.agent) if each not in others]
    begun = [*others, *(earlier or [Standing(effort, state.week)])]
    in_turn = sorted(begun, key=lambda each: each.effort.turn)
    latest = {_slot(each.effort): each for each in in_turn}
    return [each for each in in_turn if latest[_slot(each.effort)] is each and not _is_over(each)]


def _slot(effort: Effort) -> tuple[Feat, str | None]:
    """Of two efforts in one slot, the later replaces the earlier."""
    if effort.feat is Feat.CONCEAL:
        return effort.feat, key(effort.item or "")
    if effort.feat is Feat.PICKPOCKET:
        return effort.feat, effort.mark
    return Feat.HIDE if effort.feat is Feat.SNEAK else effort.feat, None


def _is_over(standing: Standing) -> bool:
    return standing.seen and not standing.sneak_attack


def _befall(standing: Standing, event: Event) -> None:
    match event:
        case ev.Checked():
            standing.degree = event.degree
        case ev.WatchPlanned():
            standing.observed = True
        case ev.Exposed():
            standing.seen, standing.sneak_attack = True, False
        case ev.MarkGrewWary():
            standing.wary = True
        case ev.SneakAttackEarned():
            standing.sneak_attack = True
