// Shows where an invite link leads: the table and a form to join it, or why it cannot be joined.

import { post } from "../shared/api.js";
import { everyoneNeedsKey } from "../shared/api_key.js";
import { el, labelled, link, show } from "../shared/dom.js";
import { isRefusal } from "../shared/failures.js";
import { form, nameInput } from "../shared/forms.js";
import { gameOf } from "../shared/games.js";
import { howToPlay } from "./guide.js";
import { showNotice } from "./notice.js";
import { seatRow } from "./roster.js";
import { addressOf, allTickets, join, lookUp } from "./tickets.js";
import { words } from "./words.js";

/** The refusals which mean that the table has changed since its invitation was shown. */
const NO_LONGER_USABLE = ["invite_used", "unauthorized", "forbidden", "session_abandoned"];

/** @type {(id: string, invite: string, signal: AbortSignal) => Promise<void>} */
export async function showInvitation(id, invite, signal) {
  const own = await seatAt(id, signal);
  const toOwnSeat = own && link(words.toYourSeat, addressOf(own), true);
  const invitation = await post("/sessions/{id}/invitation", {
    id,
    body: { invite },
    signal,
  }).catch((error) => (isRefusal(error, "unauthorized") ? undefined : Promise.reject(error)));
  if (!invitation) return showNotice(words.problems.unauthorized ?? "", toOwnSeat);
  if (!invitation.usable) return showNotice(whyNot(invitation), toOwnSeat);
  if (own) return showNotice(words.alreadySeated, toOwnSeat);

  const game = await gameOf(invitation, signal);
  const name = nameInput();
  const setup = { game: invitation.game, players: invitation.seats.length };
  async function take() {
    // A throwaway deal makes the page ask for the key now, and not when the clock is running.
    if (everyoneNeedsKey()) await post("/states", { body: setup });
    await join(id, invite, name.value).catch((error) => {
      if (!isRefusal(error, ...NO_LONGER_USABLE)) throw error;
      return showInvitation(id, invite, signal);
    });
  }
  const others = invitation.seats.filter(({ seat }) => seat !== invitation.seat);
  show(
    el(
      "section",
      { class: "sheet" },
      el("h1", {}, words.invited(game.title)),
      el("p", {}, `${words.clock}: ${words.duration(invitation.clock?.seconds ?? 0)}`),
      el("p", {}, words.hintsAre(invitation.hints)),
      el("ul", { class: "roster" }, ...others.map((seat) => seatRow(seat, false))),
      howToPlay(game),
      form(words.join, take, labelled(words.name, name)),
    ),
  );
}

/**
 * Return this browser's ticket for a seat at that table, if it has one.
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function seatAt(id, signal) {
  for (const ticket of allTickets().filter((ticket) => ticket.id === id)) {
    if ((await lookUp(ticket, signal))?.seat != null) return ticket;
  }
  return undefined;
}

/** @param {Schemas["Invitation"]} invitation */
function whyNot({ status, seats, seat }) {
  if (status === "abandoned") return words.calledOff;
  if (status === "over") return words.alreadyOver;
  if (seats[seat].left) return words.seatGivenUp;
  return seats[seat].bot ? words.beganWithoutYou : words.takenBy(seats[seat].display_name);
}
