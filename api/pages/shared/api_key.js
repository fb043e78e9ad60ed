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

/**
 * Tell whether this server needs a key on all stateless routes, and so even for drawing a table.
 */
export const everyoneNeedsKey = () => Boolean(document.querySelector("[data-needs-key]"));

/**
 * Ask for a key, and tell whether one was entered. Requests that fail together share one dialog.
 */
export function askForKey() {
  question ??= new Promise((resolve) => {
    const dialog = el("dialog", { class: "sheet", "aria-label": words.key });
    // Only printable ASCII fits into a header. Any other key would make `fetch` throw, and so would
    // never be refused and asked for again.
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
