"""What a real evening asks of /pad: cards to add up, slips, a bad line and a narrow phone."""

import json

from playwright.sync_api import expect

from tests.pages.looks import SCREENS, assert_in_sight, fits
from tests.pages.player import BLOCK_THE_STORAGE, Player
from tests.pages.scorer import NAMES, READABLE, SIX_NAMES


def test_the_pad_adds_up_cards_that_are_typed_or_tapped(open_pad):
    pad = open_pad().start(names=[*NAMES, "Dora"])
    pad.type("12 30 joker", "13+31", None, 0)
    expect(pad.button("The cards of Ada")).to_have_text("142")
    pad.tap("The cards of Cem")
    picker = pad.page.get_by_role("dialog")
    for card in ("7", "46"):
        picker.get_by_label(card, exact=True).check()
    expect(picker.locator("output")).to_have_text("53")
    assert_in_sight(picker.locator("label, button"), 49)
    pad.tap("Done")
    pad.offer(None, None, "7+46+Joker")
    expect(pad.alert).to_contain_text("“Joker” is entered twice")
    pad.enter(None, None, "7, 46")
    pad.has_totals(142, 44, 53, 0)


def test_a_sum_that_no_hand_can_have_is_refused_at_its_field(open_pad):
    pad = open_pad().start(names=SIX_NAMES)
    pad.offer(0, 1110, 3, 4, 5, 6)
    expect(pad.alert).to_contain_text("one hand holds at most 830")
    expect(pad.numbers.nth(1)).to_be_focused()


def test_a_dealer_can_be_corrected_and_a_forgotten_round_put_in(open_pad):
    pad = open_pad().start("twenty-four")
    pad.enter(3, 3, 0, trump="red")
    pad.has_totals(21, 21, 30)
    pad.open_round(1)
    pad.dealer.select_option(label="Ben")
    pad.has_roles("Ben", "deals, Cem calls trump.")
    pad.offer()
    pad.has_totals(21, 21, 36)

    pad.open_round(1)
    pad.tap("Put in a forgotten round before this one")
    pad.has_roles("Ada", "deals, Ben calls trump.")
    pad.enter(2, 2, 2, trump="blue")
    pad.has_totals(19, 19, 34)
    pad.has_roles("Cem", "deals, Ada calls trump.")

    pad.follow("Names and options")
    pad.page.get_by_label("Who deals first?").select_option(label="Ben")
    pad.tap("Save")
    pad.has_totals(19, 19, 28)


def test_without_the_server_the_sheet_stays_and_rounds_wait(open_pad):
    pad = open_pad().start(rounds=9)
    pad.enter(0, 5, 9)
    for route in ("**/scores/round*", "**/states"):
        pad.page.route(route, lambda request: request.abort())
    pad.page.reload()
    pad.has_totals(0, 5, 9)
    pad.enter(7, 0, 1)
    pad.enter("2+3", 4, 0)
    pad.open_round(2)
    pad.offer(8)
    expect(pad.heading).to_have_text("Round 4 of 9")
    expect(pad.page.locator(".uncounted")).to_contain_text("from round 2 on")
    expect(pad.rounds.last.locator("td")).to_have_text(["5", "4", "0"])
    pad.has_totals(0, 5, 9)

    pad.type(1)
    pad.page.unroute_all()
    pad.page.evaluate("dispatchEvent(new Event('online'))")
    pad.has_totals(13, 9, 10)
    pad.page.keyboard.type("2")
    pad.has_typed("12")


def test_a_pad_that_an_earlier_release_stored_opens(open_pad):
    lineup = {"game": "twenty-four", "names": NAMES, "dealer": 0, "options": {}}
    entry = {"number-0": "3", "number-1": "3", "number-2": "0", "trump": "red"}
    stored = json.dumps({"lineup": lineup, "rounds": [entry, entry], "draft": {}})
    pad = open_pad(script=f"if (location.host) localStorage['schiri:pad'] = {stored!r}")
    pad.has_totals(18, 18, 42)


def test_six_players_can_be_read_on_every_screen(open_pad):
    pad = open_pad(locale="de").start(names=SIX_NAMES)
    for _ in range(2):
        pad.enter(0, 610, 110, 111, 112, 113)
    for screen in [*SCREENS, {"width": 320, "height": 640}]:
        pad.page.set_viewport_size(screen)
        pad.page.evaluate("scrollTo(0, 0)")
        assert_in_sight(pad.page.locator(".seat input, form .primary"), 7)
        assert pad.page.evaluate(READABLE)
        assert fits(pad.page)


def test_switching_the_language_keeps_the_set_up(open_pad):
    pad = open_pad()
    pad.page.locator("[name=game][value=twenty-four]").check()
    pad.page.get_by_label("Players").select_option("2")
    pad.page.get_by_label("Player 2", exact=True).fill("Ben")
    pad.page.get_by_label("Who deals first?").select_option(label="Ben")
    pad.press(pad.page.locator("form summary"))
    pad.page.locator("[name=drop_out]").check()
    pad.page.locator("[name=starting_points]").fill("12")
    pad.tap("Deutsch")
    pad.tap("Partie beginnen")
    pad.has_roles("Ben", "gibt, Spieler 1 sagt Trumpf an.")
    pad.has_totals(12, 12)
    expect(pad.page.locator(".out")).to_have_count(0)


def test_back_closes_a_correction(open_pad):
    pad = open_pad().start()
    pad.enter(0, 5, 9)
    for close in (lambda: pad.tap("Cancel"), pad.page.go_back):
        pad.open_round(1)
        close()
        expect(pad.heading).to_have_text("Round 2 of 3")
        pad.page.wait_for_function("() => !history.state")


def test_with_a_blocked_storage_the_pad_says_so_and_goes_on(open_pad):
    pad = open_pad(script=Player.SCRIPT + BLOCK_THE_STORAGE).start()
    pad.enter(0, 5, 9)
    pad.has_totals(0, 5, 9)
    expect(pad.alert).to_contain_text("does not let the page store anything")
