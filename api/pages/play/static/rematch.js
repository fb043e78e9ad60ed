// Finds out what has become of a finished match's rematch, and joins it.

import { get, post } from "../shared/api.js";
import { isPassing, isRefusal } from "../shared/failures.js";
import { repeatWhileSeen } from "../shared/timers.js";
import { goToTable } from "./tickets.js";
import { words } from "./words.js";

const ASK_EVERY_MS = 5000;

/**
 * Fetch how the rematch stands for this seat, whose token is good for the rematch too. Return
 * undefined if nobody has asked for one, or if this player has left the match.
 * @type {(ticket: Ticket, finished: Session | undefined, signal: AbortSignal) => Promise<Rematch | undefined>}
 */
export async function rematchOf({ token, seat }, finished, signal) {
  if (!finished?.rematch || finished.seat == null) return undefined;
  const nobody = { askers: [], leavers: [] };
  try {
    const next = await get("/sessions/{id}", { id: finished.rematch, token, signal });
    const others = next.seats.filter((other) => other.seat !== seat);
    /** @param {(seat: Seat) => boolean} isSo */
    const names = (isSo) => others.filter(isSo).map((other) => other.display_name);
    const askers = names(({ joined, ready, bot }) => joined && ready && !bot);
    const leavers = names((other) => other.left && !finished.seats[other.seat].bot);
    return { standing: standingIn(next, seat), askers, leavers };
  } catch (error) {
    // Only a new invite for the seat makes its token void.
    if (isRefusal(error, "unauthorized")) return { standing: "replaced", ...nobody };
    if (isRefusal(error, "not_found")) return { standing: "off", ...nobody };
    throw error;
  }
}

/** @type {(rematch: Session, seat: number) => Rematch["standing"]} */
function standingIn({ status, seats }, seat) {
  const { left, name, ready } = seats[seat];
  if (status === "abandoned") return "off";
  // A player who left keeps the name on the seat. One who missed the start does not.
  if (left) return status === "waiting" || name ? "left" : "missed";
  return ready ? "joined" : "open";
}

/** @param {Rematch} [rematch] */
export const isJoinable = (rematch) => !rematch || ["open", "joined"].includes(rematch.standing);

/** @param {Rematch} rematch */
export function aboutRematch({ standing, askers, leavers }) {
  if (standing !== "open") return words.rematchIs[standing];
  const asked = askers.length > 0 && words.haveAsked(askers);
  const left = leavers.length > 0 && words.haveLeftRematch(leavers);
  return [asked, left].filter(Boolean).join(" ") || words.rematchIs.open;
}

/**
 * Return the button's label. It offers to join only while some player has asked for the rematch.
 * @param {Rematch} [rematch]
 */
export const rematchLabel = (rematch) =>
  rematch?.askers.length || rematch?.standing === "joined" ? words.joinRematch : words.playAgain;

/** @param {Ticket} ticket */
export async function askForRematch(ticket) {
  const { id } = await post("/sessions/{id}/rematch", { id: ticket.id, token: ticket.token });
  goToTable({ ...ticket, id });
}

/**
 * Poll for news of a rematch. This takes over from the stream, which closes at most a minute after
 * the match has ended.
 * @type {(ticket: Ticket, tell: (news: RematchNews) => void, signal: AbortSignal) => Promise<void>}
 */
export function watchForRematch(ticket, tell, signal) {
  const { id, token } = ticket;
  const settled = new AbortController();
  /** @type {Session | undefined} */
  let session;
  async function look() {
    try {
      if (!session?.rematch)
        session = await get("/sessions/{id}", { id, token, signal, once: true });
      const rematch = await rematchOf(ticket, session, signal);
      tell({ type: "looked", rematch });
      if (session.seat == null || !isJoinable(rematch)) settled.abort();
    } catch (error) {
      if (isRefusal(error, "not_found", "unauthorized")) settled.abort();
      else if (isPassing(error)) tell({ type: "disconnected" });
      else throw error;
    }
  }
  repeatWhileSeen(look, ASK_EVERY_MS, AbortSignal.any([signal, settled.signal]));
  return look();
}
