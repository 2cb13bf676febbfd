"""Bringing a character sheet's facts into the campaign, for the first time or again."""

from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from attrs import evolve

from spyledger.domain.core import roster
from spyledger.domain.core.campaign import Campaign, Facts, Found, match
from spyledger.domain.core.dice import Dice
from spyledger.domain.core.events import SheetImported
from spyledger.domain.core.facts import Fact
from spyledger.domain.core.names import key, proper
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.sheet import Rank, Sheet, SheetChange, better
from spyledger.domain.core.skills import Ability, Skill
from spyledger.domain.core.state import Agent, Faction, Imported, Kind, Profile, Target
from spyledger.domain.core.traits import Trait

# Differs from every real sheet in its rank and scores, so a first import sets them all.
_NOTHING = Sheet(Rank(), dict.fromkeys(Ability, 0))


class Skipped(NamedTuple):
    """Something that the file has, and that does not count."""

    what: str
    why: str
    trait: Trait | None = None
    skills: tuple[Skill, ...] = ()


class Doubt(NamedTuple):
    """Something that cannot be worked out, with the options of `edit` that would settle it."""

    text: str
    for_agent: tuple[str, ...]
    for_target: tuple[str, ...]


class Reading(NamedTuple):
    """All that a reader found in one file."""

    name: str
    imported: Imported
    skipped: list[Skipped]
    doubts: list[Doubt]


def _known_as(
    campaign: Campaign, among: Iterable[Found], reading: Reading, name: str | None
) -> Found | None:
    """Whom the file describes, if they are in the campaign. A given name settles it."""
    cast, new, imports = list(among), reading.imported, campaign.gm.imports
    if name is not None:
        return match(name, cast)
    earlier = [each for each in cast if each.id in imports and _same(imports[each.id], new)]
    if len(earlier) == 1:
        return earlier[0]
    namesake = match(reading.name, earlier or cast)
    if earlier and not namesake:
        raise Refusal(
            "This sheet has been imported under more than one name.",
            "Say which to update, or give a new one, with --name.",
        )
    if namesake and namesake.id in imports and _distinct(imports[namesake.id], new):
        raise Refusal(
            f"{namesake.name} was imported from another {new.tool} character of the same name.",
            f'Add --name "{namesake.name}" to replace that sheet, or another name to keep both.',
        )
    return namesake


def known_agent(
    campaign: Campaign, reading: Reading, name: str | None, faction: Faction | None
) -> Agent | None:
    """With no faction it is a players' agent, as for `agent add`."""
    secret = faction is not None and campaign.hides(faction)
    return _known_on_side(campaign, list(campaign.gm.agents.values()), reading, name, secret)


def known_target(
    campaign: Campaign, reading: Reading, name: str | None, faction: Faction | None
) -> Target | None:
    cast = list(campaign.gm.targets.values())
    if faction is None:
        return _known_as(campaign, cast, reading, name)
    return _known_on_side(campaign, cast, reading, name, campaign.hides(faction))


def _known_on_side(
    campaign: Campaign, cast: list[Found], reading: Reading, name: str | None, secret: bool
) -> Found | None:
    """Only a given name reaches across the screen, since one sheet may serve both sides."""
    side = [each for each in cast if name is not None or campaign.hides(each) == secret]
    found = _known_as(campaign, side, reading, name)
    if not found and name is None and (other := match(reading.name, cast)):
        raise Refusal(
            f"The name {other.name} is taken on the other side of the game master's screen.",
            f'Add --name "{other.name}" to update that one, or another name to add a new one.',
        )
    return found


def import_agent(
    campaign: Campaign,
    dice: Dice,
    reading: Reading,
    agent: Agent | None,
    name: str | None,
    faction: Faction | None,
) -> Facts:
    if agent is None:
        name = _first_name(reading, name)
        yield from roster.add_agent(campaign, dice, name, faction, SheetChange())
        agent = campaign.agent(name)
    last, new = campaign.gm.imports.get(agent.id), reading.imported.sheet
    old, now = last.sheet if last else _NOTHING, agent.sheet
    granted = [t for t in now.has if t not in old.has or (last and t in last.granted)]
    fresh = not last and now == Sheet()
    merged = now.changed(_sparing(difference(old, new), old, now, granted))
    change = difference(_NOTHING if fresh else now, merged)
    rename = _new_name(campaign, agent, reading, name)
    yield from roster.edit_agent(campaign, agent, rename, faction, change)
    both = tuple(trait for trait in new.has if trait in granted)
    if last and old == new:
        both = last.granted  # an unchanged file writes nothing
    yield from _remember(campaign, agent, evolve(reading.imported, passive={}, granted=both))


