"""The table at /play, in a real browser."""

import json
import random
import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.pages.looks import PHONE, fits
from tests.pages.player import Player
from tests.support import servers
from tests.support.client import Client, in_process
from tests.support.programs import SEARCH_PATH, require
from tests.support.sessions import Table

MARKUP = "<img src=x> & 'Ben'"
# Seat 0 holds 7, 18, 20, 42 and the joker, and 35 lies on the board.
JOKER_DEAL = {"game": "rucki-zucki", "seed": "28"}
# Seat 0 is dealt the blue 1, and seat 1 holds blue 8, blue 9 and red 6.
ONE_DEAL = {"game": "twenty-four", "seed": "2"}


@pytest.fixture
def api(site):
    with Client(site.url) as client:
        yield client


@pytest.fixture
def sit(visit):
    """Seats a visitor at a table that the test has made, since the page cannot choose a deal."""

    def at(table, seat, **visitor):
        root, session = str(table.client.base_url).rstrip("/"), table.created["id"]
        ticket = json.dumps({"id": session, "seat": seat, "token": table.tokens[seat]})
        script = f"localStorage.setItem('schiri:table:{session}:{seat}', '{ticket}')"
        return Player(visit(f"{root}/play#table={session}&seat={seat}", script=script, **visitor))

    return at


def test_a_match_of_rucki_zucki_against_a_bot_on_a_phone(visit, site):
    page = visit(site.url + "/play", PHONE)
    ada = Player(page).set_up("rucki-zucki", "steady", rounds=1, board="red")
    ada.wait_until_asked()
    assert page.locator("[data-field]").first.get_attribute("data-field") == "2", "the red board"
    expect(page.locator(".choices")).to_be_in_viewport(ratio=0.99)
    ada.play_to_the_end()
    expect(ada.result.locator("h2")).to_have_text(re.compile("(Ada|Berta) (wins|share the win)"))
    expect(page.locator(".score-sheet tbody tr")).to_have_count(1)
    assert fits(page)


def test_two_browsers_play_24_in_two_languages_and_begin_a_rematch(visit, site):
    ada = Player(visit(site.url + "/play"))
    ada.set_up("twenty-four", "friend", max_rounds=1, two_changes_trump=True)
    ada.tap("Copy link")
    link = ada.page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{site.url}/play#")

    ben = Player(visit(link, PHONE, "de-AT"))
    ben.page.get_by_label("Dein Name").fill(MARKUP)
    ben.tap("Platz nehmen")
    expect(ben.prompt).to_have_text("Ada ist am Zug …")
    expect(ada.page.locator(".seats bdi")).to_have_text(["Ada", MARKUP])
    expect(ada.page.locator("aside details").first).to_contain_text("A 2 changes trump")

    def both_are_done():
        for player in filter(Player.is_asked, (ada, ben)):
            player.tap_something()
        return ada.result.count() and ben.result.count()

    servers.eventually(both_are_done, seconds=300)
    expect(ada.result).to_contain_text(re.compile("wins|share the win"))
    expect(ben.result).to_contain_text(re.compile("gewinnt|teilen"))
    assert ada.page.locator("main img").count() == 0
    assert fits(ben.page)

    ada.tap("Play again")
    ben.tap("Zur Revanche")
    expect(ben.prompt).to_contain_text("Du bist dran")

    latecomer = Player(visit(link))
    latecomer.tap("Take your seat")
    expect(latecomer.page.get_by_role("alert")).to_have_text("Someone has taken this seat already.")
    ben.page.goto(link)
    expect(ben.result).to_be_visible()


def test_a_chain_is_built_card_by_card_survives_a_reload_and_is_sent_whole(api, sit):
    table = Table(api, **JOKER_DEAL)
    ada = sit(table, 0)
    ada.tap("the 7, cannot be used now")
    expect(ada.prompt).to_contain_text("No card lies next to field 7")
    ada.field(42).click()
    expect(ada.cards).to_have_count(4)
    ada.tap("the joker")
    ada.field(1).click()
    expect(ada.prompt).to_contain_text("No card lies next to field 1")
    ada.field(30).click()
    expect(ada.cards).to_have_count(3)

    ada.page.reload()
    assert ada.hand() == ["7", "18", "20"]
    ada.tap("Take back")
    expect(ada.cards).to_have_count(4)
    assert table.seen_by(table.spectator)["version"] == 0
    ada.tap("End the turn")
    expect(ada.prompt).to_have_text("Player 2 is to move …")
    state = table.seen_by(table.spectator)["state"]
    assert (state["laid"], state["joker"]) == (["35", "42"], None)


