import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from wcwidth import width

from spyledger.cli.render import chat, text
from spyledger.projections.report import Heading, Line, Table, Verbatim

REPORTS = [
    "status",
    "log",
    "replay",
    "recap",
    "week show 2",
    "week plan",
    "agent show Mira",
    "target show Blackspire",
    "odds Mira surveillance Blackspire",
    "odds Mira placement Blackspire --weeks 12",
    "audit w2-mira-operation",
    "verify",
    "mission odds --level 5 --category difficult",
    "covert odds --score 12 --step 2",
    "notice score --bonus 4 --activity busy",
]
PIECES = [
    *"\\`*_~|[]()<>#&$-+=:.!@ a1\U0001f5dd影",
    *["@everyone", "<@123>", "<#9>", "**", "||", "```", "1. ", "-# ", "> ", ":skull:", "&amp;"],
    *["<b>", "[a](b)", "https://a.example", "www.a.example"],
]
hostile = (
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=12)
    .map(lambda pieces: " ".join("".join(pieces).split()))
    .filter(bool)
)
PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def as_read(page):
    """The text of each paragraph, heading or cell, which must hold nothing but text."""
    runs = [token.children for token in PARSER.parse(page) if token.type == "inline"]
    assert {child.type for run in runs for child in run} <= {"text"}
    return ["".join(child.content for child in run).replace("\u200b", "") for run in runs]


def length(message):
    return len(message.encode("utf-16-le")) // 2


@pytest.mark.parametrize("report", REPORTS)
def test_every_report_takes_every_format(saga, report):
    plain = saga(report)
    words = set(re.findall(r"[A-Z][a-z]{3,}", plain))
    assert words <= set(re.findall(r"[A-Z][a-z]+", saga(f"{report} --format markdown")))
    messages = saga.json(f"{report} --format discord")["messages"]
    assert all(0 < length(message) <= 2000 for message in messages)
    assert not re.search(r"^\|", "\n".join(messages), re.MULTILINE)
    assert all(message in saga(f"{report} --format DISCORD") for message in messages[:1])
    assert plain.isascii()


@settings(max_examples=150)
@given(hostile)
def test_users_text_stays_text_in_markdown(typed):
    blocks = [
        Heading(typed),
        Line(typed),
        Line(typed, 1),
        Line(typed, 2),
        Table([typed], [[typed]]),
    ]
    assert as_read(chat.markdown(blocks)) == [typed] * 6


@settings(max_examples=150)
@given(hostile)
def test_users_text_is_no_mention_or_markup_in_discord(typed):
    (message,) = chat.discord([Line(typed)])
    assert as_read(message) == [typed]
    bare = re.sub(r"\\.", " ", message)
    assert not re.search(r"@(?!\u200b)|[*_~|`<>#\[\]]|://|:\w+:|www\.|^-", bare)


@given(hostile)
@example("```\n@everyone")
def test_nothing_breaks_out_of_code(typed):
    assert [token.type for token in PARSER.parse(chat.markdown([Verbatim(typed)]))] == ["fence"]
    (message,) = chat.discord([Line("Roll", tag=typed)])
    assert message.count("`") == 2
    assert not re.search("@(?!\u200b)", message)


@pytest.mark.parametrize("filler", ["word ", "*", "@", "\U0001f5dd", "\\"])
def test_discord_splits_at_2000_and_loses_nothing(filler):
    long, tag = (filler * 4000)[:4000].strip(), "\U0001f5dd" * 100
    blocks = [
        Heading(long),
        Line(long, 1, tag=tag),
        Verbatim(long),
        Table(["", "b"], [["c", long]]),
    ]
    messages = chat.discord(blocks, Line("A banner " * 8))
    assert max(map(length, messages)) <= 2000
    assert "".join(messages).count(filler.strip()) >= 4 * long.count(filler.strip())


def test_discord_keeps_a_heading_and_a_roll_with_their_lines():
    week = [Heading("Week"), Line("A roll"), Line("its sum " * 30, 1)]
    messages = chat.discord(week * 40)
    assert len(messages) > 1
    assert all(message.startswith("**Week**") for message in messages)


def test_a_long_recap_pastes_into_discord(game):
    game('agent add "@everyone" --level 1')
    game('declare @everyone surveillance Blackspire --approach casing --goal "||Ping <@1>||"')
    game("week advance --rolls @everyone=1,15")
    game("note", "**Loud** " * 400)
    messages = game.json("recap --gm --format discord")["messages"]
    assert len(messages) > 1
    assert max(map(length, messages)) <= 2000
    assert all(message.startswith("BEHIND THE SCREEN") for message in messages)
    assert not re.search(r"@everyone|<@1|\|\||\*\*Loud", "".join(messages))
    assert f"cut here: message 2 of {len(messages)}" in game("recap --gm --format discord")


@pytest.mark.parametrize("word", ["spy ", "影の城", "Zoë ", "x"])
def test_text_fits_80_columns_in_any_script(word):
    long = (word * 100).strip()
    blocks = [Heading(long), Line(long, 1, tag="w1-影"), Table(["a", "b"], [[long, long]])]
    page = text.render(blocks)
    assert max(map(width, page.splitlines())) <= 80
    assert "".join(page.split()).count(word.strip()[-1]) >= 400


def test_a_control_character_from_a_file_reaches_no_terminal():
    blocks = [Heading("\x1b[2J"), Line("\x1b", tag="\x1b"), Verbatim("\x1b"), Table(["\x1b"], [])]
    for page in (text.render(blocks), chat.markdown(blocks), *chat.discord(blocks)):
        assert "\x1b" not in page


def test_html_is_only_for_the_recap(saga):
    assert saga.run("status --format html").exit_code == 2
