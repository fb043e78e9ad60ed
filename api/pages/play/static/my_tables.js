// Lists the tables at which this browser has a seat. Those where it is to move come first.

import { el, link, refill } from "../shared/dom.js";
import { isPassing } from "../shared/failures.js";
import { repeatWhileSeen } from "../shared/timers.js";
import { hasEnded } from "./model.js";
import { aboutRematch, rematchOf } from "./rematch.js";
import { openInvite, seatRow } from "./roster.js";
import { addressOf, allTickets, dropVoidInvites, latest, lookUp } from "./tickets.js";
import { words } from "./words.js";

const REFRESH_MS = 15_000;
const MOST_FINISHED = 3;

/**
 * A table in the list. It has no session if the server could not be asked.
 * @typedef {{ticket: Ticket, session?: Session, rematch?: Rematch}} Entry
 */

/**
 * Make the list of tables, which keeps itself up to date.
 * @param {Game[]} games
 * @param {AbortSignal} signal
 */
export async function myTables(games, signal) {
  const list = el("ul", { class: "tables" });
  const section = el("section", { class: "sheet" }, el("h1", {}, words.yourTables), list);
  async function refresh() {
    const entries = await Promise.all(allTickets().map((ticket) => entryOf(ticket, signal)));
    const shown = await Promise.all(
      worthShowing(entries.flat()).map((entry) => withRematch(entry, signal)),
    );
    refill(list, ...shown.map((entry) => row(entry, games)));
    section.hidden = shown.length === 0;
  }
  repeatWhileSeen(refresh, REFRESH_MS, signal);
  await refresh();
  return section;
}

/** @type {(ticket: Ticket, signal: AbortSignal) => Promise<Entry[]>} */
async function entryOf(ticket, signal) {
  try {
    const session = await lookUp(ticket, signal);
    if (session?.seat == null || session.status === "abandoned") return [];
    await dropVoidInvites(ticket, session, signal);
    return [{ ticket: latest(ticket), session }];
  } catch (error) {
    if (!isPassing(error)) throw error;
    return [{ ticket }];
  }
}

/** @type {(entry: Entry, signal: AbortSignal) => Promise<Entry>} */
async function withRematch(entry, signal) {
  try {
    return { ...entry, rematch: await rematchOf(entry.ticket, entry.session, signal) };
  } catch (error) {
    if (!isPassing(error)) throw error;
    return entry;
  }
}

/** @param {Entry} entry */
const isDue = ({ session }) => Boolean(session?.legal_moves.length);

/** @param {Entry} entry */
const isPast = ({ session }) => Boolean(session && hasEnded(session));

/** @param {Entry[]} entries */
function worthShowing(entries) {
  const lastPlayed = (/** @type {Entry} */ { session }) => session?.expires_at ?? "";
  const sorted = entries.toSorted(
    (a, b) => +isDue(b) - +isDue(a) || lastPlayed(b).localeCompare(lastPlayed(a)),
  );
  return [
    ...sorted.filter((entry) => !isPast(entry)),
    ...sorted.filter(isPast).slice(0, MOST_FINISHED),
  ];
}

/** @param {Entry} entry */
function standingOf({ ticket, session, rematch }) {
  if (!session) return words.reconnecting;
  const { status, legal_moves, seats, state } = session;
  if (status === "waiting") return words.waiting;
  if (status === "over" || state.turn == null) {
    return rematch ? `${words.finished}. ${aboutRematch(rematch)}` : words.finished;
  }
  if (seats[ticket.seat].resigned) return words.youGaveUp;
  if (seats[ticket.seat].away) return words.youAreAway;
  return legal_moves.length ? words.yourTurn : words.waitingFor(seats[state.turn].display_name);
}

/** @type {(entry: Entry, games: Game[]) => HTMLElement} */
function row(entry, games) {
  const { ticket, session } = entry;
  const title = games.find(({ game }) => game === session?.state.game)?.title ?? words.table;
  const seats = session?.seats ?? [];
  const others = seats.filter(({ seat }) => seat !== ticket.seat);
  const missing = seats.flatMap((seat) => {
    const invite = openInvite(ticket, seat);
    return invite.length ? seatRow(seat, false, ...invite) : [];
  });
  return el(
    "li",
    {},
    el(
      "div",
      {},
      el("strong", {}, title),
      el("small", {}, others.map((seat) => seat.display_name).join(", ")),
      el("span", { class: isDue(entry) && "due" }, standingOf(entry)),
    ),
    link(words.open, addressOf(ticket), isDue(entry)),
    missing.length > 0 && el("ul", { class: "roster" }, ...missing),
  );
}
