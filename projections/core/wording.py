"""A sentence for each shared event."""

from spyledger.domain.core import events as ev
from spyledger.domain.core.facts import Event
from spyledger.domain.core.names import counted, listed
from spyledger.domain.core.sheet import SheetChange, Training
from spyledger.domain.core.skills import Ability, Skill
from spyledger.domain.core.state import Kind, Profile, TargetStatus
from spyledger.projections.names import Names

BOOKKEEPING = (
    ev.MasterKeyMade,
    ev.Named,
    ev.SheetImported,
    ev.Salted,
    ev.WeekSealed,
    ev.SecretsSealed,
    ev.WeekEnded,
    ev.RollKeyed,
    ev.DiceRolled,
    ev.Voided,
    ev.WordsKept,
    ev.StoodIn,
)

_ENDINGS = {
    ev.Ending.LEFT: "{}'s cover at {} ends.",
    ev.Ending.SLIPPED: "{}'s cover at {} slips, and is lost.",
    ev.Ending.BLOWN: "{}'s cover at {} is blown.",
}
_STATUSES = {
    TargetStatus.ACTIVE: "{} survives.",
    TargetStatus.SURPRISED: "{} is surprised: roll initiative and play the fight out.",
    TargetStatus.KNOCKED_OUT: "{} is knocked out.",
    TargetStatus.ELIMINATED: "{} is eliminated.",
}


def gp(amount: int) -> str:
    return f"{amount:,} gp"


def spaced(word: str) -> str:
    return word.replace("-", " ")


def stop(text: str) -> str:
    """Users' text as the end of a sentence."""
    return text if text.endswith((".", "!", "?")) else f"{text}."


def action(operation: str, approach: str, target: str, names: Names) -> str:
    """Such as "sabotage of Blackspire by covert entry"."""
    if operation in ("placement", "maintenance"):
        return f"{'placement' if operation == 'placement' else 'keeping cover'} at {names[target]}"
    link = "from" if operation == "extraction" else "at" if operation == "acquisition" else "of"
    if operation == "acquisition" and names.is_creature(target):
        link = "from"
    if approach == "casing" and names.is_creature(target):
        approach = "shadowing"
    way = "from" if approach == "deep-cover" else "by"
    return f"{operation} {link} {names[target]} {way} {spaced(approach)}"


def sentence(event: Event, names: Names) -> str:
    for family in (_setting_up, _rolling, _consequence, _dispute):
        if text := family(event, names):
            return text
    raise LookupError(f"no wording for {type(event).__name__}")


def changes(change: SheetChange) -> list[str]:
    said = [str(change.rank)] if change.rank else []
    scores = [f"{a.title()} {change.abilities[a]}" for a in Ability if a in change.abilities]
    said += [", ".join(scores)] if scores else []
    for training in Training:
        if skills := [skill.label for skill, has in change.training.items() if has is training]:
            level = "no proficiency" if training is Training.NONE else training
            said.append(f"{level} in {listed(skills)}")
    for skill, total in change.stated.items():
        said.append(f"{skill.label} {'as derived' if total is None else format(total, '+d')}")
    said += [f"{skill.label} by {ability.label}" for skill, ability in change.swapped.items()]
    for flat in dict.fromkeys(change.extras.values()):
        skills = [skill.label for skill, has in change.extras.items() if has == flat]
        amounts = listed(f"{each.amount:+d} from {each.source}" for each in flat)
        where = "every skill and tool" if len(skills) == len(Skill) else listed(skills)
        said.append(f"{amounts or 'no flat bonus'} on {where}")
    said += [f"has {listed(change.gain)}"] if change.gain else []
    said += [f"no longer has {listed(change.lose)}"] if change.lose else []
    return said


def particulars(profile: Profile, names: Names) -> list[str]:
    said = [str(profile.rank)] if profile.rank else []
    said += [f"proficiency bonus {profile.pb}"] if profile.pb else []
    said += [f"passive {skill.label} {score}" for skill, score in sorted(profile.passive.items())]
    said += [f"at {names[profile.at]}"] if profile.at else []
    said += [f"of {names[profile.faction]}"] if profile.faction else []
    return said


