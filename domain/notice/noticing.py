"""Posting watchers, and asking who notices."""

from collections.abc import Sequence
from typing import NamedTuple

from spyledger.domain.core import limits, watchers
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.dice import Dice
from spyledger.domain.core.facts import Fact
from spyledger.domain.core.fates import require_free
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.rolling import fresh_roll_id, perform, roll_id
from spyledger.domain.core.standins import errand_of
from spyledger.domain.core.state import Agent, Kind, State, Target
from spyledger.domain.notice import planning
from spyledger.domain.notice.events import NoticePlanned, SensesSet, Watcher, WatcherDismissed
from spyledger.domain.notice.planning import Moment
from spyledger.domain.notice.rolls import NOTICE
from spyledger.domain.notice.state import Notice, Senses

FOIL_SENSES = "Foil Senses"
NO_CREATURE = "it is no creature"


class Lookout(NamedTuple):
    who: Agent | Target
    moment: Moment


class Question(NamedTuple):
    """What there is to notice."""

    dc: int
    agent: Agent | None = None
    at: Target | None = None
    what: str | None = None
    foil_senses: bool = False
    is_object: bool = False
    stand_in: bool = False


def post(campaign: Campaign, who: Agent | Target, change: Senses) -> Facts:
    if change == Senses():
        raise Refusal(
            "There is nothing to remember.",
            attempt("notice set", who.name, "--bonus", 4, "--activity", "guard"),
        )
    secret = campaign.hides(who)
    planning.check_senses(planning.senses_of(campaign.view(secret), who).changed(change))
    yield Fact(SensesSet(who.id, change), secret)


def dismiss(campaign: Campaign, who: Agent | Target) -> Facts:
    if who.id in campaign.gm.of(Notice).senses:
        yield Fact(
            WatcherDismissed(who.id), secret=who.id not in campaign.players.of(Notice).senses
        )


def muster(
    campaign: Campaign, question: Question, named: list[Lookout], usual: Moment, *, party: bool
) -> list[Lookout]:
    """Those named, with the party if it is called on. With neither, everyone at the place."""
    others: Sequence[Agent | Target] = []
    if party:
        others = [
            a for a in campaign.players.agents.values() if a.is_free and not campaign.hides(a)
        ]
    elif not named and (place := _place(campaign, question)):
        others = _posted_at(campaign.gm, place)
    taken = {each.who.id for each in named} | {question.agent.id if question.agent else ""}
    called = (watchers.someone(campaign.gm, each.id) for each in others if each.id not in taken)
    return [*named, *(Lookout(who, usual) for who in called)]


def ask(campaign: Campaign, dice: Dice, question: Question, lookouts: Sequence[Lookout]) -> Facts:
    agent, place = question.agent, _place(campaign, question)
    public = agent is not None and not campaign.hides(agent)
    if agent:
        require_free(campaign.view(not public), agent)
    if not lookouts:
        raise Refusal("Nobody is there to look.", "Name the watchers, or give --at or --party.")
    able = watchers.able(campaign, agent, [each.who for each in lookouts])
    roll, foreseen = _id(campaign, question, public=public)
    plan = NoticePlanned(
        roll,
        agent.id if agent else None,
        place.id if place else None,
        limits.within("The number to meet", question.dc, -limits.DC, limits.DC),
        tuple(_watcher(campaign.gm, each) for each in lookouts if each.who in able),
        limits.optional_text("--what", question.what, limits.REASON_LENGTH),
        _mask(campaign.gm, question),
        question.stand_in,
        foreseen,
    )
    screened = dice.table.is_screened
    yield from perform(campaign, dice, NOTICE, plan, secret=True, screened=screened)


def _place(campaign: Campaign, question: Question) -> Target | None:
    if not question.stand_in:
        return question.at
    if question.agent is None:
        raise Refusal("--stand-in needs the agent whose action it settles.", "Add --agent NAME.")
    errand = errand_of(campaign, question.agent)
    return question.at or errand


def _posted_at(state: State, place: Target) -> list[Target]:
    """The creatures at a place, and the place itself if it is one, has numbers, or is empty."""
    there = [
        each
        for each in state.targets.values()
        if each is not place
        and each.kind is Kind.CREATURE
        and each.place == place.id
        and not watchers.is_down(each)
    ]
    keeps_watch = place.kind is Kind.CREATURE or place.id in state.of(Notice).senses or not there
    return [place, *there] if keeps_watch else there


def _watcher(state: State, lookout: Lookout) -> Watcher:
    who, moment = lookout
    watcher = planning.watcher(who.id, who.name, planning.senses_of(state, who), moment)
    if watcher.blindsense and watcher.distance is None:
        raise Refusal(
            "A watcher is using Sense Presence, so the distance matters.",
            'Give --distance FEET for all, or "NAME=30ft" for each.',
        )
    return watcher


def _mask(state: State, question: Question) -> str | None:
    agent = question.agent
    if question.is_object and agent:
        raise Refusal(f"{agent.name} is no object.", "Leave out --object or --agent.")
    if question.foil_senses or (agent and planning.senses_of(state, agent).foil_senses):
        return FOIL_SENSES
    return NO_CREATURE if question.is_object else None


def _id(campaign: Campaign, question: Question, *, public: bool) -> tuple[str, bool]:
    """A check that stands in for the players' action is no secret, though its numbers are."""
    name = question.agent.name if question.agent else "watchers"
    foreseen = roll_id(campaign.week, name, "notice")
    if public and question.stand_in and foreseen not in campaign.gm.rolled:
        return foreseen, True
    return fresh_roll_id(campaign, name, "notice", secret=True), False
