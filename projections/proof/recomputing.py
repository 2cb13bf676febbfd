"""Making a roll again from its plan, key and words, through each ruling on it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import asdict

from spyledger.domain import systems
from spyledger.domain.core import events as ev
from spyledger.domain.core.facts import Event
from spyledger.domain.core.names import listed
from spyledger.ledger import keys
from spyledger.ledger.inspection import Finding
from spyledger.projections.proof.weeks import Kind, Making, Step

MOST_DICE = 1_000  # in one roll


class Mismatch(Exception):
    """A roll's record that cannot be followed any further."""


class Die(NamedTuple):
    purpose: str
    number: int  # among the dice of that purpose, from 1
    sides: int
    face: int
    source: ev.Source


class Replaying:
    """A cup that hands the recorded dice and choices back to the rules.

    `taken` gathers the attempt's options, since an amendment keeps them whatever its numbers.
    """

    def __init__(
        self, dice: Sequence[Die], choices: Sequence[ev.ChoiceMade], taken: dict[str, str]
    ) -> None:
        self.left, self.choices, self.taken = list(dice), list(choices), taken

    def roll(self, purpose: str, sides: int, count: int = 1) -> tuple[int, ...]:
        taken = [die for die in self.left if (die.purpose, die.sides) == (purpose, sides)][:count]
        if len(taken) < count:
            raise Mismatch(f"the rules call for a d{sides} that is not on record")
        for die in taken:
            self.left.remove(die)
        return tuple(die.face for die in taken)

    def choose(self, purpose: str, options: Sequence[str], best: str) -> str:
        for made in self.choices:
            if made.purpose == purpose and made.option in options:
                self.choices.remove(made)
                return self.taken.setdefault(purpose, made.option)
        return self.taken.setdefault(purpose, best)


