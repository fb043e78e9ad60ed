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
from tests.support.sessions import Session

MARKUP = "<img src=x> & 'Ben'"
# Seat 0 holds 7, 18, 20, 42 and the joker, and 35 lies on the board.
JOKER_DEAL = {"game": "rucki-zucki", "seed": "28"}
# Seat 0 is dealt the blue 1, and seat 1 holds blue 8, blue 9 and red 6.
ONE_DEAL = {"game": "twenty-four", "seed": "2"}
# Seat 0 can lay no card.
STUCK_DEAL = {"game": "rucki-zucki", "seed": "3"}
# Seat 0 is dealt a 2.
TWO_DEAL = {"game": "twenty-four", "seed": "5"}
LOOK, CALL_RED = {"type": "look"}, {"type": "call_trump", "colour": "red"}


def test_a_match_of_rucki_zucki_against_a_bot_on_a_phone(arrive, site):
    ada = arrive(site.url + "/play", width=PHONE)
    page = ada.set_up("rucki-zucki", "steady", name="berta", rounds=1, board="red").page
    ada.wait_until_asked()
    assert page.locator("[data-field]").first.get_attribute("data-field") == "2", "the red board"
    expect(page.locator(".choices")).to_be_in_viewport(ratio=0.99)
    ada.play_to_the_end()
    expect(ada.result.locator("h2")).to_have_text(re.compile("(berta|Carlo) (wins|share the win)"))
    expect(page.locator(".score-sheet tbody tr")).to_have_count(1)
    expect(page.locator(".score-sheet thead th")).to_have_text(["Round", "berta", "Carlo"])
    expect(ada.result.locator(".last-board")).to_be_visible()
    expect(ada.button("Play again")).to_be_in_viewport(ratio=0.99)
    assert fits(page)


def test_two_browsers_play_24_in_two_languages_and_begin_a_rematch(arrive, site):
    ada = arrive(site.url + "/play")
    ada.set_up("twenty-four", "friend", max_rounds=1, two_changes_trump=True)
    ada.tap("Copy link")
    link = ada.page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{site.url}/play#")

    ben = arrive(link, width=PHONE, locale="de-AT")
    ben.page.get_by_label("Dein Name").fill(MARKUP)
    ben.tap("Platz nehmen")
    expect(ben.prompt).to_have_text("Ada ist am Zug …")
    expect(ada.page.locator("h1")).to_have_text("24, round 1 of at most 1 (until 0 or 48 points)")
    expect(ada.page.locator(".seats bdi")).to_have_text(["Ada", MARKUP])
    expect(ada.page.locator("aside details").first).to_contain_text("a 2 may change trump")

    def both_are_done():
        for player in filter(Player.is_asked, (ada, ben)):
            player.tap_something()
        return ada.result.count() and ben.result.count()

    servers.eventually(both_are_done, seconds=300)
    expect(ada.result).to_contain_text(re.compile("wins|share the win"))
    expect(ben.result).to_contain_text(re.compile("gewinnt|teilen"))
    expect(ben.result.locator("figure")).to_have_count(2)
    assert ada.page.locator("main img").count() == 0
    assert fits(ben.page)

    ada.tap("Play again")
    expect(ada.roster.last).to_contain_text("has not asked yet")
    ben.tap("Zur Revanche")
    expect(ben.prompt).to_contain_text("Du bist dran")

    ben.page.goto(link)
    expect(ben.result).to_be_visible()


def test_a_chain_is_built_card_by_card_survives_a_reload_and_is_sent_whole(api, sit):
    table = Session(api, **JOKER_DEAL)
    ada = sit(table, 0)
    ada.tap("the 7, cannot be used now")
    expect(ada.prompt).to_contain_text("No card lies next to field 7")
    ada.press(ada.field(42))
    expect(ada.cards).to_have_count(4)
    ada.tap("the joker")
    ada.press(ada.field(1))
    expect(ada.prompt).to_contain_text("No card lies next to field 1")
    ada.press(ada.field(30))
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
    ada = sit(Session(api, **JOKER_DEAL), 0)
    ada.page.get_by_role("button", name="the joker").press("Enter")
    expect(ada.page.get_by_role("button", name="Lay the joker on field 29")).to_be_focused()
    ada.page.keyboard.press("Tab")
    ada.page.keyboard.press("Enter")
    expect(ada.page.locator(".news")).to_have_text("Player 1 lays the joker on field 30.")
    ada.page.keyboard.press("Tab")
    expect(ada.cards.first).to_be_focused()


