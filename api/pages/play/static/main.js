// Chooses the screen by the URL's fragment, which never reaches a server or its log.

import { callsButton } from "./calls.js";
import { button, el, show } from "./dom.js";
import { showInvitation } from "./lobby.js";
import { showSetup } from "./setup.js";
import { sitDown } from "./table.js";
import { addressOf, findTicket } from "./tickets.js";
import { explain, language, switchLanguage, words } from "./words.js";

let visit = new AbortController();

/** @param {AbortSignal} signal fires when the visitor goes elsewhere */
async function route(signal) {
  const { table, seat, invite } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!table) return showSetup(signal);
  const ticket = findTicket(table, invite ?? seat);
  if (!ticket) return invite ? showInvitation(table, invite) : showDeadEnd(words.noSeat);
  history.replaceState(null, "", addressOf(ticket));
  return sitDown(ticket, signal);
}

/** @param {string} reason */
function showDeadEnd(reason) {
  const onward = el("a", { href: "play", class: "button primary" }, words.newTable);
  show(el("section", { class: "sheet" }, el("p", { role: "alert" }, reason), onward));
}

function navigate() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  document.title = "Schiri";
  route(signal).catch((error) => signal.aborted || showDeadEnd(explain(error)));
}

const other = language === "de" ? { lang: "en", name: "English" } : { lang: "de", name: "Deutsch" };
const languageButton = button(other.lang.toUpperCase(), () => switchLanguage(other.lang), {
  lang: other.lang,
  "aria-label": other.name,
});
document.documentElement.lang = language;
document.getElementById("tools")?.append(callsButton, languageButton);
addEventListener("hashchange", navigate);
navigate();
