// The controls that more than one screen has.

import { button, el } from "./dom.js";
import { explain } from "./failures.js";
import { words } from "./words.js";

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
  // The browser cannot point at a field that is folded away.
  element.addEventListener("invalid", ({ target }) => unfold(target), { capture: true });
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    submit.disabled = true;
    failure.textContent = await action().then(() => "", explain);
    submit.disabled = false;
  });
  return element;
}

/** @param {EventTarget | null} field */
function unfold(field) {
  if (field instanceof Element) field.closest("details")?.setAttribute("open", "");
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
  unfold(field);
  field.focus();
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
