import re
import shutil

import pytest

from tests.driver import Game

# Mira, Tobin and Crow add +0 to everything, and every DC is 14: a d20 is its own total.
SAGA = """
init "Night Below" --gold 1000 --seed tests
faction add "Black Hand" --gold 20000
agent add Mira --level 4
agent add Tobin --level 4
agent add Crow --level 4 --faction "Black Hand"
target add Blackspire --location --faction "Black Hand"
target add Safehouse --location --faction Party
target add Moonwell --location --faction "Black Hand"
target add "Lord Vane" --creature --cr 2 --at Blackspire --faction "Black Hand"
declare Mira placement Blackspire --identity "Sister Alys"
declare Crow surveillance Safehouse --approach casing --goal "Count the lanterns"
week advance --rolls Mira=1,18 --rolls Crow=1,19
declare Mira surveillance Blackspire --approach deep-cover --goal "Find the ledgers"
week advance --secret-rolls Mira=1,17,3 --rolls Mira=1,16
note "They lie under the altar" --on w2-mira-operation
note "The altar is trapped" --secret
counterspy buy "Black Hand" --pb 3
declare Tobin sabotage Blackspire --approach covert-entry --dc 14
week advance --secret-rolls Mira=1,20,3 --rolls Tobin=1,7
declare Tobin sabotage Blackspire --approach covert-entry --dc 14
week advance --secret-rolls Mira=1,20,3 --rolls Tobin=1,20,6
fate Tobin interrogated
declare Mira extraction Blackspire --approach deep-cover --rescue Tobin --dc 19
week advance --secret-rolls Mira=1,20,3 --rolls Mira=1,20
week advance --secret-rolls Mira=1,12,3
"""


def threads(game, options=""):
    told = game.json(f"recap {options}")["threads"]
    return {thread["title"]: " ".join(thread["paragraphs"]) for thread in told}


def in_order(text, *phrases):
    return re.search(".*".join(map(re.escape, phrases)), text)


@pytest.fixture(scope="session")
def played_saga(tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("saga") / "campaign.spyledger")
    for line in SAGA.strip().splitlines():
        game(line)
    return game.path


@pytest.fixture
def saga(blank, played_saga):
    """Six weeks: a cover, a narrow failure, a capture, a rescue, and the cover's loss."""
    shutil.copy(played_saga, blank.path)
    return blank
