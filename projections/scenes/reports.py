"""What the scene commands answer."""

from spyledger.domain.core.campaign import Campaign
from spyledger.domain.core.facts import reaches
from spyledger.domain.core.state import State
from spyledger.domain.scenes import chances
from spyledger.domain.scenes.finding import choose_scene, is_called
from spyledger.domain.scenes.state import Grade, Scene, Scenes
from spyledger.ledger.writing import Receipt
from spyledger.projections.chance import exact, percent
from spyledger.projections.names import Names
from spyledger.projections.receipt import confirmation
from spyledger.projections.report import GAP, Block, Line, Report, Table
from spyledger.projections.scenes import board
from spyledger.projections.scenes.wording import LEVELS, faces


def played(receipt: Receipt, id: str, *, gm: bool, quiet: str | None = None) -> Report:
    """`quiet` is said when the reader sees nothing happen, whether or not something did."""
    campaign = receipt.campaign
    secret = _is_secret(campaign.gm, campaign.gm.of(Scenes).scenes[id])
    state = campaign.view(gm := gm or secret)
    records = [each for each in receipt.records if reaches(each, gm=gm)]
    told = confirmation(receipt._replace(records=records), gm=gm)
    said = [Line(quiet)] if quiet and not records else told.blocks
    closing, data = board.footer(state.of(Scenes).scenes[id], state, secret=secret)
    return Report([*said, GAP, *closing], data | told.data, gm)


def show(campaign: Campaign, typed: str | None) -> Report:
    """An open scene, or else the last that was played."""
    state = campaign.gm
    scenes = list(state.of(Scenes).scenes.values())
    fitting = [scene for scene in scenes if typed is None or is_called(state, scene, typed)]
    among = [scene for scene in fitting if not scene.ending] or fitting[-1:] or scenes
    scene = choose_scene(state, among, typed)
    return board.show(scene, state, secret=campaign.behind_screen and _is_secret(state, scene))


def thresholds(state: State) -> Report:
    bands = faces(lowest := state.of(Scenes).thresholds)
    odds = {level: chances.of_each_grade([level], lowest) for level in LEVELS}
    rows = [(g.label, bands[g], *(percent(each[g]) for each in odds.values())) for g in Grade]
    blocks: list[Block] = [
        Line("These bands stand in for the game's own. Chances, by level of advantage:"),
        Table(("Grade", "d10", *(f"{level:+d}" if level else "0" for level in odds)), rows),
    ]
    data = {
        "thresholds": lowest,
        "chances": {str(n): {g.value: exact(c) for g, c in of.items()} for n, of in odds.items()},
    }
    return Report(blocks, data)


def edges(state: State, who: str) -> Report:
    known, name = state.of(Scenes), Names(state)[who]
    levels = {skill: level for skill, level in known.edges.get(who, {}).items() if level}
    lines = [Line(f"{skill.title()}: {LEVELS[level]}.", 1) for skill, level in levels.items()]
    if damage := known.damage.get(who):
        lines.append(Line(f"Base damage: {damage:,}.", 1))
    blocks = [Line(f"{name}, in scenes:"), *(lines or [Line("No edge on record.", 1)])]
    return Report(blocks, {"name": name, "edges": levels, "damage": damage})


def _is_secret(state: State, scene: Scene) -> bool:
    return Campaign(state, state).hides(state.agents[scene.party[0]])
