// Keeps this browser's seats. The address names table and seat, so each tab can play its own.

import { get, post } from "./api.js";
import { isRefusal } from "./failures.js";

/** @type {(id: string, seatOrInvite: string | number) => string} */
const keyOf = (id, seatOrInvite) => `schiri:table:${id}:${seatOrInvite}`;
const KEY_OF_A_SEAT = /^schiri:table:\w+:\d$/;

/** @type {(key: string) => Ticket | null} */
const stored = (key) => JSON.parse(localStorage.getItem(key) ?? "null");

/** @param {Ticket} ticket */
export const addressOf = ({ id, seat }) => `#table=${id}&seat=${seat}`;

/** @param {Ticket} ticket */
export const reviewAddressOf = (ticket) => `${addressOf(ticket)}&show=review`;

/** @type {(id: string, invite: string) => string} */
export const inviteLink = (id, invite) =>
  new URL(`play#table=${id}&invite=${invite}`, location.href).href;

/** An invite that this browser has used leads to its seat. @type {(id: string, seatOrInvite: string) => Ticket | null} */
export function findTicket(id, seatOrInvite) {
  const found = stored(keyOf(id, seatOrInvite));
  return found && stored(keyOf(id, found.seat));
}

export const allTickets = () =>
  Object.keys(localStorage).flatMap((key) => (KEY_OF_A_SEAT.test(key) && stored(key)) || []);

/** @param {Ticket} ticket */
export function keep(ticket) {
  localStorage.setItem(keyOf(ticket.id, ticket.seat), JSON.stringify(ticket));
}

/** @param {Ticket} ticket */
function forget({ id, token }) {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(keyOf(id, "")) && stored(key)?.token === token) localStorage.removeItem(key);
  }
}

/** @param {Ticket} ticket */
export function goToTable(ticket) {
  keep(ticket);
  location.hash = addressOf(ticket);
}

/** The ticket's session. A ticket that opens none any more is forgotten. @param {Ticket} ticket @param {AbortSignal} signal */
export async function lookUp(ticket, signal) {
  try {
    return await get("/sessions/{id}", { id: ticket.id, token: ticket.token, signal });
  } catch (error) {
    if (!isRefusal(error, "not_found", "unauthorized")) throw error;
    forget(ticket);
    return undefined;
  }
}

/**
 * Trades an invite for a seat. The link keeps leading this browser there.
 * @param {string} id
 * @param {string} invite
 * @param {string} name
 * @param {Pick<Ticket, "admin" | "invites">} [hosting]
 */
export async function join(id, invite, name, hosting) {
  const joined = await post("/sessions/{id}/join", { id, body: { invite, name: name.trim() } });
  const ticket = { id, ...joined, ...hosting };
  localStorage.setItem(keyOf(id, invite), JSON.stringify(ticket));
  goToTable(ticket);
}
