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

/**
 * What has happened in this round since the seat's last move, or with it. An undo is news by itself.
 * @type {(updates: Update[], seat: Session["seat"]) => GameEvent[]}
 */
export function newsOf(updates, seat) {
  const latest = eventsOf(updates.slice(-1));
  if (latest[0]?.type === "undone") return latest;
  const made = standing(updates);
  const own = made.findLastIndex((update) => isMoveOf(update, seat));
  return inLastRound(eventsOf(made.slice(seat == null ? -1 : Math.max(0, own))));
}

/** The prompt shows that a turn has passed. @type {(events: GameEvent[]) => string[]} */
export const textsOf = (events) =>
  events.flatMap(({ type, text = "" }) => (type === "turn_ended" ? [] : text));

/**
 * For a small space. Cards that a seat lays in a row become one run, and those that a hand shows
 * are left out.
 * @type {(events: GameEvent[]) => GameEvent[][]}
 */
export function inRuns(events) {
  /** @type {GameEvent[][]} */
  const runs = [];
  for (const [n, event] of events.entries()) {
    const before = events[n - 1]?.seat === event.seat ? events[n - 1] : undefined;
    const isRefill = before?.type === "discarded" && event.type === "drawn";
    if (["dealt", "turn_ended"].includes(event.type) || isRefill) continue;
    if (before && isOnOwnField(before) && isOnOwnField(event)) runs.at(-1)?.push(event);
    else runs.push([event]);
  }
  return runs;
}

/** @param {GameEvent} event */
const isOnOwnField = ({ card, field }) => Boolean(card) && card === field;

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
