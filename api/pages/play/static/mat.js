// Draws the middle of the table: the API's picture of the board or the trick, with fields to tap.

import { el, fill } from "../shared/dom.js";
import { cardsPutDown } from "./history.js";
import { isMistake } from "./marks.js";
import { needsField, targets, viewOf } from "./turn.js";

/** @typedef {Pick<import("./model.js").Table, "session" | "turn">} Position */

export class Mat {
  element = el("div", { class: "picture" });
  /** @type {View | undefined} */
  #view;
  #isPlacing = false;

  /** @param {(field: string) => void} tapField */
  constructor(tapField) {
    this.tapField = tapField;
  }

  /** @param {Position} position @param {import("./marks.js").Marks} marks */
  draw(position, marks) {
    this.#drawTable(position);
    for (const field of this.element.querySelectorAll("[data-field]")) {
      const mark = marks.field(field.getAttribute("data-field") ?? "");
      field.toggleAttribute("data-chosen", Boolean(mark?.isChosen));
      field.toggleAttribute("data-mistake", Boolean(mark && isMistake(mark.choice)));
    }
  }

  /** @param {Position} position */
  #drawTable({ session, turn }) {
    const [view, isPlacing, offers] = [viewOf(turn), needsField(turn), targets(turn)];
    const isNew = view !== this.#view;
    if (!isNew && isPlacing === this.#isPlacing) return; // or an animation would be cut short
    [this.#view, this.#isPlacing] = [view, isPlacing];

    const table = view.picture.table();
    for (const field of table.querySelectorAll("[data-field]")) {
      const name = field.getAttribute("data-field") ?? "";
      const target = offers.get(name);
      field.classList.toggle("target", Boolean(target));
      field.addEventListener("click", () => this.tapField(name));
      if (target && isPlacing) asButton(field, target.label);
    }
    for (const [order, { seat, field, card }] of cardsPutDown(view.events).entries()) {
      const place = table.querySelector(`[data-field="${field}"], [data-card="${card}"]`);
      if (!(place instanceof SVGElement)) continue;
      place.classList.add("latest");
      place.classList.toggle("arriving", isNew && seat !== session.seat);
      place.style.setProperty("--order", String(order));
    }
    fill(this.element, table);
  }
}

/**
 * Make an SVG shape act as a button, since SVG has none of its own.
 * @type {(shape: Element, label: string) => void}
 */
function asButton(shape, label) {
  Object.assign(shape, { role: "button", tabIndex: 0, ariaLabel: label });
  shape.addEventListener("keydown", (event) => {
    if (!(event instanceof KeyboardEvent) || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    shape.dispatchEvent(new Event("click"));
  });
}
