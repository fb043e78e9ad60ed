// Finds out what has become of a finished match's rematch.

import { get } from "../shared/api.js";
import { isPassing, isRefusal } from "../shared/failures.js";
import { repeatWhileSeen } from "../shared/timers.js";

const ASK_EVERY_MS = 5000;

/**
 * Nothing as long as nobody has asked for one. A seat's token is good for the rematch too.
 * @type {(ticket: Ticket, id: Session["rematch"] | undefined, signal: AbortSignal) => Promise<Rematch | undefined>}
 */
export async function rematchOf({ token }, id, signal) {
  if (!id) return undefined;
  try {
    const { status, seat, seats } = await get("/sessions/{id}", { id, token, signal });
    if (status === "abandoned") return "off";
    if (seat == null) return "missed";
    return seats[seat].ready ? "joined" : "open";
  } catch (error) {
    if (isRefusal(error, "unauthorized")) return "missed";
    if (isRefusal(error, "not_found")) return "off";
    throw error;
  }
}

/**
 * Takes over when the stream has closed, which it does a minute after the end at the latest.
 * @type {(ticket: Ticket, tell: (rematch?: Rematch) => void, signal: AbortSignal) => Promise<void>}
 */
export function watchForRematch(ticket, tell, signal) {
  const { id, token } = ticket;
  const settled = new AbortController();
  /** @type {Session | undefined} */
  let session;
  async function look() {
    try {
      if (!session?.rematch) session = await get("/sessions/{id}", { id, token, signal });
      const rematch = await rematchOf(ticket, session.rematch, signal);
      tell(rematch);
      if (session.seat == null || rematch === "missed" || rematch === "off") settled.abort();
    } catch (error) {
      if (isRefusal(error, "not_found", "unauthorized")) settled.abort();
      else if (!isPassing(error)) throw error;
    }
  }
  repeatWhileSeen(look, ASK_EVERY_MS, AbortSignal.any([signal, settled.signal]));
  return look();
}
