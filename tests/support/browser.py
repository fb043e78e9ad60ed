"""The machine's own browsers, driven by Playwright."""

import contextlib
import os
from collections.abc import Callable
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.support.programs import require

_FEATURES_OFF = [
    # Chromium would load these two pages of its own for each visitor.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # The flag replaces Playwright's, so what that turns off is named again.
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "SuppressFullscreenFromUnfocusedView",
    "ThirdPartyStoragePartitioning",
]
# Emulating a graphics card costs more than drawing without one.
_FLAGS = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    f"--disable-features={','.join(_FEATURES_OFF)}",
]


# Firefox has no permission for the clipboard that a test could grant.
_FIREFOX_SETTINGS = {"dom.events.testing.asyncClipboard": True, "ui.prefersReducedMotion": 1}


@contextlib.contextmanager
def chromium():
    program = require(
        os.environ.get("CHROMIUM", "chromium-headless-shell"),
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        yield browser
        browser.close()


@contextlib.contextmanager
def firefox():
    """The stock one, over WebDriver BiDi."""
    program = require("firefox-esr", "firefox")
    with sync_playwright() as playwright:
        browser = playwright.firefox.launch(
            channel="moz-firefox", executable_path=program, firefox_user_prefs=_FIREFOX_SETTINGS
        )
        yield browser
        browser.close()


class Device(NamedTuple):
    launch: Callable
    settings: dict
    """For each visitor."""


_CHROMIUM = {"reduced_motion": "reduce", "permissions": ["clipboard-read", "clipboard-write"]}
DEVICE = {
    "mouse": Device(chromium, _CHROMIUM),
    "touch": Device(chromium, _CHROMIUM | {"has_touch": True, "is_mobile": True}),
    "firefox": Device(firefox, {}),
}[os.environ.get("TEST_DEVICE", "mouse")]
