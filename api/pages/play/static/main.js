// Chooses the screen by the URL's fragment, which never reaches a server or its log.

import { get } from "./api.js";
import { callsButton } from "./calls.js";
import { button, el, show } from "./dom.js";
import { dropDoubleTaps } from "./double_taps.js";
import { explain, isPassing, Refusal } from "./failures.js";
import { showInvitation } from "./invitation.js";
import { myTables } from "./my_tables.js";
import { showNotice } from "./notice.js";
import { showReview } from "./review.js";
import { sitDown } from "./seat.js";
import { setup } from "./setup.js";
import { addressOf, findTicket } from "./tickets.js";
import { language, switchLanguage, words } from "./words.js";

let visit = new AbortController();

/** @param {AbortSignal} signal fires when the visitor goes elsewhere */
async function route(signal) {
  const address = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const { table, seat, invite } = address;
  if (!table) return showHome(signal);
  const ticket = findTicket(table, invite ?? seat);
  if (!ticket) return invite ? showInvitation(table, invite, signal) : showNotice(words.noSeat);
  if (address.show === "review") return showReview(ticket, signal);
  history.replaceState(null, "", addressOf(ticket));
  return sitDown(ticket, signal);
}

/** @param {AbortSignal} signal */
async function showHome(signal) {
  const { games } = await get("/games", { signal });
  const tables = await myTables(games, signal);
  if (!signal.aborted) show(el("div", { class: "sheets" }, tables, setup(games)));
}

function navigate() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  document.title = "Schiri";
  route(signal).catch((error) => {
    const reason = explain(error);
    const isFinal = error instanceof Refusal && !isPassing(error);
    const retry = !isFinal && button(words.retry, navigate, { class: "primary" });
    if (!signal.aborted) showNotice(reason, retry);
  });
}

const other = language === "de" ? { lang: "en", name: "English" } : { lang: "de", name: "Deutsch" };
const languageButton = button(other.lang.toUpperCase(), () => switchLanguage(other.lang), {
  lang: other.lang,
  "aria-label": other.name,
});
document.documentElement.lang = language;
document.getElementById("tools")?.append(callsButton, languageButton);
dropDoubleTaps();
addEventListener("hashchange", navigate);
navigate();
