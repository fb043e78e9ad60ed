// Shows the stored pad, or the set-up that the URL's fragment asks for.

import { get } from "../shared/api.js";
import { button, link, notice, refill, show } from "../shared/dom.js";
import { explain, isPassing } from "../shared/failures.js";
import { restoreSetup, setUpPage } from "../shared/frame.js";
import { repeatWhileSeen } from "../shared/timers.js";
import { loadAnswers } from "./answers.js";
import { closePickerUnless } from "./card_picker.js";
import { dealersOf, withLineup } from "./dealers.js";
import { matchScreen } from "./match.js";
import { score, sheetOf, storeSheet, withLastScored } from "./scoring.js";
import { setup } from "./setup.js";
import { catchUp, currentPad, isUnsaved, replacePad } from "./store.js";
import { updateWarning } from "./warning.js";
import { words } from "./words.js";

const [NEW, CHANGE] = ["#new", "#change"];
const RETRY_MS = 5000;

let drawings = 0;
/** Whether rounds wait to be scored because the server was out of reach. */
let isWaiting = false;

const isSettingUp = () => [NEW, CHANGE].includes(location.hash);

/** @type {(base: Pad | undefined, next: Pad) => void} */
function commit(base, next) {
  const isStored = replacePad(base, withLastScored(base, next));
  if (location.hash) history.replaceState(null, "", location.pathname);
  // A correction is a step in the browser's history, so that Back closes it.
  const isCorrecting = Boolean(currentPad()?.correction);
  if (isCorrecting && !history.state) history.pushState({ isCorrecting }, "");
  if (!isCorrecting && history.state) history.back();
  draw({ isAsked: true, warning: isStored ? undefined : words.overtaken });
}

function closeCorrection() {
  const pad = currentPad();
  if (!pad?.correction || history.state) return;
  replacePad(pad, { ...pad, correction: undefined });
  draw({ isAsked: true });
}

/**
 * Tell whether a new match would delete rounds that are no part of a finished match.
 * @param {Pad} pad
 */
function isUnfinished(pad) {
  const { isOver, results } = sheetOf(pad);
  return pad.rounds.length > (isOver ? results.length : 0);
}

/** @param {Pad | undefined} pad */
async function setupScreen(pad) {
  const { games } = await get("/games", {});
  const kept = location.hash === CHANGE ? pad : undefined;
  const before = pad && { ...pad.lineup, dealer: dealersOf(pad)[0] };
  return setup(games, before, Boolean(kept), async (lineup) => {
    const next = kept ? withLineup(kept, lineup) : { lineup, rounds: [], draft: {} };
    await score(next);
    if (!kept && pad && isUnfinished(pad) && !confirm(words.reallyReplace)) return;
    commit(pad, next);
  });
}

/** @param {unknown} error */
const failureScreen = (error) =>
  notice(
    "alert",
    currentPad() ? `${explain(error)} ${words.nothingLost}` : explain(error),
    button(words.retry, () => draw({ isAsked: true }), { class: "primary" }),
    currentPad() && (isSettingUp() ? link(words.back, "#") : link(words.newMatch, NEW)),
  );

/** Return a key for the round that the form is showing. @param {Pad} pad */
const roundInForm = ({ rounds, correction }) =>
  [rounds.length, correction?.index, correction?.isNew].join();

/**
 * Show the screen that fits the pad and the address. `isAsked` is set if this tab's user caused it.
 * @param {{isAsked?: boolean, warning?: string}} occasion
 */
async function draw({ isAsked, warning } = {}) {
  const [drawing, pad] = [++drawings, currentPad()];
  const sheet = pad && !isSettingUp() && sheetOf(pad);
  const screen = sheet
    ? matchScreen(pad, sheet, commit)
    : await setupScreen(pad).catch(failureScreen);
  if (drawing !== drawings) return;
  closePickerUnless(sheet ? roundInForm(pad) : "");
  show(screen);
  updateWarning(warning);
  if (!sheet) return restoreSetup();
  const spoken = document.getElementById("spoken");
  if (spoken && isAsked) refill(spoken, sheet.results.at(-1)?.lines?.join(" "));
  if (!isUnsaved()) storeSheet(pad);
  if (sheet.question) scoreWhatWaits();
}

async function scoreWhatWaits() {
  const [drawing, pad] = [drawings, currentPad()];
  isWaiting = false;
  if (!pad || isSettingUp()) return;
  try {
    await score(pad);
  } catch (error) {
    isWaiting = isPassing(error);
    if (!isWaiting && drawing === drawings) show(failureScreen(error));
    return;
  }
  if (drawing !== drawings) return;
  // Keep the focus and the caret, since someone may be typing the next round.
  const focused = document.activeElement?.id ?? "";
  await draw();
  document.getElementById(focused)?.focus();
  if (document.activeElement instanceof HTMLInputElement) {
    document.activeElement.selectionStart = document.activeElement.value.length;
  }
}

function followOtherTabs() {
  loadAnswers();
  if (catchUp() && !isSettingUp()) draw();
}

document.title = `${words.pad} · Schiri`;
setUpPage();
loadAnswers();
repeatWhileSeen(() => isWaiting && scoreWhatWaits(), RETRY_MS);
addEventListener("hashchange", () => draw({ isAsked: true }));
addEventListener("popstate", closeCorrection);
addEventListener("storage", followOtherTabs);
// A page that comes back from the browser's history has missed those events.
addEventListener("pageshow", followOtherTabs);
addEventListener("beforeunload", (event) => {
  if (isUnsaved()) event.preventDefault();
});
draw();
