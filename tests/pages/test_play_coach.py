"""Hints and the review at /play, in a real browser. The figures are whatever the API answers."""

import math
import random
import re
import statistics

import pytest
from playwright.sync_api import expect

from schemas.limits import REVIEW_PAGE
from tests.pages import coach_line
from tests.pages.coach_line import HELD, OVERLOADED, PASSED, CoachLine
from tests.pages.looks import SMALL_PHONE, fits
from tests.support import servers
from tests.support.client import Client
from tests.support.sessions import Session

MARKUP = "<img src=x> & 'Ben'"
# Seat 0 holds 7, 18, 20, 42 and the joker, and 35 lies on the board.
JOKER_DEAL = {"game": "rucki-zucki", "seed": "28", "options": {"rounds": 1}}
SHORT_24 = {"game": "twenty-four", "seed": "2", "options": {"max_rounds": 1}}
CLOCK = {"seconds": 600}
BEST, POOREST = 0, -1


@pytest.fixture
def coached(sit):
    """Seats a player on seat 0, and taps the line to the coach."""

    def at(table, **visitor):
        player = sit(table, 0, script=coach_line.SCRIPT, **visitor)
        player.wait_until_asked()
        return player, CoachLine(player.page)

    return at


def percent(choice):
    return re.compile(rf"^{math.floor(round(choice['win_chance'] * 100, 6) + 0.5)}\s?%$")


def is_blamed(choice):
    return choice["grade"] not in ("best", "good")


def figure(choice):
    return re.compile(rf"^\+{choice['cost']:g}$".replace(".", "[.,]")) if choice["cost"] else "0"


def first_few(choices):
    """With the one that the best is compared with."""
    return (
        [*choices[:2], next(filter(is_blamed, choices[2:]), choices[2])]
        if choices[2:] and not is_blamed(choices[1])
        else choices[:3]
    )


def expect_rows(player, choices):
    rows = player.page.locator(".choice")
    expect(rows.locator("span")).to_have_text([choice["label"] for choice in choices])
    expect(rows.locator("b")).to_have_text([figure(each) for each in choices])


def ask_for_hint(player, line, button="Hint"):
    player.tap(button)
    expect(player.page.locator(".choice").first).to_be_visible()
    return line.choices()


def expect_marked(player, choice, has_buttons=True):
    """On its cards or, if it has none, on its button."""
    moves = choice["moves"]
    cards = {card for move in moves for card in move.get("cards", [move.get("card")]) if card}
    cards |= {"joker" for move in moves if "field" in move}
    marked = player.page.locator(".hand [data-chosen], .choices [data-chosen]")
    expect(marked).to_have_count(len(cards) or int(has_buttons))
    for mark in marked.all():
        row = player.page.locator(".choice[aria-pressed=true] b")
        expect(mark).to_have_attribute("data-cost", row.text_content())
        if cards:
            assert mark.get_attribute("id").removeprefix("card-") in cards
        else:
            expect(mark).to_have_text(choice["label"])


