"""Slips that must not make /pad score wrongly, and what it says about a match."""

import pytest
from playwright.sync_api import expect

# The second half of a double tap, on whatever has come up.
TAP_AGAIN = """(control) => {
  const { clientX, clientY } = lastTap;
  const tap = new MouseEvent("click", { clientX, clientY, detail: 1, cancelable: true });
  control.dispatchEvent(Object.assign(tap, { msLater: 200 }));
}"""


def card(pad, name):
    return pad.page.get_by_role("dialog").get_by_label(name, exact=True)


def test_a_single_card_is_in_one_hand_only(open_pad):
    pad = open_pad().start()
    pad.tap("The cards of Ada")
    card(pad, "30").check()
    pad.tap("Done")
    pad.tap("The cards of Ben")
    expect(card(pad, "30")).to_be_disabled()
    pad.tap("No cards")
    pad.has_typed("+30", "0")
    pad.offer(None, None, "+30")
    expect(pad.alert).to_contain_text("“30” is entered twice")
    pad.enter(None, None, 30)
    pad.has_totals(30, 0, 30)


def test_a_sum_is_never_a_card_and_a_long_hand_is_shown_whole(open_pad):
    pad = open_pad().start()
    pad.type(40, "1 2 3 4 5 6 44 45 j")
    pad.tap("The cards of Ada")
    for name in ("11", "31"):
        card(pad, name).check()
    pad.tap("Done")
    expect(pad.button("The cards of Ada")).to_have_text("42")
    hands = ["11 + 31", "1 + 2 + 3 + 4 + 5 + 6 + 44 + 45 + Joker", ""]
    expect(pad.page.locator(".whole-hand")).to_have_text(hands)


def test_a_double_tap_ticks_no_card_and_changes_no_trump(open_pad):
    pad = open_pad().start()
    pad.tap("The cards of Ada")
    card(pad, "12").evaluate(TAP_AGAIN)
    expect(card(pad, "12")).not_to_be_checked()

    pad = open_pad().start("twenty-four")
    pad.enter(2, 2, 2, trump="red")
    pad.open_round(1)
    pad.page.locator("[value=yellow]").evaluate(TAP_AGAIN)
    expect(pad.page.locator("[value=red]")).to_be_checked()


def callers(pad):
    return pad.page.locator(".caller").evaluate_all("all => all.map((it) => it.cellIndex - 1)")


@pytest.mark.parametrize("forgotten", [1, 2])
def test_the_deal_is_mended_after_a_forgotten_round(open_pad, forgotten):
    pad = open_pad().start("twenty-four")
    rounds = [(2, 2, 2), (2, 2, 2), (0, 3, 3)]
    for number, won in enumerate(rounds, 1):
        if number != forgotten:
            pad.enter(*won, trump="red")
    pad.open_round(forgotten)
    pad.tap("Put in a forgotten round before this one")
    pad.enter(*rounds[forgotten - 1], trump="red")
    expect(pad.alert).to_contain_text(f"as the dealer of round {forgotten + 1}, but")
    pad.has_totals(26, 17, 17)
    pad.tap("Let the deal go round")
    pad.has_totals(32, 17, 17)
    assert callers(pad) == [1, 2, 0]
    expect(pad.alert).to_have_count(0)


@pytest.mark.parametrize(
    ("answer", "totals"),
    [("Let the deal go round", (19, 19, 34)), ("It was dealt like that", (19, 19, 28))],
)
def test_after_a_removal_the_players_say_how_the_deal_went(open_pad, answer, totals):
    pad = open_pad().start("twenty-four")
    for won in [(2, 2, 2), (2, 2, 2), (3, 3, 0)]:
        pad.enter(*won, trump="red")
    pad.open_round(2)
    pad.tap("Remove the round")
    pad.tap(answer)
    expect(pad.alert).to_have_count(0)
    pad.has_totals(*totals)


def test_without_the_server_the_totals_the_last_round_and_the_page_stay(open_pad):
    pad = open_pad().start(rounds=3)
    pad.enter(0, 5, 9)
    pad.enter(7, 0, 1)
    pad.has_totals(7, 5, 10)
    pad.page.context.set_offline(True)
    pad.open_round(1)
    pad.offer(None, 6)
    pad.has_totals(7, 5, 10)
    expect(pad.rounds.last.locator("b")).to_have_text(["7", "5", "10"])
    pad.enter(1, 2, 0)
    expect(pad.heading).to_have_text("All rounds are entered")
    pad.has_totals(7, 5, 10)

    with pad.page.expect_event("dialog") as told:
        pad.tap("Deutsch")
    assert "cannot be reached" in told.value.message
    pad.page.context.set_offline(False)
    pad.has_totals(8, 8, 10)
    expect(pad.page.locator(".due")).to_contain_text("round 3 was the last")


def test_the_pad_shows_the_limit_and_says_why_a_number_cannot_be_and_the_match_has_ended(open_pad):
    pad = open_pad(locale="de").start(points_limit=100)
    expect(pad.page.locator(".due header")).to_contain_text("bis 100 Punkte")
    pad.offer(0, 99999999, 9)
    expect(pad.alert).to_have_text("Das ist mehr, als alle Karten zusammen zählen.")
    pad.enter(None, 104)
    expect(pad.page.locator(".due")).to_contain_text("Jemand hat 100 erreicht.")


def test_going_back_closes_the_card_picker(open_pad):
    pad = open_pad().start()
    pad.enter(0, 10, 20)
    pad.tap("Correct round 1")
    pad.tap("The cards of Ben")
    pad.page.go_back()
    expect(pad.heading).to_contain_text("Round 2")
    expect(pad.page.get_by_role("dialog")).to_have_count(0)
