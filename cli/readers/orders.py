"""An order as it is typed: the options that `declare` and `odds` share."""

from typing import Annotated, NamedTuple

from typer import Argument, Option

from spyledger.cli.readers.typed import Many, items, number
from spyledger.domain.core import limits
from spyledger.domain.core.campaign import Campaign
from spyledger.domain.core.names import listed
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.sheet import Modifier
from spyledger.domain.core.skills import Skill, skill
from spyledger.domain.core.traits import trait
from spyledger.domain.spying import actions
from spyledger.domain.spying.actions import DECLARABLE, Approach, Operation, approaches_for
from spyledger.domain.spying.state import Order

OPERATION = Argument(
    metavar="OPERATION",
    help=f"{listed(DECLARABLE, 'or').capitalize()}.",
    autocompletion=lambda: [each.value for each in DECLARABLE],
)
Slots = Annotated[
    Many,
    Option(
        "--slots", metavar="SKILLS", help="The skills for 1-6, 7-9, 10-11 and 12. Else the best."
    ),
]
Identity = Annotated[str | None, Option("--identity", metavar="TEXT", help="Who the agent plays.")]
RealIdentity = Annotated[
    bool, Option("--real-identity", help="That identity is a real creature's.")
]


class Terms(NamedTuple):
    approach: Annotated[
        str | None,
        Option(
            "--approach",
            metavar="APPROACH",
            help="Deep-cover, shallow-cover, casing or shadowing, or covert-entry.",
            autocompletion=lambda: [*(each.value for each in Approach), "shadowing"],
        ),
    ] = None
    slots: Slots = None
    using: Annotated[
        Many, Option("--with", metavar="THINGS", help="Spells or items for this check alone.")
    ] = None
    without: Annotated[
        Many, Option("--without", metavar="THINGS", help="Things on the sheet to leave behind.")
    ] = None
    prefer: Annotated[
        str | None,
        Option("--prefer", metavar="SKILL", help="Taken if either of two d12s shows it."),
    ] = None
    familiar: Annotated[
        str | None, Option("--familiar", metavar="AGENT", help="Use this familiar's bonuses.")
    ] = None
    versus: Annotated[
        str | None, Option("--vs", metavar="SKILL", help="Roll against this passive score.")
    ] = None
    dc: Annotated[int | None, Option("--dc", metavar="N", help="Roll against this DC.")] = None
    repeat: Annotated[bool, Option("--repeat", help="Declare it anew each week.")] = False
    goal: Annotated[str | None, Option("--goal", metavar="TEXT", help="What it is for.")] = None
    handoff: Annotated[
        str | None, Option("--handoff", metavar="TEXT", help="How the prize leaves a deep cover.")
    ] = None
    written: Annotated[bool, Option("--written", help="The agent carries papers.")] = False
    rescue: Annotated[
        str | None, Option("--rescue", metavar="AGENT", help="The captive to extract.")
    ] = None
    advantage: Annotated[Many, Option("--advantage", metavar="REASON", help="Grant advantage.")] = (
        None
    )
    disadvantage: Annotated[
        Many, Option("--disadvantage", metavar="REASON", help="Impose disadvantage.")
    ] = None
    modifier: Annotated[
        Many, Option("--modifier", metavar="N:REASON", help="Add a flat bonus or penalty.")
    ] = None
    identity: Identity = None
    real_identity: RealIdentity = False


def read_order(campaign: Campaign, agent: str, operation: str, target: str, terms: Terms) -> Order:
    """Takes the target's id, since `odds` may ask about one that the reader has not met."""
    deed = actions.operation(operation)
    return Order(
        agent=campaign.agent(agent).id,
        operation=deed,
        target=target,
        approach=_approach(deed, terms.approach),
        slots=skills(terms.slots),
        using=tuple(map(trait, items(terms.using))),
        without=tuple(map(trait, items(terms.without))),
        prefer=skill(terms.prefer) if terms.prefer else None,
        familiar=campaign.agent(terms.familiar).id if terms.familiar else None,
        versus=skill(terms.versus) if terms.versus else None,
        dc=terms.dc,
        repeat=terms.repeat,
        goal=limits.optional_text("The goal", terms.goal),
        handoff=limits.optional_text("The handoff", terms.handoff),
        written=terms.written,
        rescue=campaign.agent(terms.rescue).id if terms.rescue else None,
        advantage=tuple(map(_reason, terms.advantage or ())),
        disadvantage=tuple(map(_reason, terms.disadvantage or ())),
        modifiers=tuple(map(_modifier, terms.modifier or ())),
        identity=identity(terms.identity),
        real_identity=terms.real_identity,
    )


def skills(typed: Many) -> tuple[Skill, ...]:
    return tuple(map(skill, items(typed)))


def identity(typed: str | None) -> str | None:
    return limits.optional_text("The identity", typed, limits.REASON_LENGTH)


def _approach(operation: Operation, typed: str | None) -> Approach:
    if typed:
        return actions.approach(typed)
    if operation is Operation.PLACEMENT:
        return Approach.DEEP_COVER
    choices = listed(approaches_for(operation), "or").replace("casing", "casing (or shadowing)")
    raise Refusal(f"The {operation} needs an approach.", f"Add --approach {choices}.")


def _reason(typed: str) -> str:
    return limits.text("The reason", typed, limits.REASON_LENGTH)


def _modifier(typed: str) -> Modifier:
    amount, _, reason = typed.partition(":")
    return Modifier(number("--modifier", amount), _reason(reason.strip() or "the game master"))
