// A dialog in which a hand's cards are tapped, since a phone's number keys have no plus.

import { button, el, fill } from "../shared/dom.js";
import { CARD_POINTS } from "./games.js";
import { cardName, cardsIn } from "./hands.js";
import { words } from "./words.js";

/** Writes the cards into `input` as they are tapped. @type {(name: string, input: HTMLInputElement) => void} */
export function pickCards(name, input) {
  const typed = cardsIn(input.value);
  const sum = el("output");
  const boxes = Object.values(CARD_POINTS).map((points) =>
    el("input", { type: "checkbox", value: points, checked: typed.includes(points) }),
  );
  const picked = () => boxes.filter(({ checked }) => checked).map(({ value }) => Number(value));
  const addUp = () => fill(sum, String(picked().reduce((sum, points) => sum + points, 0)));
  const cards = boxes.map((box) => el("label", {}, box, cardName(Number(box.value))));
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "sheet picker", "aria-label": words.cardsOf(name) },
    el("h2", {}, el("bdi", {}, name), sum),
    el("div", { class: "cards" }, ...cards),
    button(words.done, () => dialog.close(), { class: "primary" }),
  );
  const { id } = input;
  dialog.addEventListener("input", () => {
    addUp();
    // The form may have been drawn anew meanwhile.
    const field = /** @type {HTMLInputElement} */ (document.getElementById(id) ?? input);
    field.value = picked().map(cardName).join("+") || "0";
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  dialog.addEventListener("close", () => dialog.remove());
  addUp();
  document.body.append(dialog);
  dialog.showModal();
}
