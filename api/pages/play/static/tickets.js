// Stores a ticket for each of this browser's seats. The address names the table and the seat, so
// each tab can play its own.

import { get, post } from "../shared/api.js";
import { isRefusal } from "../shared/failures.js";
import { browserStorage } from "../shared/storage.js";

/** @type {(id: string, seatOrInvite: string | number) => string} */
const keyOf = (id, seatOrInvite) => `schiri:table:${id}:${seatOrInvite}`;
const KEY_OF_A_SEAT = /^schiri:table:\w+:\d$/;
const ROOM_FOR_TICKETS = 4000;

/** @type {(key: string) => Ticket | null} */
const stored = (key) => browserStorage.readJson(key) ?? null;

/** @param {Ticket} ticket */
export const addressOf = ({ id, seat }) => `#table=${id}&seat=${seat}`;

/** @param {Ticket} ticket */
export const reviewAddressOf = (ticket) => `${addressOf(ticket)}&show=review`;

/** @type {(id: string, invite: string) => string} */
export const inviteLink = (id, invite) =>
  new URL(`play#table=${id}&invite=${invite}`, location.href).href;

/**
 * Find a ticket by its seat, or by the invite with which this browser took that seat.
 * @type {(id: string, seatOrInvite: string) => Ticket | null}
 */
export function findTicket(id, seatOrInvite) {
  const found = stored(keyOf(id, seatOrInvite));
  return found && stored(keyOf(id, found.seat));
}

/**
 * Return the ticket as it is stored now, since another tab may have changed its invites.
 * @param {Ticket} ticket
 */
export const latest = (ticket) => stored(keyOf(ticket.id, ticket.seat)) ?? ticket;

/** Throw unless a ticket could be stored. A seat whose token is lost cannot be recovered. */
export function requireRoom() {
  browserStorage.keep("schiri:probe", " ".repeat(ROOM_FOR_TICKETS));
  browserStorage.remove("schiri:probe");
}

export const allTickets = () =>
  browserStorage.keys().flatMap((key) => (KEY_OF_A_SEAT.test(key) && stored(key)) || []);

/** @param {Ticket} ticket */
export function keep(ticket) {
  browserStorage.keep(keyOf(ticket.id, ticket.seat), JSON.stringify(ticket));
}

/** @type {(ticket: Ticket, seat: number, invite?: string | null) => void} */
export function noteInvite(ticket, seat, invite) {
  const known = latest(ticket);
  keep({ ...known, invites: Object.assign([], known.invites, { [seat]: invite }) });
}

/**
 * Forget the invites that another device of the host has replaced.
 * @type {(ticket: Ticket, session: Session, signal: AbortSignal) => Promise<unknown>}
 */
export function dropVoidInvites(ticket, { id, seats }, signal) {
  /** @param {Seat} seat */
  async function check({ seat, joined }) {
    const invite = latest(ticket).invites?.[seat];
    if (joined || !invite) return;
    await post("/sessions/{id}/invitation", { id, body: { invite }, signal }).catch((error) => {
      const isVoid = isRefusal(error, "unauthorized") && latest(ticket).invites?.[seat] === invite;
      if (isVoid) noteInvite(ticket, seat, null);
    });
  }
  return Promise.all(seats.map(check));
}

/** @param {Ticket} ticket */
function forget({ id, token }) {
  for (const key of browserStorage.keys()) {
    if (key.startsWith(keyOf(id, "")) && stored(key)?.token === token) browserStorage.remove(key);
  }
}

/** @param {Ticket} ticket */
export function goToTable(ticket) {
  keep(ticket);
  location.hash = addressOf(ticket);
}

/**
 * Fetch the ticket's session. If the ticket no longer works, forget it and return undefined.
 * @param {Ticket} ticket
 * @param {AbortSignal} signal
 */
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
 * Trade an invite for a seat, and go there. In this browser, the link keeps leading to that seat.
 * @param {string} id
 * @param {string} invite
 * @param {string} name
 * @param {Pick<Ticket, "admin" | "invites">} [hosting]
 */
export async function join(id, invite, name, hosting) {
  requireRoom();
  const joined = await post("/sessions/{id}/join", { id, body: { invite, name: name.trim() } });
  const ticket = { id, ...joined, ...hosting };
  browserStorage.keep(keyOf(id, invite), JSON.stringify(ticket));
  goToTable(ticket);
}
