// Turns what was typed for a round into the API's fields.

import { wholeNumber } from "../shared/forms.js";
import { GAMES } from "./games.js";
import { cardName, readHand } from "./hands.js";
import { words } from "./words.js";

/** The value of the trump field after a blind call. */
export const BLIND = "blind";

/** @param {number | string} seat */
export const numberField = (seat) => `number-${seat}`;

/** @param {number} seat */
export const outField = (seat) => `out-${seat}`;

/** @type {typeof readHand} */
function readTricks(text) {
  const points = wholeNumber(text);
  return points === undefined ? { message: words.noNumber } : { points, cards: [] };
}

/** @type {(lineup: Lineup, entry: Entry) => {tally: Partial<Tally>} | {fault: Fault}} */
export function readEntry({ game, names }, entry) {
  const { hasTricks } = GAMES[game];
  const seats = [...names.keys()];
  const out = seats.filter((seat) => entry[outField(seat)]);
  const numbers = [];
  const counted = new Set();
  for (const seat of seats) {
    const field = numberField(seat);
    const text = out.includes(seat) ? "0" : entry[field]?.trim();
    const read = text ? (hasTricks ? readTricks : readHand)(text) : { message: words.empty };
    if ("message" in read) return { fault: { field, ...read } };
    for (const card of read.cards) {
      if (counted.has(card)) return { fault: { field, message: words.twice(cardName(card)) } };
      counted.add(card);
    }
    numbers.push(read.points);
  }
  if (!hasTricks) return { tally: { sums: numbers } };
  if (!entry.trump) return { fault: { field: "trump", message: words.noTrump } };
  const trump = /** @type {Tally["trump"] | typeof BLIND} */ (entry.trump);
  return { tally: { won: numbers, out, ...(trump === BLIND ? { blind: true } : { trump }) } };
}

/**
 * Turn the API's refusal of a tally into a message, and the form's field that is at fault.
 * @type {(problem: Schemas["Problem"]) => Fault}
 */
export function faultOf({ message, errors }) {
  const [, list, seat] = errors?.[0]?.pointer?.match(/^\/(sums|won)\/(\d+)/) ?? [];
  // The pad sends only whole numbers from 0 up, so one that the API cannot even read is too large.
  const tooLarge = list && (list === "sums" ? words.tooManyPoints : words.tooManyTricks);
  return { message: message ?? tooLarge ?? words.cannotBe, field: seat && numberField(seat) };
}
