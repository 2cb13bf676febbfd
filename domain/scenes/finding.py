"""Which scene a command is about."""

from collections.abc import Sequence

from spyledger.domain.core.campaign import Campaign, match
from spyledger.domain.core.names import listed, unknown
from spyledger.domain.core.refusal import Refusal, attempt
from spyledger.domain.core.state import Agent, State, Target
from spyledger.domain.scenes.stage import Stage
from spyledger.domain.scenes.state import Scene, Scenes


def find_stage(campaign: Campaign, typed: str | None) -> Stage:
    """The game master's own scenes are found under --gm, or by naming one of their agents."""
    named = match(typed or "", campaign.gm.agents.values())
    state = campaign.view(campaign.behind_screen or bool(named and campaign.hides(named)))
    scene = choose_scene(state, state.of(Scenes).open, typed)
    return Stage(campaign, campaign.gm.of(Scenes).scenes[scene.id])


def choose_scene(state: State, among: Sequence[Scene], typed: str | None) -> Scene:
    if not among:
        start = attempt("scene start", "AGENT", "--at", "TARGET", "--zones", 3)
        raise Refusal("No scene is open.", start)
    fitting = [scene for scene in among if typed is None or is_called(state, scene, typed)]
    leaders = [state.agents[scene.party[0]].name for scene in fitting or among]
    if not fitting:
        raise unknown("scene with an agent or target", typed or "", leaders)
    if len(fitting) > 1:
        raise Refusal(
            f"{len(fitting)} scenes are open.", f"Add --scene with {listed(leaders, 'or')}."
        )
    return fitting[0]


def is_called(state: State, scene: Scene, typed: str) -> bool:
    cast: list[Agent | Target] = [state.targets[scene.target]]
    return match(typed, [*cast, *(state.agents[id] for id in scene.party)]) is not None
