"""Observers check against a result that stands, at once or later."""

from attrs import evolve

from spyledger.domain.core import watchers
from spyledger.domain.core.campaign import Campaign, Facts
from spyledger.domain.core.dice import Dice
from spyledger.domain.core.events import Outcome
from spyledger.domain.core.facts import Fact
from spyledger.domain.core.fates import require_free
from spyledger.domain.core.names import key, unknown
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.rolling import fresh_roll_id, perform
from spyledger.domain.core.state import Agent, State
from spyledger.domain.covert import watching
from spyledger.domain.covert.consequences import after_watch
from spyledger.domain.covert.events import EffortEnded, Watched
from spyledger.domain.covert.rolls import WATCH
from spyledger.domain.covert.state import Degree, Effort, Feat, Standing, ongoing, unseen
from spyledger.domain.covert.steps import check_step, succeeds
from spyledger.domain.covert.watching import Audience, Observer, Stance


def observe(
    campaign: Campaign, dice: Dice, agent: Agent, against: str | None, audience: Audience
) -> Facts:
    require_free(campaign.view(campaign.hides(agent)), agent)
    standing = _chosen(agent, unseen(campaign.gm, agent.id), against)[-1]
    if standing.wary:
        recover = f"Try: {standing.way_on(campaign.gm)}"
        raise Refusal(f"{agent.name} must first recover the tail.", recover)
    effort = evolve(standing.effort, stand_in=standing.will_settle(campaign.gm))
    with_mark = effort.feat is Feat.SHADOW or not (standing.observed and audience.observers)
    audience = _with_implied(campaign.gm, effort, audience, with_mark=with_mark)
    if not audience.observers:
        raise Refusal("Nobody is there to look.", "Name someone with --by, --guard or --searcher.")
    if not watching.plan(campaign.gm, "", effort, standing.degree, audience).has_checks:
        raise _no_check(agent, effort)
    screened = dice.table.is_screened
    able = _able(campaign, effort, audience)
    yield from watch(campaign, dice, effort, standing.degree, able, screened=screened)


def end(campaign: Campaign, agent: Agent, what: str | None) -> Facts:
    for each in _chosen(agent, ongoing(campaign.gm, agent.id), what):
        yield Fact(EffortEnded(each.effort), campaign.hides(agent))


def gather(campaign: Campaign, effort: Effort, named: Audience) -> Audience:
    """Those who are named and those whom the effort implies, as far as they are able to look."""
    return _able(campaign, effort, _with_implied(campaign.gm, effort, named, with_mark=True))


def watch(
    campaign: Campaign,
    dice: Dice,
    effort: Effort,
    against: Degree,
    audience: Audience,
    *,
    screened: bool,
) -> Facts:
    # Named after the check, so that an id which a ruling has freed goes to no other check's.
    kind = f"{effort.roll[effort.roll.rindex(effort.feat) :]}-watch"
    roll = fresh_roll_id(campaign, campaign.gm.agents[effort.agent].name, kind, secret=True)
    plan = watching.plan(campaign.gm, roll, effort, against, audience)
    if plan.has_checks:
        yield from perform(campaign, dice, WATCH, plan, secret=True, screened=screened)
        return
    # With no check to make, players must see what they would if every check had failed.
    dice.table.excuse(None, screened)
    suspicious = effort.feat is Feat.SHADOW and not succeeds(against)
    yield from after_watch(campaign, plan, Watched(Outcome.FAILURE, (), (), (), suspicious))


def _with_implied(state: State, effort: Effort, named: Audience, *, with_mark: bool) -> Audience:
    check_step(named.step)
    observers = list(named.observers)
    if with_mark and effort.mark and all(each.who.id != effort.mark for each in observers):
        observers.insert(0, Observer(watchers.someone(state, effort.mark)))
    if effort.stand_in and effort.place and not observers:
        observers.append(Observer(state.targets[effort.place], Stance.GUARDING))
    return named._replace(observers=observers)


def _able(campaign: Campaign, effort: Effort, audience: Audience) -> Audience:
    agent = campaign.gm.agents[effort.agent]
    able = watchers.able(campaign, agent, [each.who for each in audience.observers])
    return audience._replace(observers=[each for each in audience.observers if each.who in able])


def _chosen(agent: Agent, standing: list[Standing], typed: str | None) -> list[Standing]:
    if not standing:
        raise Refusal(
            f"{agent.name} is not hiding, sneaking, tailing, disguised or concealing anything.",
            attempt("status"),
        )
    if typed is None:
        return standing
    words = [(each, word) for each in standing for word in (each.effort.feat, each.effort.item)]
    if chosen := [each for each, word in words if word and key(word) == key(typed)]:
        return chosen
    known = dict.fromkeys(word for _, word in words if word)
    raise unknown(f"effort of {agent.name}'s", typed, known)


def _no_check(agent: Agent, effort: Effort) -> Refusal:
    if effort.feat is Feat.DISGUISE:
        return Refusal(
            f"{agent.name}'s disguise succeeded, so observers get no check.",
            "To try it on keener eyes, roll it again.\n"
            + attempt("covert disguise", agent.name, "--by", "NAME"),
        )
    return Refusal(
        f"{agent.name} is well hidden: only those on guard or searching get a check.",
        "Name them with --guard or --searcher.",
    )
