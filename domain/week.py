"""Sealing and advancing a week, across every rule system that has weeks."""

from collections.abc import Iterable, Mapping, Sequence

from attrs import evolve

from spyledger.domain import systems
from spyledger.domain.core import events as ev
from spyledger.domain.core import limits, standins
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.dice import Dice
from spyledger.domain.core.facts import Fact
from spyledger.domain.core.names import key, listed, proper
from spyledger.domain.core.refusal import Refusal, attempt, command
from spyledger.domain.core.rolling import Call, skip
from spyledger.domain.core.state import TargetStatus, system_of
from spyledger.domain.core.words import in_order, normalise

BLANK = "WORD"  # stands for a word in the command that a seal suggests


def agenda(campaign: Campaign) -> list[Call]:
    """Every roll of the open week, in the order that they are made."""
    return [call for system in systems.weekly(campaign.gm) for call in system.calls(campaign)]


def seal(campaign: Campaign, dice: Dice, witnesses: Sequence[str]) -> Facts:
    standins.require_played_out(campaign)
    limits.few("witnesses", len(witnesses))
    names = [proper(name) for name in witnesses]
    if len({key(name) for name in names}) < len(names):
        raise Refusal("A witness is named twice.", "Give each --witness once.")
    if any("=" in name for name in names):
        raise Refusal('A witness\'s name cannot hold "=", which --word needs.', "Leave it out.")
    kept = campaign.gm.kept_words.get(campaign.week)
    if kept is not None:
        if sorted(map(key, names)) != sorted(map(key, kept)):
            raise Refusal(
                f"Week {campaign.week} has been rolled before, and keeps its words and its dice. "
                f"It was witnessed by {listed(kept) or 'nobody'}.",
                attempt("week advance"),
            )
        names = list(kept)
    yield from _seal(dice, agenda(campaign), names)


def advance(campaign: Campaign, dice: Dice, weeks: int, words: Mapping[str, str]) -> Facts:
    """Stops early when the table has something to play out."""
    limits.within("The number of weeks", weeks, 1, limits.WEEKS_AT_ONCE)
    limits.within("The last week", campaign.week + weeks - 1, 1, limits.LAST_WEEK)
    for count in range(weeks):
        halted = False
        for fact in _advance(campaign, dice, {} if count else words):
            yield fact
            halted = halted or halts(fact.event, secret=fact.secret)
        if halted:
            for hand in dice.table.hands.values():
                hand.excused = hand.excused or count < weeks - 1
            return


def halts(event: object, *, secret: bool) -> bool:
    """Only public events stop the weeks, or the stop itself would give a secret away."""
    if isinstance(event, ev.TargetStatusChanged):
        return not secret and event.status is TargetStatus.SURPRISED
    return not secret and isinstance(event, ev.AgentCaptured)


def advance_command(witnesses: Iterable[str]) -> str:
    options = (part for name in witnesses for part in ("--word", f"{name}={BLANK}"))
    return command("week advance", *options)


def _advance(campaign: Campaign, dice: Dice, given: Mapping[str, str]) -> Facts:
    standins.require_played_out(campaign)
    week, calls, waiting = campaign.week, agenda(campaign), standins.waiting(campaign)
    if campaign.gm.witnesses is None:
        yield from _seal(dice, calls, list(campaign.gm.kept_words.get(week, ())))
    elif campaign.gm.sealed != _commitments(dice, calls):
        raise Refusal(
            f"The plan for week {week} is not the one that was sealed.",
            "Take the seal back with undo, then seal the week again.",
        )
    if words := _words(campaign, dice, given):
        yield Fact(ev.WordsGiven(words), secret=False)
    dice = evolve(dice, words=in_order(words))
    standin = systems.module("spying", "standin") if waiting else None
    for call in calls:
        if reason := standin and standin.delay(call.plan, waiting):
            yield from skip(dice, call, reason)
            continue
        system = systems.module(system_of(type(call.plan)), "weekly")
        yield from system.make(campaign, dice, call)
    yield Fact(ev.Salted(dice.keys.token()), secret=True)
    yield Fact(ev.WeekEnded(week, dice.keys.anchor()), secret=False)
    if standin:
        yield from standin.carry_over(campaign, waiting)
    for system in systems.weekly(campaign.gm):
        yield from system.opening(campaign)


def _seal(dice: Dice, calls: list[Call], witnesses: list[str]) -> Facts:
    if unforeseen := [call for call in calls if not call.foreseen]:
        yield Fact(ev.SecretsSealed(_commitments(dice, unforeseen)), secret=True)
    yield Fact(ev.Salted(dice.keys.token()), secret=True)
    rolls = _commitments(dice, [call for call in calls if call.foreseen])
    yield Fact(ev.WeekSealed(tuple(witnesses), rolls, dice.keys.anchor()), secret=False)


def _commitments(dice: Dice, calls: list[Call]) -> dict[str, str]:
    keys = dice.keys
    return {c.plan.roll: keys.commitment(keys.key(c.plan.roll, 1), c.plan) for c in calls}


def _words(campaign: Campaign, dice: Dice, given: Mapping[str, str]) -> dict[str, str]:
    """Exactly one word from each witness of the seal."""
    witnesses = {key(name): name for name in campaign.gm.witnesses or ()}
    if witnesses and dice.table.in_use:
        raise Refusal(
            f"Week {campaign.week} has witnesses, so its dice come from their words.",
            "Leave out --rolls, --secret-rolls and --ask.",
        )
    words = dict(kept := campaign.gm.kept_words.get(campaign.week, {}))
    for typed, word in given.items():
        if key(typed) not in witnesses:
            raise Refusal(
                f"{typed} is not a witness of week {campaign.week}.",
                f"Give a --word for {listed(witnesses.values())} alone."
                if witnesses
                else f"Words answer a seal.\n{attempt('week seal', '--witness', typed)}",
            )
        name = witnesses[key(typed)]
        if word == BLANK:
            raise Refusal(
                f"{BLANK} only shows where {name}'s word goes.",
                f"Put their answer in its place. If it really is {BLANK}, type it in lower case.",
            )
        words[name] = normalise(limits.text(f"{name}'s word", word, limits.NAME_LENGTH))
        if kept.get(name, words[name]) != words[name]:
            raise Refusal(
                f'Week {campaign.week} has been rolled before, with {name}\'s word "{kept[name]}".',
                f"It takes the same words again.\n{attempt('week advance')}",
            )
    if missing := [name for name in witnesses.values() if name not in words]:
        raise Refusal(
            f"Week {campaign.week} waits for a word from {listed(missing)}.",
            f"Try: {advance_command(witnesses.values())}",
        )
    return words
