"""Disputing a roll, and ruling on it."""

from collections.abc import Iterable

from attrs import evolve

from spyledger.domain import fold, systems
from spyledger.domain.core import events as ev
from spyledger.domain.core import limits
from spyledger.domain.core.campaign import Campaign, Facts, cast_of
from spyledger.domain.core.dice import ANYONE, Dice
from spyledger.domain.core.events import Verdict
from spyledger.domain.core.factions import promised
from spyledger.domain.core.facts import Event, Fact, Record, reaches
from spyledger.domain.core.history import mark_voided
from spyledger.domain.core.names import proper
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.rolling import throw
from spyledger.domain.core.state import State
from spyledger.domain.disputes.case import Case
from spyledger.domain.disputes.reveal import mirrored, paired
from spyledger.domain.disputes.samedice import resolve_again
from spyledger.domain.disputes.voiding import void
from spyledger.domain.fold import fold_both, play
from spyledger.domain.spying.actions import RollKind
from spyledger.domain.spying.events import Withdrawn


def dispute(campaign: Campaign, case: Case, by: str, reason: str) -> Facts:
    disputed = ev.Disputed(proper(by), limits.text("The reason", reason))
    return mirrored(case, [Fact(disputed, case.roll.secret, case.roll.id)], campaign.week)


def worded(verdict: Verdict, reason: str, bonus: int | None, dc: int | None) -> ev.Ruled:
    if verdict is Verdict.AMEND and bonus is None and dc is None:
        raise Refusal("An amendment needs the right numbers.", "Give --bonus, --dc or both.")
    if verdict is not Verdict.AMEND and (bonus, dc) != (None, None):
        raise Refusal("--bonus and --dc go only with amend.", "Rule amend, or leave them out.")
    limits.within("The bonus", bonus or 0, -limits.BONUS, limits.BONUS)
    if dc is not None:
        limits.within("The DC", dc, 1, limits.DC)
    return ev.Ruled(verdict, limits.text("The reason", reason), bonus, dc)


def rule(campaign: Campaign, dice: Dice, case: Case, ruled: ev.Ruled) -> Facts:
    """The ruling, the voids, a new plan or key, any new dice, the result, its consequences."""
    facts = [Fact(ruled, case.roll.secret, case.roll.id)]
    if ruled.verdict is not Verdict.UPHOLD:
        facts += _replace(campaign, dice, case, ruled)
    return mirrored(case, facts, campaign.week)


def needs_dice(dice: Dice, case: Case, ruled: ev.Ruled) -> bool:
    """Whether a ruling turns on a die that nobody has seen, so that no dry run may follow it."""
    if ruled.verdict is Verdict.AMEND:
        return any(isinstance(event, ev.DiceRolled) for event in _again(dice, case, ruled)[1])
    if ruled.verdict is Verdict.REROLL:
        _made(case)
    return ruled.verdict is Verdict.REROLL


def _replace(campaign: Campaign, dice: Dice, case: Case, ruled: ev.Ruled) -> Facts:
    roll, old = case.roll, case.outcome
    plan, events, result = _again(dice, case, ruled)
    before, after = case.split
    then = fold_both(before)
    new = _consequences(campaign, then, case, plan, result)
    _check_purses(campaign.gm, then.gm, after)
    if roll.secret and _public(old) == _public(new):
        # Nothing changes for the players, so they must not learn that there was a ruling.
        old, new = [r for r in old if r.secret], [fact for fact in new if fact.secret]
    causes = {record.cause for record in old}
    copies = [r for r in case.records if r.copy and r.cause in causes and not r.voided]
    for fact in void([*old, *(copy for _, copy in paired(old, copies) if copy)]):
        yield fact._replace(cause=roll.id) if fact.secret or case.is_known else fact
    for event in (*events, result):
        yield Fact(event, roll.secret, roll.id, roll.week)
    yield from new


def _made(case: Case) -> tuple[ev.Plan, ev.RollKeyed, ev.Result]:
    roll = case.roll
    if roll.plan and roll.keyed and roll.result:
        return roll.plan, roll.keyed, roll.result
    raise Refusal(
        f"{roll.id} was skipped, so it has no outcome to change.",
        "Uphold the skip, or rule on the roll that led to it.\n"
        + attempt("ruling", roll.id, Verdict.UPHOLD, "--reason", "TEXT"),
    )


