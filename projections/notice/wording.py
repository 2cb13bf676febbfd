"""A sentence for each perception event."""

from spyledger.domain.core.facts import Event
from spyledger.domain.core.names import listed
from spyledger.domain.notice import events as ev
from spyledger.projections.names import Names
from spyledger.projections.notice.standing import said
from spyledger.projections.outcomes import noticed

BOOKKEEPING = ()


def sentence(event: Event, names: Names) -> str:
    match event:
        case ev.SensesSet():
            return f"{names[event.who]}: {', '.join(said(event.change))}."
        case ev.WatcherDismissed():
            return f"{names[event.who]} is no longer remembered as a watcher."
        case ev.NoticePlanned():
            watchers = listed(names[each.who] for each in event.watchers) or "nobody"
            return f"A check for {watchers} to notice {subject(event, names)}, at {event.dc}."
        case ev.Noticed():
            return noticed(event.seers, names)
        case ev.Spotted():
            return f"{names[event.agent]} is noticed{circumstances(event, names)}."
        case ev.SlippedBy():
            return f"{names[event.agent]} goes unnoticed."
    raise LookupError(f"no wording for {type(event).__name__}")


def subject(plan: ev.NoticePlanned, names: Names) -> str:
    what = plan.what or "something"
    if plan.agent:
        what = f"{names[plan.agent]} ({what})" if plan.what else names[plan.agent]
    return f"{what} at {names[plan.target]}" if plan.target else what


def circumstances(spotted: ev.Spotted, names: Names) -> str:
    seers = [names[each] for each in spotted.by if each != spotted.place]
    at = f" at {names[spotted.place]}" if spotted.place else ""
    return f"{at} by {listed(seers)}" if seers else at
