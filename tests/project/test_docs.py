"""The README and the manual are true: their examples run, and their tables match the code."""

import doctest
import json
import re
import subprocess

import pytest

import rules
from api.settings import VARIABLES, Settings
from rules.errors import FieldCode, ObserverCode, TurnCode
from rules.match import MAX_ROUNDS
from schemas import limits
from schemas.games.registry import WIRE_GAMES
from schemas.referee.answers import ViolationParamsSchema
from schemas.refusals import Code
from scripts import list_meanings
from tests.support.client import in_process
from tests.support.programs import ROOT, SEARCH_PATH, require
from tests.support.servers import BIN, OWNER_KEY, clean_environment
from tests.support.sessions import Session

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
WITH_CURL = [page for page in PAGES if re.search(r"```sh\n[^`]*curl", page.read_text())]


def manual(name):
    return (ROOT / "docs" / f"{name}.md").read_text()


@pytest.mark.parametrize("page", WITH_CURL, ids=lambda page: page.name)
def test_curl_examples_print_what_the_page_shows(server, page):
    require("curl")
    require("jq")
    blocks = re.findall(r"```sh\n([^`]*curl[^`]*)```\n(?:```json\n([^`]*)```)?", page.read_text())
    script = "set -eo pipefail\n" + "printf '\\0'\n".join(commands for commands, _ in blocks)
    printed = subprocess.run(
        ["bash", "-c", script.replace("http://127.0.0.1:8000", server.url)],
        env=clean_environment(no_proxy="127.0.0.1", OWNER_KEY=OWNER_KEY, PATH=SEARCH_PATH),
        capture_output=True,
        text=True,
        check=True,
    ).stdout.split("\0")
    for (_, shown), output in zip(blocks, printed, strict=True):
        assert json.loads(output or "null") == json.loads(shown or "null")


def test_the_commands_for_backups_run(tmp_path, own_redis):
    """The others are in test_image.py and test_rescue.py."""
    with in_process(data_dir=tmp_path / "data") as client:
        Session(client)
    script = "".join(re.findall(r"```sh\n((?:schiri|export) [^`]*)```", manual("backups")))
    printed = subprocess.check_output(
        ["bash", "-ec", script.replace("redis://127.0.0.1:6379/0", own_redis.url)],
        env=clean_environment(SCHIRI_DATA_DIR="data", PATH=f"{BIN}:{SEARCH_PATH}"),
        cwd=tmp_path,
        text=True,
    )
    assert re.findall(r"Restored (\d)", printed) == ["0", "1", "1", "0"]


def test_python_examples_print_what_they_show():
    pages = [str(page) for page in PAGES if "```pycon" in page.read_text()]
    results = [doctest.testfile(page, module_relative=False) for page in pages]
    for result in (*results, doctest.testmod(rules)):
        assert result.attempted
        assert not result.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        linked = (page.parent / (target or page.name)).read_text(errors="ignore")
        headings = re.findall(r"^#+ (.*)", linked, re.M)
        anchors = {re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings}
        assert not anchor or anchor in anchors


def test_every_error_and_defect_is_listed():
    listed = re.findall(r"^\| (\d+) \| `(\w+)`", manual("errors"), re.M)
    assert sorted(listed) == sorted((str(code.status), str(code)) for code in Code)


def test_every_violation_and_defect_has_the_meaning_that_the_spec_gives_it():
    assert manual("errors") == list_meanings.current_page(), "run `make generated`"
    codes = [*TurnCode, *ObserverCode, *(c for game in rules.GAMES.values() for c in game.Code)]
    listed = re.findall(r"^\| `(\w+)` \| \w", manual("errors"), re.M)
    assert set(listed) == {*codes, *rules.Defect, *FieldCode}


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_games_page_names_every_move_option_and_code(game):
    wire = WIRE_GAMES[game]
    names = [*wire.move.MOVES, *wire.options.fields, *rules.GAMES[game].Code]
    assert [name for name in names if f"`{name}`" not in manual(game)] == []


