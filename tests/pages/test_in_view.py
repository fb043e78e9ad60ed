"""What matters is on the screen, also on a small phone, on its side, and with large text."""

import random

import pytest
from playwright.sync_api import expect

from tests.pages.looks import SMALL_PHONE, assert_in_sight
from tests.pages.scorer import SIX_NAMES
from tests.support.sessions import Session

LANDSCAPE = {"width": 640, "height": 360}
TOO_WIDE_TAGS = """(cards) => cards.filter((card) => {
  const { width, fontFamily, fontSize } = getComputedStyle(card, "::after");
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = `bold ${fontSize} ${fontFamily}`;
  return Math.max(parseFloat(width), pen.measureText("+12.3").width) > card.offsetWidth + 1;
}).length"""


def double_the_text(page):
    browser = page.context.new_cdp_session(page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    expect(page.locator("html")).to_have_css("font-size", "32px")


def five_at(api, game, seat=0, **setup):
    bots = [{"seat": other} for other in range(5) if other != seat]
    return Session(api, game, 5, names=SIX_NAMES[:5], seed="2", bots=bots, **setup)


def test_the_news_has_all_since_the_players_last_move(api, sit):
    table = Session(api, "twenty-four", 3, seed="2", dealer=0, bots=[{"seat": 1}, {"seat": 2}])
    news = sit(table, 0, width=390).page.locator(".news")
    expect(news).to_contain_text("Player 2 calls")
    expect(news).to_contain_text("Player 3 discards")
    assert news.evaluate("it => it.scrollHeight <= it.clientHeight")


def test_a_long_story_can_be_scrolled_to_its_start(api, sit):
    news = sit(five_at(api, "twenty-four", dealer=0), 0, **SMALL_PHONE).page.locator(".news")
    expect(news).to_contain_text("Maximiliane calls")
    expect(news).to_have_attribute("tabindex", "0")
    expect(news).to_have_css("overflow-y", "auto")


def test_with_large_text_a_hint_leaves_the_table_and_a_result_opens_at_ones_own_score(api, sit):
    ada = sit(five_at(api, "twenty-four", seat=4, dealer=4), 4, **SMALL_PHONE)
    double_the_text(ada.page)
    ada.tap("Hint")
    expect(ada.page.locator(".why")).to_be_visible()
    assert ada.page.locator(".picture > svg").bounding_box()["width"] >= 300
    while not ada.page.locator(".result").count():
        ada.tap_something()
        ada.wait_until_asked()
    expect(ada.page.locator(".result h2")).to_be_focused()
    assert_in_sight(ada.page.locator(".result h2, .result tr:has-text('Charlotte') td"), 3)


@pytest.mark.parametrize("size", [SMALL_PHONE, LANDSCAPE, {"width": 1200, "height": 844}])
def test_the_tags_on_the_cards_do_not_cover_each_other(api, sit, size):
    ada = sit(five_at(api, "twenty-four", dealer=0), 0, **size)
    ada.tap("Hint")
    expect(ada.page.locator(".why")).to_be_visible()
    tagged = ada.page.locator(".hand [data-cost]")
    assert tagged.count() > 2
    assert tagged.evaluate_all(TOO_WIDE_TAGS) == 0


def test_a_phone_on_its_side_shows_five_players_all_calls_and_a_wide_result(api, sit):
    table = five_at(api, "twenty-four", dealer=4)
    table.move(0, 0, {"type": "look"})
    ada = sit(table, 0, locale="de", **LANDSCAPE)
    assert_in_sight(ada.page.locator(".choices button, .seats li"), 4 + 5)
    rng = random.Random(0)
    while not table.step(rng)["last_round"]:
        pass
    assert_in_sight(ada.page.locator(".result tbody td"), 10)
    assert ada.page.locator(".result").bounding_box()["width"] > 600


def test_the_pad_breaks_no_colours_name(open_pad):
    pad = open_pad().start("twenty-four")
    double_the_text(pad.page)
    lines = """(labels) => labels.map((label) => {
      const name = document.createRange();
      name.selectNode(label.lastChild);
      return name.getClientRects().length;
    })"""
    assert pad.page.locator(".trumps label").evaluate_all(lines) == [1] * 5


def test_the_pad_warns_in_view_when_a_round_is_put_in_far_down_the_sheet(open_pad):
    pad = open_pad().start("twenty-four", starting_points=75)
    for _ in range(9):
        pad.enter(2, 2, 2, trump="red")
    pad.tap("Correct round 8")
    pad.tap("Put in a forgotten round before this one")
    pad.enter(1, 2, 3, trump="red")
    pad.page.wait_for_function("!history.state")
    pad.page.evaluate("new Promise((done) => setTimeout(done, 200))")
    expect(pad.alert).to_be_focused()
    assert_in_sight(pad.alert, 1)
