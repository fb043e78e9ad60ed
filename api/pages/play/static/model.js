// Holds all that the page knows about a table, and says how each piece of news and each tap changes
// it. Nothing here waits, draws or sends.

import { hintAfter } from "./hint.js";
import {
  cardsPutDown,
  eventsOf,
  isScoring,
  lastScoring,
  mayHaveMoved,
  standing,
} from "./history.js";
import { newTurn, viewOf } from "./turn.js";

/**
 * How many updates are kept. They cover a round of 24 and the next deal, and fit one /events page.
 */
export const MOST_UPDATES = 100;

/**
 * @typedef {object} Table
 * @property {Session} session for the seats and the clock; its cards may be out of date
 * @property {import("./turn.js").Turn} turn
 * @property {Update[]} updates the latest versions
 * @property {Ending} [summary] of the last round, until the player closes it
 * @property {Rematch} [rematch]
 * @property {string} [exitFailure] why giving up or leaving did not work
 * @property {boolean} isOnline
 * @property {number} openTaps how many taps are still being handled
 *
 * @typedef {object} Ending How a round ended, which the next round's state no longer tells.
 * @property {GameEvent} scored
 * @property {GameEvent[]} events before the scoring
 * @property {View["picture"]} [picture] the last one of the round, if this page has seen it
 * @property {GameEvent[]} [since] the cards that were put down after that picture
 *
 * @typedef {{type: "connected", session: Session, history: Update[], view: View}} Connected
 *
 * @typedef {{type: "picked", picked: string[]}
 *   | {type: "refused", refusal: string}
 *   | {type: "extended", move: Move, view: View}
 *   | {type: "shortened"}
 *   | {type: "sent"}} Step A change within a turn.
 *
 * @typedef {Connected
 *   | {type: "moved", message: Update, view: View}
 *   | {type: "changed", session: Session}
 *   | {type: "disconnected"}
 *   | {type: "looked", rematch?: Rematch}
 *   | {type: "exitTried", exitFailure: string}
 *   | {type: "tapBegun" | "tapEnded" | "summaryClosed"}
 *   | {type: "stepped", version: number, step: Step}
 *   | {type: "hinted", version: number, step: import("./hint.js").HintStep}} Action
 */

/** @type {(connected: Connected) => Table} */
export const newTable = ({ session, history, view }) => ({
  session,
  turn: newTurn(session.version, view),
  updates: history,
  summary: lastScoring(history, session.seat),
  isOnline: true,
  openTaps: 0,
});

/** @type {(table: Table, action: Action) => Table} */
export function reduce(table, action) {
  switch (action.type) {
    case "connected":
      return reconnected(table, action);
    case "moved":
      return moved(table, action.message, action.view);
    case "changed":
      return { ...table, session: action.session };
    case "disconnected":
      return { ...table, isOnline: false };
    case "looked": {
      // The server has answered, so a tap's message about a lost connection is out of date.
      const turn = { ...table.turn, refusal: "" };
      return { ...table, turn, rematch: action.rematch, isOnline: true };
    }
    case "exitTried":
      return { ...table, exitFailure: action.exitFailure };
    case "tapBegun":
      return { ...table, openTaps: table.openTaps + 1 };
    case "tapEnded":
      return { ...table, openTaps: table.openTaps - 1 };
    case "summaryClosed":
      return { ...table, summary: undefined };
    case "stepped":
      // The match may have moved on while the API was asked about the tap.
      if (action.version !== table.turn.version) return table;
      return { ...table, summary: undefined, turn: stepped(table.turn, action.step) };
    case "hinted": {
      if (action.version !== table.turn.version) return table;
      const turn = { ...table.turn, hint: hintAfter(table.turn, action.step) };
      return { ...table, summary: undefined, turn };
    }
  }
}

/**
 * Return the table after a reconnect. A half-made turn is kept if nothing has happened meanwhile.
 * @type {(table: Table, action: Connected) => Table}
 */
