// Takes a seat along to another device, by a link that holds its ticket. The secrets stand in the
// link's fragment, which a browser sends to no server.

import { button, el, fill } from "../shared/dom.js";
import { copyButton } from "../shared/forms.js";
import { addressOf, findTicket, keep, latest, lookUp } from "./tickets.js";
import { words } from "./words.js";

/** @param {Ticket} ticket */
function privateLink(ticket) {
  const { token, admin, invites = [] } = ticket;
  const secrets = new URLSearchParams({
    token,
    ...(admin && { admin, invites: invites.join(".") }),
  });
  return new URL(`play${addressOf(ticket)}&${secrets}`, location.href).href;
}

/**
 * Make a button that reveals the seat's private link, which stays off the screen until then.
 * @param {Ticket} ticket
 */
export function handover(ticket) {
  const element = el("div", { class: "ways handover" }, button(words.otherDevice, reveal));
  function reveal() {
    const address = el("code", {}, privateLink(latest(ticket)));
    const copy = copyButton(words.copyPrivateLink, address);
    fill(element, el("p", {}, words.aboutPrivateLink), address, copy);
    copy.focus();
  }
  return element;
}

/**
 * Store the ticket that a private link holds, and take its secrets out of the address bar.
 * @type {(address: Record<string, string>, signal: AbortSignal) => Promise<void>}
 */
export async function takeOver({ table: id, seat, token, admin, invites }, signal) {
  const hosting = admin && { admin, invites: invites?.split(".").map((invite) => invite || null) };
  const ticket = { id, seat: Number(seat), token, ...hosting };
  history.replaceState(null, "", addressOf(ticket));
  // A link that was cut short must not overwrite a ticket that still works.
  const own = findTicket(id, seat);
  if (!own || !(await lookUp(own, signal))) keep(ticket);
}
