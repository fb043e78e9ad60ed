// Reads facts from a match's latest updates, such as what is new since a seat last moved.

/** @type {(updates: Update[]) => GameEvent[]} */
export const eventsOf = (updates) => updates.flatMap(({ events }) => events);

/** @type {(update: Update, seat: Session["seat"]) => boolean} */
const isMoveOf = ({ events: [first] }, seat) => first?.seat === seat && first?.type !== "timed_out";

/**
 * Return the updates that still stand, without the undos and what they took back.
 * @param {Update[]} updates
 */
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

/**
 * Tell whether the seat may have a move to undo, in these updates or in older ones.
 * @type {(updates: Update[], seat: Session["seat"]) => boolean}
 */
export const mayHaveMoved = (updates, seat) =>
  updates[0]?.version > 1 || standing(updates).some((update) => isMoveOf(update, seat));

/**
 * Tell whether the seat has run out of time, and has not moved since.
 * @type {(updates: Update[], seat: Session["seat"]) => boolean}
 */
export function hasMissedTurn(updates, seat) {
  const latest = updates.findLast(({ events: [first] }) => first && first.seat === seat);
  return latest?.events[0].type === "timed_out";
}

/**
 * Return this round's events from the seat's last move on. After an undo, return only its events.
 * @type {(updates: Update[], seat: Session["seat"]) => GameEvent[]}
 */
export function newsOf(updates, seat) {
  const latest = eventsOf(updates.slice(-1));
  if (latest[0]?.type === "undone") return latest;
  const made = standing(updates);
  const own = made.findLastIndex((update) => isMoveOf(update, seat));
  return inLastRound(eventsOf(made.slice(seat == null ? -1 : Math.max(0, own))));
}

/**
 * Return the events' texts, except for the ends of turns, which the prompt shows.
 * @type {(events: GameEvent[]) => string[]}
 */
export const textsOf = (events) =>
  events.flatMap(({ type, text = "" }) => (type === "turn_ended" ? [] : text));

/**
 * Group events for a short report. Cards that a seat lays one after another form one run. Deals,
 * ends of turns and the cards drawn in an exchange are left out, since the table shows those.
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

/**
 * Return the events that put down a card, in the last round that the events cover.
 * @param {GameEvent[]} events
 */
export const cardsPutDown = (events) => inLastRound(events).filter(({ card }) => card);

/**
 * Return the last round's call of trump and its latest change, where there are any.
 * @param {GameEvent[]} events
 */
export const trumpEvents = (events) =>
  ["trump_called", "trump_changed"].flatMap(
    (wanted) => inLastRound(events).findLast(({ type }) => type === wanted) ?? [],
  );

/**
 * Return the last round's scoring and the events before it, unless `seat` has moved since.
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

/**
 * Return the last cards that were put down, going back until a seat would come up twice.
 * @param {GameEvent[]} events
 */
export function lastCards(events) {
  const cards = cardsPutDown(events);
  const repeat = cards.findLastIndex(({ seat }, n) =>
    cards.slice(n + 1).some((later) => later.seat === seat),
  );
  return cards.slice(repeat + 1);
}
