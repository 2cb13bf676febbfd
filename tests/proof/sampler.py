"""A short campaign with a roll of every rule system in it, and every kind of correction."""

SCRIPT = """
init Sampler --gold 5000 --seed sampler
faction add Cabal --gold 9000
agent add Mira --level 9 --expertise stealth --has "observant,modify memory"
agent add Tam --level 3 --has "modify memory"
agent add Wren --level 4
agent add Kit --level 4
target add Keep --location --faction Cabal
target add Sentry --creature --cr 1 --at Keep --faction Cabal
counterspy buy Cabal --pb 3 --renew
cover set Tam Keep
declare Mira surveillance Keep --approach casing --repeat
mission start Wren Keep --category simple --fee 100
covert set Kit --dex 12 --ranks stealth=4
covert sneak Kit --by Sentry
notice set Sentry --bonus 4 --activity guard
notice check Sentry --dc 12 --agent Kit
scene start Kit --at Keep --zones 3
scene watcher Sentry --zone 1
scene move
week seal --witness Ana
week advance --word Ana=owlbear
dispute w1-mira-operation --by Ana --reason Why
ruling w1-mira-operation amend --dc 30 --reason So
ruling w1-mira-operation reroll --reason So
reveal w1-tam-maintenance
note Seen --on w1-mira-operation
week advance
undo --reason Oops
week advance
"""


def play_everything(game):
    for line in SCRIPT.strip().split("\n"):
        game(line)
    return game
