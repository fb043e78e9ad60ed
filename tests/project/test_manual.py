"""What the manual says about the code's shape stays true."""

import re
import tomllib

import pytest

from tests.support.programs import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


def test_the_readme_leads_to_every_page():
    contents = PAGES[0].read_text().partition("## Manual")[2]
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in contents] == []


def test_the_changelog_begins_with_this_version():
    versions = re.findall(r"^## (.*)", (ROOT / "CHANGELOG.md").read_text(), re.M)
    assert versions[0] == PROJECT["project"]["version"]


def test_the_layers_are_told_in_their_order():
    contracts = PROJECT["tool"]["importlinter"]["contracts"]
    (layers,) = (each["layers"] for each in contracts if each.get("containers") == ["api"])
    picture = (
        (ROOT / "docs/architecture.md").read_text().partition("api/  ")[2].partition(" |\n")[0]
    )
    told = re.findall(r"^ +(\w+(?: [|>] \w+)*)", picture, re.M)
    assert re.findall(r"\w+", " ".join(told)) == re.findall(r"\w+", " ".join(layers))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_source_file_that_is_named_exists(page):
    folders = ("api", "rules", "schemas", "tests", "scripts", "examples")
    files = [str(file) for folder in folders for file in (ROOT / folder).rglob("*.[pj][ys]")]
    for name in re.findall(r"`([\w/]+\.(?:py|js))`", page.read_text()):
        assert any(file.endswith(f"/{name}") for file in files), name


@pytest.mark.parametrize(
    "state",
    [
        {"game": "rucki-zucki", "hands": [["26"], ["?"]], "laid": ["25"]},
        {"game": "24", "hands": [["red-3"], ["?"]], "trump": "red", "won": [3, 2]},
        {"game": "24", "hands": [[], []], "phase": "blind"},
    ],
)
def test_a_state_needs_no_more_than_the_manual_says(client, state):
    assert client.ask("/moves/legal", state=state | {"turn": 0})["moves"]
