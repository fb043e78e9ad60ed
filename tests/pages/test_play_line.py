"""/play on a line that goes silent or breaks. These tests set the page's clock, or its network."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.pages.bad_line import BadLine
from tests.support import servers
from tests.support.sessions import Session


@pytest.fixture
def line(site):
    with BadLine(site) as line:
        yield line


def test_a_silent_line_is_noticed_within_20_seconds(api, sit, line):
    table = Session(api)
    ben = sit(table, 1, root=line.url)
    ben.stop_the_clock()
    expect(ben.page.locator("#calls summary").first).to_have_text(re.compile("/stream 200"))
    # A first message that was still on its way would begin the page's wait anew.
    stream = ben.page.locator("#calls details").first
    stream.evaluate("entry => { entry.open = true }")
    expect(stream).to_contain_text("event: session")
    line.is_open.clear()
    table.draw(0)
    ben.let_pass(20)
    expect(ben.prompt).to_contain_text("No connection")
    line.is_open.set()
    ben.let_pass(1)
    expect(ben.prompt).to_contain_text("Your turn")


def test_a_move_that_is_never_answered_is_sent_again_and_made_once(api, sit, line):
    table = Session(api, bots=[{"seat": 1}])
    ada = sit(table, 0, root=line.url)
    ada.stop_the_clock()
    line.unanswered = f"{table.id}/moves".encode()
    ada.tap("Draw a card")
    expect(ada.cards).to_have_count(6)
    servers.eventually(line.has_lost_an_answer.is_set)
    ada.page.clock.run_for(8000)
    expect(ada.page.locator("#calls summary", has_text="{id}/moves 200")).to_have_count(1)
    assert table.seen_by(table.admin)["version"] == 1
    ada.tap("Give up")
    expect(ada.result).to_contain_text("You have given up")


def test_a_table_whose_making_is_never_answered_is_made_once(arrive, line):
    ada = arrive(line.url + "/play")
    ada.stop_the_clock()
    line.unanswered = b"/sessions HTTP"
    ada.set_up("rucki-zucki", "steady")
    servers.eventually(line.has_lost_an_answer.is_set)
    ada.page.clock.run_for(8000)
    expect(ada.cards).to_have_count(5)
    first, second = re.findall(rb"(?i)Idempotency-Key: (\S+)", b"".join(line.sent))
    assert first == second


def test_messages_follow_the_connection_at_a_finished_table(api, sit):
    table = Session(api, "twenty-four", options={"max_rounds": 1})
    table.play_out(random.Random(0))
    table.rematch(table.tokens[1])  # which closes the stream
    ada = sit(table, 0)
    expect(ada.result).to_contain_text("You have joined the rematch")
    ada.page.context.set_offline(True)
    ada.tap("Join the rematch")
    expect(ada.page.locator(".felt")).to_have_attribute("aria-busy", "false")
    ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ada.prompt).to_contain_text("No connection")
    ada.page.context.set_offline(False)
    expect(ada.prompt).to_have_text("")


def test_leaving_offline_says_that_it_has_not_worked(api, sit):
    ada = sit(Session(api, players=3), 0)
    ada.tap("Give up")
    expect(ada.prompt).to_contain_text("You have given up")
    ada.page.context.set_offline(True)
    expect(ada.prompt).to_contain_text("No connection")
    ada.tap("Leave the table")
    expect(ada.alert).to_contain_text("You have not left yet.")

    ada.page.evaluate("location.hash = ''")
    expect(ada.alert).to_contain_text("The server cannot be reached")
    ada.page.context.set_offline(False)
    expect(ada.button("Deal")).to_be_visible()


def test_a_hidden_tab_calls_its_player_within_three_seconds(api, sit):
    table = Session(api, clock={"seconds": 600})
    ben = sit(table, 1, script="Object.defineProperty(document, 'hidden', { value: true });")
    ben.stop_the_clock()
    expect(ben.prompt).to_contain_text("is to move")
    table.draw(0)
    ben.let_pass(3)
    expect(ben.page).to_have_title("Your turn · Schiri")


def test_a_private_link_takes_a_seat_along_and_its_secret_goes_nowhere(api, sit, arrive, line):
    table = Session(api, seating="invite", start="when_full")
    table.tokens = [table.join(0).json()["token"]]
    phone = sit(table, 0, is_host=True, root=line.url)
    invite = phone.page.locator(".invite").text_content()
    phone.tap("Continue on another device")
    phone.tap("Copy private link")
    link = phone.page.evaluate("navigator.clipboard.readText()")

    laptop = arrive(link)
    expect(laptop.page.locator(".invite")).to_have_text(invite)
    expect(laptop.page).to_have_url(phone.page.url)
    laptop.tap("Start now, with bots on the empty seats")
    assert laptop.hand() == phone.hand()
    laptop.tap("Continue on another device")
    expect(laptop.page.locator(".handover code")).to_have_text(link)
    # A log holds addresses, and no other header.
    sent = b"".join(line.sent).decode().splitlines()
    places = {row.split(":")[0].lower() for row in sent if table.tokens[0] in row}
    assert places == {"authorization"}

    laptop.page.goto(link.partition("&admin")[0][:-5])
    expect(laptop.page).to_have_url(phone.page.url)
    laptop.page.reload()
    assert laptop.hand() == phone.hand()