def test_an_exchange_a_declaration_and_a_card_that_does_not_follow(api, sit):
    table = Session(api, **ONE_DEAL)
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
    ben.press(ben.page.locator(".my-turn .choices button"))
    expect(ada.prompt).to_contain_text("Trick 1 of 6")
    ada.tap("blue 1")
    ada.tap("Play blue 1: low cards win")
    expect(ben.page.locator(".middle [data-card]")).to_have_attribute("data-card", "blue-1")
    ben.press(ben.page.locator("#card-red-6.barred"))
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


def test_a_rounds_end_is_shown_while_the_turn_and_the_clock_go_on(api, sit):
    table = Session(api, clock={"seconds": 600}, **JOKER_DEAL)
    for version in range(36):  # until the pile is empty
        table.draw(version)
    ada = sit(table, 0, width=PHONE)
    expect(ada.prompt).to_have_text("Player 2 is to move …")
    lay = next(m for m in table.seen_by(table.tokens[1])["legal_moves"] if m["type"] == "lay")
    scored = table.move(1, 36, lay, {"type": "end_turn"}).json()["last_round"]
    table.move(1, 37, {"type": "draw"}).raise_for_status()

    expect(ada.prompt).to_contain_text("Your turn")
    expect(ada.page.get_by_role("timer")).to_be_in_viewport()
    expect(ada.page.locator(".seats [aria-current]")).to_contain_text("Player 1")
    expect(ada.page.locator("h1")).to_have_text("Rucki Zucki, round 2 of 2")
    summary = ada.page.locator(".result")
    expect(summary).to_contain_text("It is your turn, and your time is running.")
    expect(summary.locator(f'[data-field="{lay["card"]}"] [role=img]')).to_be_visible()
    for row, reason in zip(summary.locator("tbody tr").all(), scored["reasons"], strict=True):
        expect(row.locator("small")).to_contain_text(f"{reason['points']} points for ")
        expect(row.locator("td").first).to_have_text(f"+{reason['points']}")
    expect(summary).to_contain_text("The draw pile is used up.")
    ada.tap("Continue")
    expect(summary).to_have_count(0)


def test_the_sixth_trick_is_shown(api, sit):
    table, rng = Session(api, players=3, **ONE_DEAL), random.Random(0)
    while sum(table.step(rng)["state"]["won"]) < 5:
        pass
    ada = sit(table, 0, width=PHONE)
    expect(ada.page.locator("h1")).to_have_text("24, round 1 (until 0 or 48 points)")
    trick = [table.step(rng)["events"][0] for _ in range(3)]
    shown = ada.page.locator(".result figure")
    expect(shown.locator("figcaption")).to_have_text([f"Player {e['seat'] + 1}" for e in trick])
    cards = shown.locator("svg").evaluate_all("all => all.map((card) => card.ariaLabel)")
    assert cards == [event["card"].replace("-", " ") for event in trick]
    expect(ada.page.locator(".result")).to_contain_text("takes the trick")


def test_when_no_card_fits_all_are_greyed_and_the_pile_can_be_tapped(api, sit):
    ada = sit(Session(api, **STUCK_DEAL), 0)
    expect(ada.prompt).to_have_text("Your turn · No card fits: draw one")
    expect(ada.page.locator(".hand .barred")).to_have_count(5)
    ada.press(ada.field("stock"))
    expect(ada.cards).to_have_count(6)
    ada.press(ada.cards.first)
    expect(ada.prompt).to_have_text("It is not your turn.")


def test_the_choices_for_a_2_and_the_remarks_can_be_read_on_a_phone(api, sit):
    table = Session(api, options={"two_changes_trump": True}, **TWO_DEAL)
    keep = {"type": "exchange", "cards": []}
    for version, (seat, move) in enumerate([(0, LOOK), (0, CALL_RED), (0, keep), (1, keep)]):
        table.move(seat, version, move).raise_for_status()
    ada = sit(table, 0, width=PHONE, locale="de")
    ada.press(ada.page.locator(".hand [id$='-2']").first)
    choices = ada.page.locator(".choices button")
    expect(choices).to_have_count(4)
    boxes = [choice.bounding_box() for choice in choices.all()]
    assert max(box["height"] for box in boxes) < 50
    assert len({box["y"] for box in boxes}) <= 2
    sizes = ada.page.locator(".seats small").evaluate_all(
        "all => all.map((text) => parseFloat(getComputedStyle(text).fontSize))"
    )
    assert min(sizes) >= 12


def test_a_double_tap_is_one_action_and_a_move_against_bots_can_be_taken_back(api, sit):
    table = Session(api, bots=[{"seat": 1}], undo=True, **JOKER_DEAL)
    ada = sit(table, 0, width=PHONE)
    ada.tap("the 42")
    ada.tap_twice("Take back", then_appears="text=Draw a card")
    expect(ada.button("Take back")).to_have_count(0)
    ada.tap_twice("Draw a card", then_appears="#undo")
    assert table.seen_by(table.spectator)["version"] == 1
    ada.tap("Take back")
    expect(ada.cards).to_have_count(5)
    expect(ada.button("Take back")).to_have_count(0)

    table = Session(api, bots=[{"seat": 1}], **ONE_DEAL)
    ada = sit(table, 0, width=PHONE)
    ada.tap_twice("Look at three cards", then_appears="text=Call green")
    ada.tap_twice("Call green", then_appears="text=Keep all cards")
    assert table.seen_by(table.spectator)["version"] == 2


