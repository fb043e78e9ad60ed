"""Someone at /play who cannot see it, and has the accessibility tree and the live regions."""

from playwright.sync_api import expect

from tests.pages.player import IDLE

# It notes what a screen reader would say of a live region: the text that is added to it.
SCRIPT = """
  window.heard = [];
  const live = "[aria-live], [role=log], [role=status], [role=alert]";
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (!target.closest?.(live)?.checkVisibility({ visibilityProperty: true })) continue;
      heard.push(...[...addedNodes].map((node) => node.textContent));
    }
  }).observe(document, { childList: true, subtree: true });
"""


class Listener:
    def __init__(self, player):
        self.page, self._player = player.page, player
        self._browser = self.page.context.new_cdp_session(self.page)

    def heard(self):
        """All that was said since the last call."""
        return " ".join(self.page.evaluate("heard.splice(0)"))

    def tree(self):
        """The role and the name of all that the browser exposes, in reading order."""
        self._player.wait_until_asked()
        nodes = self._browser.send("Accessibility.getFullAXTree")["nodes"]
        by_id = {node["nodeId"]: node for node in nodes}

        def walk(node):
            if not node["ignored"] and node["role"]["value"] != "InlineTextBox":
                yield node["role"]["value"], node.get("name", {}).get("value", "")
            for child in node["childIds"]:
                yield from walk(by_id[child]) if child in by_id else ()

        return list(walk(nodes[0]))

    def names(self, *roles):
        return [name for role, name in self.tree() if role in roles and name]

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).press("Enter")
        expect(self.page.locator(IDLE)).to_be_visible()

    def focus(self):
        return self.page.evaluate(
            "[document.activeElement.tagName, document.activeElement.innerText]"
        )
