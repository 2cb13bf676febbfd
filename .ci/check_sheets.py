"""Imports every sheet in a folder through the real commands, and compares it with expected.json.

Usage: python .ci/check_sheets.py FOLDER
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path


class Failed(Exception):
    pass


def spyledger(campaign, *words):
    line = [sys.executable, "-m", "spyledger.cli", *words, "--campaign", campaign, "--gm", "--json"]
    done = subprocess.run(line, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise Failed(done.stderr.strip())
    return json.loads(done.stdout)


def faults(group, sheet, expected):
    with tempfile.TemporaryDirectory() as folder:
        campaign = Path(folder, "campaign.spyledger")
        spyledger(campaign, "init", "Sheets")
        name = spyledger(campaign, group, "import", sheet)["name"]
        if spyledger(campaign, group, "import", sheet)["written"]:
            yield "importing it again wrote to the ledger"
        shown = spyledger(campaign, group, "show", name)
    shown |= {f"passive_{skill}": score for skill, score in shown.get("passive", {}).items()}
    for what, value in expected.items():
        if what == "has_not":
            yield from (f"{thing} must not count" for thing in value if thing in shown["has"])
        elif what == "has":
            # Jack of All Trades shows in the bonuses, so a list of things may leave it out.
            has = [t for t in shown["has"] if t in value or not t.startswith("Jack of All Trades")]
            if sorted(has) != sorted(value):
                yield f"has {sorted(has)}, expected {sorted(value)}"
        elif shown.get(what) != value:
            yield f"{what} is {shown.get(what)}, expected {value}"


def main(folder):
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    cases = [(group, name) for group in ("agent", "target") for name in expected[f"{group}s"]]
    unlisted = {path.name for path in folder.glob("*.json")} - {name for _, name in cases}
    found = [f"{name}: not in expected.json" for name in sorted(unlisted - {"expected.json"})]
    for group, name in cases:
        try:
            wrong = list(faults(group, folder / name, expected[f"{group}s"][name]))
        except Failed as error:
            wrong = [str(error)]
        found += [f"{name}: {fault}" for fault in wrong]
    print(*found, f"{len(cases)} sheets checked, {len(found)} faults.", sep="\n")
    return 1 if found or not cases else 0


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1])))
