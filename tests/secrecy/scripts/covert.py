"""Covert checks whose observers differ in who they are and what they roll, to the same end."""

from tests.secrecy import AtOnce, Screened, Twins, moves

SETUP = [
    *moves.SETUP,
    "target add Sentry --creature --cr 1 --at Blackspire",
    "target add Hound --creature --cr 1",
    "covert set Mira --dex 9 --ranks stealth=3,conceal=3,disguise=3,pickpocket=3",
    "covert set Sentry --ranks perception=1,search=1,intuition=1",
    'covert set "Lord Vane" --ranks perception=1,intuition=1',
]
SECRETS = [
    *moves.SECRETS,
    "covert set Sentry --ranks perception=2,search=3",
    'covert set "Lord Vane" --will 9 --ranks intuition=3',
    "covert set Ghost --dex {n}",
    "covert sneak Ghost --by Mira --at Undercroft",
    "covert pickpocket Ghost Mira",
    "covert roll Sentry search",
    "covert observe Mira --searcher Sentry --against map --intrusive --rolls 19,4",
    "fate Hound killed --secret",
]


def watched(line, one, other):
    return Twins(f"{line} {one}", f"{line} {other}")


PUBLIC = {
    "covert conceal": [
        watched("covert conceal Mira map --rolls 6", "", "--by Sentry --secret-rolls 19,1")
    ],
    "covert set": ["covert set Mira --will 12", "covert set Mirabe --will 12"],
    "covert show": ["covert show Mira", "covert show Sentry"],
    "covert odds": ["covert odds --score 12 --step 2"],
    "covert roll": ["covert roll Mira stealth"],
    "covert hide": [
        watched("covert hide Mira --rolls 12", "--by Hound", "--guard Sentry --secret-rolls 18,2"),
        watched("covert hide Mira --at Blackspire --rolls 20", "", "--by Sentry --by Hound"),
    ],
    "covert observe": [
        "covert hide Mira --rolls 12",
        "covert observe Mira --by Sentry",
        "covert observe Mira --against mop --guard Sentry",
        Screened("covert observe Mira --guard Sentry --rolls 2,1"),
    ],
    "covert sneak": [
        watched("covert sneak Mira --by Sentry --rolls 13", "--secret-rolls 2", "--secret-rolls 9"),
        "declare Mira sabotage Blackspire --approach covert-entry",
        watched(
            "covert sneak Mira --stand-in --rolls 12",
            "--secret-rolls 19,6",
            "--by Sentry --secret-rolls 17,1",
        ),
        "ruling w1-mira-sneak amend --dc 24 --reason Sheet",
        "ruling w1-mira-sneak-2 failure --reason Loud",
        AtOnce("undo --reason Hasty"),
    ],
    "covert shadow": [
        watched(
            'covert shadow Mira "Lord Vane" --rolls 13',
            "--secret-rolls 19",
            "--by Sentry --secret-rolls 18,17",
        )
    ],
    "covert disguise": [watched("covert disguise Mira --rolls 5", "", "--by Sentry")],
    "covert pickpocket": [
        'covert pickpocket Mira "Lord Vane" --rolls 19',
        'covert show "Lord Vane"',
    ],
    "covert end": [
        "status",
        "covert end Mira",
        "week advance",
        "audit w1-mira-pickpocket",
        "log",
        "replay",
        "recap",
        "export players.jsonl",
    ],
}
