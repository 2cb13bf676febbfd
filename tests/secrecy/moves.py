"""Secret moves that several scripts share. They need only `twins.COMMON` and `SETUP` here."""

SETUP = [
    "faction add Cabal --gold 90000",
    "target add Undercroft --location --faction Cabal",
    'target add "Safe House" --location --faction Party',
]

SECRETS = [
    'faction add "Miracle {n}" --gold 100',
    'agent add "Mirabel {n}" --level 3 --faction "Black Hand"',
    'target add "Blackspire {n}" --location --faction Cabal',
    'gold "Black Hand" --add {n}',
    "counterspy buy Cabal --pb 4 --renew",
    "agent edit Ghost --bonus stealth={n}",
    'target edit "Lord Vane" --passive insight={n}',
    'declare Ghost sabotage "Safe House" --approach covert-entry --repeat',
    "declare Ghost placement Undercroft",
    "withdraw Ghost",
    'note "Mira is watched, {n}" --secret',
    "fate Ghost freed --at Undercroft --secret",
]
