"""Swagger UI in a real browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.sessions import Table


@pytest.fixture
def docs(server, page):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(server.url)
    yield page
    assert [url for url in requested if not url.startswith((server.url, "data:"))] == []


def open_operation(page, operation_id):
    block = page.locator(f'.opblock[id$="-{operation_id}"]')
    block.locator(".opblock-summary-control").click()
    return block


def execute(block):
    block.get_by_role("button", name="Execute").click()
    answer = block.locator(".live-responses-table tbody")
    expect(answer.locator(".response-col_status")).to_have_text("200")
    return answer


def body_of(answer):
    return json.loads(answer.locator(".highlight-code pre").inner_text())


def test_execute_gives_a_verdict(docs):
    assert docs.url.endswith("/docs")
    answer = execute(open_operation(docs, "validateMoves"))
    assert body_of(answer) == {"valid": True, "violation": None}


def test_a_picture_shows_as_an_image(docs):
    image = execute(open_operation(docs, "drawState")).locator("img")
    expect(image).to_be_visible()
    assert image.evaluate("image => image.decode().then(() => image.naturalWidth)") > 500


def test_authorize_opens_the_session_routes(docs, remote):
    table = Table(remote)
    docs.locator(".auth-wrapper").get_by_role("button", name="Authorize").click()
    docs.locator(".modal-ux input").fill(table.tokens[0])
    docs.locator(".modal-ux button[type=submit]").click()
    docs.locator(".modal-ux .btn-done").click()
    block = open_operation(docs, "playSessionMoves")
    block.locator('input[placeholder="id"]').fill(table.created["id"])
    assert body_of(execute(block))["version"] == 1
