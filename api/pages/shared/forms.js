// Builds the forms and controls that more than one screen has.

import { button, el, fill } from "./dom.js";
import { explain } from "./failures.js";
import { browserStorage } from "./storage.js";
import { words } from "./words.js";

const NAME = "schiri:name";
const COPIED_MS = 2000;

/**
 * Make a form that runs `action` when it is sent, one run at a time, and shows why a run failed.
 * @param {string} label of its button
 * @param {() => Promise<unknown>} action
 * @param {import("./dom.js").Child[]} fields
 */
export function form(label, action, ...fields) {
  const submit = el("button", { class: "primary" }, label);
  const failure = el("p", { role: "alert", class: "failure" });
  const element = el("form", {}, ...fields, failure, submit);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    submit.disabled = true;
    failure.textContent = await action().then(() => "", explain);
    submit.disabled = false;
    if (document.activeElement === document.body) submit.focus();
  });
  return element;
}

/**
 * Show at a field what is wrong with it, until its form is edited or sent.
 * @type {(field: HTMLElement, text: string) => void}
 */
export function complain(field, text) {
  const complaint = el("span", { role: "alert", class: "failure" }, text);
  const withdraw = () => {
    complaint.remove();
    field.ariaInvalid = null;
  };
  for (const type of ["input", "submit"]) {
    field.closest("form")?.addEventListener(type, withdraw, { once: true });
  }
  field.parentElement?.after(complaint);
  field.ariaInvalid = "true";
  field.closest("details")?.setAttribute("open", "");
  field.focus();
}

/**
 * Make an input for a number. It avoids `type="number"`, which drops keys and so reads "1,5" as 15.
 * @param {import("./dom.js").Attributes} attributes
 */
export const numberInput = (attributes) =>
  el("input", { inputmode: "numeric", autocomplete: "off", ...attributes });

/**
 * Read a number, if the text is only digits. `Number` would read "" as 0, and `parseInt` "1,5" as
 * 1.
 */
export const wholeNumber = (text = "") => (/^\s*\d+\s*$/.test(text) ? Number(text) : undefined);

/** Make an input for the player's name, which it remembers for the next table. */
export function nameInput() {
  const value = browserStorage.read(NAME);
  const input = el("input", { value, maxlength: 40, autocomplete: "nickname" });
  input.addEventListener("change", () => browserStorage.note(NAME, input.value));
  return input;
}

/** @type {(label: string, source: HTMLElement) => HTMLButtonElement} */
export function copyButton(label, source) {
  const element = button(label, async () => {
    try {
      await navigator.clipboard.writeText(source.textContent ?? "");
      element.textContent = words.copied;
      setTimeout(() => fill(element, label), COPIED_MS);
    } catch {
      // Without HTTPS there is no clipboard, so leave the copying to the visitor.
      getSelection()?.selectAllChildren(source);
    }
  });
  return element;
}
