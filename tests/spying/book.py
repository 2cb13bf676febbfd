"""A second reading of the spying rules, which takes nothing from spyledger's own tables."""

from dataclasses import dataclass
from itertools import permutations, product

DEEP, SHALLOW, CASING, COVERT = "deep-cover", "shallow-cover", "casing", "covert-entry"
ACR, DEC, INS, INV, PER, PSN = (
    "acrobatics deception insight investigation perception persuasion".split()  # noqa: SIM905
)
SOH, STE = "sleight-of-hand", "stealth"
DIS, FOR, THI = "disguise-kit", "forgery-kit", "thieves-tools"

ACTIONS = {
    ("surveillance", DEEP): (DEC, INS, PER, PSN),
    ("surveillance", SHALLOW): (DEC, DIS, INV, PER),
    ("surveillance", CASING): (INS, INV, PER, STE),
    ("surveillance", COVERT): (ACR, PER, STE, THI),
    ("acquisition", DEEP): (DEC, INV, PSN, SOH),
    ("acquisition", SHALLOW): (DEC, INV, SOH, STE),
    ("acquisition", COVERT): (ACR, SOH, STE, THI),
    ("sabotage", DEEP): (DEC, INV, SOH, THI),
    ("sabotage", SHALLOW): (DEC, INV, STE, THI),
    ("sabotage", COVERT): (ACR, INV, STE, THI),
    ("assassination", DEEP): (DEC, INS, PSN, SOH),
    ("assassination", SHALLOW): (DEC, DIS, INS, STE),
    ("assassination", COVERT): (ACR, PER, SOH, STE),
    ("extraction", DEEP): (DEC, INS, PER, PSN),
    ("extraction", SHALLOW): (DEC, DIS, PSN, STE),
    ("extraction", COVERT): (ACR, PER, STE, THI),
}
POOLS = ACTIONS | dict.fromkeys([("placement", DEEP), ("maintenance", DEEP)], (DEC, DIS, FOR, PSN))
ABILITIES = {"dex": (ACR, SOH, STE, THI), "int": (INV, FOR), "wis": (INS, PER)}
ABILITIES["cha"] = (DEC, PSN, DIS)
SKILLS = [skill for skills in ABILITIES.values() for skill in skills]
SLOT_OF_FACE = dict(enumerate([0] * 6 + [1] * 3 + [2] * 2 + [3], 1))

ADVANTAGE_ON = {
    ACR: {"elegant maneuver", "climb speed", "fly speed"},
    DEC: {"insightful manipulator"},
    INS: {"insightful manipulator"},
    INV: {"steady eye"},
    PER: {"steady eye"},
    SOH: {"mage hand legerdemain"},
    STE: {"supreme sneak", "invisibility", "pass without trace"}
    | {"boots of elvenkind", "cloak of elvenkind"},
    DIS: {"master of intrigue", "alter self"},
    FOR: {"master of intrigue"},
}
UNSEEN = {"cloak of invisibility", "ring of invisibility"}
THINGS = sorted(
    set().union(*ADVANTAGE_ON.values(), UNSEEN)
    | {"ear for deceit", "eye for detail", "fast hands", "impostor", "infiltration expertise"}
    | {"actor", "keen mind", "linguist", "observant", "skulker", "charlatan", "spy"}
    | {"etherealness", "dimension door", "teleport", "disguise self", "find familiar"}
    | {"misty step", "modify memory", "suggestion", "hat of disguise", "poisoner's kit"}
    | {"reliable talent", "jack of all trades", "jack of all trades 2024"}
)


@dataclass(frozen=True)
class Spy:
    level: int
    scores: dict
    proficient: tuple = ()
    expertise: tuple = ()
    has: tuple = ()

    @property
    def pb(self):
        return 2 + sum(self.level >= step for step in (5, 9, 13, 17))

    @property
    def options(self):
        """For `agent add`."""
        scores = [f"{ability}={score}" for ability, score in self.scores.items()]
        lists = {"--abilities": scores, "--proficient": self.proficient}
        lists |= {"--expertise": self.expertise, "--has": self.has}
        given = [word for name, some in lists.items() if some for word in (name, ",".join(some))]
        return ["--level", self.level, *given]


def random_spy(rng):
    trained = rng.sample(SKILLS, rng.randint(0, 7))
    return Spy(
        rng.randint(1, 20),
        {ability: rng.randint(6, 20) for ability in ABILITIES},
        tuple(trained[2:]),
        tuple(trained[:2]),
        tuple(rng.sample(THINGS, rng.randint(0, 7))),
    )


