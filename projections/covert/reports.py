"""What the covert commands print."""

from collections.abc import Iterator

from spyledger.domain.core.events import Outcome, StoodIn
from spyledger.domain.core.refusal import Refusal, command
from spyledger.domain.core.state import Agent, State, Target
from spyledger.domain.covert import events as ev
from spyledger.domain.covert.chances import chances, success
from spyledger.domain.covert.planning import OFFSETS, RECOVERY
from spyledger.domain.covert.skills import Ability, Specialty, numbers_of, steps_in
from spyledger.domain.covert.state import Feat, Standing, ongoing, standing_of
from spyledger.domain.covert.steps import check_score, check_step, held, succeeds
from spyledger.ledger.writing import Receipt
from spyledger.projections.chance import exact, percent
from spyledger.projections.covert import standing as standings
from spyledger.projections.covert import wording
from spyledger.projections.covert.telling import thresholds
from spyledger.projections.names import Names
from spyledger.projections.prospects import SETTLED, Prospect, capture, ending_with
from spyledger.projections.receipt import confirmation, shown
from spyledger.projections.report import Block, Heading, Line, Report, Table


def odds(score: int, step: int) -> Report:
    score, step = check_score(score), held(check_step(step))
    each = chances(score, step)
    rows = [[standings.degree(degree), percent(c), exact(c)] for degree, c in each.items()]
    blocks: list[Block] = [
        Heading(f"Score {thresholds(score)} at {wording.step(step)}: d20 with {wording.die(step)}"),
        Table(["Result", "Chance", "Exactly"], rows),
        Line(f"Ordinary or better: {percent(success(score, step))}."),
    ]
    data = {degree.value: exact(chance) for degree, chance in each.items()}
    return Report(blocks, data | {"score": score, "step": step})


def card(state: State, who: Agent | Target, *, gm: bool) -> Report:
    if not (gm or (who.profile if isinstance(who, Target) else who.faction)):
        raise Refusal(f"{who.name}'s numbers are behind the screen.", "Add --gm.")
    numbers, names = numbers_of(state, who), Names(state)
    skills, rows = {}, []
    for skill in Specialty:
        score, basis, modifiers = numbers.rating(skill)
        step = steps_in(modifiers)
        skills[skill.value] = {"rank": numbers.rank(skill), "score": score, "step": step}
        chance = percent(success(score, step))
        rows.append([skill.title(), thresholds(score), f"{step:+d}", chance, basis])
    wary, resistance = steps_in(numbers.against_pickpockets()), numbers.resistance().amount
    standing = ongoing(state, who.id)
    blocks: list[Block] = [
        Heading(who.name),
        Table(["Skill", "Score", "Step", "Success", "From"], rows),
        Line(f"Will resistance {resistance:+d}, and {wary:+d} against pickpockets."),
        *([Line("Has Sneak Attack.")] if numbers.sneak_attack() else []),
        *(standings.line(each, names) for each in standing),
    ]
    data = {
        "name": who.name,
        **{each.value: numbers.ability(each) for each in Ability},
        "skills": skills,
        "resistance": resistance,
        "against_pickpockets": wary,
        "sneak_attack": bool(numbers.sneak_attack()),
        "covert": [standings.data(each, names) for each in standing],
    }
    return Report(blocks, data)


def played(receipt: Receipt, *, gm: bool) -> Report:
    """What happened, and then what can happen next, from what the same reader knows."""
    report = confirmation(receipt, gm=gm)
    records, names, secret = shown(receipt, gm=gm)
    events = [record.event for record in records]
    plans = [each for each in events if isinstance(each, ev.CheckPlanned | ev.WatchPlanned)]
    if not plans:
        return report._replace(blocks=[Line("Nobody there is able to look.")], secret=True)
    effort = plans[0].effort
    standing = standing_of(receipt.campaign.view(secret), effort.agent, effort.roll)
    if StoodIn(effort.agent, Outcome.SUCCESS) in events:
        return ending_with(report, [SETTLED])
    return ending_with(report, list(_next(standing, names)) if standing else [])


def _next(standing: Standing, names: Names) -> Iterator[Prospect]:
    effort = standing.effort
    agent, mark = names[effort.agent], names[effort.mark]
    end = command("covert end", agent, effort.feat)
    if standing.sneak_attack:
        yield Prospect("Once the attack is made:", end)
    if standing.seen:
        yield capture(effort.agent, effort.place, names)
    elif standing.wary:
        when = f"To recover the tail, at {RECOVERY.amount:+d} steps:"
        yield Prospect(when, command("covert shadow", agent, mark))
    elif effort.feat is Feat.PICKPOCKET:
        offset = OFFSETS.get(standing.degree)
        less = f", less {offset} for this result" if offset else ""
        again = command("covert pickpocket", agent, mark, "--repeat", "N")
        yield Prospect(f"To try the same mark again, at a penalty of N steps{less}:", again)
    elif effort.feat is Feat.DISGUISE and succeeds(standing.degree):
        yield Prospect("When it comes off:", end)
    elif not standing.sneak_attack:
        yield Prospect("When someone looks:", command("covert observe", agent, *_looker(standing)))


def _looker(standing: Standing) -> list[str]:
    effort = standing.effort
    if effort.feat is Feat.SHADOW:
        return []
    if effort.feat is Feat.CONCEAL:
        return ["--searcher", "NAME", "--against", effort.item or effort.feat]
    hidden = effort.feat is Feat.HIDE and succeeds(standing.degree)
    return ["--guard" if hidden else "--by", "NAME"]
