"""Shorthand for the tests of covert skills."""

# Mira's control die for each degree, at step 0.
AMAZING, GOOD, ORDINARY, FAILURE, CRITICAL = 3, 6, 12, 13, 20
VANE = '"Lord Vane"'


def rolls(game, line):
    """Every roll of a covert command, secret ones too."""
    return game.json(f"covert {line} --gm")["checks"]


def check(game, line):
    return rolls(game, line)[0]


def looks(game, line):
    """Each observer's check, as its skill and step."""
    made = [each for each in rolls(game, line) if each["kind"] == "observers"]
    return [(look["skill"], look["step"]) for each in made for look in each["observers"]]


def suspicion(game, options="--gm"):
    return game.agent("Mira", options)["suspicion"]


def standing(game, options=""):
    return game.json(f"status {options}").get("covert", [])


def settled(game):
    return game.json("status")["declared"][0]["settled"]
