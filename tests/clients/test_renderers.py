"""The renderers that apps have draw each picture as Chromium does."""

import re

import pytest
from PIL import ImageChops, ImageFilter

from api.openapi.examples import PICTURES
from tests.clients import renderers

# Of 255. Renderers smooth edges and letters differently, which a blur evens out.
MOST_DIFFERENCE = 30


@pytest.fixture(params=PICTURES)
def markup(request, client):
    """With a name that must be squeezed, and with the spare cards that follow a scoring."""
    state = PICTURES[request.param]["value"]["state"]
    state = state | {"sheet": [{"round": 1, "points": [0, 0, 0]}]}
    body = {"state": state, "names": ["W" * 40, "Ben & <Jo>", None]}
    return client.post("/states/picture", json=body).raise_for_status().text


def difference(one, other):
    blurred = (image.filter(ImageFilter.GaussianBlur(3)) for image in (one, other))
    return ImageChops.difference(*blurred).convert("L").getextrema()[1]


def test_qt_draws_what_chromium_does(page, markup):
    expected = renderers.chromium(page, markup)
    assert difference(renderers.qt(markup, expected.size), expected) <= MOST_DIFFERENCE


def test_thorvg_draws_the_same_shapes(page, markup):
    expected = renderers.chromium(page, re.sub("<text.*?</text>", "", markup))
    assert difference(renderers.thorvg(markup, expected.size), expected) <= MOST_DIFFERENCE
