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

/** In the last round that the events tell of. @param {GameEvent[]} events */
export function cardsPutDown(events) {
  const start = events.findLastIndex(({ type }) => type === "round_started");
  return events.slice(start + 1).filter(({ card }) => card);
}

/** The latest card of each seat, back to where a seat comes up again. @param {GameEvent[]} events */
export function lastCards(events) {
  const cards = cardsPutDown(events);
  const repeat = cards.findLastIndex(({ seat }, n) =>
    cards.slice(n + 1).some((later) => later.seat === seat),
  );
  return cards.slice(repeat + 1);
}