function reconnected(table, action) {
  const { session, turn, openTaps, exitFailure } = table;
  const missed = action.history.filter(({ version }) => version > turn.version);
  const isCaughtUp = turn.version + missed.length === action.session.version;
  const isSame = isCaughtUp && !missed.length && action.session.seat === session.seat;
  return {
    ...newTable(action),
    openTaps,
    exitFailure,
    ...(isCaughtUp && { summary: summaryAfter(table, eventsOf(missed)) }),
    // A tap's message about the lost connection is out of date.
    ...(isSame && { turn: { ...turn, isSent: false, refusal: "" } }),
  };
}

/** @type {(table: Table, message: Update, view: View) => Table} */
const moved = (table, { version, events }, view) => ({
  ...table,
  updates: [...table.updates, { version, events }].slice(-MOST_UPDATES),
  turn: newTurn(version, view),
  summary: summaryAfter(table, events),
});

/** @type {(table: Table, events: GameEvent[]) => Ending | undefined} */
function summaryAfter({ summary, updates, turn }, events) {
  if (events.some(({ type }) => type === "undone")) return undefined;
  const end = events.findIndex(isScoring);
  if (end < 0) return summary;
  const lastMoves = events.slice(0, end);
  return {
    scored: events[end],
    events: [...eventsOf(standing(updates)), ...lastMoves],
    picture: turn.views[0].picture,
    since: cardsPutDown(lastMoves),
  };
}

/** @type {(turn: Table["turn"], step: Step) => Table["turn"]} */
function stepped(turn, step) {
  const { chain, views } = turn;
  const cleared = { ...turn, picked: [], refusal: "" };
  switch (step.type) {
    case "picked":
      return { ...cleared, picked: step.picked };
    case "refused":
      return { ...turn, isSent: false, refusal: step.refusal };
    case "extended":
      return { ...cleared, chain: [...chain, step.move], views: [...views, step.view] };
    case "shortened":
      return { ...cleared, chain: chain.slice(0, -1), views: views.slice(0, chain.length || 1) };
    case "sent":
      return { ...cleared, isSent: true };
  }
}

/** @param {Pick<Session, "status">} session */
export const hasEnded = ({ status }) => status === "over" || status === "abandoned";

/** @param {Session} session */
export const isAway = ({ seat, seats }) => seat != null && seats[seat].away;

/** @param {Session} session */
export const hasGivenUp = ({ seat, seats }) => seat != null && seats[seat].resigned;

/**
 * Tell whether the match has ended and its last moves have arrived, which can be later.
 * @param {Table} table
 */
export const isFinished = ({ session, turn }) =>
  hasEnded(session) && turn.version >= session.version;

/** @param {Table} table */
export const isMyTurn = ({ session, turn }) => !hasEnded(session) && viewOf(turn).offers.length > 0;

/** @param {Table} table */
export const canAskForHint = (table) => table.session.hints && isMyTurn(table);

/**
 * Return the hint while the player may have one. That can stop without a new version, when the
 * match ends or the seat is left.
 * @param {Table} table
 */
export const hintOf = (table) => (canAskForHint(table) ? table.turn.hint : undefined);

/** @param {Session} session */
export const canReview = (session) => hasEnded(session) && session.record_for !== "admin";

/**
 * Return the player's face-up cards. Those of a seat that leaves turn face down before the session
 * reports that it has left.
 * @param {Table} table
 */
export const handOf = ({ session: { seat }, turn }) =>
  seat == null ? [] : viewOf(turn).state.hands[seat].filter((card) => card !== "?");

/** @param {Table} table */
export const isBusy = ({ turn, openTaps }) => openTaps > 0 || turn.isSent;

/**
 * Tell whether there is a move to take back: one of the chain, or one that the session can undo.
 * @param {Table} table
 */
export const canTakeBack = ({ session, turn, updates }) =>
  turn.chain.length > 0 ||
  (session.undo && session.seat != null && mayHaveMoved(updates, session.seat));

/**
 * Return how the last round ended, if the match was played to its end.
 * @type {(table: Table) => Ending | undefined}
 */
export function finalEnding({ session, turn, updates }) {
  const { state, picture } = viewOf(turn);
  const isPlayedOut = session.ending === "played_out" && state.turn == null;
  const scoring = isPlayedOut ? lastScoring(updates) : undefined;
  return scoring && { ...scoring, picture };
}
