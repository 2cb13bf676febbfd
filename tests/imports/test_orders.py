"""`declare --from`."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

HEAD = "agent,operation,target,approach"
WATCH = "Mira,surveillance,Blackspire,casing"
STEAL = "Mira,acquisition,Blackspire,covert entry"


def table(*rows, encoding="utf-8"):
    Path("orders.csv").write_bytes("\n".join(rows).encode(encoding))
    return "declare --from orders.csv"


def rows_named(message):
    return re.findall(r"Rows? (\d[\d, and]*):", message)


def same_as_typed(game, line, *typed):
    """Whether a table says what these commands say, on two copies of one campaign."""
    before = game.path.read_bytes()
    said = game.says(line).partition(" Columns ignored")[0]
    game.path.write_bytes(before)
    return said == " ".join(game.says(f"declare {each}") for each in typed)


SAVED = {
    "commas": 'agent,operation,target,approach,goal\nZoë,surveillance,Lord Vane,casing,"a, b"\n',
    "semicolons": "agent;operation;target;approach;goal\r\nZoë;surveillance;Lord Vane;casing;a, b",
    "tabs": "agent\toperation\ttarget\tapproach\tgoal\rZoë\tsurveillance\tLord Vane\tcasing\ta, b",
    "bars": "agent|operation|target|approach|goal\nZoë|surveillance|Lord Vane|casing|a, b",
    "hint": "sep=;\nagent;operation;target;approach;goal\nZoë;surveillance;Lord Vane;casing;a, b",
    "spaces and case": (
        ' AGENT , Operation ,TARGET,--Approach, "Goal" \n'
        'zoe , SURVEILLANCE,\xa0lord vane,Shadowing , "a, b" '
    ),
    "title and gaps": (
        '"Night" orders; by agent,,\n\n,,,\n,agent,operation,target,approach,goal,,\n,,,\n'
        ',Zoë,surveillance,Lord Vane,casing,"a,\nb",,\n\n'
    ),
    "form": (
        "Timestamp,Email Address,Goal (optional),Agent name,Target:,Operation *,Approach,Approach,"
        "Repeat?,Agent notes,Modified,DC\n"
        '1/2/2027 9:00,z@example.org,"a, b",Zoë,Lord Vane,surveillance,,casing,No,hi,today,-\n'
        ",,,,,,,,FALSE,,,"
    ),
    "two tables": f'{HEAD},goal\nZoë,surveillance,Lord Vane,casing,"a, b"\n{HEAD},goal',
}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("way", SAVED)
def test_each_way_of_saving_gives_the_typed_order(game, way, encoding):
    game("agent add Zoë --level 1")
    typed = "Zoë surveillance 'Lord Vane' --approach casing --goal 'a, b'"
    assert same_as_typed(game, table(SAVED[way], encoding=encoding), typed)


def test_options_are_columns(game):
    line = table(
        f"{HEAD},slots,with,dc,repeat,written,advantage,modifier",
        f'{WATCH},"stealth,insight,perception,investigation",invisibility; actor,18.0,TRUE,x,'
        '"fog, at dusk;a map","2:rain, and wind, -1:a cough"',
    )
    typed = (
        "Mira surveillance Blackspire --approach casing --with invisibility,actor --dc 18 --repeat "
        "--slots stealth,insight,perception,investigation --written --advantage 'fog, at dusk' "
        "--advantage 'a map' --modifier '2:rain, and wind' --modifier '-1:a cough'"
    )
    assert same_as_typed(game, line, typed)


def test_ignored_columns_are_named(game):
    assert game.json(table(f"Timestamp,{HEAD}", f"noon,{WATCH}"))["ignored"] == ["Timestamp"]


def test_every_bad_row_is_named_at_once_and_nothing_is_declared(game):
    for name in ("Bo", "Cy", "Di", "Ed", "Fay"):
        game(f"agent add {name} --level 1")
    line = table(
        "sep=,",
        "Week 1",
        f"{HEAD},goal,repeat",
        f'{WATCH},"two\nlines"',
        "",
        "Mria,placement,Blackspire",
        "Bo,sabotage,Blackspire,deep cover",
        "Cy,,Blackspire",
        "Di,placement,Blackspire,,,perhaps",
        "Ed,placement,Blackspire,,the map,,and the key",
        "Fay,placement,Blackspire",
    )
    message = game.refused(line)
    assert rows_named(message) == ["5", "6", "7", "8", "9"]
    for cause in ("Did you mean Mira", "no cover there", "no operation", "yes or no", "no heading"):
        assert cause in message


def test_rows_share_the_purse(game):
    game("gold Party --spend 700 --reason bribes")
    game("agent add Bo --level 1")
    line = table("agent,operation,target", "Mira,placement,Blackspire", "Bo,placement,Blackspire")
    assert rows_named(game.refused(line)) == ["3"]


@pytest.mark.parametrize(
    ("heading", "option"),
    [
        ("Gaol", "goal"),
        ("Slot", "slots"),
        ("CD", "dc"),
        ("adv", "advantage"),
        ("Your goal", "goal"),
    ],
)
def test_a_column_like_a_misspelt_option_is_an_error(game, heading, option):
    message = game.refused(table(f"{HEAD},{heading}", WATCH, "Nobody,placement,Blackspire"))
    assert f'"{heading}" looks like {option}' in message
    assert rows_named(message) == ["1", "3"]


@pytest.mark.parametrize("rows", [(WATCH, WATCH), (WATCH, STEAL), (WATCH, "MIRA,nonsense,Keep")])
def test_two_rows_for_one_action_are_ambiguous(game, rows):
    assert "Rows 2 and 3: These are ambiguous" in game.refused(table(HEAD, *rows))


@pytest.mark.parametrize("rows", [(WATCH, STEAL), (STEAL, WATCH)])
def test_fast_hands_adds_an_acquisition_in_either_order(game, rows):
    game("agent edit Mira --gain 'fast hands' --abilities dex=30,wis=30,int=30")
    game(table(HEAD, *rows))
    checks = [(each["kind"], each["operation"]) for each in game.advance()]
    assert checks == [("operation", "surveillance"), ("fast-hands", "acquisition")]


@pytest.mark.parametrize("rows", [(STEAL, STEAL), (WATCH, WATCH), (WATCH, STEAL, STEAL)])
def test_fast_hands_excuses_no_repeated_or_third_row(game, rows):
    game("agent edit Mira --gain 'fast hands'")
    assert "ambiguous" in game.refused(table(HEAD, *rows))


def test_a_secret_row_leaves_no_trace_in_the_players_report(game):
    game("agent add Viper --level 3 --faction 'Black Hand'")
    line = table(HEAD, "Viper,surveillance,Lord Vane,casing", WATCH)
    assert same_as_typed(game, line, "Mira surveillance Blackspire --approach casing")


def test_one_undo_takes_back_the_whole_file(game):
    game("agent add Bo --level 1")
    game(table(HEAD, WATCH, "Bo,placement,Blackspire"))
    game("undo --reason 'wrong week'")
    assert game.advance() == []


NO_TABLES = {
    "is empty": [""],
    "no orders below": [HEAD, ",,,"],
    "first 50 rows of orders.csv is a header": [WATCH],
    "None of the first": ['{"name": "Mira", "type": "npc"}'],
    "no column called target": ["agent,operation", "Mira,placement"],
    '"Agnet" looks like agent': ["Agnet,operation,target", "Mira,placement,Blackspire"],
    "Row 2 of orders.csv has a stray quotation mark": [f"{HEAD},goal", f'{WATCH},"a', WATCH],
    "columns disagree": [f"{HEAD},approach", f"{WATCH},covert entry"],
    "control character": [f"{HEAD},goal", f"{WATCH},a\x1b[2J"],
    "more than 1,000 rows": [HEAD, *[WATCH] * 1_001],
    "over the limit of 2 MB": [HEAD, " " * 2_000_000],
    "workbook": ["PK\x03\x04"],
}


@pytest.mark.parametrize("cause", NO_TABLES)
def test_a_file_that_is_no_table_of_orders_is_refused_with_its_cause(game, cause):
    assert cause in game.refused(table(*NO_TABLES[cause]))


@pytest.mark.parametrize(
    "words", ["", "Mira", "Mira placement", "Mira --from orders.csv", "--from orders.csv --repeat"]
)
def test_half_an_order_or_an_order_with_a_file_is_wrong_usage(game, words):
    table(HEAD, WATCH)
    assert game.run(f"declare {words}").exit_code == 2


def test_a_typed_order_loads_no_reader_of_files(game):
    words = ["declare", "Mira", "placement", "Blackspire", "--campaign", str(game.path)]
    line = [sys.executable, "-X", "importtime", "-m", "spyledger.cli", *words]
    loaded = subprocess.run(line, capture_output=True, text=True, check=True).stderr
    assert "spyledger.cli.readers.orders" in loaded
    assert not re.search(r"chardet|readers\.(spreadsheet|files|columns)", loaded)
