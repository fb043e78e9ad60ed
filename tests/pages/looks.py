PHONE = 390
SMALL_PHONE = {"width": 360, "height": 640}


def fits(page):
    """Whether the page needs no scrolling to the side."""
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")
