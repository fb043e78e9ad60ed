// The controls that more than one screen has.

import { button, el, fill } from "./dom.js";
import { explain } from "./failures.js";
import { browserStorage } from "./storage.js";
import { words } from "./words.js";

const NAME = "schiri:name";
const COPIED_MS = 2000;

/**
 * A form that runs `action` once at a time, and says why if that fails.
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

/** Says at a field what is wrong with it, until its form is edited. @type {(field: HTMLElement, text: string) => void} */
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
 * Not `type="number"`, which drops keys that it dislikes and so makes 15 of "1,5".
 * @param {import("./dom.js").Attributes} attributes
 */
export const numberInput = (attributes) =>
  el("input", { inputmode: "numeric", autocomplete: "off", ...attributes });

/** Nothing but digits will do: `Number` takes "" for 0, and `parseInt` "1,5" for 1. */
export const wholeNumber = (text = "") => (/^\s*\d+\s*$/.test(text) ? Number(text) : undefined);

/** It remembers the name for the next table. */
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
