"""The options that `mission start`, `mission odds` and `mission guard` share."""

from typing import Annotated, NamedTuple

from typer import Option

from spyledger.cli.readers.typed import Many, gp, items
from spyledger.domain.core import limits
from spyledger.domain.core.names import choose, listed
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.state import Agent, State, Target
from spyledger.domain.missions.state import Category, Missions, Precautions, Terms

USUAL_REPORTS = (Category.SIMPLE, Category.DIFFICULT)


class Hire(NamedTuple):
    category: Annotated[
        str | None,
        Option(
            "--category",
            metavar="WORD",
            help="Simple, difficult or extraordinary.",
            autocompletion=lambda: [each.value for each in Category],
        ),
    ] = None
    travel: Annotated[int, Option("--travel", metavar="DAYS", help="Each way.")] = 0
    days: Annotated[
        int | None,
        Option("--days", metavar="DAYS", help="Extraordinary: how long getting inside takes."),
    ] = None
    reports: Annotated[
        Many,
        Option(
            "--reports",
            metavar="LIST",
            help="Extraordinary: the reports to seek in turn. Else simple,difficult.",
        ),
    ] = None
    fee: Annotated[int, Option("--fee", metavar="GP", parser=gp, help="The whole fee.")] = 0
    advance: Annotated[
        int,
        Option("--advance", metavar="GP", parser=gp, help="The part of it that is paid at once."),
    ] = 0
    regular: Annotated[
        bool | None,
        Option(
            "--regular/--assassin",
            help="A regular spy starts at level 1, and gains one a mission. An assassin uses "
            "the sheet's level. Remembered.",
        ),
    ] = None
    fanatic: Annotated[
        bool | None,
        Option("--fanatic/--no-fanatic", help="Dies sooner than be taken. Remembered."),
    ] = None
    leader: Annotated[bool, Option("--leader", help="Already a leader of the group.")] = False

    def kind(self) -> Category:
        if self.category is None:
            raise Refusal(
                "A mission needs a category.", f"Give --category {listed(Category, 'or')}."
            )
        return choose(Category, "category", self.category)

    def terms(self, state: State, agent: Agent, target: Target, goal: str | None = None) -> Terms:
        category, last = self.kind(), state.of(Missions).latest.get(agent.id)
        before = last.terms if last else Terms(agent.id, target.id, category)
        reports = tuple(choose(Category, "kind of report", each) for each in items(self.reports))
        return Terms(
            agent.id,
            target.id,
            category,
            self.travel,
            self.days,
            reports or (USUAL_REPORTS if category is Category.EXTRAORDINARY else ()),
            self.fee,
            self.advance,
            before.regular if self.regular is None else self.regular,
            before.fanatic if self.fanatic is None else self.fanatic,
            self.leader,
            limits.optional_text("The goal", goal, limits.REASON_LENGTH),
        )


class Watch(NamedTuple):
    precautions: Annotated[
        str | None,
        Option(
            "--precautions",
            metavar="WORD",
            help="The target's: none, minimal, moderate or strong.",
            autocompletion=lambda: [each.value for each in Precautions],
        ),
    ] = None
    counterspies: Annotated[
        bool | None,
        Option("--counterspies/--no-counterspies", help="Whether the target keeps its own."),
    ] = None

    def level(self) -> Precautions | None:
        if self.precautions is None:
            return None
        return choose(
            Precautions, "level of precautions", self.precautions, {"no": Precautions.NONE}
        )
