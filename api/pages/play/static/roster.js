// Lists who sits at a table that has not begun, with the invite links for those who are missing.

import { el } from "../shared/dom.js";
import { copyButton } from "../shared/forms.js";
import { inviteLink } from "./tickets.js";
import { words } from "./words.js";

/** @type {(seat: Seat, isRematch: boolean) => string} */
function presence({ left, bot, joined, ready }, isRematch) {
  if (left) return words.leftToBot;
  if (bot) return words.bot;
  if (!joined) return words.notHere;
  if (!ready) return words.hasNotAsked;
  return isRematch ? words.hasAsked : words.here;
}

/** @type {(seat: Seat, isRematch: boolean, ...more: import("../shared/dom.js").Child[]) => HTMLElement} */
export const seatRow = (seat, isRematch, ...more) =>
  el(
    "li",
    {},
    el("strong", {}, seat.display_name),
    el("span", {}, presence(seat, isRematch)),
    ...more,
  );

/**
 * Return the seat's invite link and a button to copy it, if the seat is free and the link known.
 * @type {(ticket: Ticket, seat: Seat) => HTMLElement[]}
 */
export function openInvite({ id, invites }, seat) {
  const invite = !seat.joined && invites?.[seat.seat];
  if (!invite) return [];
  const address = el("code", { class: "invite" }, inviteLink(id, invite));
  return [address, copyButton(words.copyLink, address)];
}
