"""Adding and editing agents and targets."""

from collections.abc import Iterable

from spyledger.domain.core import events as ev
from spyledger.domain.core import limits
from spyledger.domain.core.campaign import (
    Campaign,
    Entity,
    Facts,
    cast_of,
    introduce,
    kind_of,
    match,
)
from spyledger.domain.core.dice import Dice
from spyledger.domain.core.facts import Fact
from spyledger.domain.core.names import proper
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.sheet import SheetChange
from spyledger.domain.core.state import Agent, Faction, Kind, Profile, Target


def christen(campaign: Campaign, dice: Dice, kind: Kind, typed: str) -> ev.Named:
    # The id is random, since a counted one would tell players how many they have not met.
    return ev.Named(dice.keys.token(), kind, _unused(campaign, kind, typed))


def rename(campaign: Campaign, entity: Entity, typed: str | None) -> Facts:
    if typed is not None and typed != entity.name:
        kind = kind_of(entity)
        name = _unused(campaign, kind, typed, entity)
        yield Fact(ev.Renamed(entity.id, kind, name, entity.name), not campaign.is_known(entity))


def add_agent(
    campaign: Campaign, dice: Dice, name: str, faction: Faction | None, sheet: SheetChange
) -> Facts:
    faction = faction or next(iter(campaign.gm.factions.values()))
    named = christen(campaign, dice, Kind.AGENT, name)
    yield Fact(named, not faction.players)
    yield Fact(ev.AgentEnlisted(named.id, faction.id), not faction.players)
    yield from edit_sheet(campaign, campaign.gm.agents[named.id], sheet)


def edit_agent(
    campaign: Campaign, agent: Agent, name: str | None, faction: Faction | None, change: SheetChange
) -> Facts:
    yield from rename(campaign, agent, name)
    if faction and faction.id != agent.faction:
        yield _transfer(campaign, agent, faction)
    yield from edit_sheet(campaign, agent, change)


def edit_sheet(campaign: Campaign, agent: Agent, change: SheetChange) -> Facts:
    for ability, score in change.abilities.items():
        limits.within(ability.label, score, 1, limits.SCORE)
    for skill, total in change.stated.items():
        limits.within(f"The {skill.label} bonus", total or 0, -limits.BONUS, limits.BONUS)
    for trait in change.lose:
        if trait not in agent.sheet.has:
            shown = attempt("agent show", agent.name)
            raise Refusal(f"{agent.name} has no {trait} to lose.", shown)
    if change != SheetChange():
        yield Fact(ev.SheetEdited(agent.id, change), campaign.hides(agent))


def add_target(campaign: Campaign, dice: Dice, name: str, kind: Kind, profile: Profile) -> Facts:
    named = christen(campaign, dice, kind, name)
    yield Fact(named, _is_secret(campaign, profile))
    yield from describe(campaign, campaign.gm.targets[named.id], profile)


def describe(campaign: Campaign, target: Target, profile: Profile) -> Facts:
    _check_profile(campaign, target, profile)
    if profile == target.profile:
        return
    secret = _is_secret(campaign, profile)
    if secret and not campaign.hides(target):
        yield Fact(ev.TargetDescribed(target.id, None), secret=False)
    place = campaign.gm.targets[profile.at or target.id]
    yield from introduce(campaign, target, place, secret=secret)
    yield Fact(ev.TargetDescribed(target.id, profile), secret)


def _check_profile(campaign: Campaign, target: Target, profile: Profile) -> None:
    limits.pb(profile.pb)
    for skill, score in profile.passive.items():
        limits.within(f"Passive {skill.label}", score, 1, limits.DC)
    if target.kind is Kind.LOCATION and (profile.rank or profile.passive):
        raise Refusal(
            f"{target.name} is a location, which has no level, CR or passive score.",
            "Give it --pb, or add the creature who guards it with --at.",
        )
    if profile.at is None:
        return
    place = campaign.gm.targets[profile.at]
    if place.kind is not Kind.LOCATION or place is target:
        raise Refusal(f"{target.name} cannot be at {place.name}.", "Give --at another location.")


def _is_secret(campaign: Campaign, profile: Profile) -> bool:
    return profile.faction is None or not campaign.gm.factions[profile.faction].players


def _transfer(campaign: Campaign, agent: Agent, faction: Faction) -> Fact:
    if campaign.hides(agent) == faction.players:
        raise Refusal(
            f"{agent.name} cannot move between the players' side and the game master's: "
            "one side's history is public and the other's is secret.",
            f"Rename this agent, then add {agent.name} anew with --faction.",
        )
    if agent.promised:
        raise Refusal(
            f"{agent.name}'s placement is promised gold from the present faction.",
            attempt("withdraw", agent.name),
        )
    return Fact(ev.AgentEnlisted(agent.id, faction.id), not faction.players)


def _unused(campaign: Campaign, kind: Kind, typed: str, owner: Entity | None = None) -> str:
    """Agents and targets share their names, since `fate` takes either."""
    name, state = proper(typed), campaign.gm
    others: Iterable[Entity] = state.factions.values() if kind is Kind.FACTION else cast_of(state)
    if (taken := match(name, others)) and taken is not owner:
        group = type(taken).__name__.lower()
        raise Refusal(
            f"The name {name} is taken by the {group} {taken.name}.",
            f"Choose another name, or change that one.\n{attempt(f'{group} edit', taken.name)}",
        )
    return name
