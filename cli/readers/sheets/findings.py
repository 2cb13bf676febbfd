"""What a reader has found so far, in the game's terms and no longer the tool's."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from spyledger.cli.readers.sheets import things
from spyledger.cli.readers.sheets.document import REMEDY
from spyledger.cli.readers.sheets.things import Sort
from spyledger.domain.core import limits
from spyledger.domain.core.importing import Doubt, Reading, Skipped, mark, name_mark
from spyledger.domain.core.names import listed
from spyledger.domain.core.refusal import Refusal
from spyledger.domain.core.sheet import Modifier, Rank, Sheet, Training, better, passive_score
from spyledger.domain.core.skills import ABILITY, PASSIVES, Ability, Skill
from spyledger.domain.core.state import Imported
from spyledger.domain.core.traits import Trait

THE_SHEET = "the sheet's own bonus"


class Findings:
    def __init__(self) -> None:
        self.rank = Rank(level=1)
        self.scores: dict[Ability, int] = {}
        self.training: dict[Skill, Training] = {}
        self.swapped: dict[Skill, Ability] = {}
        self.has: set[Trait] = set()
        self.passive_stated: dict[Skill, int] = {}
        self._stated: dict[Skill, int] = {}
        self._extras: dict[Skill, dict[str, int]] = defaultdict(dict)
        self._passive_extras: dict[Skill, int] = defaultdict(int)
        self._edges: set[tuple[Skill, bool]] = set()
        self._skipped: dict[Skipped, None] = {}
        self._doubts: dict[Doubt, None] = {}

    def level(self, total: int) -> None:
        if total > limits.LEVEL:
            raise Refusal(
                f"The sheet's level is {total:,}, and the most is {limits.LEVEL}.", REMEDY
            )
        if total < 1:
            self.doubt_rank("The sheet has no class, so level 1 stands in.", "--level", "N")
        self.rank = Rank(level=max(total, 1))

    def score(self, ability: Ability, score: int | None) -> None:
        self.scores[ability] = held = 10 if score is None else min(max(score, 1), limits.SCORE)
        if held != score:
            said = "missing" if score is None else score
            self.doubt_score(ability, f"{ability.label} is {said}, so {held} stands in.")

    def by(self, ability: Ability) -> tuple[Skill, ...]:
        """The skills and tools that go by an ability."""
        return tuple(s for s in Skill if self.swapped.get(s, ABILITY[s]) is ability)

    def train(self, skills: Iterable[Skill], training: Training) -> None:
        for skill in skills:
            self.training[skill] = better(training, self.training.get(skill, Training.NONE))

    def state(self, skill: Skill, total: int) -> None:
        if abs(total) > limits.BONUS:
            self.doubt([skill], f"A total of {total:+,}")
        else:
            self._stated[skill] = total

    def add(self, skills: Sequence[Skill], amount: int, source: str, passive: bool = False) -> None:
        if abs(amount) > limits.BONUS:
            self.doubt(skills, f"{amount:+,} from {source}", passive)
            return
        for skill in skills:
            if passive:
                self._passive_extras[skill] += amount
            else:
                self._extras[skill][source] = self._extras[skill].get(source, 0) + amount
                limits.few(f"bonuses to {skill.label}", len(self._extras[skill]))

    def edge(self, skills: Sequence[Skill], source: str, *, advantage: bool) -> None:
        """Standing advantage or disadvantage moves a passive score, but no spying check."""
        self._edges |= {(skill, advantage) for skill in skills}
        word = "advantage" if advantage else "disadvantage"
        if skills and not things.named(source):
            what = f"{word.title()} on {labels(skills)} from {source}"
            self.skip(what, f"not in the spying rules, so declare with --{word} where it applies")

    def see(self, sort: Sort, name: str, unless: str | None = None) -> None:
        """Anything that the sheet lists. `unless` is a reason that it does not count."""
        if trait := things.named(name):
            wanted = things.sort_of(trait)
            # A background may show only as its feature, such as False Identity.
            if sort is not wanted and (sort, wanted) != (Sort.FEATURE, Sort.BACKGROUND):
                unless = f"the sheet's {sort} of that name is not the {wanted}"
            self.have(trait, unless)
        elif trait := things.hinted(name):
            self.have(trait, f"the sheet has only {name}")

    def have(self, trait: Trait, unless: str | None = None) -> None:
        if unless:
            self._skipped[Skipped(trait.value, unless, trait)] = None
        else:
            self.has.add(trait)

    def skip(self, what: str, why: str, skills: Sequence[Skill] = ()) -> None:
        self._skipped[Skipped(what, why, None, tuple(skills))] = None

    def doubt(self, skills: Sequence[Skill], what: str, passive: bool = False) -> None:
        where = f"passive {labels(skills)}" if passive else labels(skills)
        agent = () if passive else _options("--bonus", skills)
        self.doubt_edit(f"{what} is left out of {where}.", agent, skills)

    def doubt_score(self, ability: Ability, text: str) -> None:
        self.doubt_edit(text, _options("--abilities", [ability]), self.by(ability))

    def doubt_edit(self, text: str, agent: tuple[str, ...], skills: Sequence[Skill] = ()) -> None:
        target = _options("--passive", [skill for skill in PASSIVES if skill in skills])
        self._doubts[Doubt(text, agent, target)] = None

    def doubt_rank(self, text: str, *options: str) -> None:
        self._doubts[Doubt(text, options, options)] = None

    def reading(self, tool: str, id: str, name: str) -> Reading:
        sheet = self._sheet()
        passive = {skill: self._passive(sheet, skill) for skill in PASSIVES}
        name = name[: limits.TEXT_LENGTH]
        imported = Imported(tool, mark(id) if id else None, name_mark(name), sheet, passive)
        once = {each.what: each for each in self._skipped if each.trait not in self.has}
        return Reading(name, imported, list(once.values()), list(self._doubts))

    def _passive(self, sheet: Sheet, skill: Skill) -> int:
        edges = (skill, True) in self._edges, (skill, False) in self._edges
        derived = passive_score(sheet, skill, self._passive_extras[skill], *edges)
        score = self.passive_stated.get(skill, derived)
        held = min(max(score, 1), limits.DC)
        if held != score:
            text = f"Passive {skill.label} comes to {score:,}, so {held} stands in."
            self.doubt_edit(text, (), [skill])
        return held

    def _sheet(self) -> Sheet:
        extras = {
            skill: tuple(Modifier(n, source) for source, n in sorted(flat.items()) if n)
            for skill, flat in self._extras.items()
        }
        return Sheet(
            self.rank,
            self.scores,
            {skill: has for skill, has in self.training.items() if has is not Training.NONE},
            self._stated,
            tuple(trait for trait in Trait if trait in self.has),
            {skill: flat for skill, flat in extras.items() if flat},
            {skill: by for skill, by in self.swapped.items() if by is not ABILITY[skill]},
        )


def labels(skills: Sequence[Skill]) -> str:
    return "every check" if len(skills) == len(Skill) else listed(each.label for each in skills)


def _options(option: str, names: Sequence[str]) -> tuple[str, ...]:
    return (option, ",".join(f"{name}=N" for name in names)) if names else ()
