"""Finding the best of the 24 slot orders, against icepool: `python -m bench.slots`."""

import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from spyledger.domain.spying import check
from spyledger.domain.spying.actions import Approach, Operation
from spyledger.domain.spying.chances import chances
from spyledger.domain.spying.prospects import prospect
from spyledger.domain.spying.state import Order
from spyledger.ledger.reading import open_ledger
from tests.driver import Game
from tests.odds.oracle import best_of_24
from tests.spying.book import ACTIONS, Check, random_spy

AGENTS = 200


def timed(work: Callable[[], object]) -> tuple[object, float]:
    began = time.perf_counter()
    return work(), time.perf_counter() - began


def main(folder: Path) -> None:
    chance, game = random.Random(0), Game(folder / "campaign.spyledger")
    game("init Odds")
    game("target add Keep --location")
    spies = [random_spy(chance) for _ in range(AGENTS)]
    for number, spy in enumerate(spies):
        game(f"agent add Spy-{number}", *spy.options)
    state = open_ledger(game.path).state(gm=True)
    [keep] = state.targets
    checks = [Check(spy, *chance.choice(list(ACTIONS)), chance.randint(12, 22)) for spy in spies]

    def from_cold(agent: str, each: Check) -> object:
        check._d20_ways.cache_clear()
        order = Order(agent, Operation(each.operation), keep, Approach(each.approach), dc=each.dc)
        return chances(prospect(state, order))

    theirs, slow = timed(lambda: [best_of_24(each)[1] for each in checks])
    ours, fast = timed(lambda: list(map(from_cold, state.agents, checks)))
    assert ours == theirs
    print(
        f"The best of 24 slot orders, on {AGENTS} random agents: {fast / AGENTS * 1000:.2f} ms, "
        f"against icepool's {slow / AGENTS * 1000:.2f} ms. That is {slow / fast:.1f} times as fast."
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
