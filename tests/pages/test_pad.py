"""The score pad at /pad, in a real browser."""

import json
import re

from playwright.sync_api import expect

from tests.pages.looks import fits
from tests.pages.player import FILL_THE_STORAGE
from tests.pages.scorer import NAMES
from tests.support import servers
from tests.support.client import in_process


def test_a_match_of_rucki_zucki_and_another_with_the_same_people(open_pad):
    pad = open_pad().start(dealer=2, rounds=2)
    expect(pad.heading).to_have_text("Round 1 of 2")
    pad.has_roles("Cem", "deals, Ada begins.")
    pad.enter(0, 47, 112)
    pad.has_totals(0, 47, 112)
    pad.has_roles("Ada", "deals, Ben begins.")
    expect(pad.lines).to_contain_text(["Ada has no cards left", "Ben gets 47", "Cem gets 112"])
    pad.enter(47, 0, 3)
    expect(pad.heading).to_have_text("Ada and Ben share the win")
    expect(pad.rounds.last.locator("td")).to_have_text(["+4747", "047", "+3115"])

    pad.follow("Play again")
    pad.tap("Start the match")
    expect(pad.heading).to_have_text("Round 1 of 2")
    expect(pad.page.locator(".seat bdi")).to_have_text(list(NAMES))
    pad.has_totals(0, 0, 0)


def test_a_match_of_24_in_german(open_pad):
    pad = open_pad(locale="de-AT").start("twenty-four", [*NAMES, "Dora", ""], drop_out=True)
    pad.has_totals(24, 24, 24, 24, 24)
    pad.has_roles("Ada", "gibt, Ben sagt Trumpf an.")
    expect(pad.submit).to_be_in_viewport(ratio=0.99)
    pad.page.get_by_label("Spieler 5 ist ausgestiegen").check()
    pad.offer(4, 0, 2, 1)
    expect(pad.alert).to_contain_text("Wähle die Trumpffarbe")
    pad.offer(trump="yellow")
    expect(pad.alert).to_contain_text("7 Stiche")
    pad.enter(3)
    pad.has_totals(18, 48, 20, 22, 24)
    expect(pad.heading).to_have_text("Ada gewinnt")
    expect(pad.page.locator(".due")).to_contain_text("Ben hat verloren.")
    expect(pad.lines.last).to_contain_text(re.compile("Spieler 5 .*ausgestiegen"))


def test_a_correction_scores_the_later_rounds_again_and_so_does_a_removal(open_pad):
    pad = open_pad().start("twenty-four")
    pad.enter(2, 2, 2, trump="red")
    pad.enter(3, 3, 0, trump="blue")
    pad.has_totals(19, 19, 34)
    pad.type(5)
    pad.open_round(1)
    pad.offer(3)
    expect(pad.alert).to_have_text("That is 7 tricks, but a round has 6.")
    pad.offer(3, 2, 1, trump="blind")
    pad.has_totals(9, 13, 32)
    pad.has_typed("5", "", "")

    pad.open_round(1)
    pad.tap("Remove the round")
    # Cem has still called the round that is left.
    pad.has_totals(21, 21, 36)
    pad.has_roles("Cem", "deals, Ada calls trump.")


def test_rounds_after_an_earlier_end_are_kept_and_can_count_again(open_pad):
    pad = open_pad().start("twenty-four")
    pad.enter(3, 3, 0, trump="red")
    pad.enter(1, 2, 3, trump="red")
    pad.open_round(1)
    pad.offer(trump="blind")
    expect(pad.heading).to_have_text("Ada and Ben share the win")
    expect(pad.page.locator(".uncounted")).to_contain_text("ended with round 1")
    expect(pad.rounds.last.locator("s")).to_have_text(["1", "2", "3"])
    pad.open_round(1)
    pad.offer(trump="green")
    pad.has_totals(20, 19, 27)


