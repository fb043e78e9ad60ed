// Builds the form for a round: its dealer, an entry for each seat, and in 24 the trump.

import { button, el, fill, select } from "../shared/dom.js";
import { complain, form, numberInput } from "../shared/forms.js";
import { total } from "../shared/points.js";
import { pickCards } from "./card_picker.js";
import { chain } from "./controls.js";
import { BLIND, numberField, outField } from "./entries.js";
import { GAMES } from "./games.js";
import { cardName, cardsNamed, readHand } from "./hands.js";
import { words } from "./words.js";

const UNIT = "unit";

/** @type {(sheet: Sheet, dealer: number, opens: string) => HTMLElement} */
function roles({ names, starterAfter }, dealer, opens) {
  const picker = select(Object.fromEntries(names.entries()), String(dealer));
  Object.assign(picker, { name: "dealer", ariaLabel: words.whoDeals });
  const starter = el("bdi");
  const follow = () =>
    fill(starter, names[(Number(picker.value) + (starterAfter ?? 0)) % names.length]);
  picker.addEventListener("input", follow);
  follow();
  const rest = starterAfter === undefined ? ["."] : [", ", starter, ` ${opens}.`];
  return el("p", { class: "roles" }, picker, el("span", {}, words.deals, ...rest));
}

/**
 * Make the button that opens the card picker. It shows the sum of the cards in `input`.
 * @type {(name: string, input: HTMLInputElement) => HTMLElement}
 */
function cardsButton(name, input) {
  const element = button(null, () => pickCards(name, input), {
    class: "sum",
    "aria-label": words.cardsOf(name),
    // Enter and Tab skip this button, since someone with a keyboard can type the cards.
    tabindex: -1,
  });
  function addUp() {
    const hand = readHand(input.value);
    fill(element, "cards" in hand && hand.cards.length ? String(hand.points) : "+");
  }
  input.addEventListener("input", addUp);
  addUp();
  return element;
}

/**
 * Make a line that lists all cards in `input`, which has room to show only a few.
 * @param {HTMLInputElement} input
 */
function wholeHand(input) {
  const element = el("small", { class: "whole-hand" });
  const list = () => fill(element, cardsNamed(input.value).map(cardName).join(" + "));
  input.addEventListener("input", list);
  list();
  return element;
}

/**
 * @param {string} name
 * @param {number} seat
 * @param {Entry} entry
 * @param {{mayDropOut: boolean, hasTricks: boolean}} columns
 * @param {number} [soFar] its total
 */
function seatRow(name, seat, entry, { mayDropOut, hasTricks }, soFar) {
  const id = numberField(seat);
  const isOut = mayDropOut && Boolean(entry[outField(seat)]);
  const input = numberInput({ id, name: id, value: entry[id], disabled: isOut });
  input.setAttribute("aria-describedby", UNIT);
  input.addEventListener("focus", () => input.select());
  const out = el("input", {
    type: "checkbox",
    name: outField(seat),
    checked: isOut,
    "aria-label": words.droppedOut(name),
  });
  out.addEventListener("input", () => input.toggleAttribute("disabled", out.checked));
  const row = el(
    "div",
    { class: "seat" },
    el("label", { for: id }, el("bdi", {}, name)),
    soFar !== undefined && el("b", {}, total(soFar)),
    mayDropOut && el("label", { class: "out" }, out),
    !hasTricks && cardsButton(name, input),
    input,
  );
  return { parts: [row, !hasTricks && wholeHand(input)], input };
}

/** @param {Entry} entry */
function trumpPicker({ trump }) {
  const choices = Object.entries({ ...words.colours, [BLIND]: words.blind }).map(([value, name]) =>
    el(
      "label",
      { class: value },
      el("input", { type: "radio", name: "trump", value, checked: value === trump }),
      name,
    ),
  );
  return el("fieldset", { class: "trumps" }, el("legend", {}, words.trump), ...choices);
}

/**
 * @param {Lineup} lineup
 * @param {Sheet} sheet
 * @param {object} round
 * @param {number[]} [round.totals]
 * @param {number} round.dealer unless the entry names one
 * @param {Entry} round.entry
 * @param {string} round.label of the button
 * @param {(entry: Entry) => void} round.onInput
 * @param {(entry: Entry) => Promise<Fault | undefined>} round.onSubmit
 */
export function roundForm({ game, options }, sheet, round) {
  const { totals, entry, label, onInput, onSubmit } = round;
  const { hasTricks } = GAMES[game];
  // Two players must stay in. The form is also drawn offline, so it cannot ask the server.
  const mayDropOut = Boolean(options.drop_out) && sheet.names.length > 2;
  const seats = sheet.names.map((name, seat) =>
    seatRow(name, seat, entry, { mayDropOut, hasTricks }, totals?.[seat]),
  );
  const inputs = seats.map(({ input }) => input);
  chain(inputs);
  const columns = el(
    "div",
    { class: "seat columns" },
    el("span"),
    totals && el("span", {}, words.total),
    mayDropOut && el("span", { class: "out" }, words.out),
    !hasTricks && el("span", { class: "sum" }, words.cards),
    el("span", { id: UNIT }, hasTricks ? words.tricks : words.points),
  );
  const complaint = el("p", { role: "alert", class: "failure" });
  const read = () => /** @type {Entry} */ (Object.fromEntries(new FormData(element)));

  async function submit() {
    complaint.textContent = "";
    const fault = await onSubmit(read());
    if (!fault) return;
    const input = inputs.find(({ name }) => name === fault.field);
    if (input) complain(input, fault.message);
    else complaint.textContent = fault.message;
  }

  const rows = seats.flatMap(({ parts }) => parts);
  const opens = hasTricks ? words.calls : words.begins;
  const element = form(
    label,
    submit,
    roles(sheet, Number(entry.dealer ?? round.dealer), opens),
    columns,
    ...rows,
    hasTricks ? trumpPicker(entry) : el("small", {}, words.aboutHands),
    complaint,
  );
  element.addEventListener("input", () => {
    complaint.textContent = "";
    onInput(read());
  });
  return element;
}
