"""`dispute`, `ruling`, `undo` and `reveal`."""

from typing import Annotated

from typer import Argument, BadParameter, Context, Option

from spyledger.cli.desk import Desk, DryRun
from spyledger.cli.readers.table import CheckDice
from spyledger.domain.core.campaign import introduce
from spyledger.domain.core.events import Verdict
from spyledger.domain.core.names import choose
from spyledger.domain.core.refusal import attempt
from spyledger.domain.disputes import reveal as revealing
from spyledger.domain.disputes import ruling as rulings
from spyledger.domain.disputes import undo as undoing
from spyledger.ledger.writing import review
from spyledger.projections.disputes.cases import find_case
from spyledger.projections.disputes.reveal import all_revealed, name_revealed, roll_revealed
from spyledger.projections.disputes.ruling import disputed, ruled, unforeseen
from spyledger.projections.disputes.undo import undone
from spyledger.projections.report import Report
from spyledger.projections.rolls import week_of

RollId = Annotated[str, Argument(metavar="ROLL", help="The roll's id, as week show gives it.")]
Reason = Annotated[
    str | None, Option(metavar="TEXT", help="Why, for the record. Only a dry run needs none.")
]


def dispute(
    desk: Desk,
    roll: RollId,
    by: Annotated[str, Option(metavar="NAME", help="The player who objects.")],
    reason: Annotated[str, Option(metavar="TEXT", help="What they say is wrong.")],
) -> Report:
    """Record that a player questions a roll.

    Nothing changes until the game master rules. The roll waits in status --gm.

    spyledger dispute w3-mira-operation --by Ana --reason "She had her boots"
    """
    past = review(desk.ledger(), gm=desk.gm, while_sealed=True)
    case = find_case(past, roll)
    return disputed(case, past.execute(lambda c, _: rulings.dispute(c, case, by, reason)))


def ruling(
    desk: Desk,
    context: Context,
    roll: RollId,
    verdict: Annotated[
        str,
        Argument(
            metavar="VERDICT",
            help="Uphold, reroll, amend, success, failure or captured.",
            autocompletion=lambda: [each.value for each in Verdict],
        ),
    ],
    physical: CheckDice,
    reason: Reason = None,
    bonus: Annotated[
        int | None, Option(metavar="N", help="To amend: all that should be added to the die.")
    ] = None,
    dc: Annotated[int | None, Option(metavar="N", help="To amend: the right DC.")] = None,
    dry_run: DryRun = False,
) -> Report:
    """Uphold, reroll or amend a roll, or set its outcome.

    What came of the roll is taken back and worked out anew, in its own week. Later rolls stand,
    and those now in doubt are listed. Amend keeps the dice.

    spyledger ruling w3-mira-operation uphold --reason "The boots were lent"
    spyledger ruling w3-mira-operation amend --bonus 7 --reason "Old sheet"
    spyledger ruling w3-mira-operation reroll --rolls 7,15 --reason "Cocked"
    spyledger ruling w3-mira-operation failure --dry-run
    """
    why = _given(context, reason, dry_run, "ruling", roll, verdict)
    word = rulings.worded(choose(Verdict, "verdict", verdict), why, bonus, dc)
    past = review(desk.ledger(), gm=desk.gm)
    case = find_case(past, roll)
    if dry_run and rulings.needs_dice(past.dice, case, word):
        return unforeseen(case, word, gm=desk.gm)
    receipt = past.execute(
        lambda c, dice: rulings.rule(c, dice.at(physical.table()), case, word), dry_run=dry_run
    )
    return ruled(case, word, receipt, gm=desk.gm, dry_run=dry_run)


def undo(desk: Desk, context: Context, reason: Reason = None, dry_run: DryRun = False) -> Report:
    """Take back the last command that is still in force.

    Repeat it to go further back. The log keeps what was undone, and a week that is advanced again
    gets the same dice.

    spyledger undo --dry-run --gm
    spyledger undo --reason "Advanced before Bo had declared"
    """
    why = _given(context, reason, dry_run, "undo")
    past = review(desk.ledger(), gm=desk.gm, while_sealed=True)
    receipt = past.execute(lambda *_: undoing.undo(past.records, why), dry_run=dry_run)
    return undone(past.records, receipt, gm=desk.gm, dry_run=dry_run)


def reveal(
    desk: Desk,
    what: Annotated[
        str | None,
        Argument(
            metavar="[ROLL|NAME]", help="A secret roll, or a hidden agent, target or faction."
        ),
    ] = None,
    everything: Annotated[
        bool, Option("--all", help="Every secret so far, for the campaign's end.")
    ] = False,
    dry_run: DryRun = False,
) -> Report:
    """Show the players a secret roll, a hidden name, or all.

    What is revealed stays in the log and in exports, even if it is undone.

    spyledger reveal w3-mira-maintenance
    spyledger reveal "Black Hand"
    spyledger reveal --all --dry-run
    """
    if (what is not None) == everything:
        raise BadParameter("give a roll, a name or --all, and only one of them.")
    past = review(desk.ledger(), gm=desk.gm)
    if what is None:
        receipt = past.execute(lambda *_: revealing.reveal_all(past.records), dry_run=dry_run)
        return all_revealed(receipt, dry_run=dry_run)
    if week_of(what) is None or revealing.bearers(past.campaign, what):
        entity = revealing.bearer(past.campaign, what)
        receipt = past.execute(lambda c, _: introduce(c, entity), dry_run=dry_run)
        return name_revealed(entity, receipt, dry_run=dry_run)
    case = find_case(past, what)
    receipt = past.execute(lambda *_: revealing.reveal_roll(case), dry_run=dry_run)
    return roll_revealed(case, receipt, dry_run=dry_run)


def _given(context: Context, reason: str | None, dry_run: bool, *line: str) -> str:
    if reason is None and not dry_run:
        context.fail(f"Say why, for the record.\n{attempt(*line, '--reason', 'A slip')}")
    return "no reason yet" if reason is None else reason
