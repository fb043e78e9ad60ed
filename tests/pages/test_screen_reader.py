"""Both pages for someone who cannot see them, which needs Chromium."""

import random
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.pages import listener
from tests.pages.listener import Listener
from tests.pages.looks import SMALL_PHONE
from tests.support.sessions import Session

NAMES = ["Ada", "Ben", "Cem"]
BOTS = [{"seat": 1}, {"seat": 2}]
COLOURS = r"(?:blue|yellow|green|red|white) \d+"


def spoken(card):
    return f"the {card}" if "-" not in card else card.replace("-", " ")


def knows_the_board(ada, state, heard):
    fields = {n: n for n in ada.names("image") if re.match(r"Field \d", n)}
    laid = {re.search(r"\d+", name)[0] for name in fields if re.search(r"the \d", name)}
    playable = {re.search(r"\d+", name)[0] for name in fields if name.endswith("playable")}
    (summary,) = (name for name in ada.names("group") if name.startswith("Laid: "))
    assert (len(fields), laid) == (46, set(state["laid"]))
    assert laid | playable <= set(re.findall(r"\d+", summary))
    assert f"Draw pile: {len(state['stock'])} card" in summary
    assert [name for name in ada.names("group") if name.startswith("Row ")][7:] == ["Row 8"]
    assert all(re.search(rf"\b{card}\b", heard) for card in laid)


def knows_the_trick(ada, state, heard):
    (summary,) = (name for name in ada.names("image") if "Order: " in name)
    assert summary.startswith(f"Trump: {state['trump']}" if state.get("trump") else "No trump")
    assert ("high cards win" in summary.split(".")[1]) == (state["order"] == "eleven_high")
    for play in state["trick"]:
        assert f"{NAMES[play['seat']]} plays {spoken(play['card'])}" in summary
    texts = " ".join(ada.names("StaticText"))
    assert re.findall(r"(\d) tricks?\b(?! point)", texts)[:3] == list(map(str, state["won"]))


@pytest.mark.parametrize(
    ("game", "knows_the_table", "card"),
    [("rucki-zucki", knows_the_board, r"the \w+"), ("twenty-four", knows_the_trick, COLOURS)],
)
def test_a_round_is_played_by_ear(api, sit, game, knows_the_table, card):
    table = Session(api, game, 3, names=NAMES, bots=BOTS, seed="ear", dealer=2)
    ada, heard = Listener(sit(table, 0, script=listener.SCRIPT)), ""
    while not any(name.endswith("is over") for name in ada.names("heading")):
        seen, heard = table.seen_by(table.tokens[0]), f"{heard} {ada.heard()}"
        state, buttons = seen["state"], ada.names("button")
        hand = [name for name in buttons if re.fullmatch(f"{card}(, .*)?", name)]
        usable = [name for name in hand if "cannot" not in name]
        assert [name.split(",")[0] for name in hand] == list(map(spoken, state["hands"][0]))
        assert all(name.split(",")[0].removeprefix("the ") in heard for name in hand)
        if state["phase"] in ("open", "play"):
            legal = {move.get("card", "joker") for move in seen["legal_moves"] if len(move) > 1}
            assert set(usable) == set(map(spoken, legal))
        else:
            assert usable == hand
        figures = [name for name in ada.names("image") if re.match(r"Total |\d+ cards?$", name)]
        pairs = zip(state["scores"], state["hands"], strict=True)
        assert re.findall(r"-?\d+", " ".join(figures)) == [
            str(figure) for total, cards in pairs for figure in (total, len(cards))
        ]
        knows_the_table(ada, state, heard)

        if state["phase"] in ("open", "play") and (cards := set(usable) - {"the joker"}):
            ada.press(min(cards))
        offers = r"Look |Call red|Keep all|Draw a|End the|Play \w+ \d+$"
        if table.seen_by(table.tokens[0])["version"] == seen["version"]:
            ada.press(next(name for name in ada.names("button") if re.match(offers, name)))

    heard += ada.heard()
    updates = table.get(table.tokens[0], "/events", describe=True).json()["updates"]
    events = [event for update in updates for event in update["events"]]
    news = [e["text"] for e in events if e["type"] != "turn_ended" and e.get("seat") != 0]
    news = [text for text in news if "is dealt" not in text]
    assert len(news) > 10
    assert re.search(".*".join(map(re.escape, news)), heard)
    own = re.findall(r"Ada lays \d+\.", heard)
    assert len(own) == len(set(own))
    assert ada.focus() == ["H2", "Round 1 is over"]
    assert not [name for name in ada.names("image", "StaticText") if re.match(r"Field |46$", name)]
    if game == "twenty-four":
        assert len([name for name in ada.names("image") if re.fullmatch(card, name)]) == 3