def expect_all_in_view(player):
    # In Firefox, Playwright scrolls whatever it taps to the middle.
    player.page.evaluate("scrollTo(0, 0)")
    for part in ("#hint", "[role=timer]", ".hint", ".hand", ".choices"):
        expect(player.page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert fits(player.page)


def choose(table, rank):
    """Seat 0 makes the choice that has this place in its hint."""
    hint = table.get(table.tokens[0], "/hint").json()
    table.move(0, hint["version"], *hint["choices"][rank]["moves"]).raise_for_status()


def bungled_24(api, turns, **setup):
    table = Session(api, **SHORT_24, **setup)
    for _ in range(turns):
        choose(table, POOREST)
    return table


def bungled_rucki_zucki(api, decisions):
    """After a poor first turn, both seats only draw."""
    table = Session(api, **JOKER_DEAL)
    choose(table, POOREST)
    made, version = 1, 1
    while made < decisions:
        table.draw(version)
        made += len(table.seen_by(table.tokens[0])["legal_moves"]) > 1
        table.draw(version + 1)
        version += 2
    return table


def given_up(table):
    table.post(table.tokens[0], "/resign").raise_for_status()
    return table


def worst_of(decisions):
    own = [each for each in decisions if not each["by_bot"]]
    mistakes = [each for each in own if each["played"]["grade"] not in ("best", "good")]
    return sorted(mistakes, key=lambda each: -each["played"]["cost"])[:5]


def test_hints_are_on_against_bots_and_off_among_friends_until_the_host_decides(arrive, site):
    ada = arrive(site.url + "/play")
    hints, third = ada.page.locator("[name=hints]"), ada.page.get_by_label("Player 3")
    expect(hints).to_be_checked()
    third.select_option("friend")
    expect(hints).not_to_be_checked()
    ada.page.get_by_label("Players").select_option("2")
    expect(hints).to_be_checked()
    ada.set_up("twenty-four", "friend", "easy")
    expect(ada.page.locator("main")).to_contain_text("Hints are off.")
    ada.tap("Start now, with bots on the empty seats")
    expect(ada.page.locator("main aside")).to_contain_text("Hints are off.")
    expect(ada.button("Hint")).to_have_count(0)

    ada.follow("Play")
    third.select_option("friend")
    hints.check()
    expect(third.locator("[value=easy]")).to_have_text("Easy bot")
    ada.set_up("twenty-four", "easy", "friend")
    expect(ada.page.locator("main")).to_contain_text("Hints are on for everyone.")
    ben = arrive(ada.page.locator(".invite").text_content(), locale="de")
    expect(ben.page.locator("main")).to_contain_text("Tipps sind für alle eingeschaltet.")
    ben.tap("Platz nehmen")
    expect(ben.button("Tipp")).to_be_disabled()


def test_a_hint_shows_chains_on_cards_and_fields_and_goes_along_with_the_turn(api, coached):
    table = Session(api, clock=CLOCK, **JOKER_DEAL)
    ada, line = coached(table, **SMALL_PHONE)
    choices = first_few(ask_for_hint(ada, line))
    expect_rows(ada, choices)
    expect_all_in_view(ada)
    for row, choice in zip(ada.page.locator(".choice").all(), choices, strict=False):
        ada.press(row)
        expect(ada.page.locator(".why")).to_have_text(choice["text"])
        expect_marked(ada, choice)
        marked = ada.page.locator("[data-field][data-chosen]")
        fields = marked.evaluate_all("all => all.map((it) => it.dataset.field)")
        assert {*fields} == {m.get("field", m.get("card")) for m in choice["moves"]} - {None}

    ada.tap("Hint")
    expect(ada.page.locator(".hint, [data-cost], [data-chosen]")).to_have_count(0)
    ada.tap("the 42")
    expect(ada.cards).to_have_count(4)
    choices = ask_for_hint(ada, line)
    onward = next(c for c in choices if {"type": "lay", "card": "42"} in c["moves"])
    expect(ada.page.locator(".hint")).to_contain_text("for the whole turn")
    expect(ada.page.locator(".choice[aria-pressed=true] span")).to_have_text(onward["label"])
    ada.tap("the joker")
    expect(ada.prompt).to_have_text("Choose a field")
    assert ada.field(30).bounding_box()["height"] >= 24
    assert table.seen_by(table.spectator)["version"] == 0


def test_a_hint_in_german_for_each_kind_of_turn_in_24(api, coached):
    table = Session(api, players=3, bots=[{"seat": 1}, {"seat": 2}], clock=CLOCK, **SHORT_24)
    ada, line = coached(table, locale="de", **SMALL_PHONE)
    for then in ("Drei Karten ansehen", "Rot ansagen", "Alle Karten behalten", None):
        choices = ask_for_hint(ada, line, "Tipp")
        expect_rows(ada, first_few(choices))
        expect_marked(ada, choices[0])
        expect_all_in_view(ada)
        if then:
            ada.tap(then)
            expect(ada.page.locator(".hint")).to_have_count(0)
    assert "spielen" in choices[0]["label"]
    assert table.seen_by(table.spectator)["version"] == 3


def test_a_hint_can_be_asked_for_again_and_is_dropped_when_the_table_moves_on(api, coached):
    ada, line = coached(Session(api, bots=[{"seat": 1}], **JOKER_DEAL))
    hint = ada.page.locator(".hint")
    line.plan(OVERLOADED, HELD)
    ada.tap("Hint")
    expect(hint).to_contain_text("The server is busy.")
    ada.tap("Try again")
    expect(hint).to_have_text("Weighing your choices …")
    line.wait_until_held()
    ada.tap("Draw a card")
    expect(ada.cards).to_have_count(6)
    fresh = ask_for_hint(ada, line)
    line.release()
    servers.eventually(lambda: line.choices() != fresh)
    ada.press(ada.page.locator(".choice").first)
    expect(ada.page.locator(".why")).to_have_text(fresh[0]["text"])
    expect_rows(ada, first_few(fresh))


def test_a_seats_token_is_enough_and_a_spent_budget_is_explained(tmp_path, coached):
    secret = "a-secret-of-some-length"
    settings = {"SCHIRI_RATE_LIMIT": "on", "SCHIRI_RATE_LIMIT_HEAVY": "2/hour"}
    with (
        servers.schiri(tmp_path, workers=1, SCHIRI_API_KEYS=f"web:{secret}", **settings) as server,
        Client(server.url, headers={"X-API-Key": secret}) as api,
    ):
        table = bungled_rucki_zucki(api, decisions=1)
        table.draw(1)
        ada, line = coached(table)
        expect_rows(ada, ask_for_hint(ada, line)[:3])
        ada.tap("Give up")
        ada.tap("Review")
        expect(ada.page.locator(".mistake .hand svg")).to_have_count(5)
        ada.page.reload()
        expect(ada.alert).to_contain_text("Too many requests.")
        expect(ada.button("Try again")).to_be_visible()


def test_the_review_draws_the_chances_and_steps_through_the_worst_decisions(api, coached):
    table = bungled_24(api, turns=4, bots=[{"seat": 1}], names=["Ada", MARKUP])
    ada, line = coached(given_up(table), **SMALL_PHONE)
    page = ada.page
    ada.tap("Review")
    expect(page.get_by_role("status")).to_contain_text("of your 4 decisions could have been better")
    decisions = line.decisions()
    worst = worst_of(decisions)
    assert len(worst) > 1
    expect(page.locator(".pin")).to_have_count(len(worst))

    never, _, surely = (float(it.get_attribute("y")) for it in page.locator(".level").all())
    heights = page.locator("polyline").evaluate("it => [...it.points].slice(1).map(({ y }) => y)")
    chances = [each["played"]["win_chance"] for each in decisions]
    assert [(never - y) / (never - surely) for y in heights] == pytest.approx(chances, abs=0.001)
    expect(page.get_by_role("img", name="after your first decision")).to_be_in_viewport(ratio=0.99)
    ada.press(page.get_by_text("All decisions"))
    expect(page.locator("td:last-child")).to_have_text([percent(it["played"]) for it in decisions])

    for place, decision in enumerate(worst, 1):
        if place > 1:
            ada.tap("Next decision")
        expect(page.locator("h2")).to_contain_text(f"{place} of {len(worst)}")
        expect_rows(ada, [decision["played"], decision["best"]])
        expect(page.locator(".why").last).to_have_text(decision["best"]["text"])
        expect(page.locator(".hand svg")).to_have_count(len(decision["state"]["hands"][0]))
        for which in ("played", "best"):
            ada.press(page.locator(f"#{which}"))
            expect_marked(ada, decision[which], has_buttons=False)
    expect(ada.button("Next decision")).to_be_disabled()
    expect(page.locator(".seats bdi")).to_have_text(["Ada", MARKUP])
    expect(page.locator(".seats")).not_to_contain_text("gave up")

    page.evaluate("() => { whole = fetch; fetch = () => Promise.reject(new TypeError()) }")
    ada.press(page.locator(".pin text").first)
    expect(ada.alert).to_contain_text("The server cannot be reached")
    expect(ada.alert).to_be_in_viewport()
    page.evaluate("() => { fetch = whole }")
    ada.tap("Try again")
    expect(page.locator(".mistake .picture > svg")).to_be_visible()
    expect_rows(ada, [worst[0]["played"], worst[0]["best"]])
    assert page.locator(".mistake").bounding_box()["height"] <= SMALL_PHONE["height"]
    assert fits(page)
    ada.follow("Close")
    expect(ada.result).to_be_visible()


def test_the_review_shows_its_progress_goes_on_after_a_failure_and_stops_when_closed(api, coached):
    ada, line = coached(given_up(bungled_rucki_zucki(api, decisions=REVIEW_PAGE + 1)))
    page, progress = ada.page, ada.page.get_by_role("progressbar")
    page.clock.install()
    line.plan(PASSED, OVERLOADED, OVERLOADED, HELD)
    ada.tap("Review")
    expect(ada.alert).to_contain_text("The server is busy.")
    worst = worst_of(line.decisions())[0]
    expect_rows(ada, [worst["played"], worst["best"]])
    ada.press(page.locator("#played"))
    expect_marked(ada, worst["played"], has_buttons=False)
    assert 0.5 < progress.evaluate("it => it.value") < 1
    page.clock.fast_forward(5000)
    servers.eventually(lambda: len(line.requests()) >= 3)
    ada.tap("Try again")
    assert len(line.requests()) == 4
    expect(page.get_by_role("status")).to_have_text("Going through your decisions …")
    line.wait_until_held()
    line.release()
    expect(page.get_by_role("status")).to_contain_text(f"of your {REVIEW_PAGE + 1} decisions")
    expect(progress).to_be_hidden()
    first, *second = (request["url"] for request in line.requests())
    assert first != second[0] == second[1] == second[2]

    ada.follow("Close")
    line.plan(HELD)
    page.evaluate("delete coach.release")
    ada.tap("Review")
    line.wait_until_held()
    page.go_back()
    expect(ada.result).to_be_visible()
    line.release()
    ada.follow("New table")
    expect(ada.button("Deal")).to_be_visible()
    page.clock.fast_forward(5000)
    assert [request["aborted"] for request in line.requests()[4:]] == [True]


def test_the_review_of_24_in_german_leaves_out_what_a_bot_decided(api, coached):
    table = bungled_24(api, turns=2)
    table.step(random.Random(0))
    choose(table, POOREST)
    table.post(table.tokens[0], "/leave").raise_for_status()
    table.play_out(random.Random(0))
    ada, line = coached(table, locale="de")
    ada.tap("Analyse")
    verdict = ada.page.get_by_role("status")
    expect(verdict).to_contain_text("hat ein Bot für dich getroffen")
    decisions = line.decisions()
    expect(verdict).to_contain_text("von deinen 3 Entscheidungen")
    worst = worst_of(decisions)
    expect(ada.page.locator(".pin")).to_have_count(len(worst))
    expect_rows(ada, [worst[0]["played"], worst[0]["best"]])
    expect(ada.page.locator(".mistake .picture")).to_contain_text("Rangfolge")


def test_a_review_without_a_mistake_or_a_decision_says_so(api, sit):
    table = Session(api, **SHORT_24)
    choose(table, BEST)
    table.post(table.admin, "/abandon").raise_for_status()
    verdicts = ["There was no clear mistake in your one", "You had no choice to make"]
    for seat, verdict in enumerate(verdicts):
        player = sit(table, seat)
        player.tap("Review")
        expect(player.page.get_by_role("status")).to_contain_text(verdict)
        expect(player.page.locator(".mistake")).to_be_hidden()


@pytest.mark.parametrize("gives_up", [False, True])
def test_a_review_praises_only_a_player_who_has_not_given_up(api, sit, gives_up):
    table = Session(api, bots=[{"seat": 1}], **SHORT_24 | {"options": {"max_rounds": 3}})
    for _ in range(12):
        choose(table, BEST)
    given_up(table) if gives_up else table.post(table.admin, "/abandon").raise_for_status()
    player = sit(table, 0)
    player.tap("Review")
    start = "There was no clear" if gives_up else "Well played"
    expect(player.page.get_by_role("status")).to_have_text(re.compile(f"^{start}"))


def test_a_review_blames_drawing_on_every_turn_and_gives_its_mean_cost(api, coached):
    bots = [{"seat": seat} for seat in range(1, 6)]
    table = Session(api, players=6, seed="d8", options={"rounds": 1}, bots=bots)
    while (seen := table.seen_by(table.tokens[0]))["status"] != "over":
        table.move(0, seen["version"], seen["legal_moves"][-1]).raise_for_status()
    player, line = coached(table)
    player.tap("Review")
    verdict = player.page.get_by_role("status")
    expect(verdict).to_contain_text("could have been better")
    mean = statistics.fmean(each["played"]["cost"] for each in line.decisions())
    told = re.search(r"On average, a decision cost you (\S+) points", verdict.text_content())
    assert float(told[1]) == pytest.approx(mean, abs=0.051)


def test_no_review_is_offered_while_the_record_is_kept_from_the_players(api, sit):
    table = Session(api, record_for="admin", **SHORT_24)
    table.post(table.tokens[1], "/resign").raise_for_status()
    ada = sit(table, 0)
    expect(ada.result.get_by_role("button")).to_have_text(["Play again"])
    address = ada.page.url
    ada.page.evaluate("location.hash += '&show=review'")
    expect(ada.page).to_have_url(address)
    expect(ada.result).to_be_visible()
