// Keeps this browser's seats. The address names table and seat, so each tab can play its own.

import { post } from "./api.js";

/** @type {(id: string, seatOrInvite: string | number) => string} */
const keyOf = (id, seatOrInvite) => `schiri:table:${id}:${seatOrInvite}`;

/** @param {Ticket} ticket */
export const addressOf = ({ id, seat }) => `#table=${id}&seat=${seat}`;

/** @type {(id: string, invite: string) => string} */
export const inviteLink = (id, invite) =>
  new URL(`play#table=${id}&invite=${invite}`, location.href).href;

/** @type {(id: string, seatOrInvite: string) => Ticket | null} */
export const findTicket = (id, seatOrInvite) =>
  JSON.parse(localStorage.getItem(keyOf(id, seatOrInvite)) ?? "null");

/** @param {Ticket} ticket */
export function goToTable(ticket) {
  localStorage.setItem(keyOf(ticket.id, ticket.seat), JSON.stringify(ticket));
  location.hash = addressOf(ticket);
}

/**
 * Trades an invite for a seat. The link keeps leading this browser there.
 * @param {string} id
 * @param {string} invite
 * @param {string} name
 * @param {Pick<Ticket, "admin" | "invites">} [hosting]
 */
export async function join(id, invite, name, hosting) {
  const path = `sessions/${encodeURIComponent(id)}/join`;
  /** @type {Schemas["JoinAnswer"]} */
  const joined = await post(path, { body: { invite, name: name.trim() } });
  const ticket = { id, ...joined, ...hosting };
  localStorage.setItem(keyOf(id, invite), JSON.stringify(ticket));
  goToTable(ticket);
}
