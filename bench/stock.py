"""The baseline for replay: a plain eventsourcing aggregate, with the library's defaults.

`stock.py FILE COUNT` writes COUNT events if FILE is new, then prints the seconds of one replay.
"""

import sys
import time
from pathlib import Path
from uuid import UUID

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

TALLY = UUID(int=1)


class Tally(Aggregate):
    def __init__(self, id: UUID) -> None:
        self.rolls = self.gold = 0

    @event("Rolled")
    def roll(self, week: int, agent: str, skill: str, face: int, gold: int) -> None:
        self.rolls += 1
        self.gold += gold


def main(path: Path, count: int) -> None:
    is_new = not path.exists()
    settings = {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(path)}
    with Application(settings) as application:
        if is_new:
            tally = Tally(TALLY)
            for number in range(count):
                tally.roll(number // 40, f"spy {number % 6}", "insight", 1 + number % 20, 3)
            application.save(tally)
        began = time.perf_counter()
        assert application.repository.get(TALLY).rolls == count
        print(time.perf_counter() - began)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
