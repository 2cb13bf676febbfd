from pathlib import Path

import pytest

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
