from playwright.sync_api import expect

PHONE = 390
SMALL_PHONE = {"width": 360, "height": 640}


def fits(page):
    """Whether the page needs no scrolling to the side."""
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


SCREENS = [SMALL_PHONE, {"width": 390, "height": 664}, {"width": 1366, "height": 657}]

# Being in the viewport is not enough: an element can be covered, or cut off by a scrolling box.
UNSEEN = """(all) => all.filter((it) => {
  const { left, right, top, bottom, width, height } = it.getBoundingClientRect();
  const edges = [top + 2, bottom - 2].map((y) => document.elementFromPoint((left + right) / 2, y));
  const isOnTop = edges.every((edge) => it.contains(edge));
  return !(width && height && left >= 0 && right <= innerWidth && isOnTop);
}).map((it) => it.textContent)"""


def assert_in_sight(elements, count):
    expect(elements).to_have_count(count)
    assert elements.evaluate_all(UNSEEN) == []
