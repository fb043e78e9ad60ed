"""How /play tells the end of a round or a match, and what stays in sight on a small screen."""

import itertools
import random
import re

import pytest
from playwright.sync_api import expect

from tests.pages.looks import SCREENS, SMALL_PHONE, assert_in_sight
from tests.support import servers
from tests.support.sessions import Session

NAMES = ["Maximiliane", "Maximilian", "Annegret", "Friedrich", "Charlotte", "Konstantin"]
# Seat 0 holds 7, 18, 20, 42 and the joker, and 35 lies on the board.
JOKER_DEAL = {"game": "rucki-zucki", "seed": "28"}
LEAST_TAP_PX = 26


def named_table(api, game, players, seed="results", **setup):
    return Session(api, game, players, names=NAMES[:players], seed=seed, **setup)


def play_a_round(table):
    """Gives the number of its moves."""
    rng = random.Random(0)
    return next(n for n in itertools.count(1) if table.step(rng)["last_round"])


def on_each_screen(player):
    for screen in SCREENS:
        player.page.set_viewport_size(screen)
        player.page.evaluate("scrollTo(0, 0)")  # in Firefox, a tap scrolls its target to the middle
        yield screen


@pytest.mark.parametrize(
    ("game", "players"),
    [("rucki-zucki", 2), ("rucki-zucki", 6), ("twenty-four", 2), ("twenty-four", 5)],
)
@pytest.mark.parametrize("rounds", [1, 2])
def test_every_score_of_a_result_is_in_sight_with_its_reason(api, sit, game, players, rounds):
    option = "rounds" if game == "rucki-zucki" else "max_rounds"
    twin, table = (named_table(api, game, players, options={option: rounds}) for _ in range(2))
    rng = random.Random(0)
    for _ in range(play_a_round(twin) - 1):
        table.step(rng)
    ada = sit(table, 0, locale="de")
    expect(ada.page.locator(".felt")).to_be_visible()
    table.step(rng)
    result = ada.page.locator(".result")
    expect(result.locator("tbody small")).to_contain_text(NAMES[:players])
    if rounds == 1:
        expect(result.locator(".why-over")).to_contain_text("Die Partie ist vorbei: ")
    for _ in on_each_screen(ada):
        assert_in_sight(result.locator("tbody tr"), players)
        assert_in_sight(result.locator(".cause, .primary"), 2)


def test_a_result_has_the_pads_reasons_and_the_trump_until_it_is_put_away(api, sit):
    table = Session(api, "twenty-four", 3, seed="2")
    play_a_round(table)
    told = table.get(table.tokens[0], "/events", describe="true").json()["updates"]
    events = {event["type"]: event for update in told for event in update["events"]}
    called, won = events["trump_called"], [it["tricks"] for it in events["round_scored"]["reasons"]]
    tally = {"game": "twenty-four", "won": won, "trump": called["trump"], "blind": called["blind"]}
    lines = api.post("/scores/round?describe=true", json=tally).json()["lines"]

    ada = sit(table, 0)
    result = ada.page.locator(".result")
    expect(result.locator("tbody small")).to_have_text(lines)
    expect(result.locator(".cause")).to_have_text(
        f"{called['text']} All six tricks have been played."
    )
    ada.tap("Continue")
    ada.page.reload()
    expect(ada.prompt).to_contain_text("is to move")
    expect(result).to_have_count(0)


def test_whoever_gives_up_sees_the_loss_and_can_play_the_same_friend_again(api, sit):
    table = Session(api, rematch_policy="when_all_ask", **JOKER_DEAL)
    ada, ben = sit(table, 0, **SMALL_PHONE), sit(table, 1)
    ada.tap("Give up")
    expect(ada.result).to_contain_text("Player 2 wins. Player 1 loses.")
    assert_in_sight(ada.result.locator("h2, p, button"), 4)
    expect(ada.page.locator(".seats li").first).to_have_text(re.compile(r"you0gave up · loses5$"))
    expect(ben.result).to_contain_text("Player 1 has given up.")
    expect(ben.page.locator(".seats li").last).to_contain_text("wins")
    ada.follow("Play")
    ada.follow("Open")
    for player in (ada, ben):
        player.press(player.page.locator("#again"))
    expect(ada.cards).to_have_count(5)
    expect(ben.page.locator(".seats")).not_to_contain_text("bot")


def test_giving_up_among_three_leaves_the_others_playing(api, sit):
    ada = sit(Session(api, players=3), 0, **SMALL_PHONE)
    ada.tap("Give up")
    expect(ada.prompt).to_have_text("You have given up, and so lost this match.")
    expect(ada.prompt).to_be_in_viewport()
    expect(ada.button("Give up")).to_have_count(0)


