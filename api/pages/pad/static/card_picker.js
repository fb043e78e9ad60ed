// Shows a dialog for tapping a hand's cards, since a phone's number keys have no plus.

import { button, el, fill } from "../shared/dom.js";
import { CARD_POINTS } from "./games.js";
import { cardName, cardsNamed, writeHand } from "./hands.js";
import { words } from "./words.js";

/** Return the cards that the form's other hands name. @param {HTMLInputElement} input */
const takenBeside = (input) =>
  Array.from(input.form?.querySelectorAll("input") ?? [])
    .filter((other) => other !== input)
    .flatMap(({ value }) => cardsNamed(value));

let shownRound = "";

/**
 * Close the picker unless the form is still for the same round, since it writes into that form.
 * @param {string} round
 */
export function closePickerUnless(round) {
  const picker = document.querySelector(".picker");
  if (round !== shownRound && picker instanceof HTMLDialogElement) picker.close();
  shownRound = round;
}

/**
 * Open the picker, which writes the cards into `input` as they are tapped.
 * @type {(name: string, input: HTMLInputElement) => void}
 */
export function pickCards(name, input) {
  const [own, taken] = [cardsNamed(input.value), takenBeside(input)];
  const sum = el("output");
  const boxes = Object.values(CARD_POINTS).map((value) => {
    const checked = own.includes(value);
    const disabled = taken.includes(value) && !checked;
    return el("input", { type: "checkbox", value, checked, disabled });
  });
  const picked = () => boxes.filter(({ checked }) => checked).map(({ value }) => Number(value));
  const addUp = () => fill(sum, String(picked().reduce((sum, points) => sum + points, 0)));
  const cards = boxes.map((box) => el("label", {}, box, cardName(Number(box.value))));

  /** @param {string} hand */
  function write(hand) {
    // The form may have been drawn anew meanwhile.
    const field = /** @type {HTMLInputElement} */ (document.getElementById(input.id) ?? input);
    field.value = hand;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function goOut() {
    write("0");
    dialog.close();
  }

  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "sheet picker", "aria-label": words.cardsOf(name) },
    el("h2", {}, el("bdi", {}, name), sum),
    el("div", { class: "cards" }, ...cards),
    taken.length > 0 && el("small", {}, words.aboutTaken),
    el(
      "div",
      { class: "ways" },
      button(words.noCards, goOut),
      button(words.done, () => dialog.close(), { class: "primary" }),
    ),
  );
  dialog.addEventListener("input", () => {
    addUp();
    write(writeHand(picked()));
  });
  dialog.addEventListener("close", () => dialog.remove());
  addUp();
  document.body.append(dialog);
  dialog.showModal();
}
