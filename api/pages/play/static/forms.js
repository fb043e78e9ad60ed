// The controls that more than one screen has.

import { button, el } from "./dom.js";
import { explain, words } from "./words.js";

const NAME = "schiri:name";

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
  });
  return element;
}

/** It remembers the name for the next table. */
export function nameInput() {
  const value = localStorage.getItem(NAME);
  const input = el("input", { value, maxlength: 40, autocomplete: "nickname" });
  input.addEventListener("change", () => localStorage.setItem(NAME, input.value));
  return input;
}

/** @type {(label: string, source: HTMLElement) => HTMLButtonElement} */
export function copyButton(label, source) {
  const element = button(label, async () => {
    try {
      await navigator.clipboard.writeText(source.textContent ?? "");
      element.textContent = words.copied;
    } catch {
      // Without HTTPS there is no clipboard, so leave the copying to the visitor.
      getSelection()?.selectAllChildren(source);
    }
  });
  return element;
}