@pytest.mark.parametrize("is_held", [False, True])
def test_enter_acts_once_if_it_is_pressed_twice_or_held(api, sit, is_held):
    ada = sit(Session(api, **JOKER_DEAL), 0)
    keyboard = ada.page.keyboard
    ada.button("the joker").focus()
    keyboard.down("Enter")
    if not is_held:
        keyboard.up("Enter")
        ada.page.evaluate("msBetweenKeys = 200")
    expect(ada.button("Lay the joker on field 29")).to_be_focused()
    keyboard.down("Enter")
    keyboard.up("Enter")
    expect(ada.page.locator(".felt")).to_have_attribute("aria-busy", "false")
    expect(ada.prompt).to_have_text("Choose a field")


@pytest.mark.parametrize("players", [2, 5])
def test_all_four_colours_are_in_sight_when_trump_is_called(api, sit, players):
    table = named_table(api, "twenty-four", players, hints=True)
    table.move(0, 0, {"type": "look"}).raise_for_status()
    ada = sit(table, 0, locale="de")
    for _ in on_each_screen(ada):
        assert_in_sight(ada.page.locator(".choices button"), 4)
        assert_in_sight(ada.cards, 3)


@pytest.mark.parametrize(("players", "draws", "seed"), [(2, 6, "28"), (6, 2, "results")])
def test_a_hint_for_a_large_hand_leaves_the_fields_large_enough_to_tap(
    api, sit, players, draws, seed
):
    table = named_table(api, "rucki-zucki", players, seed, hints=True)
    for version in range(draws * players):
        table.move(version % players, version, {"type": "draw"}).raise_for_status()
    ada = sit(table, 0, locale="de")
    ada.tap("Tipp")
    expect(ada.page.locator(".choice")).to_have_count(3)
    for _ in on_each_screen(ada):
        assert_in_sight(ada.cards, 5 + draws)
        assert_in_sight(ada.page.locator(".choices button, .why"), 2)
        for box in (ada.field(1).bounding_box(), ada.cards.first.bounding_box()):
            assert min(box["width"], box["height"]) >= LEAST_TAP_PX


def test_the_news_leave_out_what_was_taken_back(api, sit):
    ada = sit(Session(api, bots=[{"seat": 1}], undo=True, **JOKER_DEAL), 0)
    ada.tap("Draw a card")
    ada.tap("Take back")
    expect(ada.page.locator(".news")).to_have_text("The last move of Player 1 is taken back.")


def test_a_blind_call_that_is_not_allowed_is_not_offered(api, sit):
    ada = sit(Session(api, "twenty-four", options={"blind_from_25": True}), 0)
    expect(ada.prompt).to_have_text("Your turn · Look at three cards")


def test_a_hidden_tab_lets_go_of_its_stream_and_catches_up(api, sit):
    table = Session(api, **JOKER_DEAL)
    count = """
        const plainFetch = fetch;
        window.streams = [];
        window.fetch = (request, options) => {
          if (request.url.includes("/stream")) streams.push(options.signal);
          return plainFetch(request, options);
        };
    """
    ben = sit(table, 1, script=count)

    def open_streams():
        return ben.page.evaluate("streams.filter((signal) => !signal.aborted).length")

    servers.eventually(lambda: open_streams() == 1)
    table.draw(0)
    with ben.page.expect_response("**/events*"):
        ben.set_hidden(True)
    expect(ben.page).to_have_title("Your turn · Schiri")
    table.draw(1)
    assert open_streams() == 0
    ben.set_hidden(False)
    expect(ben.cards).to_have_count(6)
    servers.eventually(lambda: open_streams() == 1)


def test_messages_follow_the_connection(api, sit):
    table = Session(api, **JOKER_DEAL)
    ada = sit(table, 0)
    ada.wait_until_asked()
    ada.page.evaluate("() => { line = fetch; fetch = () => Promise.reject(new TypeError()) }")
    ada.tap("the 42")
    expect(ada.prompt).to_contain_text("The server cannot be reached")
    ada.tap("Give up")
    expect(ada.alert).to_contain_text("You have not given up yet.")
    ada.page.evaluate("() => { fetch = line; dispatchEvent(new Event('online')) }")
    expect(ada.prompt).to_contain_text("Your turn")
    expect(ada.alert).to_contain_text("You have not given up yet.")
    assert table.seen_by(table.admin)["status"] == "running"


def test_a_missed_turn_is_told_on_the_table_and_in_the_title(api, sit):
    clock = {"seconds": 1, "misses": 10}
    ada = sit(Session(api, bots=[{"seat": 1}], bot_delay=10, clock=clock, **JOKER_DEAL), 0)
    told = ada.page.locator(".talk .urgent")
    expect(told).to_have_text("You ran out of time, so a bot moved for you.")
    expect(ada.page).to_have_title("Out of time · Schiri")
    for _ in on_each_screen(ada):
        assert_in_sight(told, 1)
    ada.tap("Give up")
    expect(ada.result).to_contain_text("so a bot moved for you")
