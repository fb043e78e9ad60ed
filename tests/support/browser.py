"""The machine's own Chromium, driven by Playwright."""

import contextlib
import os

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


@contextlib.contextmanager
def chromium():
    program = require(
        os.environ.get("CHROMIUM", "chromium"),
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        yield browser
        browser.close()
