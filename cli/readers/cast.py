"""Agents and targets, as commands take their names."""

from collections.abc import Iterable
from typing import Annotated

from typer import Argument, Option

from spyledger.cli.readers.typed import items
from spyledger.domain.core.campaign import Campaign, cast_of, match

AgentName = Annotated[str, Argument(metavar="AGENT")]
TargetName = Annotated[str, Argument(metavar="TARGET")]
Name = Annotated[str, Argument(metavar="NAME", help="An agent or a target.")]
StandIn = Annotated[
    bool, Option("--stand-in", help="Settle the agent's declared action by this check.")
]


def each_name(campaign: Campaign, typed: Iterable[str] | None) -> list[str]:
    """Names one by one, or in lists. A name that holds a comma itself stays whole."""
    cast = cast_of(campaign.gm)
    return [
        name
        for whole in typed or ()
        for name in ([] if match(whole, cast) else items([whole])) or [whole]
    ]