def test_the_joker_can_be_laid_with_the_keyboard(api, sit):
    ada = sit(Table(api, **JOKER_DEAL), 0)
    ada.page.get_by_role("button", name="the joker").press("Enter")
    expect(ada.page.get_by_role("button", name="Lay the joker on field 29")).to_be_focused()
    ada.page.keyboard.press("Tab")
    ada.page.keyboard.press("Enter")
    expect(ada.page.locator(".news")).to_have_text("Player 1 lays the joker on field 30.")
    ada.page.keyboard.press("Tab")
    expect(ada.cards.first).to_be_focused()


def test_an_exchange_a_declaration_and_a_card_that_does_not_follow(api, sit):
    table = Table(api, **ONE_DEAL)
    ada, ben = sit(table, 0), sit(table, 1, locale="de")
    ada.tap("Look at three cards")
    ada.tap("Call red")
    # Some of the cards are on show already, and a tap before the exchange would not count.
    expect(ada.prompt).to_contain_text("Exchange up to three cards")
    for name in ("yellow 1", "yellow 4", "yellow 10", "green 1"):
        ada.tap(name)
    expect(ada.prompt).to_have_text("You can exchange at most 3 cards, not 4.")
    ada.tap("yellow 1")
    ada.tap("Exchange yellow 4 and yellow 10")
    ben.page.locator(".my-turn .choices button").click()
    expect(ada.prompt).to_contain_text("Trick 1 of 6")
    ada.tap("blue 1")
    ada.tap("Play blue 1: low cards win")
    expect(ben.page.locator(".middle [data-card]")).to_have_attribute("data-card", "blue-1")
    ben.page.locator("#card-red-6.barred").click()
    refusal = api.post(
        "/moves/validate",
        json={
            "state": table.seen_by(table.tokens[1])["state"],
            "move": {"type": "play", "card": "red-6"},
        },
        headers={"Accept-Language": "de"},
    ).json()["violation"]
    assert refusal["code"] == "must_follow_colour"
    expect(ben.prompt).to_have_text(refusal["message"])


def test_the_next_round_waits_behind_the_scoring(api, sit):
    table = Table(api, **JOKER_DEAL)
    for version in range(36):  # until the pile is empty
        table.draw(version)
    ada = sit(table, 0)
    expect(ada.prompt).to_have_text("Player 2 is to move …")
    ada.page.clock.install(time=0)
    ada.page.clock.pause_at(40)  # or the scoring would close by itself
    table.move(1, 36, {"type": "end_turn"}).raise_for_status()
    table.step(random.Random(0))
    scoring = ada.page.locator(".result")
    points = table.seen_by(table.spectator)["last_round"]["points"]
    expect(scoring).to_contain_text(f"Player 1+{points[0]}{points[0]}")
    expect(ada.page.locator(".log li").first).to_contain_text("The round opens")
    ada.tap("Continue")
    expect(scoring).to_have_count(0)
    ada.page.clock.resume()
    expect(ada.page.locator(".log li").first).to_contain_text("Player 2")
    expect(ada.page.locator("h1")).to_have_text("Rucki Zucki, round 2")


def test_a_seat_that_misses_its_turn_is_away_until_it_returns(api, sit):
    table = Table(api, clock={"seconds": 1, "misses": 1}, **JOKER_DEAL)
    ada = sit(table, 0)
    expect(ada.prompt).to_contain_text("a bot plays for you")
    expect(ada.page.locator(".log")).to_contain_text("Player 1 has run out of time")
    with ada.page.expect_response("**/return") as returned:
        ada.tap("I am back")
    assert not returned.value.json()["seats"][0]["away"]


def test_the_host_starts_with_a_bot_sees_the_clock_and_leaves(visit, site):
    page = visit(site.url + "/play")
    # This device's clock is years off, and the server's is the one that counts.
    page.clock.set_system_time("2020-01-01")
    with page.expect_request("**/sessions") as creation:
        ada = Player(page).set_up("twenty-four", "friend", clock="300", pace="calm")
    assert creation.value.post_data_json["bot_delay"] >= 1
    ada.tap("Start now, with bots on the empty seats")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^[1-4]:\d\d$"))
    page.on("dialog", lambda question: question.accept())
    ada.tap("Leave the table")
    expect(page.locator("h1")).to_have_text("New table")
    page.go_back()
    expect(ada.result).to_contain_text("The match was abandoned.")


