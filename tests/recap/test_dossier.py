import html
import json
import os
import re
import shutil
import subprocess
from html.parser import HTMLParser

import pytest

from tests.driver import Game
from tests.recap.conftest import SAGA

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="no chromium on PATH")

# Holds the dossier in a frame as narrow as a phone, uses it, and writes down what it saw.
PHONE = """<iframe width="360" height="700" srcdoc="{page}"></iframe><script>
onload = () => {{
  const page = frames[0].document, byId = (id) => page.getElementById(id);
  const shown = () => [...page.querySelectorAll("section.week")]
    .filter((week) => week.offsetHeight).map((week) => Number(week.dataset.week));
  const seen = {{ first: shown() }};
  byId("earlier").click(); byId("earlier").click(); byId("later").click();
  seen.stepped = shown();
  byId("all").click();
  seen.all = shown();
  frames[0].dispatchEvent(new Event("beforeprint"));
  seen.closedInPrint = page.querySelectorAll("details:not([open])").length;
  seen.overflow = page.documentElement.scrollWidth - page.documentElement.clientWidth;
  document.body.textContent = JSON.stringify(seen);
}};
</script>"""


class Elements(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, dict(attributes)))

    def all(self, name, kind=None):
        return [
            said for tag, said in self.found if tag == name and kind in (None, said.get("class"))
        ]


def in_chromium(page, folder, fragment=""):
    """The page's markup once its scripts have run."""
    file = folder / "page.html"
    file.write_text(page, encoding="utf-8")
    flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync --dump-dom"
    flags += " --disable-background-networking --disable-component-update"
    flags += " --no-sandbox" if hasattr(os, "geteuid") and os.geteuid() == 0 else ""
    command = [CHROMIUM, *flags.split(), f"--user-data-dir={folder / 'profile'}"]
    run = subprocess.run([*command, file.as_uri() + fragment], capture_output=True, timeout=120)
    return run.stdout.decode()


def test_the_timeline_draws_covers_checks_captivity_windows_and_counter_spying(saga):
    band = re.search(r'<svg class="band".*?</svg>', saga("recap --gm --format html"))[0]
    assert re.findall(r'class="name"[^>]*>(.*?)<', band) == ["Mira", "Tobin", "Crow", "Black Hand"]
    for title in (
        "In Blackspire as Sister Alys, weeks 1 to 6",
        "Captive of Blackspire, weeks 4 and 5",
        "Disadvantage on sabotage of Blackspire by covert entry, week 4",
        "Counter-spying at bonus 3, weeks 3 to 6",
    ):
        assert f"<title>{title}</title>" in band
    drawn = Elements(band)
    assert [len(drawn.all("use", tone)) for tone in ("good", "warning", "bad")] == [8, 2, 1]


def test_suspicion_and_gold_are_charted(saga):
    charts = [svg.get("aria-label") for svg in Elements(saga("recap --format html")).all("svg")]
    assert "Tobin: 0 at first, 1 at most, 1 at the end" in charts
    assert "Party: 1,000 gp at first, 1,000 gp at most, 800 gp at the end" in charts


def test_the_gold_chart_counts_what_any_rule_system_spends(game):
    game("mission start Mira Blackspire --category simple --fee 300 --advance 100")
    assert "900 gp at the end" in game("recap --format html")


def test_each_roll_opens_to_its_arithmetic(saga):
    rolls = re.findall(r"<details.*?</details>", saga("recap --format html"))
    assert len(rolls) == 5
    assert "d20 18, +0 = 18 against DC 14." in rolls[0]
    assert "35% for success and 30% for capture" in rolls[0]  # 14 to 20, and 1 to 6


def test_a_long_campaign_runs_on_in_bands(game):
    game("declare Mira surveillance Blackspire --approach casing --repeat --dc 1")
    game("week advance --weeks 150")
    page = Elements(game("recap --format html"))
    assert len(page.all("svg", "band")) == 6
    assert len(page.all("details")) == len(page.all("section", "week")) == 150


def test_it_needs_no_network_and_every_link_leads_somewhere(saga):
    page = saga("recap --gm --format html")
    elements = [said for _, said in Elements(page).found]
    ids = [said["id"] for said in elements if "id" in said]
    assert len(ids) == len(set(ids))
    assert {said["href"] for said in elements if "href" in said} <= {f"#{id}" for id in ids}
    assert not re.search(r"://|\bsrc=|@import|url\((?!#)", page)


def test_the_players_file_holds_no_secret_even_in_its_source(saga):
    players, gm = saga("recap --format html"), saga("recap --gm --format html")
    for secret in (
        "Crow",
        "Black Hand",
        "Moonwell",
        "lanterns",
        "trapped",
        "20,000",
        "-maintenance",
    ):
        assert secret in gm
        assert secret not in players
    assert "BEHIND THE SCREEN" in gm


def test_the_players_file_is_the_same_whatever_went_on_in_secret(saga, tmp_path):
    other = Game(tmp_path / "other.spyledger")
    for line in SAGA.strip().splitlines():
        if not re.search("add Crow|declare Crow|Moonwell|trapped|counterspy", line):
            other(line.replace(" --rolls Crow=1,19", "").replace("1,20,3", "12,2,19"))
    assert other("recap --format html") == saga("recap --format html")


def test_users_text_is_never_markup(blank):
    evil = "\"><img alt></title></script>$name'"
    blank("init", evil)
    blank("agent add", evil, "--level", 1)
    blank("target add", f"{evil}2", "--location")
    blank("declare", evil, "placement", f"{evil}2", "--identity", evil, "--goal", evil)
    blank("week advance --rolls", f"{evil}=1,20")
    blank("note", evil)
    page = blank("recap --format html")
    assert not Elements(page).all("img")
    assert page.count("</script>") == 1
    assert f"<h1>{html.escape(evil, quote=False)}</h1>" in page


@needs_chromium
def test_on_a_phone_it_fits_and_steps_through_the_weeks(saga, tmp_path):
    saga("note", "Unbroken" * 40)
    frame = PHONE.format(page=html.escape(saga("recap --format html")))
    seen = json.loads(re.search(r"<body>(.*)</body>", in_chromium(frame, tmp_path), re.DOTALL)[1])
    assert seen == {
        "first": [5],
        "stepped": [4],
        "all": [1, 2, 3, 4, 5, 6, 7],
        "closedInPrint": 0,
        "overflow": 0,
    }


@needs_chromium
def test_a_mark_leads_to_its_roll_opened(saga, tmp_path):
    page = saga("recap --format html")
    roll = Elements(page).all("details")[1]["id"]
    after = Elements(in_chromium(page, tmp_path, f"#{roll}"))
    assert [said["id"] for said in after.all("details") if "open" in said] == [roll]
    assert [said["id"] for said in after.all("section", "week current")] == ["week-2"]