def test_a_round_that_a_correction_makes_impossible_is_kept_with_the_reason(open_pad):
    pad = open_pad().start("twenty-four", blind_from_25=True)
    pad.enter(3, 3, 0, trump="red")
    pad.enter(2, 2, 2, trump="blind")
    pad.open_round(1)
    pad.offer(2, 2, 2)
    expect(pad.heading).to_have_text("Round 2 no longer fits")
    expect(pad.page.locator(".due")).to_contain_text("Cem cannot call blind")
    pad.press(pad.page.locator(".due .primary"))
    pad.has_typed("2", "2", "2")
    pad.offer(trump="yellow")
    pad.has_totals(18, 18, 18)


def test_names_and_options_can_change_without_losing_a_round(open_pad):
    pad = open_pad().start(rounds=1)
    pad.enter(0, 5, 9)
    pad.follow("Names and options")
    pad.page.get_by_label("Player 2").fill("Benno")
    pad.press(pad.page.locator("form summary"))
    for typed in ["1,5", "0"]:
        pad.page.locator("[name=rounds]").fill(typed)
        pad.tap("Save")
        expect(pad.alert).to_contain_text("a whole number from 1 to 200")
    pad.page.locator("[name=rounds]").fill("4")
    pad.tap("Save")
    expect(pad.heading).to_have_text("Round 2 of 4")
    expect(pad.lines.nth(1)).to_contain_text("Benno gets 5")


def test_a_new_match_asks_before_it_replaces_an_unfinished_one(open_pad):
    pad = open_pad().start()
    pad.enter(0, 5, 9)
    pad.page.evaluate("() => { window.confirm = (question) => void (window.asked = question) }")
    pad.follow("New match")
    pad.tap("Start the match")
    expect(pad.submit).to_be_enabled()
    assert "deletes the rounds" in pad.page.evaluate("window.asked")
    pad.follow("Back to the match")
    pad.has_totals(0, 5, 9)


def test_a_number_is_never_misread(open_pad):
    pad = open_pad().start()
    pad.type(0, None, 9)
    complaints = dict.fromkeys(["1,5", "1.5", "12a", "-3", "1e2", "0x1", "+"], "one sum in digits")
    complaints |= {"12 47": "no card 47", "12+12": "entered twice"}
    complaints |= {"": "is missing", "  ": "is missing", "9" * 30: "more than all the cards"}
    for typed, complaint in complaints.items():
        pad.offer(None, typed)
        expect(pad.alert).to_contain_text(complaint)
        expect(pad.numbers.nth(1)).to_be_focused()
    pad.enter(None, " 012 ")
    pad.has_totals(0, 12, 9)


def test_a_reload_keeps_the_rounds_and_all_that_is_half_typed(open_pad):
    pad = open_pad().start("twenty-four", drop_out=True)
    pad.enter(1, 2, 3, trump="red")
    pad.type(4, trump="green")
    pad.page.get_by_label("Ben dropped out").check()
    pad.open_round(1)
    pad.type("1x")
    pad.page.reload()
    pad.has_typed("1x", "2", "3")
    pad.tap("Cancel")
    pad.has_totals(23, 22, 21)
    pad.enter(None, None, 2)
    pad.has_totals(19, 22, 19)


def test_two_tabs_keep_one_pad(open_pad):
    first = open_pad().start(rounds=5)
    second = first.in_another_tab()
    first.enter(0, 5, 9)
    second.has_totals(0, 5, 9)
    second.type(7, 0, 1)
    first.has_typed("7", "0", "1")

    held = []
    first.page.route("**/scores/round*", lambda request: held.append(request), times=1)
    with first.page.expect_request("**/scores/round*"):
        first.press(first.submit)
    second.enter()
    second.enter(2, 3, 0)
    first.has_totals(9, 8, 10)
    held[0].continue_()
    expect(first.alert).to_contain_text("changed in the meantime")
    first.page.reload()
    first.has_totals(9, 8, 10)


def test_a_damaged_pad_gives_way_to_a_new_match(open_pad):
    pad = open_pad().start()
    sound = json.loads(pad.page.evaluate("localStorage['schiri:pad']"))
    damages = [{"rounds": [None]}, {"draft": {"number-0": 1}}, {"correction": {"index": 3}}]
    damages += [{"lineup": sound["lineup"] | part} for part in ({"game": "skat"}, {"names": 3})]
    for text in ['{"lineup', "null", *(json.dumps(sound | damage) for damage in damages)]:
        pad.page.evaluate("(text) => { localStorage['schiri:pad'] = text }", text)
        pad.page.reload()
        expect(pad.alert).to_contain_text("cannot be read")
    pad.start().enter(0, 5, 9)
    expect(pad.alert).to_have_count(0)


