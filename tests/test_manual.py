import re
from pathlib import Path

import pytest

from tests import reference
from tests.manual import played, steady

ROOT = Path(__file__).parent.parent
PAGES = [
    page
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    if "```console" in page.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_print_what_the_manual_says(page):
    text = page.read_text(encoding="utf-8")
    assert steady(played(text)) == steady(text), f"python -m tests.manual docs/{page.name}"


def test_the_command_reference_is_current():
    assert reference.PAGE.read_text(encoding="utf-8") == reference.page(), (
        "python -m tests.reference"
    )


def test_every_command_teaches_by_example():
    untaught = [name for name, each in reference.commands() if f"spyledger {name}" not in each.help]
    assert untaught == []


def test_every_page_is_in_the_readme_and_every_link_leads_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    linked = {
        (page, (page.parent / link).resolve())
        for page in pages
        for link in re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text(encoding="utf-8"))
    }
    assert [pair for pair in linked if not pair[1].exists()] == []
    assert set(pages[1:]) <= {target for page, target in linked if page == pages[0]}


def test_no_summary_of_a_command_is_cut_short(blank):
    groups = {name.rpartition(" ")[0] for name, _ in reference.commands()}
    listings = (blank(f"{group} --help").partition("Commands:")[2] for group in groups)
    assert [line for each in listings for line in each.splitlines() if line.endswith("...")] == []


def test_no_help_speaks_python(blank):
    helps = {name: blank(f"{name} --help") for name, _ in reference.commands()}
    assert [name for name, text in helps.items() if re.search(r"<(str|int|list|path)", text)] == []
