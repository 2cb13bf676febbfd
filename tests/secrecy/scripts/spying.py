"""Weeks of spying, in which the secret checks fall differently and come to the same."""

from tests.secrecy import Twins, moves

FILES = {"orders.csv": "agent,operation,target,approach\nBo,surveillance,Lord Vane,shadowing\n"}
SETUP = [
    *moves.SETUP,
    "agent add Bo --level 6",
    "agent add Cy --level 1",
    "target add Abbot --creature --at Blackspire --cr 3 --passive perception=12",
    "fate Cy held --at Blackspire",
]
SECRETS = [
    *moves.SECRETS,
    'fate "Lord Vane" killed --secret',
    "target edit Abbot --at Blackspire --cr 1 --passive perception=9",
    "target edit Abbot --at Undercroft",
]


def advance(options, one, other):
    return Twins(*(f"week advance {options} --secret-rolls Mira={dice}" for dice in (one, other)))


PUBLIC = {
    "cover set": ["cover set Mira Blackspire --identity Alys"],
    "declare": [
        "declare Mira assassination Abbot --approach deep-cover --vs perception",
        "declare Mira acquisition Blackspire --approach covert-entry --with fast-hands",
        "declare Bo extraction Abbot --approach covert-entry --rescue Cy",
        "week plan",
        "withdraw Mira",
        "withdraw Bo",
        "declare Mira surveillance Blackspire --approach deep-cover --handoff Pigeon",
        "declare --from orders.csv",
        "declare Bo placement Blackspi",
    ],
    "week plan": ["week plan"],
    "odds": ["odds Mira sabotage Blackspire", "odds Bo placement Blackspire --weeks 3"],
    "week advance": [advance("--rolls Mira=1,20 --rolls Bo=1,10", "1,15,2", "12,3,20")],
    "handoff": ["handoff w1-ghost-operatio lost", "handoff w1-mira-operation delivered"],
    "suspicion": ["suspicion Bo Blackspire --set 2"],
    "note": ["note Quiet --on w1-mira-maintenance", "note Odd --on w1-ghos-placement"],
    "withdraw": ["declare Bo placement Blackspire", "withdraw Bo"],
    "fate": [advance("", "1,2,2", "9,6,1"), "fate Mira ransomed --gold 500"],
    "cover end": ["cover set Bo Blackspire", "cover end Bo"],
    "week seal": [
        "declare Bo sabotage Blackspire --approach covert-entry --repeat",
        "week seal --witness Ana",
        "week advance --word Ana=owlbear",
        "week advance --weeks 3",
    ],
    "week show": ["week show 1", "week show 2", "week show"],
    "status": ["status", "status --week 1"],
}
