"""Every screen of /play and /pad with the browser's font enlarged, which needs Chromium."""

import random

from playwright.sync_api import expect

from tests.pages.looks import FLAWS
from tests.pages.scorer import SIX_NAMES
from tests.support.sessions import Session

# The font size in pixels, and the window.
SETTINGS = [(20, 360, 640), (24, 390, 664), (32, 360, 640), (32, 640, 360), (32, 1366, 657)]


def holds_up(visitor):
    page = visitor.page
    browser = page.context.new_cdp_session(page)
    for size, width, height in SETTINGS:
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("html")).to_have_css("font-size", f"{size}px")
        assert page.evaluate(FLAWS) == [], (size, width, height)


def test_the_screens_before_a_match(arrive, site):
    ada = arrive(site.url + "/play", locale="de")
    ada.page.get_by_label("Spieler 2").select_option("friend")
    ada.press(ada.page.get_by_text("Optionen und Uhr"))
    holds_up(ada)
    ada.tap("Karten geben")
    ada.tap("Auf anderem Gerät weiterspielen")
    holds_up(ada)
    ben = arrive(ada.page.locator(".invite").text_content(), locale="de")
    expect(ben.button("Platz nehmen")).to_be_visible()
    holds_up(ben)
    ada.follow("Play")
    expect(ada.page.locator(".tables .invite")).to_be_visible()
    holds_up(ada)


def test_a_table_of_six_with_a_hint_and_a_rounds_result(api, sit):
    table = Session(api, players=6, names=SIX_NAMES, seed="2", hints=True, clock={"seconds": 600})
    ada = sit(table, 0, locale="de")
    ada.wait_until_asked()
    holds_up(ada)
    ada.tap("Tipp")
    expect(ada.page.locator(".why")).to_be_visible()
    holds_up(ada)
    ada.page.goto("about:blank")
    rng = random.Random(0)
    while not table.step(rng)["last_round"]:
        pass
    ada.page.go_back()
    expect(ada.page.locator(".result")).to_be_visible()
    holds_up(ada)


def test_a_match_of_24_its_result_and_its_review(api, sit):
    options = {"max_rounds": 1, "starting_points": 75}
    table = Session(api, "twenty-four", 5, names=SIX_NAMES[:5], seed="2", options=options)
    ada = sit(table, 0, locale="de")
    ada.press(ada.page.locator(".choices button").last)
    expect(ada.cards).to_have_count(3)
    holds_up(ada)
    table.play_out(random.Random(0))
    expect(ada.result).to_be_visible()
    holds_up(ada)
    ada.tap("Analyse")
    expect(ada.page.locator(".mistake .hand > *").first).to_be_visible()
    ada.press(ada.page.get_by_text("Alle Entscheidungen"))
    holds_up(ada)


def test_the_pad_for_six_with_its_picker(open_pad):
    pad = open_pad(locale="de").start(names=SIX_NAMES, rounds=2)
    pad.enter(0, 610, 110, 111, 112, 113)
    pad.type(0, 610, "12+30+joker")
    holds_up(pad)
    pad.tap("Die Karten von Annegret")
    holds_up(pad)
    pad.tap("Fertig")
    pad.enter(0, 610, 110, 111, 112, 113)
    holds_up(pad)


def test_the_pad_for_24_with_its_set_up_and_a_correction(open_pad):
    pad = open_pad(locale="de")
    pad.press(pad.page.locator("form summary"))
    holds_up(pad)
    pad.press(pad.page.locator("form summary"))
    pad.start("twenty-four", SIX_NAMES[:5], drop_out=True, starting_points=75)
    pad.dealer.select_option(index=2)
    pad.enter(2, 2, 2, 0, 0, trump="red")
    holds_up(pad)
    pad.tap("Runde 1 korrigieren")
    holds_up(pad)


def test_a_capital_umlaut_keeps_its_dots(api, sit):
    page = sit(Session(api, names=["ÄÖÜ Ångström", "Ben"]), 0, width=390).page
    tile = page.locator(".seats li").first
    expect(tile).to_be_visible()
    drawn = tile.screenshot()
    tile.locator("strong").evaluate("(name) => (name.style.overflow = 'visible')")
    assert tile.screenshot() == drawn
