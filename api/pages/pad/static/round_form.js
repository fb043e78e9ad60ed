// The form for a round: a number for each seat, and in 24 the trump.

import { el } from "../play/dom.js";
import { complain, form } from "../play/forms.js";
import { chain, numberInput } from "./controls.js";
import { BLIND, numberField, outField } from "./entries.js";
import { GAMES } from "./games.js";
import { total } from "./sheet.js";
import { words } from "./words.js";

const UNIT = "unit";

/**
 * @param {string} name
 * @param {number} seat
 * @param {Entry} entry
 * @param {boolean} mayDropOut
 * @param {number} [soFar] its total
 */
function seatRow(name, seat, entry, mayDropOut, soFar) {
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
    input,
  );
  return { row, input };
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
 * @param {object} round
 * @param {string[]} round.names
 * @param {number[]} [round.totals]
 * @param {Entry} round.entry
 * @param {string} round.label of the button
 * @param {(entry: Entry) => void} round.onInput
 * @param {(entry: Entry) => Promise<Fault | undefined>} round.onSubmit
 */
export function roundForm({ game, options }, { names, totals, entry, label, onInput, onSubmit }) {
  const { hasTricks } = GAMES[game];
  const mayDropOut = Boolean(options.drop_out);
  const seats = names.map((name, seat) => seatRow(name, seat, entry, mayDropOut, totals?.[seat]));
  const inputs = seats.map(({ input }) => input);
  chain(inputs);
  const columns = el(
    "div",
    { class: "seat columns" },
    el("span", {}, !hasTricks && words.joker),
    totals && el("span", {}, words.total),
    mayDropOut && el("span", { class: "out" }, words.out),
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

  const rows = seats.map(({ row }) => row);
  const element = form(label, submit, columns, ...rows, hasTricks && trumpPicker(entry), complaint);
  element.addEventListener("input", () => {
    complaint.textContent = "";
    onInput(read());
  });
  return element;
}
