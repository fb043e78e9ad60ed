import json

import pytest
from playwright.sync_api import expect

from tests.pages.test_swagger_ui import execute, open_operation
from tests.support import servers
from tests.support.client import Client, in_process, outcome
from tests.support.sessions import Session, bearer
from tests.support.spec import OPERATIONS

KEYS = (("web", "old-secret"), ("web", "new-secret"), ("bots", "bots-secret"))
WEB_SECRET, BOTS_SECRET = "the-long-enough-web-secret", "a:secret:with:colons"
COSTLY = {
    "/sessions",
    "/batch",
    "/moves/suggest",
    "/moves/rank",
    "/records/replay",
    "/records/review",
}
STATELESS = {path for method, path, _ in OPERATIONS if method == "POST" and "{" not in path}
NO_REQUESTS = {"requests": []}


def key(secret):
    return {"X-API-Key": secret}


@pytest.fixture(scope="module")
def guarded_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guarded")
    keys = {
        "SCHIRI_API_KEYS": f"web:{WEB_SECRET}, bots:{BOTS_SECRET}",
        "SCHIRI_API_KEY_SCOPE": "all",
    }
    with servers.schiri(folder, 1, **keys) as server:
        yield server


@pytest.mark.parametrize(
    ("settings", "guarded"),
    [
        ({}, set()),
        ({"api_keys": KEYS}, COSTLY),
        ({"api_keys": KEYS, "api_key_scope": "all"}, STATELESS),
    ],
)
def test_the_scope_decides_which_routes_need_a_key(settings, guarded):
    with in_process(**settings) as client:
        assert {path for path in STATELESS if client.post(path).status_code == 401} == guarded
        for path in STATELESS:
            assert client.post(path, headers=key("bots-secret")).json()["code"] == "invalid_json"
        assert client.get("/games").status_code == 200
        assert client.post("/no/such/route").status_code == 404


@pytest.mark.parametrize("secret", ["", "web", "web:old-secret", "old-secre", "OLD-SECRET"])
def test_a_wrong_key_is_refused(secret):
    with in_process(api_keys=KEYS) as client:
        refused = client.post("/batch", json=NO_REQUESTS, headers=key(secret))
    assert outcome(refused) == (401, "api_key_required")
    assert "not one of its keys" in refused.json()["detail"]


def test_owner_keys_alone_lock_nobody_out_but_a_wrong_one_is_refused(tmp_path):
    setup = {"game": "24", "players": 2}
    with in_process(data_dir=tmp_path, owner_keys=(("club", "secret"),)) as client:
        sent = [{}, key("secret"), key("secre"), key('"secret"')]
        answers = [client.post("/sessions", json=setup, headers=headers) for headers in sent]
    assert [answer.status_code for answer in answers] == [201, 201, 401, 401]
    assert "quotes" in answers[-1].json()["detail"]


def test_a_sessions_own_routes_need_only_its_token(tmp_path):
    with in_process(data_dir=tmp_path, api_keys=KEYS, api_key_scope="all") as client:
        client.headers.update(key("old-secret"))
        session = Session(client)
        del client.headers["X-API-Key"]
        assert session.draw(0)["version"] == 1


def test_rates_count_per_name_and_a_stranger_spends_none():
    secrets = ["wrong", "wrong", "old-secret", "new-secret", "old-secret", "bots-secret"]
    with in_process(api_keys=KEYS, rate_limit=True, rate_limit_heavy="2/hour") as client:
        answers = [client.post("/batch", json=NO_REQUESTS, headers=key(s)) for s in secrets]
    assert [answer.status_code for answer in answers] == [401, 401, 200, 200, 429, 200]


def test_the_spec_offers_a_key_wherever_one_can_be_needed_and_never_demands_it():
    offered = {
        path: operation["security"]
        for method, path, operation in OPERATIONS
        if {"apiKey": []} in operation.get("security", ()) and method == "POST" and "{" not in path
    }
    assert offered == {path: [{}, {"apiKey": []}] for path in STATELESS}


def test_a_page_elsewhere_may_send_a_key_and_read_a_refusal():
    origin = {"Origin": "https://app.example"}
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "x-api-key",
    }
    with in_process(api_keys=KEYS, cors_origins=("https://app.example",)) as client:
        preflight = client.options("/batch", headers=origin | asking)
        refused = client.post("/batch", headers=origin)
    assert preflight.status_code == 200
    assert preflight.headers["Access-Control-Allow-Headers"] == "x-api-key"
    assert refused.headers["Access-Control-Allow-Origin"] == "https://app.example"


def test_logs_and_metrics_name_the_key_and_hide_its_secret(guarded_server):
    with Client(guarded_server.url) as client:
        for secret in (WEB_SECRET, "wrong-secret"):
            client.post("/batch", json=NO_REQUESTS, headers=key(secret))
        metrics = client.get("/metrics", headers=key(WEB_SECRET)).text
    log = guarded_server.log.read_text()
    entries = [json.loads(line) for line in log.splitlines() if '"/batch"' in line]
    assert [(entry["status"], entry["api_key"]) for entry in entries] == [(200, "web"), (401, None)]
    assert 'schiri_api_key_requests_total{key="web",route="/batch",status="200"} 1.0' in metrics
    assert "-secret" not in log + metrics


def test_only_a_request_with_a_key_is_told_the_names_of_keys(guarded_server):
    with Client(guarded_server.url) as client:
        client.get("/games", headers=key(BOTS_SECRET))
        sent = [key(WEB_SECRET), bearer(WEB_SECRET), {}, key("wrong"), bearer("wrong")]
        scrapes = [client.get("/metrics", headers=headers).text for headers in sent]
    assert ['"bots"' in scrape for scrape in scrapes] == [True, True, False, False, False]
    assert all('route="/games"' in scrape for scrape in scrapes)


def test_swagger_uis_authorize_takes_a_key(guarded_server, page):
    page.goto(f"{guarded_server.url}/docs")
    block = open_operation(page, "validateMoves")
    block.get_by_role("button", name="Execute").click()
    expect(block.locator(".live-responses-table tbody .response-col_status")).to_have_text("401")

    page.locator(".auth-wrapper").get_by_role("button", name="Authorize").click()
    form = page.locator(".modal-ux .auth-container", has_text="X-API-Key")
    form.locator("input").fill(BOTS_SECRET)
    form.locator("button[type=submit]").click()
    form.locator(".btn-done").click()
    execute(block)