class Recomputation:
    """What one making of a roll comes to, and where its record says otherwise."""

    def __init__(
        self, making: Making, words: Sequence[str], master: str | None, *, older: bool
    ) -> None:
        self.making, self.words, self.master = making, words, master
        self.older = older  # made under an earlier edition of the rules
        self.on_trust = False  # whose arithmetic this release no longer has
        self.findings: list[Finding] = []
        self.keyed: ev.RollKeyed | None = None
        self.dice: list[Die] = []
        self.choices: list[ev.ChoiceMade] = []
        self.taken: dict[str, str] = {}
        self.plan: ev.Plan | None = None
        self.result: ev.Result | None = None
        for step in () if making.is_skip else making.steps:
            # An undone ruling leaves the roll as it was.
            if (step is making.steps[0] or not step.opener.voided) and not self._follow(step):
                break

    @property
    def is_typed(self) -> bool:
        return self.keyed is not None and self.keyed.source is ev.Source.TABLE

    def _follow(self, step: Step) -> bool:
        try:
            self._take(step)
        except Mismatch as mismatch:
            self._find(step, Event, str(mismatch))
        except Exception:  # a forged plan can make the rules fail in any way at all
            self._find(step, Event, "the rules cannot be run on what is recorded")
        else:
            return True
        self.result = None
        return False

    def _take(self, step: Step) -> None:
        opener, verdict, before = step.opener.event, step.verdict, self.result
        if isinstance(opener, ev.Plan):
            self.plan = opener
        assert self.plan
        rules = systems.rules_for(self.plan)
        throws = verdict in (None, ev.Verdict.REROLL, ev.Verdict.AMEND)
        if verdict in (None, ev.Verdict.REROLL):
            self._key(step, rules.version)
        elif any(step.events(ev.RollKeyed)) or (not throws and any(step.events(ev.DiceRolled))):
            raise Mismatch("it has new dice without a ruling to reroll")
        self._gather(step)
        if self.on_trust:
            self.plan = next(iter(step.events(ev.Plan)), self.plan)
            self.result = next(iter(step.events(ev.Result)), before)
            return
        if isinstance(opener, ev.Ruled) and verdict is ev.Verdict.AMEND:
            self.plan = rules.amend(self.plan, before, opener.bonus, opener.dc)
            if _only(step, ev.Plan) != self.plan:
                self._find(step, ev.Plan, "the amended plan is not what the ruling says")
        if throws:
            self._throw(step, all_used=verdict is not ev.Verdict.AMEND)
        else:
            self.result = rules.overrule(self.plan, before, ev.Outcome(str(verdict)))
        self._compare(step)

    def _key(self, step: Step, version: int) -> None:
        due = self.keyed.attempt + 1 if self.keyed else 1
        self.keyed = keyed = _only(step, ev.RollKeyed)
        self.dice, self.choices, self.taken = [], [], {}
        self.on_trust = self.older and keyed.resolver < version
        if keyed.resolver != version and not self.on_trust:
            raise Mismatch(f"it was made under version {keyed.resolver} of its rules")
        if keyed.attempt != due:
            self._find(step, ev.RollKeyed, f"attempt {keyed.attempt} stands where {due} is due")
        if self.master and keyed.key != keys.roll_key(self.master, self.making.roll, due):
            self._find(step, ev.RollKeyed, "its key does not come from the master key")

    def _gather(self, step: Step) -> None:
        for record in step.records:
            if isinstance(record.event, ev.DiceRolled):
                for fault in self._dice(record.event):
                    self.findings.append(Finding.at(record, f"{self.making.roll}: {fault}."))
        self.choices += step.events(ev.ChoiceMade)
        if step.events(ev.ChoiceMade) and not self.is_typed:
            self._find(step, ev.ChoiceMade, "a choice was made after the key had given the dice")

    def _throw(self, step: Step, *, all_used: bool) -> None:
        assert self.plan
        cup = Replaying(self.dice, self.choices, self.taken)
        self.result = systems.rules_for(self.plan).resolve(self.plan, cup)
        if all_used and cup.left:
            self._find(step, ev.DiceRolled, "it has more dice than the rules call for")
        if all_used and cup.choices:
            self._find(step, ev.ChoiceMade, "it has a choice that the rules did not offer")

    def _dice(self, rolled: ev.DiceRolled) -> Iterator[str]:
        assert self.keyed
        purpose, sides = rolled.purpose, rolled.sides
        earlier = sum(die.purpose == purpose for die in self.dice)
        if not 1 <= sides <= keys.GROUP_VALUES or len(self.dice) + len(rolled.faces) > MOST_DICE:
            raise Mismatch("it has dice that no rule calls for")
        if rolled.source is ev.Source.TABLE and not self.is_typed:
            yield "it has typed dice among those from its key"
        if rolled.attempt != self.keyed.attempt:
            yield f"a d{sides} is of another attempt"
        for index, face in enumerate(rolled.faces, earlier + 1):
            self.dice.append(Die(purpose, index, sides, face, rolled.source))
            if not 1 <= face <= sides:
                raise Mismatch(f"a d{sides} cannot show {face}")
            if rolled.source is ev.Source.KEYED:
                true = keys.face(self.keyed.key, purpose, index, self.words, sides)
                if face != true:
                    by = "key and words give" if self.words else "key gives"
                    yield f"a d{sides} is recorded as {face}, but its {by} {true}"

    def _compare(self, step: Step) -> None:
        assert self.result
        superseded = self.making.first.copy and step is not self.making.steps[-1]
        if superseded and not step.events(ev.Result):
            return  # `reveal` does not copy a result that a ruling has voided
        if (recorded := _only(step, ev.Result)) != self.result:
            self._find(step, ev.Result, _difference(recorded, self.result))

    def _find(self, step: Step, kind: type[Event], text: str) -> None:
        record = next((r for r in step.records if isinstance(r.event, kind)), step.opener)
        self.findings.append(Finding.at(record, f"{self.making.roll}: {text}."))


def _only(step: Step, kind: type[Kind]) -> Kind:
    found, what = step.events(kind), "key" if kind is ev.RollKeyed else kind.__name__.lower()
    if len(found) != 1:
        raise Mismatch(f"it has {'more than one' if found else 'no'} {what} on record")
    return found[0]


def _difference(recorded: ev.Result, true: ev.Result) -> str:
    said, due = asdict(recorded), asdict(true)
    wrong = [name for name in due if said.get(name) != due[name]]

    def told(values: dict[str, object]) -> str:
        return listed(f"{name.replace('_', ' ')} {values.get(name)}" for name in wrong)

    return f"the record has {told(said)}, but the dice and the plan give {told(due)}"