def test_a_bug_is_reported_as_one_and_a_broken_line_is_not(api, sit, faults):
    table = Session(api, **JOKER_DEAL)
    ada = sit(table, 0)
    ada.wait_until_asked()
    ada.page.evaluate("() => { line = fetch; fetch = () => Promise.reject(new TypeError()) }")
    ada.tap("the 42")
    expect(ada.prompt).to_contain_text("The server cannot be reached")
    assert faults == []

    ada.page.evaluate("() => { fetch = line; DOMParser = null }")
    with ada.page.expect_event("pageerror"):
        ada.tap("the 42")
    expect(ada.prompt).to_have_text("This page has run into a bug.")
    with ada.page.expect_event("pageerror"):
        table.draw(0)
    expect(ada.alert).to_have_text("This page has run into a bug.")
    assert ["DOMParser" in str(fault) for fault in faults] == [True, True]
    faults.clear()


def test_a_seat_that_misses_its_turn_is_away_until_it_returns(api, sit):
    table = Session(api, clock={"seconds": 1, "misses": 1}, **JOKER_DEAL)
    ada = sit(table, 0)
    expect(ada.prompt).to_contain_text("a bot plays for you")
    expect(ada.page.locator(".log")).to_contain_text("Player 1 has run out of time")
    with ada.page.expect_response("**/return") as returned:
        ada.tap("I am back")
    assert not returned.value.json()["seats"][0]["away"]


def test_the_host_starts_with_a_bot_sees_the_clock_and_leaves(arrive, site):
    ada = arrive(site.url + "/play")
    page = ada.page
    # This device's clock is years off, and the server's is the one that counts.
    page.clock.set_system_time("2020-01-01")
    ada.set_up("twenty-four", "friend", clock="300", pace="calm")
    ada.tap("Start now, with bots on the empty seats")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^[1-4]:\d\d$"))
    creation = page.locator("#calls details", has_text="POST /sessions 201")
    creation.evaluate("call => (call.open = true)")
    expect(creation).to_contain_text('"bot_delay":1.5')
    ada.tap("Leave the table")
    expect(page.locator("h1:visible")).to_have_text("New table")
    page.go_back()
    expect(ada.alert).to_have_text("This table was called off.")


def test_a_restart_of_the_server_loses_nothing(tmp_path, sit):
    with servers.schiri(tmp_path, workers=1) as server, Client(server.url) as api:
        table = Session(api, **JOKER_DEAL)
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
    ada = sit(Session(api, names=[MARKUP, None], **JOKER_DEAL), 0)
    ada.tap("the 42")
    ada.tap("API calls")
    call = ada.page.locator("#calls details", has_text="POST /moves/preview 200")
    ada.press(call.locator("summary"))
    ada.press(call.get_by_role("button", name="Copy as curl"))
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
    table = Session(api, players=4, names=[name, name, "\u3164", "A\u202eda"], **JOKER_DEAL)
    bo = sit(table, 1, width=PHONE)
    expected = [f"{name} (1)", f"{name} (2)", "Player 3", "Ada"]
    expect(bo.prompt).to_have_text(f"{name} (1) is to move …")
    expect(bo.page.locator(".score-sheet thead th")).to_have_text(["Round", *expected])
    assert sorted(bo.page.locator(".seats bdi").all_text_contents()) == sorted(expected)
    names = bo.page.locator(".seats strong, .score-sheet th")
    assert names.evaluate_all("all => all.every((name) => name.scrollWidth <= name.clientWidth)")
    assert bo.page.locator(".score-sheet").evaluate("it => it.scrollWidth <= it.clientWidth")
    assert fits(bo.page)


def test_the_language_can_be_switched_at_the_table(api, sit):
    ada = sit(Session(api, **JOKER_DEAL), 0)
    ada.tap("Deutsch")
    expect(ada.page.locator("h1")).to_have_text("Rucki Zucki, Runde 1 von 2")
    expect(ada.prompt).to_contain_text("Du bist dran")


def test_it_asks_for_an_api_key_where_one_is_needed(tmp_path, arrive):
    secret = "a-secret-of-some-length"
    with servers.schiri(tmp_path, workers=1, SCHIRI_API_KEYS=f"web:{secret}") as server:
        ada = arrive(server.url + "/play").set_up("rucki-zucki", "steady")
        page = ada.page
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
