import pytest
from attrs import evolve

from spyledger.ledger import keys
from spyledger.ledger.reading import open_ledger
from tests.secrecy.twins import unintroduced

KEEPING, PROWL = "w1-mira-maintenance", "w1-ghost-operation"


@pytest.fixture
def plots(placed):
    """In week 1 Mira kept her cover, and a hidden agent was captured at a hidden place."""
    placed('agent add "Sir Aldous" --level 3 --faction "Black Hand"')
    placed('agent edit "Sir Aldous" --name Ghost')
    placed("target add Undercroft --location")
    placed("declare Ghost surveillance Undercroft --approach casing")
    placed("week advance --secret-rolls Mira=1,17,18 --rolls Ghost=1,2")
    yield placed
    assert unintroduced(placed.path) == []


def shown(game, week=1):
    return {each["id"]: each for each in game.json(f"week show {week}")["weeks"][0]["checks"]}


def sees_all(game):
    campaign = open_ledger(game.path).campaign()[0]
    return campaign.players == evolve(campaign.gm, master_key="")


def test_a_reveal_opens_one_roll_and_no_other(plots):
    assert plots.json(f"audit {KEEPING}")["grade"] == "sealed"
    plots(f"reveal {KEEPING}")
    assert {id: each["d20"] for id, each in shown(plots).items()} == {KEEPING: [17, 18]}
    assert plots.json(f"audit {KEEPING}")["grade"] == "table-dice"
    log = plots("log --json")
    assert not any(word in log for word in ("Ghost", "Undercroft", "dc-explained", "Black Hand"))


def test_a_revealed_roll_brings_the_names_that_it_needs_and_changes_no_state(plots):
    before = plots.json("status"), plots.json("status --gm")
    plots(f"reveal {PROWL}")
    assert (shown(plots)[PROWL]["agent"], shown(plots)[PROWL]["target"]) == ("Ghost", "Undercroft")
    assert (plots.json("status"), plots.json("status --gm")) == before
    assert not any(word in plots("log --json") for word in ("Aldous", "Black Hand"))


def test_a_revealed_roll_can_be_proven_from_the_players_copy(blank):
    for line in ("init Test", "agent add Mira --level 1", "target add Keep --location"):
        blank(line)
    blank("cover set Mira Keep")
    checkpoint = blank.json("week seal --witness Ana")["checkpoint"]
    blank("week advance --word Ana=owlbear")
    blank(f"reveal {KEEPING}")
    blank("export players.jsonl")
    kept = f"--campaign players.jsonl --checkpoint {checkpoint} --word Ana=owlbear"
    assert blank.json(f"audit {KEEPING} {kept}")["grade"] == "proven"


def test_a_name_is_revealed_with_nothing_else(plots):
    plots("reveal ghost")
    assert (plots.agent("Ghost", "")["status"], plots.agent("Ghost", "")["faction"]) == (
        "available",
        None,
    )


@pytest.mark.parametrize("what", [KEEPING, "Ghost", "--all"])
def test_a_second_reveal_changes_nothing(plots, public, what):
    plots(f"reveal {what}")
    before = public()
    assert "Nothing changed" in plots(f"reveal {what}")
    assert public() == before


@pytest.mark.parametrize("what", [PROWL, "Ghost", "--all"])
def test_a_dry_run_writes_nothing_and_shows_no_die(plots, what):
    before = plots.path.read_bytes()
    assert "d20" not in plots(f"reveal {what} --dry-run") + plots(f"reveal {what} --dry-run --json")
    assert plots.path.read_bytes() == before


@pytest.mark.parametrize("first", [PROWL, "--all"])
def test_a_ruling_on_a_revealed_roll_is_shown_too(plots, first):
    plots(f"reveal {first}")
    plots(f"ruling {PROWL} reroll --rolls 1,19 --reason Cocked")
    assert (shown(plots)[PROWL]["d20"], shown(plots)[PROWL]["outcome"]) == ([19], "success")
    assert "captive" not in plots("week show 1")
    assert plots.json(f"audit {PROWL}")["grade"] == "table-dice"
    plots("undo --reason Harsh")
    assert shown(plots)[PROWL]["outcome"] == "captured"


def test_a_roll_that_was_ruled_on_is_revealed_as_it_now_stands(plots):
    plots(f"ruling {PROWL} amend --bonus 12 --reason Sheet")
    plots(f"reveal {PROWL}")
    assert (shown(plots)[PROWL]["total"], shown(plots)[PROWL]["outcome"]) == (14, "success")
    assert plots.json(f"audit {PROWL}")["grade"] == "table-dice"


def test_when_all_is_revealed_the_players_state_is_the_game_masters(plots):
    plots(f"ruling {KEEPING} failure --reason Informer")
    plots('counterspy buy "Black Hand" --pb 4 --renew')
    plots("week advance --weeks 6")
    plots('gold "Black Hand" --add 7')
    plots("undo --reason Slip")
    plots(f"reveal {PROWL}")
    plots("reveal --all")
    assert sees_all(plots)
    assert plots("week show 1").count("Ghost is a captive") == 1
    plots(f"dispute {PROWL} --by Ana --reason Harsh")
    assert sees_all(plots)
    plots(f"ruling {PROWL} failure --reason Mercy")
    assert sees_all(plots)


def test_later_secrets_stay_secret_until_all_is_revealed_again(plots):
    plots("reveal --all")
    plots('gold "Black Hand" --add 7')
    assert plots.faction("Black Hand", "")["gold"] == 20000
    assert plots.json("reveal --all")["events"] == 1
    assert sees_all(plots)


def test_the_master_key_is_never_revealed(plots, public):
    plots("reveal --all")
    assert keys.master_key("tests") not in str(public())


def test_an_undone_reveal_leaves_the_reports_and_says_that_it_stays_in_the_log(plots):
    plots(f"reveal {PROWL}")
    assert "stays in the log" in plots.says("undo --reason Slip")
    assert shown(plots) == {}
    plots(f"reveal {PROWL}")
    assert list(shown(plots)) == [PROWL]


def test_a_slip_in_a_name_suggests_no_secret(plots):
    assert "Ghost" not in plots.refused("reveal Ghos")
    assert "Did you mean Ghost?" in plots.refused("reveal Ghos --gm")


@pytest.mark.parametrize("line", ["reveal", "reveal Ghost --all"])
def test_a_reveal_takes_exactly_one_thing(game, line):
    assert game.run(line).exit_code == 2
