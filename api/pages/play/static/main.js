// Chooses the screen by the URL's fragment, which never reaches a server or its log.

import { get, logCallsTo } from "../shared/api.js";
import { button, el, show } from "../shared/dom.js";
import { explain, isPassing, Refusal } from "../shared/failures.js";
import { restoreSetup, setUpPage } from "../shared/frame.js";
import { callsButton, logCall } from "./calls.js";
import { takeOver } from "./handover.js";
import { showInvitation } from "./invitation.js";
import { myTables } from "./my_tables.js";
import { showNotice } from "./notice.js";
import { showRematchBanner } from "./rematch_banner.js";
import { showReview } from "./review.js";
import { sitDown } from "./seat.js";
import { setup } from "./setup.js";
import { addressOf, findTicket, requireRoom } from "./tickets.js";
import { words } from "./words.js";

let visit = new AbortController();

/** @param {AbortSignal} signal fires when the visitor goes elsewhere */
async function route(signal) {
  const address = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const { table, seat, invite } = address;
  if (!table) return showHome(signal);
  if (address.token) await takeOver(address, signal);
  const ticket = findTicket(table, invite ?? seat);
  // If the ticket is missing because the storage is blocked or full, say that.
  if (!ticket) requireRoom();
  if (!ticket) return invite ? showInvitation(table, invite, signal) : showNotice(words.noSeat);
  if (address.show === "review") {
    return Promise.all([showReview(ticket, signal), showRematchBanner(ticket, signal)]);
  }
  history.replaceState(null, "", addressOf(ticket));
  return sitDown(ticket, signal);
}

/** @param {AbortSignal} signal */
async function showHome(signal) {
  const { games } = await get("/games", { signal });
  const tables = await myTables(games, signal);
  if (signal.aborted) return;
  show(el("div", { class: "sheets" }, tables, setup(games)));
  restoreSetup();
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
    if (isPassing(error)) addEventListener("online", navigate, { signal });
    if (!signal.aborted) showNotice(reason, retry);
  });
}

logCallsTo(logCall);
setUpPage(callsButton);
addEventListener("hashchange", navigate);
navigate();