@pytest.mark.parametrize("game", rules.GAMES.values(), ids=rules.GAMES)
def test_the_codes_that_can_be_waived_are_listed(game):
    row = re.search(rf"^\| {game.TITLE} \| (.*)", manual("real-table"), re.M)[1]
    assert re.findall(r"\w+", row) == list(game.observing.WAIVABLE)


def test_every_fact_of_a_violation_is_listed():
    explained = " ".join(re.findall(r"^\| `.*` \| (.*)", manual("words"), re.M))
    listed = set(re.findall(r"`(\w+)`", explained))
    assert listed == set(ViolationParamsSchema().fields)


def test_the_boards_are_printed_as_they_are():
    picture = re.search(r"```text\n.*\n([^`]*)```", manual("rucki-zucki"))[1]
    blue, red = WIRE_GAMES["rucki-zucki"].extras["boards"].values()
    assert [tuple(line.split()) for line in picture.splitlines()] == [
        left + right for left, right in zip(blue, red, strict=True)
    ]


ROW_OF_LIMIT = {
    "BODY_BYTES": "Body, chunked or not",
    "RECORD_BYTES": "Body of `/records/` routes and `/sessions`",
    "NESTING": "Nesting of lists and objects",
    "OBJECT_FIELDS": "Fields in one object",
    "CHAIN_MOVES": "Moves in a chain",
    "BATCH_REQUESTS": "Requests in a batch",
    "BATCH_MOVES": "Moves in a whole batch",
    "RECORD_MOVES": "Moves in a record",
    "VIEWED_MOVES": "Moves in a replay with `views`",
    "CARD_LIST": "Cards in one list",
    "SEAT_LIST": "Entries in a per-seat list, a trick or `tricks`",
    "MAX_ROUNDS": "Rounds, and rows on the sheet",
    "POINTS": "Totals and points, positive or negative",
    "ROUND_MOVES": "Versions by which each round raises that limit",
    "SPARE_VERSIONS": "Versions of a session until undo is refused",
    "SEED_LENGTH": "Characters in a seed",
    "NAME_LENGTH": "Characters in a player's name",
    "METADATA_PAIRS": "Pairs in a session's `metadata`",
    "METADATA_KEY_LENGTH": "Characters in a key of `metadata`",
    "METADATA_VALUE_LENGTH": "Characters in a value of `metadata`",
    "TAGS": "A session's `tags`",
    "TAG_LENGTH": "Characters in a tag",
    "SHORTEST_TTL": "The shortest `ttl` of a session",
    "SESSION_PAGE": "Sessions in a page of a list",
    "ERRORS": "Errors listed in one answer",
    "REVIEW_PAGE": "Decisions in a page of a review",
    "EVENT_PAGE": "Updates in a page of events",
}


def test_every_limit_is_stated():
    figures = {name: figure for name, figure in vars(limits).items() if name.isupper()}
    figures["MAX_ROUNDS"] = MAX_ROUNDS
    assert set(figures) == set(ROW_OF_LIMIT), "give each limit a row, and name it above"
    stated = dict(re.findall(r"^\| (.*?) \| ([\d,]+) ", manual("limits"), re.M))
    assert {name: stated.get(row) for name, row in ROW_OF_LIMIT.items()} == {
        name: f"{figure:,}" for name, figure in figures.items()
    }


def test_every_setting_is_listed_with_its_true_default():
    rows = dict(re.findall(r"^\| `([A-Z_]+)` \| (?:`(.*?)`)?", manual("deployment"), re.M))
    assert set(rows) == set(VARIABLES)
    assert Settings.from_environment(rows) == Settings()


def test_the_files_that_the_architecture_names_exist():
    files = subprocess.check_output(
        ["find", "api", "rules", "schemas", "tests"], cwd=ROOT, text=True
    )
    named = re.findall(r"`([\w/]+\.(?:py|js|txt))`", manual("architecture"))
    assert len(named) > 30
    assert [name for name in named if f"{name}\n" not in files] == []
