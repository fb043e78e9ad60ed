"""Swagger UI in a real browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.pages.looks import PHONE, assert_in_sight, fits
from tests.pages.visitors import visitors
from tests.support.long_match import long_record
from tests.support.servers import OWNER_KEY
from tests.support.sessions import Session


@pytest.fixture
def table(api):
    return Session(api)


@pytest.fixture(scope="module")
def loaded(browser, site):
    """A load takes seconds, so the tests that need no fresh one share it."""
    with visitors(browser, []) as open_page:
        yield open_page(site.url + "/")


@pytest.fixture
def page(loaded):
    yield loaded
    loaded.set_viewport_size({"width": 1200, "height": 844})
    while (controls := loaded.locator(".opblock.is-open .opblock-summary-control")).count():
        controls.first.click()


def open_operation(page, operation_id):
    block = page.locator(f'.opblock[id$="-{operation_id}"]')
    block.locator(".opblock-summary-control").click()
    return block


def pick_example(block, name):
    block.locator(".request .examples-select select").select_option(name)


def execute(block):
    block.get_by_role("button", name="Execute").click()
    answer = block.locator(".live-responses-table tbody")
    expect(answer.locator(".response-col_status")).to_have_text("200")
    return answer


def body_of(answer):
    return json.loads(answer.locator(".highlight-code pre").inner_text())


def authorize(page, secret, scheme="Bearer"):
    page.locator(".auth-wrapper").get_by_role("button", name="Authorize").click()
    form = page.locator(".modal-ux form", has_text=scheme)
    form.locator("input").fill(secret)
    form.locator("button[type=submit]").click()
    form.locator(".btn-done").click()


def test_a_newcomer_gets_a_verdict_and_finds_the_rules(page, site):
    assert page.url.partition("#")[0] == site.url + "/docs"
    answer = execute(open_operation(page, "validateMoves"))
    assert body_of(answer) == {"valid": True, "violation": None}
    with page.expect_popup() as opened:
        page.locator(".info p", has_text="one_high").get_by_role("link", name="rules").click()
    expect(opened.value.locator("h1")).to_have_text("24")
    opened.value.close()


def test_the_move_and_its_verdict_are_in_view_without_scrolling(page):
    page.set_viewport_size({"width": 1280, "height": 800})
    page.evaluate("scrollTo(0, 0)")
    block = open_operation(page, "validateMoves")
    body, examples = block.locator("textarea"), block.locator(".request .examples-select select")
    button = block.get_by_role("button", name="Execute")
    for example, card, verdict in [
        ("twenty-four", "white-24", "false"),
        ("rucki-zucki", "26", "true"),
    ]:
        expect(examples).to_be_in_viewport()
        examples.select_option(example)
        expect(body).to_have_value(re.compile(rf'^{{\s*"move": {{[^}}]*"{card}"'))
        assert_in_sight(body.or_(button), 2)
        assert_in_sight(execute(block).get_by_text(verdict, exact=True), 1)
        assert_in_sight(body, 1)


def test_no_answer_stands_beside_another_request(page):
    block = open_operation(page, "validateMoves")
    live, documented = block.locator(".live-responses-table"), block.locator("[data-code='200']")
    pick_example(block, "rucki-zucki-refused")
    expect(documented).to_contain_text("not_adjacent")
    pick_example(block, "rucki-zucki")
    expect(documented).to_contain_text('"valid": true')

    execute(block)
    pick_example(block, "rucki-zucki-refused")
    expect(live).to_have_count(0)
    expect(block).not_to_contain_text('"valid": true')

    execute(block)
    block.get_by_placeholder("Accept-Language").fill("de")
    expect(live).to_have_count(0)
    block.get_by_placeholder("Accept-Language").fill("")
    expect(live).to_contain_text("not_adjacent")

    block.locator("textarea").fill(block.locator("textarea").input_value().replace("40", "28", 1))
    expect(live).to_have_count(0)
    expect(documented).not_to_contain_text("valid")
    pick_example(block, "rucki-zucki")


def test_a_late_answer_does_not_come_to_stand_beside_a_changed_request(page):
    block, held = open_operation(page, "listLegalMoves"), []
    page.route("**/moves/legal", lambda route: held.append(route), times=1)
    block.get_by_role("button", name="Execute").click()
    pick_example(block, "twenty-four")
    expect(block.locator(".loading-container")).to_be_visible()
    held[0].continue_()
    expect(block.locator(".loading-container")).to_have_count(0)
    expect(block.locator(".live-responses-table")).to_have_count(0)


def test_the_last_seats_view_is_shown_too(page):
    block = open_operation(page, "createState")
    bots = [{"seat": seat} for seat in range(4)]
    setup = {"game": "24", "players": 5, "seed": "a", "bots": bots, "views": True}
    block.locator("textarea").fill(json.dumps(setup))
    answer = execute(block)
    assert len(answer.inner_text()) > 20_000
    assert body_of(answer)["views"][4]["legal_moves"]


def test_a_missing_parameter_is_named_in_view(page):
    block = open_operation(page, "playSessionMoves")
    block.get_by_role("button", name="Execute").click()
    assert_in_sight(block.locator(".validation-errors", has_text="'id'"), 1)


def test_a_long_line_stays_beside_the_request(page):
    expect(open_operation(page, "streamSession").locator(".example").first).to_contain_text("data:")
    assert fits(page)


def test_a_padlock_is_closed_only_by_credentials_and_is_absent_where_none_are_needed(visit, site):
    page = visit(site.url + "/docs")

    def padlock(operation_id):
        return page.locator(f'.opblock[id$="-{operation_id}"] .authorization__btn svg')

    for operation_id in ("getSession", "streamSession", "listSessions"):
        expect(padlock(operation_id)).to_have_class("unlocked")
    expect(padlock("validateMoves")).to_have_count(0)
    expect(page.locator(".opblock svg.locked")).to_have_count(0)
    authorize(page, OWNER_KEY, scheme="X-API-Key")
    expect(padlock("validateMoves")).to_have_class("locked")
    expect(padlock("playSessionMoves")).to_have_class("unlocked")


def test_a_picture_is_an_image_that_fits_and_can_be_read_at_both_widths(page):
    shown = execute(open_operation(page, "drawState")).locator("img:visible")
    for width, images in [(1200, 1), (PHONE, 5)]:
        page.set_viewport_size({"width": width, "height": 844})
        expect(shown).to_have_count(images)
        for image in shown.all():
            assert image.evaluate("i => i.decode().then(() => i.width / i.naturalWidth)") > 0.8
        assert fits(page)


def test_a_token_is_kept_for_the_tab_and_no_longer(visit, site, table):
    page = visit(site.url + "/docs")
    authorize(page, table.tokens[0])
    page.reload()
    block = open_operation(page, "playSessionMoves")
    block.locator('input[placeholder="id"]').fill(table.created["id"])
    assert body_of(execute(block))["version"] == 1
    assert page.evaluate("localStorage.length") == 0

    page.locator(".auth-wrapper").get_by_role("button", name="Authorize").click()
    page.get_by_role("button", name="Remove authorization").click()
    assert table.tokens[0] not in page.evaluate("JSON.stringify(sessionStorage)")


def test_a_stream_shows_messages_as_they_arrive_until_it_is_stopped(page, table):
    authorize(page, table.tokens[0])
    block = open_operation(page, "streamSession")
    block.locator('input[placeholder="id"]').fill(table.created["id"])
    for version, button in enumerate(["Stop", "Clear", "Cancel"]):
        messages = execute(block).locator(".stream pre")
        expect(messages).to_contain_text(f"id: {version}")
        table.draw(version)
        expect(messages).to_contain_text(f"id: {version + 1}")
        with page.expect_event("requestfailed", lambda request: "/stream" in request.url):
            block.get_by_role("button", name=button).click()


def test_a_schema_shows_its_required_fields_first(page):
    block = open_operation(page, "createState")
    body = block.locator(".opblock-section-request-body")
    body.get_by_role("tab", name="Schema").click()
    names = body.locator(".json-schema-2020-12-property .json-schema-2020-12__title")
    expect(names.first).to_be_visible()
    assert names.all_inner_texts()[:4] == ["game", "players", "options", "seed"]


def test_a_long_answer_shows_only_its_start_but_is_copied_whole(page, api):
    """An element for each of its tokens would freeze the page."""
    record = long_record(40)
    block = open_operation(page, "replayRecord")
    block.locator("textarea").fill(json.dumps(record))
    shown = execute(block).locator(".highlight-code")
    expect(shown.get_by_role("note")).to_contain_text("characters")
    assert shown.locator("*").count() < 50
    shown.locator(".copy-to-clipboard").click()
    whole = api.ask("/records/replay", **record)
    assert json.loads(page.evaluate("navigator.clipboard.readText()")) == whole