@dataclass(frozen=True)
class Check:
    spy: Spy
    operation: str
    approach: str
    dc: int
    hindered: bool = False
    familiar: Spy | None = None

    @property
    def pool(self):
        return POOLS[self.operation, self.approach]

    def has(self, *things):
        return any(thing in self.spy.has for thing in things)

    @property
    def d12s(self):
        twice = (
            (self.has("ear for deceit") and INS in self.pool)
            or (self.has("eye for detail") and (PER in self.pool or INV in self.pool))
            or (self.has("observant") and self.operation == "surveillance")
            or (self.has("skulker") and self.approach == COVERT)
            or (self.has("misty step") and self.operation == "acquisition")
            or (self.has("suggestion") and (PSN in self.pool or DEC in self.pool))
            or (self.has(*UNSEEN) and STE in self.pool)
        )
        return 2 if twice else 1

    def is_proficient(self, skill):
        sheet = self.familiar or self.spy
        disguised = skill == DIS and (
            (self.approach == SHALLOW and self.has("alter self", "disguise self"))
            or (self.approach in (SHALLOW, DEEP) and self.has("hat of disguise"))
        )
        return disguised or skill in (*sheet.proficient, *sheet.expertise)

    def bonus(self, skill):
        sheet = self.familiar or self.spy
        score = next(sheet.scores[name] for name, skills in ABILITIES.items() if skill in skills)
        total = score // 2 - 5
        if self.is_proficient(skill):
            total += sheet.pb * (2 if skill in sheet.expertise else 1)
        elif "jack of all trades" in sheet.has or (
            "jack of all trades 2024" in sheet.has and skill not in (DIS, FOR, THI)
        ):
            total += sheet.pb // 2
        return total + 10 * self.has("etherealness") + 10 * (skill == STE and self.has(*UNSEEN))

    def mode(self, skill):
        helped = (
            self.has(*ADVANTAGE_ON.get(skill, ()))
            or self.operation == "maintenance"
            or (skill == DEC and self.has("actor") and self.approach in (DEEP, SHALLOW))
            or (self.operation == "acquisition" and self.has("dimension door", "teleport"))
            or (skill == STE and self.familiar is not None)
        )
        return ("disadvantage", "normal", "advantage")[1 + helped - self.hindered]

    def total(self, skill, face):
        reliable = self.has("reliable talent") and self.is_proficient(skill)
        return (max(face, 10) if reliable else face) + self.bonus(skill)

    def outcome(self, skill, face):
        """From the d20 that counts, and before any d20 for a familiar."""
        sure = self.operation in ("placement", "maintenance") and (
            (skill == DIS and self.has("impostor"))
            or (skill == FOR and self.has("infiltration expertise", "charlatan"))
        )
        short = self.dc - self.total(skill, face)
        if sure or short <= 0:
            return "success"
        softened = self.has("invisibility", "modify memory", *UNSEEN)
        return "failure" if short <= 7 or softened else "captured"

    def merit(self, skill):
        """Of 400 throws: those that succeed, then less those that end in capture."""
        ways = {
            "advantage": lambda face: 2 * face - 1,
            "normal": lambda face: 20,
            "disadvantage": lambda face: 41 - 2 * face,
        }[self.mode(skill)]
        ends = [(self.outcome(skill, face), ways(face)) for face in range(1, 21)]
        return tuple(
            sign * sum(count for end, count in ends if end == wanted)
            for sign, wanted in ((1, "success"), (-1, "captured"))
        )

    def worth_of_orders(self):
        merits = {skill: self.merit(skill) for skill in self.pool}
        throws = list(product(SLOT_OF_FACE.values(), repeat=self.d12s))

        def worth(slots):
            taken = [max(merits[slots[slot]] for slot in throw) for throw in throws]
            return tuple(map(sum, zip(*taken, strict=True)))

        return {slots: worth(slots) for slots in permutations(self.pool)}

    def play(self, slots, rng):
        """Throws the dice by hand. Gives the faces in order, and what the ledger should say."""
        d12 = [rng.randint(1, 12) for _ in range(self.d12s)]
        skill = max((slots[SLOT_OF_FACE[face]] for face in d12), key=self.merit)
        mode = self.mode(skill)
        d20 = [rng.randint(1, 20) for _ in range(1 if mode == "normal" else 2)]
        face = min(d20) if mode == "disadvantage" else max(d20)
        outcome, further = self.outcome(skill, face), []
        if outcome == "captured" and self.familiar:
            further = [rng.randint(1, 20)]
            outcome = "failure" if further[0] <= 10 else "captured"
        said = {"d12": d12, "skill": skill, "d20": d20, "mode": mode, "bonus": self.bonus(skill)}
        said |= {"total": self.total(skill, face), "dc": self.dc, "outcome": outcome}
        return [*d12, *d20, *further], said
