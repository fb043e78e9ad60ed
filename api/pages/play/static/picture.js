// The API draws the table and the cards. This takes its picture apart, for the page to lay out.

import { post } from "../shared/api.js";
import { shape } from "../shared/dom.js";

/** @typedef {Awaited<ReturnType<typeof drawPicture>>} Picture */

/** @param {State} state @param {(string | null)[]} names */
export async function drawPicture(state, names) {
  const markup = await post("/states/picture", { body: { state, names } });
  const whole = new DOMParser().parseFromString(markup, "image/svg+xml");
  /** @param {string} selector */
  const text = (selector) => whole.querySelector(selector)?.textContent ?? "";
  /** @param {string} selector */
  const copy = (selector) =>
    document.importNode(/** @type {SVGElement} */ (whole.querySelector(selector)), true);

  return {
    title: text("[data-text=title]"),
    caption: text("[data-text=caption]"),
    /** @param {number} seat */
    remarks: (seat) => text(`[data-seat="${seat}"] [data-text=remarks]`),
    table() {
      const part = copy("[data-part=table]");
      const viewBox = part.getAttribute("data-box") ?? "";
      const [, , width, height] = viewBox.split(" ").map(Number);
      const table = shape("svg", { viewBox, width, height }, part);
      table.style.setProperty("--ratio", String(width / height));
      return table;
    },
    /** @param {string} name of a card in a hand or, once a round has been scored, of any */
    card(name) {
      const face = copy(`[data-seat] [data-card="${name}"], [data-spare="${name}"]`);
      const label = face.getAttribute("aria-label");
      return shape("svg", { viewBox: "-1.5 -1.5 43 57", role: "img", "aria-label": label }, face);
    },
  };
}