def test_a_restart_of_the_server_loses_nothing(tmp_path, sit):
    with servers.schiri(tmp_path, workers=1) as server, Client(server.url) as api:
        table = Table(api, **JOKER_DEAL)
        ben = sit(table, 1)
        expect(ben.prompt).to_have_text("Player 1 is to move …")
        server.kill()
        expect(ben.prompt).to_contain_text("No connection")
        with in_process(data_dir=tmp_path / "data") as meanwhile:
            table.client = meanwhile
            table.draw(0)
        server.start()
        expect(ben.page.locator(".log")).to_contain_text("Player 1 draws 1 card.")
        ben.tap("Draw a card")
        expect(ben.cards).to_have_count(6)


def test_a_call_is_listed_with_its_answer_and_runs_as_curl(api, sit):
    require("curl")
    ada = sit(Table(api, names=[MARKUP, None], **JOKER_DEAL), 0)
    ada.tap("the 42")
    ada.tap("API calls")
    call = ada.page.locator("#calls details", has_text="POST /moves/preview 200")
    call.locator("summary").click()
    call.get_by_role("button", name="Copy as curl").click()
    printed = subprocess.run(
        ["sh", "-c", ada.page.evaluate("navigator.clipboard.readText()")],
        env=servers.clean_environment(no_proxy="127.0.0.1", PATH=SEARCH_PATH),
        capture_output=True,
        check=True,
    )
    answer = json.loads(printed.stdout)
    assert answer["events"][0]["text"].startswith(f"{MARKUP} lays")
    assert json.loads(call.locator(".answer").inner_text()) == answer


def test_seats_read_apart_however_long_their_names_are(api, sit):
    name = "Maximiliane von Hohenzollern-Sigmaringen"
    table = Table(api, players=4, names=[name, name, "\u3164", "A\u202eda"], **JOKER_DEAL)
    bo = sit(table, 1, width=PHONE)
    expected = [f"{name} (1)", f"{name} (2)", "Player 3", "Ada"]
    expect(bo.prompt).to_have_text(f"{name} (1) is to move …")
    expect(bo.page.locator(".score-sheet thead th")).to_have_text(["Round", *expected])
    assert sorted(bo.page.locator(".seats bdi").all_text_contents()) == sorted(expected)
    names = bo.page.locator(".seats strong, .score-sheet th")
    assert names.evaluate_all("all => all.every((name) => name.scrollWidth <= name.clientWidth)")
    assert fits(bo.page)


def test_the_language_can_be_switched_at_the_table(api, sit):
    ada = sit(Table(api, **JOKER_DEAL), 0)
    ada.tap("Deutsch")
    expect(ada.page.locator("h1")).to_have_text("Rucki Zucki, Runde 1")
    expect(ada.prompt).to_contain_text("Du bist dran")


def test_it_asks_for_an_api_key_where_one_is_needed(tmp_path, visit):
    secret = "a-secret-of-some-length"
    with servers.schiri(tmp_path, workers=1, SCHIRI_API_KEYS=f"web:{secret}") as server:
        page = visit(server.url + "/play")
        ada = Player(page).set_up("rucki-zucki", "steady")
        for asked, key in [("wants an API key", "a guess"), ("does not know", secret)]:
            expect(page.get_by_role("dialog")).to_contain_text(asked)
            page.locator("dialog input").fill(key)
            ada.tap("Continue")
        assert len(ada.hand()) == 5


def test_the_operator_can_remove_the_page(client, tmp_path):
    assert 'href="/play"' in client.get("/docs").text
    with in_process(data_dir=tmp_path, play=False) as without:
        assert [without.get(path).status_code for path in ("/play", "/play/main.js")] == [404, 404]
        assert 'href="/play"' not in without.get("/docs").text


@pytest.mark.parametrize("path", ["/docs", "/manual", "/play"])
def test_a_page_may_run_only_this_servers_files(client, path):
    policy = client.get(path).headers["Content-Security-Policy"]
    assert "default-src 'none'; script-src 'self';" in policy
    assert "unsafe" not in policy
