// What can be read from a match's latest versions.

/** @type {(updates: Update[]) => GameEvent[]} */
export const eventsOf = (updates) => updates.flatMap(({ events }) => events);

/** @type {(update: Update, seat: Session["seat"]) => boolean} */
const isMoveOf = ({ events: [first] }, seat) => first?.seat === seat && first?.type !== "timed_out";

/** Without those that were taken back. @param {Update[]} updates */
export function standing(updates) {
  /** @type {Update[]} */
  const kept = [];
  for (const update of updates) {
    const [first] = update.events;
    if (first?.type !== "undone") kept.push(update);
    else
      kept.length = Math.max(
        0,
        kept.findLastIndex((made) => isMoveOf(made, first.seat)),
      );
  }
  return kept;
}

/** Whether a move of the seat stands, or may stand before these. @type {(updates: Update[], seat: Session["seat"]) => boolean} */
export const mayHaveMoved = (updates, seat) =>
  updates[0]?.version > 1 || standing(updates).some((update) => isMoveOf(update, seat));

/** Whether the seat has run out of time, and has not moved since. @type {(updates: Update[], seat: Session["seat"]) => boolean} */
export function hasMissedTurn(updates, seat) {
  const latest = updates.findLast(({ events: [first] }) => first && first.seat === seat);
  return latest?.events[0].type === "timed_out";
}

/** Without the moves that were taken back, unless that is the news itself. @param {Update[]} updates */
export function newsOf(updates) {
  const latest = eventsOf(updates.slice(-1));
  return latest[0]?.type === "undone" ? latest : eventsOf(standing(updates));
}

/** @param {GameEvent[]} events */
const inLastRound = (events) =>
  events.slice(events.findLastIndex(({ type }) => type === "round_started") + 1);

/** In the last round that the events tell of. @param {GameEvent[]} events */
export const cardsPutDown = (events) => inLastRound(events).filter(({ card }) => card);

/** How the last round's trump came about: its call, and its latest change. @param {GameEvent[]} events */
export const trumpEvents = (events) =>
  ["trump_called", "trump_changed"].flatMap(
    (wanted) => inLastRound(events).findLast(({ type }) => type === wanted) ?? [],
  );

/**
 * The end of the last round, and what led to it, unless `seat` has played on since.
 * @type {(updates: Update[], seat?: Session["seat"]) => {scored: GameEvent, events: GameEvent[]} | undefined}
 */
export function lastScoring(updates, seat) {
  const made = standing(updates);
  const last = made.findLastIndex(({ events }) => events.some(isScoring));
  const hasPlayedOn = seat != null && made.slice(last + 1).some((it) => isMoveOf(it, seat));
  if (last < 0 || hasPlayedOn) return undefined;
  const events = eventsOf(made);
  const end = events.findLastIndex(isScoring);
  return { scored: events[end], events: events.slice(0, end) };
}

/** @param {GameEvent} event */
export const isScoring = ({ type }) => type === "round_scored";

/** The latest card of each seat, back to where a seat comes up again. @param {GameEvent[]} events */
export function lastCards(events) {
  const cards = cardsPutDown(events);
  const repeat = cards.findLastIndex(({ seat }, n) =>
    cards.slice(n + 1).some((later) => later.seat === seat),
  );
  return cards.slice(repeat + 1);
}
