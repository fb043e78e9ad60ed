// Sets up what /play and /pad both need before their first screen, such as the language switch.

import { button } from "./dom.js";
import { dropDoubleTaps } from "./double_taps.js";
import { explain, Unreachable } from "./failures.js";
import { chooseLanguage, language } from "./language.js";
import { Line } from "./line.js";
import { tabStorage } from "./storage.js";

const TYPED = "schiri:typed";

/** @param {HTMLElement[]} tools for the bar at the top */
export function setUpPage(...tools) {
  const [lang, name] = language === "de" ? ["en", "English"] : ["de", "Deutsch"];
  const other = button(lang.toUpperCase(), () => switchTo(lang), { lang, "aria-label": name });
  document.documentElement.lang = language;
  // Each screen is drawn anew and begins at the top, also after Back.
  history.scrollRestoration = "manual";
  document.getElementById("tools")?.append(...tools, other);
  dropDoubleTaps();
}

/** @returns {HTMLInputElement[]} */
const setupControls = () =>
  Array.from(document.querySelectorAll(".setup :is(input, select, textarea)"));

/** Throw unless the server answers. Without it, a reload would show the browser's error page. */
async function requireServer() {
  const line = new Line();
  const asking = fetch(location.pathname, {
    method: "HEAD",
    cache: "no-store",
    signal: line.signal,
  });
  if (!(await line.wait(asking)).ok) throw new Unreachable();
}

/** @param {string} other */
async function switchTo(other) {
  try {
    await requireServer();
    chooseLanguage(other);
  } catch (error) {
    return alert(explain(error));
  }
  const typed = setupControls().map(({ value, checked }) => ({ value, checked }));
  tabStorage.note(TYPED, JSON.stringify(typed));
  location.reload();
}

/** Fill the set-up in as it was before the language was switched. */
export function restoreSetup() {
  for (const [n, typed] of (tabStorage.readJson(TYPED) ?? []).entries()) {
    // The controls are looked up each time, since choosing a game brings that game's fields.
    const control = setupControls()[n];
    if (!control || (control.value === typed.value && control.checked === typed.checked)) continue;
    Object.assign(control, typed);
    for (const type of ["input", "change"])
      control.dispatchEvent(new Event(type, { bubbles: true }));
  }
  tabStorage.remove(TYPED);
}
