"""A developer plays on from an answer in Swagger UI, on a stateless server behind a prefix."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

import rules
from tests.pages.looks import PHONE, UNSEEN, fits
from tests.pages.test_swagger_ui import authorize, body_of, execute, open_operation, pick_example
from tests.support import nginx, servers
from tests.support.servers import OWNER_KEY

SCREEN = {"width": 1280, "height": 800}
OFF = {"SCHIRI_SESSIONS": "off", "SCHIRI_TRUSTED_PROXIES": "1"}


@pytest.fixture(scope="module")
def stateless(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stateless")
    with servers.schiri(folder, 1, **OFF) as server, nginx.in_front_of(server, folder) as proxy:
        yield proxy


@pytest.fixture
def page(visit, stateless):
    return visit(stateless.url + "/docs", **SCREEN)


def click_in_sight(page, target):
    """Playwright's own click would scroll to its target."""
    expect(target).to_be_in_viewport(ratio=1)
    assert target.evaluate_all(UNSEEN) == []
    box = target.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def panel_of(block):
    expect(panel := block.get_by_role("region", name="Play on")).to_be_in_viewport(ratio=0.99)
    return panel


def request_of(block):
    return json.loads(block.locator("textarea").input_value())


def take(page, step, operation_id):
    """Click on a step and then on Execute. Returns the operation, and the request that it sent."""
    click_in_sight(page, step)
    block = page.locator(f'.opblock[id$="-{operation_id}"]')
    expect(block.locator(".live-responses-table")).to_have_count(0)
    expect(block.locator(".opblock-summary")).to_be_in_viewport()
    expect(block.locator("textarea")).to_be_in_viewport()
    with page.expect_response(lambda response: response.request.method == "POST") as answered:
        click_in_sight(page, block.get_by_role("button", name="Execute"))
    assert answered.value.status == 200
    assert answered.value.request.post_data_json == request_of(block)
    return block, request_of(block)


@pytest.mark.long
@pytest.mark.parametrize("game", rules.GAMES)
def test_a_match_takes_two_clicks_a_move(page, api, game):
    block, rng = open_operation(page, "createState"), random.Random(0)
    pick_example(block, f"{game}-bots")
    kept = {name: request_of(block)[name] for name in ("bots", "views", "names")}
    state = body_of(execute(block))["state"]
    while state["turn"] is not None:
        legal = api.ask("/moves/legal?describe=true", state=state)
        panel, chosen = panel_of(block), rng.randrange(len(legal["moves"]))
        expect(steps := panel.get_by_role("button")).to_have_text(legal["labels"])
        assert steps.evaluate_all(UNSEEN) == []
        drawn = api.post(
            "/states/picture", json={"state": state, "seat": 0, "names": kept["names"]}
        )
        shown = panel.locator("img").evaluate("it => decodeURIComponent(it.src.split(',')[1])")
        assert shown == drawn.text
        block, sent = take(page, steps.nth(chosen), "applyMoves")
        assert sent == {"move": legal["moves"][chosen], "seat": 0, **kept, "state": state}
        state = api.ask("/moves/apply", **sent)["state"]
    winners = [kept["names"][seat] for seat in api.ask("/scores", state=state)["winners"]]
    expect(panel_of(block).get_by_role("status")).to_have_text(f"{' and '.join(winners)} won")
    assert fits(page)


def test_after_a_concession_the_seat_is_the_next_persons(page):
    block = open_operation(page, "concedeMatch")
    pick_example(block, "twenty-four-goes-on")
    execute(block)
    expect(panel_of(block).get_by_role("status")).to_have_text("Ben is to move")
    _, sent = take(page, panel_of(block).get_by_role("button").first, "applyMoves")
    assert (sent["seat"], sent["bots"]) == (1, [{"seat": 0}])


@pytest.mark.parametrize("game", rules.GAMES)
def test_an_observed_round_leads_to_its_score(page, game):
    block = open_operation(page, "observeState")
    pick_example(block, game)
    execute(block)
    for number in (2, 3, 4, 5):
        step = panel_of(block).get_by_role("button", name=f"step {number}:")
        block, _ = take(page, step, "observeMoves")
    block, _ = take(page, panel_of(block).get_by_role("button", name="Score"), "scoreRound")
    expect(block.locator(".live-responses-table")).to_contain_text('"next_round": 2')


def test_a_refused_observation_can_be_waived_only_if_the_rules_allow_it(page):
    block = open_operation(page, "observeMoves")
    pick_example(block, "rucki-zucki-refused")
    refused = request_of(block)
    execute(block)
    block, sent = take(page, panel_of(block).get_by_role("button", name="Waive"), "observeMoves")
    assert sent == refused | {"waive": ["must_lay_or_draw"]}
    block, sent = take(page, panel_of(block).get_by_role("button", name="Type"), "observeMoves")
    assert sent["state"]["turn"] == 1

    block.locator("textarea").fill(json.dumps(refused | {"seat": 1}))
    assert body_of(execute(block))["violation"]["code"] == "not_your_turn"
    expect(panel_of(block).get_by_role("button", name="Draw a card")).to_be_visible()
    expect(panel_of(block).get_by_role("button", name="Waive")).to_have_count(0)


def test_it_asks_with_the_users_key_and_language_and_shows_names_as_text(visit, tmp_path):
    keys = {"SCHIRI_API_KEYS": f"app:{OWNER_KEY}", "SCHIRI_API_KEY_SCOPE": "all"}
    with servers.schiri(tmp_path, 1, **keys) as server:
        page = visit(server.url + "/docs", **SCREEN)
        authorize(page, OWNER_KEY, scheme="X-API-Key")
        block = open_operation(page, "createState")
        block.get_by_placeholder("Accept-Language").fill("de")
        setup = {"game": "rucki-zucki", "players": 2, "names": ["<b>Jo</b>", None]}
        block.locator("textarea").fill(json.dumps(setup))
        expect(block.get_by_placeholder("Accept-Language")).to_have_value("de")
        page.wait_for_timeout(500)  # Swagger UI takes note of a parameter only after a pause
        execute(block)
        expect(panel_of(block).get_by_role("status")).to_have_text("<b>Jo</b> is to move")
        expect(panel_of(block).get_by_role("button").last).to_have_text(re.compile("Karte"))


def test_on_a_phone_the_moves_stand_between_the_answer_and_its_curl_command(page):
    page.set_viewport_size({"width": PHONE, "height": 800})
    block = open_operation(page, "createState")
    parts = execute(block), panel_of(block), block.locator(".curl-command")
    tops = [part.bounding_box()["y"] for part in parts]
    assert (tops, fits(page)) == (sorted(tops), True)
