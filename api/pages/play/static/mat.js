// The middle of the table: the API's picture of the board or the trick, made to be tapped.

import { el, fill } from "./dom.js";

export class Mat {
  element = el("div", { class: "picture" });
  /** @type {import("./turn.js").View | undefined} */
  #view;
  #needsField = false;

  /** @param {(field: string) => void} tapField */
  constructor(tapField) {
    this.tapField = tapField;
  }

  /** @param {import("./turn.js").Turn} turn */
  draw({ view, needsField, targets, asker }) {
    const isNew = view !== this.#view;
    if (!isNew && needsField === this.#needsField) return; // or an animation would be cut short
    [this.#view, this.#needsField] = [view, needsField];

    const table = view.picture.table();
    for (const field of table.querySelectorAll("[data-field]")) {
      const name = field.getAttribute("data-field") ?? "";
      const target = targets.get(name);
      field.classList.toggle("target", Boolean(target));
      field.addEventListener("click", () => this.tapField(name));
      if (target && needsField) asButton(field, target.label);
    }
    for (const [order, { seat, field, card }] of cardsPutDown(view.events).entries()) {
      const place = table.querySelector(`[data-field="${field}"], [data-card="${card}"]`);
      if (!(place instanceof SVGElement)) continue;
      place.classList.add("latest");
      place.classList.toggle("arriving", isNew && seat !== asker.seat);
      place.style.setProperty("--order", String(order));
    }
    fill(this.element, table);
  }
}

/** In the round that the table shows. @param {GameEvent[]} events */
function cardsPutDown(events) {
  const start = events.findLastIndex(({ type }) => type === "round_started");
  return events.slice(start + 1).filter(({ card }) => card);
}

/** SVG has no buttons of its own. @type {(shape: Element, label: string) => void} */
function asButton(shape, label) {
  Object.assign(shape, { role: "button", tabIndex: 0, ariaLabel: label });
  shape.addEventListener("keydown", (event) => {
    if (!(event instanceof KeyboardEvent) || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    shape.dispatchEvent(new Event("click"));
  });
}
