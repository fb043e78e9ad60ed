// Shows the stored pad, or the set-up that the URL's fragment asks for.

import { get } from "../play/api.js";
import { button, el, link, refill, show } from "../play/dom.js";
import { dropDoubleTaps } from "../play/double_taps.js";
import { explain } from "../play/failures.js";
import { language, switchLanguage } from "../play/words.js";
import { matchScreen } from "./match.js";
import { score } from "./scoring.js";
import { setup } from "./setup.js";
import { catchUp, currentPad, replacePad, trouble } from "./store.js";
import { updateWarning } from "./warning.js";
import { words } from "./words.js";

const [NEW, CHANGE] = ["#new", "#change"];

let drawings = 0;

const isSettingUp = () => [NEW, CHANGE].includes(location.hash);

/** @type {(base: Pad | undefined, next: Pad) => void} */
function commit(base, next) {
  const isStored = replacePad(base, next);
  history.replaceState(null, "", location.pathname);
  draw({ isAsked: true, warning: isStored ? undefined : words.overtaken });
}

/** Whether a new match would wipe out more than a finished one. @param {Pad} pad */
async function isUnfinished(pad) {
  const sheet = await score(pad).catch(() => undefined);
  return pad.rounds.length > (sheet?.isOver ? sheet.results.length : 0);
}

/** @param {Pad | undefined} pad */
async function setupScreen(pad) {
  const { games } = await get("/games", {});
  const kept = location.hash === CHANGE ? pad : undefined;
  return setup(games, pad?.lineup, Boolean(kept), async (lineup) => {
    const next = { rounds: [], draft: {}, ...kept, lineup };
    await score(next);
    if (!kept && pad && (await isUnfinished(pad)) && !confirm(words.reallyReplace)) return;
    commit(pad, next);
  });
}

/** @param {unknown} error */
const failureScreen = (error) =>
  el(
    "section",
    { class: "sheet notice" },
    el("p", { role: "alert" }, explain(error), currentPad() && ` ${words.nothingLost}`),
    button(words.retry, () => draw({ isAsked: true }), { class: "primary" }),
    !isSettingUp() && currentPad() && link(words.newMatch, NEW),
  );

/**
 * The screen, and what a screen reader is told of it.
 * @returns {Promise<[HTMLElement, string[]?]>}
 */
async function compose() {
  const pad = currentPad();
  try {
    if (!pad || isSettingUp()) return [await setupScreen(pad)];
    const sheet = await score(pad);
    return [matchScreen(pad, sheet, commit), sheet.results.at(-1)?.lines];
  } catch (error) {
    return [failureScreen(error)];
  }
}

/** @param {{isAsked?: boolean, warning?: string}} occasion `isAsked` for by this tab's user */
async function draw({ isAsked, warning } = {}) {
  const drawing = ++drawings;
  const [screen, lines = []] = await compose();
  if (drawing !== drawings) return;
  show(screen);
  updateWarning(warning);
  if (!isAsked) return;
  screen.querySelector("h1")?.focus({ preventScroll: true });
  const spoken = document.getElementById("spoken");
  if (spoken) refill(spoken, lines.join(" "));
}

function followOtherTabs() {
  if (catchUp() && !isSettingUp()) draw();
}

const other = language === "de" ? { lang: "en", name: "English" } : { lang: "de", name: "Deutsch" };
const languageButton = button(other.lang.toUpperCase(), () => switchLanguage(other.lang), {
  lang: other.lang,
  "aria-label": other.name,
});
document.documentElement.lang = language;
document.title = `${words.pad} · Schiri`;
document.getElementById("tools")?.append(languageButton);
dropDoubleTaps();
addEventListener("hashchange", () => draw({ isAsked: true }));
addEventListener("storage", followOtherTabs);
// A page that comes back from the browser's history has missed those events.
addEventListener("pageshow", followOtherTabs);
addEventListener("beforeunload", (event) => {
  if (trouble() === "unsaved") event.preventDefault();
});
draw();
