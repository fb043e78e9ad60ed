"""/play and /pad in WebKitGTK, which has Safari's engine. `make test-browsers` runs this file.

Playwright drives only a WebKit of its own, so these tests speak plain WebDriver.
"""

import time

import httpx
import pytest

from tests.pages.looks import UNSEEN
from tests.pages.player import FILL_THE_STORAGE, OFFERS
from tests.pages.scorer import NAMES, READABLE, SIX_NAMES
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


class Pad:
    """/pad, freshly set up."""

    def __init__(self, window, site, game="rucki-zucki", names=NAMES):
        self.window = window
        window.ask("/url", url=site.url + "/manual")
        window.run("localStorage.clear()")
        window.ask("/url", url=site.url + "/pad")
        self.click(f"[name=game][value={game}]")
        self.type(".setup select", len(names))
        self.type(".fields input", *names)

    def click(self, selector):
        time.sleep(0.55)  # or the page may take it for half of a double tap
        self.window.click(selector)

    def type(self, selector, *texts):
        script = """
            const fields = document.querySelectorAll(arguments[0]);
            for (const [n, value] of arguments[1].entries()) {
              fields[n].value = value;
              fields[n].dispatchEvent(new Event("input", { bubbles: true }));
            }"""
        servers.eventually(lambda: self.window.find(selector))
        self.window.run(script, selector, texts)

    def submit(self, *numbers, trump=None):
        if numbers:
            self.type(".seat [inputmode]", *numbers)
        if trump:
            self.click(f"[name=trump][value={trump}]")
        self.click("form .primary")
        return self

    def shows(self, selector, *texts):
        script = "return [...document.querySelectorAll(arguments[0])].map((it) => it.textContent)"
        servers.eventually(lambda: self.window.run(script, selector) == list(map(str, texts)))

    def has_totals(self, *totals):
        self.shows(".seat b", *totals)

    def says(self, text):
        servers.eventually(lambda: text in self.window.run("return document.body.textContent"))


def test_the_pad_adds_up_cards_and_keeps_six_players_readable(window, site):
    pad = Pad(window, site, names=SIX_NAMES).submit().submit(0, 1110, 3, 4, 5, 6)
    pad.says("one hand holds at most 830")
    for selector in ("button.sum", ".cards [value='7']", ".cards [value='100']", "dialog button"):
        pad.click(selector)
    pad.submit("7+Joker", "12 30", 0, "13+31", 110, 600).has_totals(107, 42, 0, 44, 110, 600)
    window.ask("/window/rect", width=320, height=700)  # it stops at its toolbar's width
    servers.eventually(lambda: window.run("scrollTo(0, 0); return innerWidth") < 480)
    assert window.run(f"return ({READABLE})()")
    assert window.run(f"return ({UNSEEN})([...document.querySelectorAll('.seat input')])") == []
    window.ask("/window/rect", width=1200, height=900)


def test_the_pads_rounds_keep_their_dealers_and_back_closes_a_correction(window, site):
    pad = Pad(window, site, "twenty-four").submit()
    pad.submit(2, 2, 2, trump="red").has_totals(22, 22, 22)
    pad.submit(3, 3, 0, trump="red").has_totals(19, 19, 34)
    pad.click("tbody button")
    pad.shows("h1", "Correct round 1")
    window.ask("/back")
    pad.shows("h1", "Round 3")
    pad.click("tbody button")
    window.run("confirm = () => true")
    pad.click(".due .ways button + button")
    pad.has_totals(21, 21, 36)
    pad.click("tbody button")
    pad.click(".due .ways + .ways button")
    pad.submit(2, 2, 2, trump="red").has_totals(19, 19, 34)


def test_the_pad_outlasts_another_language_a_broken_line_and_a_full_storage(window, site):
    pad = Pad(window, site)
    pad.click("#tools button")
    pad.shows("h1", "Neue Partie")
    pad.submit().shows(".seat bdi", *NAMES)
    window.run("line = fetch; fetch = () => Promise.reject(new TypeError())")
    pad.submit(0, 5, 9).shows("td i", 0, 5, 9)
    window.run("fetch = line")
    pad.has_totals(0, 5, 9)
    window.ask("/refresh")
    pad.has_totals(0, 5, 9)
    window.run(f"({FILL_THE_STORAGE})()")
    pad.type(".seat [inputmode]", 1)
    pad.says("Der Speicher dieses Browsers ist voll")
    window.run("localStorage.removeItem('ballast')")
    pad.submit(1, 0, 2).has_totals(1, 5, 11)
    window.run("localStorage.clear()")