def test_a_player_hears_when_their_time_is_nearly_up(api, sit):
    ada = sit(Session(api, clock={"seconds": 12}), 0)
    expect(ada.page.get_by_role("log")).to_contain_text("Your time is nearly up.")


def test_a_player_hears_that_another_wants_a_rematch(api, sit):
    table = Session(api, names=NAMES[:2], rematch_policy="when_all_ask")
    table.post(table.tokens[1], "/resign", stay=True).raise_for_status()
    ada = sit(table, 0)
    expect(ada.result).to_be_visible()
    table.rematch(table.tokens[1])
    expect(ada.page.get_by_role("log")).to_contain_text("Ben has asked for a rematch.")


def test_the_focus_goes_to_each_new_screen(arrive, site):
    ada = arrive(site.url + "/play").set_up("twenty-four", "steady")
    expect(ada.page.get_by_role("heading", name="24, round 1")).to_be_focused()
    ada.tap("Give up")
    expect(ada.result.get_by_role("heading")).to_be_focused()
    ada.tap("Review")
    expect(ada.page.get_by_role("heading", name="Review")).to_be_focused()


def is_sound(visitor):
    """In a wide window and on a phone, where other parts are hidden or scroll."""
    for size in ({"width": 1200, "height": 844}, SMALL_PHONE):
        visitor.page.set_viewport_size(size)
        violations = Axe().run(visitor.page).response["violations"]
        found = [(each["id"], node["html"]) for each in violations for node in each["nodes"]]
        assert not found, found


def test_axe_finds_nothing_before_a_match(arrive, site):
    ada = arrive(site.url + "/play")
    ada.page.get_by_label("Player 2").select_option("friend")
    ada.press(ada.page.get_by_text("Options and clock"))
    is_sound(ada)
    ada.tap("Deal")
    ada.tap("Continue on another device")
    ada.tap("API calls")
    ada.press(ada.page.locator("#calls summary").first)
    is_sound(ada)
    ben = arrive(ada.page.locator(".invite").text_content())
    expect(ben.button("Take your seat")).to_be_visible()
    is_sound(ben)
    ada.page.goto(site.url + "/play")
    expect(ada.page.locator(".tables .invite")).to_be_visible()
    is_sound(ada)
    ben.page.goto(site.url + "/play#table=gone&seat=0")
    expect(ben.alert).to_be_visible()
    is_sound(ben)


@pytest.mark.parametrize(
    ("game", "options"), [("rucki-zucki", {"rounds": 2}), ("twenty-four", {"max_rounds": 2})]
)
def test_axe_finds_nothing_in_a_match_or_its_review(api, sit, game, options):
    table = Session(api, game, 5, seed="2", options=options, clock={"seconds": 600})
    rng = random.Random(0)
    for _ in range(8):
        table.step(rng)
    seat = table.seen_by(table.admin)["state"]["turn"]
    ada = sit(table, seat)
    ada.wait_until_asked()
    is_sound(ada)
    ada.tap("Hint")
    expect(ada.page.locator(".why")).to_be_visible()
    is_sound(ada)
    while not table.step(rng)["last_round"]:
        pass
    expect(ada.page.locator(".result")).to_be_visible()
    is_sound(ada)
    table.play_out(rng)
    expect(ada.result).to_be_visible()
    is_sound(ada)
    table.rematch(table.tokens[seat - 1])
    ada.tap("Review")
    expect(ada.page.locator(".mistake[aria-busy=false]")).to_be_visible()
    ada.press(ada.page.get_by_text("All decisions"))
    is_sound(ada)


@pytest.mark.parametrize("game", ["rucki-zucki", "twenty-four"])
def test_axe_finds_nothing_on_the_pad(open_pad, game):
    pad = open_pad()
    expect(pad.submit).to_be_visible()
    is_sound(pad)
    is_24 = game == "twenty-four"
    pad.start(game, **{"max_rounds": 2, "drop_out": True} if is_24 else {"rounds": 2})
    entry, trump = ((2, 2, 2), "red") if is_24 else ((0, 10, 20), None)
    pad.offer()
    is_sound(pad)
    pad.enter(*entry, trump=trump)
    pad.tap("Correct round 1")
    is_sound(pad)
    if not is_24:
        pad.tap("The cards of Ben")
        is_sound(pad)
        pad.tap("Done")
    pad.tap("Cancel")
    pad.enter(*entry, trump=trump)
    expect(pad.heading).to_contain_text("win")
    is_sound(pad)


def test_axe_finds_nothing_while_the_joker_is_placed_or_a_key_is_asked_for(api, sit):
    ada = sit(Session(api, seed="28"), 0)
    ada.tap("the joker")
    expect(ada.prompt).to_have_text("Choose a field")
    is_sound(ada)
    ada.page.evaluate("import('./shared/api_key.js').then((it) => void it.askForKey())")
    expect(ada.page.get_by_role("dialog")).to_be_visible()
    is_sound(ada)
