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


# What cannot be read or used, wherever the page is scrolled to.
FLAWS = """() => {
  const flaws = document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const isShown = (it) => it.checkVisibility({ visibilityProperty: true }) && it.clientWidth;
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  for (const it of all("button, a, input, select, textarea, summary")) {
    it.scrollIntoView({ block: "center" });
    const { left, right, top, bottom } = it.getBoundingClientRect();
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (!it.contains(hit) || left < 0 || right > innerWidth) {
      flaws.push(`out of reach: ${it.textContent || it.name}`);
    }
  }
  for (const it of all("td, td > *, .seats b, .seat b, .choice b, .sum, output, [role=timer]")) {
    const text = document.createRange();
    text.selectNodeContents(it);
    const isBroken = /^\\S+$/.test(it.textContent) && !it.children.length
      && text.getClientRects().length > 1;
    if (it.scrollWidth > it.clientWidth + 1 || isBroken) flaws.push(`cut: ${it.textContent}`);
  }
  for (const it of all(".seat input[inputmode]")) {
    if (/^\\d+$/.test(it.value) && it.scrollWidth > it.clientWidth) flaws.push(`cut: ${it.value}`);
  }
  for (const it of all(".prompt [role=status], .seat > label:first-child")) {
    const isNarrow = it.clientWidth < 3 * parseFloat(getComputedStyle(it).fontSize);
    if (it.textContent.length > 5 && isNarrow) flaws.push(`squeezed: ${it.textContent}`);
  }
  scrollTo(0, 0);
  return flaws;
}"""
