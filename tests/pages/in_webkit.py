"""/play in WebKitGTK, which has Safari's engine. `make test-browsers` runs this file.

Playwright drives only a WebKit of its own, so these tests speak plain WebDriver.
"""

import time

import httpx
import pytest

from tests.pages.player import OFFERS
from tests.support import servers
from tests.support.programs import require

_WATCH = "faults = []; addEventListener('error', ({ message }) => faults.push(message));"
_FIND = """
    const found = [...arguments].map((it) => document.querySelector(it)).find(Boolean);
    if (!found) return null;
    found.scrollIntoView({ block: "nearest", behavior: "instant" });
    const { x, y, width, height } = found.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
"""


class Window:
    def __init__(self, client):
        self._client, self._path = client, "/session"
        self._path += "/" + self.ask("", capabilities={})["sessionId"]

    def ask(self, command, **arguments):
        response = self._client.post(self._path + command, json=arguments)
        assert response.is_success, response.text
        return response.json()["value"]

    def run(self, script, *arguments):
        return self.ask("/execute/sync", script=script, args=arguments)

    def find(self, *selectors):
        """The middle of an element for the first of these that has one."""
        return self.run(_FIND, *selectors)

    def click(self, *selectors):
        """At a place, since the page may draw the element anew before the click gets there."""
        place = servers.eventually(lambda: self.find(*selectors))
        steps = [
            {"type": "pointerMove", "origin": "viewport", **place},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.ask("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])


@pytest.fixture(scope="module")
def window(tmp_path_factory):
    port, folder = servers.free_port(), tmp_path_factory.mktemp("webkit")
    screen = [require("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1280x1024x24"]
    command = [*screen, require("WebKitWebDriver"), f"--port={port}"]
    settings = {"HOME": str(folder), "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "LANG": "C.UTF-8"}
    with (
        servers.Server(command, port, folder / "driver.log", settings) as driver,
        httpx.Client(base_url=driver.url, timeout=60, trust_env=False) as client,
    ):
        yield Window(client)
        driver.kill()  # xvfb-run passes no signal on


@pytest.mark.parametrize(
    ("game", "rounds"), [("rucki-zucki", "rounds"), ("twenty-four", "max_rounds")]
)
def test_a_match_against_bots_is_set_up_played_and_found_again(window, site, game, rounds):
    window.ask("/url", url=site.url + "/play")
    window.run(_WATCH)
    window.click(f"[name=game][value={game}]")
    servers.eventually(lambda: window.find(f"[name={rounds}]"))
    window.run(
        f"const form = document.forms[0]; form.{rounds}.value = 2; form.pace.value = 'instant'"
    )
    window.click("form .primary")

    def is_over():
        window.click(".final h2", *OFFERS)
        return window.find(".final")

    servers.eventually(is_over, seconds=300)
    assert window.find(".final .last-board svg", ".final figure svg")
    assert window.run("return faults") == []
    time.sleep(0.6)  # or the page may take the next click for half of a double tap
    window.click(".final a")
    servers.eventually(lambda: window.find(".tables a"))
