"""Missions played on the resolver alone, for tests that need many."""

from attrs import evolve

from spyledger.domain.missions.course import resolve
from spyledger.domain.missions.events import Conditions, MissionPlanned
from spyledger.domain.missions.state import Category, Precautions, Progress, Terms


class Loaded:
    """A cup whose dice show what the test says, and else a 1."""

    def __init__(self, **faces):
        self.faces = faces

    def roll(self, purpose, sides, count=1):
        return (self.faces.get(purpose, 1),) * count


def hire(category="simple", **terms):
    return Terms("spy", "keep", Category(category), **terms)


def facing(precautions="minimal", level=1, counterspies=False, **more):
    return Conditions(level, Precautions(precautions), counterspies, **more)


def steps(terms, conditions, cup):
    """Every step up to the first ending."""
    plan = MissionPlanned("roll", "spy", "keep", terms, conditions, 1, 0, Progress(), False, False)
    while True:
        result = resolve(plan, cup)
        for step in result.steps:
            yield step
            if step.ending:
                return
        plan = evolve(plan, day=plan.day + 7, progress=result.progress)


def ending(terms, conditions, cup):
    return list(steps(terms, conditions, cup))[-1].ending