def _setting_up(event: Event, names: Names) -> str | None:
    match event:
        case ev.CampaignStarted():
            seeded = " Its dice come from a seed." if event.seeded else ""
            return f"{event.name} begins in week {event.week}.{seeded}"
        case ev.MasterKeyMade():
            return "The campaign's master key is made."
        case ev.Renamed():
            return f"{event.formerly} is now called {event.name}."
        case ev.Named():
            article = "an" if event.kind is Kind.AGENT else "a"
            return f"{event.name} is named as {article} {event.kind}."
        case ev.FactionDescribed():
            side = "the players'" if event.players else "the game master's"
            return f"{names[event.faction]} is {side} faction, with proficiency bonus {event.pb}."
        case ev.PurseOpened():
            return f"{names[event.faction]} has a purse of {gp(event.gold)}."
        case ev.GoldMoved():
            verb = "gains" if event.amount > 0 else "spends"
            reason = f": {event.reason}" if event.reason else ""
            return stop(f"{names[event.faction]} {verb} {gp(abs(event.amount))}{reason}")
        case ev.AgentEnlisted():
            return f"{names[event.agent]} is an agent of {names[event.faction]}."
        case ev.SheetEdited():
            return f"{names[event.agent]}'s sheet: {'; '.join(changes(event.change))}."
        case ev.TargetDescribed(profile=None):
            return f"{names[event.target]} passes out of the players' hands."
        case ev.TargetDescribed(profile=Profile() as profile):
            kind = Kind.CREATURE if names.is_creature(event.target) else Kind.LOCATION
            return f"{names[event.target]} is a {', '.join([kind, *particulars(profile, names)])}."
        case ev.SheetImported():
            return f"{names[event.entity]}'s sheet is imported from {event.imported.tool}."
        case ev.Noted():
            return stop(f"Note: {event.text}")
        case ev.SuspicionSet():
            agent, target = names[event.agent], names[event.target]
            return f"Suspicion of {agent} at {target} is set to {event.level}."
    return None


def _rolling(event: Event, names: Names) -> str | None:
    match event:
        case ev.Salted():
            return "A random number joins the secret chain."
        case ev.WeekSealed():
            witnessed = f", witnessed by {listed(event.witnesses)}" if event.witnesses else ""
            return f"The week is sealed with {counted(len(event.rolls), 'roll')}{witnessed}."
        case ev.SecretsSealed():
            return f"The seal also fixes {counted(len(event.rolls), 'secret roll')}."
        case ev.WordsGiven():
            said = listed(f'{name} says "{word}"' for name, word in sorted(event.words.items()))
            return f"The witnesses answer: {said}."
        case ev.WeekEnded():
            return f"Week {event.week} ends."
        case ev.RollKeyed():
            again = f" for attempt {event.attempt}" if event.attempt > 1 else ""
            typed = event.source is ev.Source.TABLE
            return f"The dice{again} come from {'the table' if typed else 'the key'}."
        case ev.DiceRolled():
            die = f"d{event.sides}"
            purpose = "" if event.purpose == die else f" ({spaced(event.purpose)})"
            return f"{die}{purpose}: {listed(event.faces)}."
        case ev.ChoiceMade():
            return f"At the table, the {event.purpose} is given as {spaced(event.option)}."
        case ev.RollSkipped():
            return f"Skipped: {event.reason}"
    return None


def _consequence(event: Event, names: Names) -> str | None:
    match event:
        case ev.SuspicionDrawn(blamed=None):
            return f"{names[event.agent]} draws suspicion at {names[event.target]}."
        case ev.SuspicionDrawn():
            target, agent = names[event.target], names[event.agent]
            return f"Suspicion at {target} falls on {event.blamed}, whom {agent} plays."
        case ev.WindowOpened():
            same = action(event.operation, event.approach, event.target, names)
            return f"In week {event.week}, {names[event.agent]} has disadvantage on {same}."
        case ev.CoverBegan():
            guise = f" as {event.cover.identity}" if event.cover.identity else ""
            return stop(
                f"{names[event.agent]} is in deep cover at {names[event.cover.target]}{guise}"
            )
        case ev.CoverEnded():
            return _ENDINGS[event.how].format(names[event.agent], names[event.target])
        case ev.AgentCaptured():
            return f"{names[event.agent]} is a captive of {names[event.target]}."
        case ev.CaptiveTreated():
            return f"{names[event.agent]} is {event.treatment}."
        case ev.AgentFreed():
            by = f" by {names[event.by]}" if event.by else ""
            return f"{names[event.agent]} is {event.how}{by}."
        case ev.AgentDied():
            return f"{names[event.agent]} is dead."
        case ev.TraitLost():
            return f"{names[event.agent]} is found out, and loses the benefit of the {event.trait}."
        case ev.TargetStatusChanged():
            return _STATUSES[event.status].format(names[event.target])
        case ev.StoodIn():
            return f"This stands in for {names[event.agent]}'s declared action: {event.outcome}."
    return None


def _dispute(event: Event, names: Names) -> str | None:
    match event:
        case ev.Disputed():
            return stop(f"{event.by} disputes the roll: {event.reason}")
        case ev.Ruled():
            numbers = [f", bonus {event.bonus:+d}"] if event.bonus is not None else []
            numbers += [f", DC {event.dc}"] if event.dc is not None else []
            return stop(f"Ruling ({event.verdict}{''.join(numbers)}): {event.reason}")
        case ev.Undone():
            return stop(f"The last command is undone: {event.reason}")
        case ev.Voided():
            spans = [str(a) if a == b else f"{a} to {b}" for a, b in event.spans]
            return f"No longer in force: number {listed(spans)}."
        case ev.WordsKept():
            return f"Week {event.week} keeps its dice for when it is advanced again."
        case ev.Revealed():
            return "The game master reveals what was secret."
    return None