def test_with_a_full_storage_the_pad_warns_and_goes_on(open_pad):
    pad = open_pad().start()
    pad.page.evaluate(FILL_THE_STORAGE)
    pad.enter(0, 5, 9)
    expect(pad.alert).to_contain_text("cannot save the pad")
    pad.page.evaluate("delete localStorage.ballast")
    pad.type(3)
    expect(pad.alert).to_have_count(0)
    pad.page.reload()
    pad.has_totals(0, 5, 9)


def test_a_double_tap_enters_one_round_and_does_nothing_else(open_pad):
    pad = open_pad().start()
    pad.enter(0, 5, 9)
    # The second half lands on the next round's button, which would complain of the empty fields.
    pad.page.evaluate(
        """() => new MutationObserver(() => {
          const { clientX, clientY } = lastTap;
          const tap = new MouseEvent("click", { clientX, clientY, detail: 1, cancelable: true });
          tap.msLater = 200;
          document.querySelector("form .primary").dispatchEvent(tap);
        }).observe(document.querySelector("main"), { childList: true })"""
    )
    pad.enter(7, 0, 1)
    pad.has_totals(7, 5, 10)
    expect(pad.alert).to_have_count(0)


def test_names_stay_text_and_tell_the_seats_apart(open_pad):
    names = ["<img src=x> & 'Ben'", "\N{RIGHT-TO-LEFT OVERRIDE}שרה", "Ada", "ada", "W" * 40, ""]
    shown = [names[0], "שרה", "Ada (3)", "ada (4)", names[4], "Player 6"]
    pad = open_pad().start(names=names, dealer=1)
    expect(pad.page.locator(".seat bdi")).to_contain_text(shown)
    pad.enter(0, 1, 2, 3, 4, 100)
    expect(pad.page.locator("thead bdi")).to_contain_text(shown)
    expect(pad.lines.first).to_contain_text(names[0])
    assert fits(pad.page)


def test_the_keyboard_alone_will_do_and_a_screen_reader_hears_the_result(open_pad):
    pad = open_pad()
    page = pad.page
    page.get_by_label("Player 1", exact=True).focus()
    page.keyboard.type("Ada\nBen\nCem\n")
    expect(page.get_by_role("heading", name="Round 1 of 3")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    expect(page.get_by_role("textbox", name="Ada")).to_be_focused()
    page.keyboard.type("0\n5\n9\n")
    expect(page.get_by_role("heading", name="Round 2 of 3")).to_be_focused()
    expect(page.get_by_role("status")).to_contain_text("Ben gets 5 points")


def test_it_asks_for_an_api_key_where_one_is_needed(tmp_path, open_pad):
    secret = "a-secret-of-some-length"
    keys = {"SCHIRI_API_KEYS": f"web:{secret}", "SCHIRI_API_KEY_SCOPE": "all"}
    with servers.schiri(tmp_path, workers=1, **keys) as server:
        pad = open_pad(server.url)
        pad.tap("Start the match")
        pad.page.get_by_role("dialog").locator("input").fill(secret)
        pad.tap("Continue")
        pad.enter(0, 5, 9)
        pad.has_totals(0, 5, 9)


def test_the_navigation_leads_to_the_pad_on_the_narrowest_phone(visit, site):
    page = visit(site.url + "/play", width=320)
    expect(page.locator("#tools button").last).to_be_in_viewport(ratio=0.99)
    assert fits(page)
    page.get_by_role("link", name="Pad", exact=True).click()
    expect(page.locator("h1")).to_have_text("New match")


def test_the_operator_removes_the_pad_with_the_table(tmp_path):
    with in_process(data_dir=tmp_path, play=False) as without:
        assert without.get("/pad").status_code == 404
        assert 'href="/pad"' not in without.get("/docs").text
