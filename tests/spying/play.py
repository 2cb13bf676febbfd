"""Shorthand for the `game` fixture, where Mira adds +0 and both targets have DC 14."""

CASING = "surveillance Blackspire --approach casing"
BURGLARY = "acquisition Blackspire --approach covert-entry"
SABOTAGE = "sabotage Blackspire --approach covert-entry"
PRETEXT = "surveillance Blackspire --approach shallow-cover"
LISTENING = "surveillance Blackspire --approach deep-cover"
PLACEMENT = "placement Blackspire"
KILLING = 'assassination "Lord Vane" --approach covert-entry'

COVER_SLOTS = "--slots deception,disguise-kit,forgery-kit,persuasion"

# A d12 and the d20s.
SUCCESS, FAILURE, CAPTURE = "1,14", "1,7", "1,6"
HOLDS, SLIPS, BLOWN = "1,2,14", "1,2,7", "1,2,6"


def attempt(game, order, dice, agent="Mira", upkeep=None):
    """Declares, advances with these dice, and gives the last check made."""
    game(f"declare {agent} {order}")
    secret = f"--secret-rolls {agent}={upkeep}" if upkeep else ""
    return game.advance(f"--rolls {agent}={dice} {secret}")[-1]


def maintain(game, dice, agent="Mira"):
    (check,) = game.advance(f"--secret-rolls {agent}={dice}")
    return check


def gain(game, things, agent="Mira"):
    game(f"agent edit {agent} --gain", things)


def add_owl(game):
    """A familiar with +3 on whatever uses Dexterity, for Mira."""
    game("agent add Owl --cr 0 --abilities dex=16")
    gain(game, "find familiar")


def last_week(game):
    return game.says("week show")
