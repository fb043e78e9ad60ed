// Builds the form fields for a game's options, from what GET /games says about them.

import { el, labelled, select } from "./dom.js";
import { Refusal } from "./failures.js";
import { complain, numberInput, wholeNumber } from "./forms.js";
import { reasonFor } from "./option_faults.js";
import { readRows } from "./rows.js";
import { words } from "./words.js";

/**
 * @typedef {object} Control
 * @property {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} input
 * @property {() => unknown} read
 * @property {() => string | false} [complaint]
 * @property {string} [hint]
 */

/** @type {(option: Schemas["OptionInfo"], chosen: unknown) => Control} */
function control({ type, range, choices = [], labels = [], default: usual }, chosen) {
  if (type === "boolean") {
    const input = el("input", { type: "checkbox", checked: (chosen ?? usual) === true });
    return { input, read: () => input.checked && !input.disabled };
  }
  if (range) {
    const input = numberInput({ value: String(chosen ?? ""), placeholder: String(usual ?? "") });
    const read = () => wholeNumber(input.value);
    const fits = (number = Number.NaN) => range.min <= number && number <= range.max;
    const isSound = () => !input.value.trim() || fits(read());
    return { input, read, complaint: () => !isSound() && words.outOfRange(range.min, range.max) };
  }
  if (type === "string") {
    const titles = Object.fromEntries(choices.map((choice, n) => [choice, labels[n]]));
    const input = select(titles, String(chosen ?? usual));
    return { input, read: () => input.value };
  }
  const input = el("textarea", { rows: 3, spellcheck: "false" });
  const read = () => (input.value.trim() ? readRows(input.value) : undefined);
  return { input, read, hint: words.aboutRows };
}

/**
 * @param {Game} game
 * @param {string[]} names of the options to offer
 * @param {Record<string, unknown>} chosen what the fields start with
 */
export function optionFields(game, names = Object.keys(game.options), chosen = {}) {
  const controls = Object.fromEntries(
    names.map((name) => [name, control(game.options[name], chosen[name])]),
  );
  const fields = names.map((name) => {
    const { title, description, needs } = game.options[name];
    const { input, hint } = controls[name];
    input.name = name;
    if (needs) {
      const needed = controls[needs];
      input.disabled = !needed.read();
      needed.input.addEventListener("change", () =>
        input.toggleAttribute("disabled", !needed.read()),
      );
    }
    return labelled(title, input, hint ? `${description} ${hint}` : description);
  });
  // Whoever enters a layout wants to play on it.
  controls.layout?.input.addEventListener("input", () => {
    if (controls.layout.read()) controls.board.input.value = "custom";
  });

  /** Return the options as they are entered, without checking them. */
  const peek = () => Object.fromEntries(names.map((name) => [name, controls[name].read()]));

  /** Return the options. If one is invalid, say so at its field and return nothing. */
  function read() {
    for (const { input, complaint } of Object.values(controls)) {
      const text = complaint?.();
      if (text) return void complain(input, text);
    }
    return peek();
  }

  /**
   * Show the API's refusal of an option at its field. Throw any other error again.
   * @param {unknown} error
   */
  function blame(error) {
    const fault = error instanceof Refusal ? error.problem.errors?.[0] : undefined;
    const name = fault?.pointer?.match(/^\/options\/(\w+)/)?.[1] ?? "";
    if (!fault || !controls[name]) throw error;
    const { input } = controls[name];
    complain(
      input,
      `${words.cannotUse(game.options[name].title)} ${reasonFor(fault, input.value)}`,
    );
  }
  return { fields, peek, read, blame };
}