def import_target(
    campaign: Campaign,
    dice: Dice,
    reading: Reading,
    target: Target | None,
    name: str | None,
    placed: Profile,
) -> Facts:
    """`placed` is the target's present profile, with any new faction or place."""
    new = evolve(reading.imported, sheet=Sheet(reading.imported.sheet.rank))
    last = campaign.gm.imports.get(target.id) if target else None
    old = last or evolve(new, sheet=_NOTHING, passive={})
    rank = placed.rank if new.sheet == old.sheet else new.sheet.rank
    moved = {skill: n for skill, n in sorted(new.passive.items()) if n != old.passive.get(skill)}
    profile = evolve(placed, rank=rank, passive=placed.passive | moved)
    if target is None:
        name = _first_name(reading, name)
        yield from roster.add_target(campaign, dice, name, Kind.CREATURE, profile)
        target = campaign.target(name)
    else:
        yield from roster.rename(campaign, target, _new_name(campaign, target, reading, name))
        yield from roster.describe(campaign, target, profile)
    yield from _remember(campaign, target, new)


def difference(old: Sheet, new: Sheet) -> SheetChange:
    """The least change that makes one sheet read as another."""
    return SheetChange(
        None if new.rank == old.rank else new.rank,
        {each: new.score(each) for each in Ability if new.score(each) != old.score(each)},
        {each: new.trained(each) for each in Skill if new.trained(each) is not old.trained(each)},
        {s: new.stated.get(s) for s in Skill if new.stated.get(s) != old.stated.get(s)},
        tuple(trait for trait in new.has if trait not in old.has),
        tuple(trait for trait in old.has if trait not in new.has),
        {s: new.extras.get(s, ()) for s in Skill if new.extras.get(s) != old.extras.get(s)},
        {each: new.ability(each) for each in Skill if new.ability(each) is not old.ability(each)},
    )


def _sparing(change: SheetChange, old: Sheet, now: Sheet, granted: list[Trait]) -> SheetChange:
    """The file's change, less whatever would take away something added by hand."""
    by_hand = difference(old, now)
    return evolve(
        change,
        training={
            s: better(new, by_hand.training.get(s, new)) for s, new in change.training.items()
        },
        stated={s: total for s, total in change.stated.items() if by_hand.stated.get(s) is None},
        lose=tuple(trait for trait in change.lose if trait not in granted),
    )


def _same(old: Imported, new: Imported) -> bool:
    if old.id_mark and old.id_mark == new.id_mark:
        return True
    return old.name_mark == new.name_mark and not _distinct(old, new)


def _distinct(old: Imported, new: Imported) -> bool:
    return old.tool == new.tool and len({old.id_mark, new.id_mark} - {None}) == 2


def name_mark(name: str) -> str:
    return mark(key(name))


def mark(text: str) -> str:
    """Recognises a name or id later, without putting it in a ledger that players may read."""
    return sha256(text.encode(errors="replace")).hexdigest()[:16]


def _first_name(reading: Reading, given: str | None) -> str:
    if given is not None:
        return given
    try:
        return proper(reading.name)
    except Refusal as refusal:
        cause = f"The sheet's own name cannot be used. {refusal.cause}"
        raise Refusal(cause, "Give it another with --name.") from refusal


def _new_name(
    campaign: Campaign, entity: Agent | Target, reading: Reading, given: str | None
) -> str | None:
    """A name changed in the file carries over, unless the game master chose the present one."""
    if campaign.hides(entity) and campaign.is_known(entity):
        return None  # the players would hear the new name, and it may be a secret
    last = campaign.gm.imports.get(entity.id)
    follows = last and last.name_mark == name_mark(entity.name) != reading.imported.name_mark
    return _first_name(reading, None) if follows and given is None else None


def _remember(campaign: Campaign, entity: Agent | Target, imported: Imported) -> Facts:
    if imported != campaign.gm.imports.get(entity.id):
        yield Fact(SheetImported(entity.id, imported), campaign.hides(entity))
