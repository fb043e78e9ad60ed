// Asks for an API key when the service wants one, and keeps it for as long as the tab lives.

import { button, el, fill, labelled } from "./dom.js";
import { form } from "./forms.js";
import { tabStorage } from "./storage.js";
import { words } from "./words.js";

const KEY = "schiri:api-key";

/** @type {Promise<boolean> | undefined} */
let question;

let key = tabStorage.read(KEY);

export const storedKey = () => key;

/** Whether even drawing a table takes a key on this server. */
export const everyoneNeedsKey = () => Boolean(document.querySelector("[data-needs-key]"));

/** Whether the visitor has entered a key. Requests that are refused together ask once. */
export function askForKey() {
  question ??= new Promise((resolve) => {
    const dialog = el("dialog", { class: "sheet", "aria-label": words.key });
    // A header can hold nothing else, and a stored key that broke `fetch` would never be replaced.
    const input = el("input", { type: "password", required: true, pattern: "[ -~]+" });
    const save = async () => {
      key = input.value.trim();
      tabStorage.note(KEY, key);
      dialog.close("entered");
    };
    fill(
      dialog,
      el("p", {}, storedKey() ? words.wrongKey : words.needsKey),
      form(words.onward, save, labelled(words.key, input)),
      button(words.cancel, () => dialog.close()),
    );
    dialog.addEventListener("close", () => {
      dialog.remove();
      question = undefined;
      resolve(dialog.returnValue === "entered");
    });
    document.body.append(dialog);
    dialog.showModal();
  });
  return question;
}