def _again(dice: Dice, case: Case, ruled: ev.Ruled) -> tuple[ev.Plan, list[Event], ev.Result]:
    """The plan that now holds, the events that lead to the new result, and that result."""
    plan, keyed, result = _made(case)
    rules, dice = systems.rules_for(plan), evolve(dice, words=case.words)
    if ruled.verdict is Verdict.REROLL:
        # Counted from the attempts in force, so undoing a reroll and asking again changes nothing.
        screened = (ANYONE, True) in dice.table.hands
        return plan, *throw(dice, rules, plan, attempt=keyed.attempt + 1, screened=screened)
    if ruled.verdict is Verdict.AMEND:
        plan = rules.amend(plan, result, ruled.bonus, ruled.dc)
        further, result = resolve_again(case.roll, keyed, dice, plan)
        return plan, [plan, *further], result
    return plan, [], rules.overrule(plan, result, ev.Outcome(ruled.verdict))


def _consequences(
    now: Campaign, then: Campaign, case: Case, plan: ev.Plan, result: ev.Result
) -> list[Fact]:
    """What would have followed at the time, dated to that time, and played into `then`."""
    roll = case.roll
    list(play(then, [Fact(plan, roll.secret, roll.id), Fact(result, roll.secret, roll.id)]))
    following = systems.rules_for(plan).consequences(then, plan, result)
    facts = play(then, (fact for fact in following if not _comes_too_late(now, case, fact.event)))
    return [_named_as_now(now, case, fact)._replace(week=roll.week) for fact in facts]


def _check_purses(now: State, ruled: State, later: list[Record]) -> None:
    """A purse that could pay at the time may have been spent since."""
    for record in later:
        if reaches(record, gm=True):
            fold.evolve(ruled, record)
    for faction in ruled.factions.values():
        gold, gold_now = faction.gold or 0, now.factions[faction.id].gold or 0
        if gold < gold_now and (short := promised(ruled, faction) - gold) > 0:
            raise Refusal(
                f"This ruling calls for a payment, and {faction.name} is {short:,} gp short.",
                attempt("gold", faction.name, "--add", short),
            )


def _comes_too_late(now: Campaign, case: Case, event: Event) -> bool:
    """No check stands in for an action that something else has settled, or it would count twice."""
    if not isinstance(event, ev.StoodIn):
        return False
    week, records = case.roll.week, case.records
    later = case.split[1]
    if _stood_in(later, event.agent, week) or _withdrawn(later, event.agent, week):
        return True
    if week == now.week:
        return False
    # Unless a check stood in for it as the week ended, the week made its own roll.
    ends = (i for i, r in enumerate(records) if r.week == week and _is_end(r))
    return not _stood_in(mark_voided(records[: next(ends)]), event.agent, week)


def _stood_in(records: Iterable[Record], agent: str, week: int) -> bool:
    events = (record.event for record in records if record.week == week and not record.voided)
    return any(isinstance(event, ev.StoodIn) and event.agent == agent for event in events)


def _withdrawn(records: Iterable[Record], agent: str, week: int) -> bool:
    first_actions = [Withdrawn(agent, kind) for kind in (RollKind.OPERATION, RollKind.PLACEMENT)]
    return any(record.week == week and record.event in first_actions for record in records)


def _is_end(record: Record) -> bool:
    return isinstance(record.event, ev.WeekEnded) and not record.voided


def _named_as_now(now: Campaign, case: Case, fact: Fact) -> Fact:
    """An introduction gives today's name, and takes the roll as its cause to stay beside it."""
    if not isinstance(named := fact.event, ev.Named):
        return fact
    names = {each.id: each.name for each in cast_of(now.gm)}
    named = evolve(named, name=names.get(named.id, named.name))
    return fact._replace(event=named, cause=case.roll.id if case.is_open else fact.cause)


def _public(items: Iterable[Fact | Record]) -> list[Event]:
    return [i.event for i in items if not i.secret and not isinstance(i.event, ev.Named)]
