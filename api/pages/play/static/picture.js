// Fetches the API's picture of a state, and splits it into parts for the page to lay out.

import { post } from "../shared/api.js";
import { shape } from "../shared/dom.js";
import { words } from "./words.js";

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
  const summary = whole.querySelector("[data-part=table]")?.getAttribute("aria-label") ?? "";

  return {
    summary,
    title: text("[data-text=title]"),
    caption: text("[data-text=caption]"),
    /** @param {number} seat */
    remarks: (seat) => text(`[data-seat="${seat}"] [data-text=remarks]`),
    table() {
      const part = copy("[data-part=table]");
      const viewBox = part.getAttribute("data-box") ?? "";
      const [, , width, height] = viewBox.split(" ").map(Number);
      const role = exposeRows(part) ? "group" : "img";
      const table = shape("svg", { viewBox, width, height, role, "aria-label": summary }, part);
      table.style.setProperty("--ratio", String(width / height));
      return table;
    },
    /** @param {string} name of a card in a hand or, once a round has been scored, of any */
    card(name) {
      const face = copy(`[data-seat] [data-card="${name}"], [data-spare="${name}"]`);
      const label = face.getAttribute("aria-label");
      face.removeAttribute("aria-label");
      return shape("svg", { viewBox: "-1.5 -1.5 43 57", role: "img", "aria-label": label }, face);
    },
  };
}

/**
 * Let a screen reader walk a board field by field, and tell whether the picture has a board.
 * @param {SVGElement} part
 */
function exposeRows(part) {
  const rows = part.querySelectorAll("[data-row]");
  part.removeAttribute("aria-label");
  for (const row of rows) {
    row.setAttribute("role", "group");
    row.setAttribute("aria-label", words.row(Number(row.getAttribute("data-row"))));
  }
  for (const field of part.querySelectorAll("[data-field]")) field.setAttribute("role", "img");
  // Hide the drawn texts and cards, since the fields' labels and the summary say the same.
  for (const it of part.querySelectorAll("text, [data-card]"))
    it.setAttribute("aria-hidden", "true");
  return rows.length > 0;
}
