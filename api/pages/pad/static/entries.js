// Turns what was typed for a round into the API's fields.

import { GAMES } from "./games.js";
import { words } from "./words.js";

/** In place of a trump colour. */
export const BLIND = "blind";

/** @param {number | string} seat */
export const numberField = (seat) => `number-${seat}`;

/** @param {number} seat */
export const outField = (seat) => `out-${seat}`;

/** Nothing but digits will do: `Number` takes "" for 0, and `parseInt` "1,5" for 1. */
export const wholeNumber = (text = "") => (/^\s*\d+\s*$/.test(text) ? Number(text) : undefined);

/** @type {(lineup: Lineup, entry: Entry) => {tally: Partial<Tally>} | {fault: Fault}} */
export function readEntry({ game, names }, entry) {
  const seats = [...names.keys()];
  const out = seats.filter((seat) => entry[outField(seat)]);
  const numbers = [];
  for (const seat of seats) {
    const field = numberField(seat);
    const number = out.includes(seat) ? 0 : wholeNumber(entry[field]);
    if (number === undefined) {
      return { fault: { field, message: entry[field]?.trim() ? words.noNumber : words.empty } };
    }
    numbers.push(number);
  }
  if (!GAMES[game].hasTricks) return { tally: { sums: numbers } };
  if (!entry.trump) return { fault: { field: "trump", message: words.noTrump } };
  const trump = /** @type {Tally["trump"] | typeof BLIND} */ (entry.trump);
  return { tally: { won: numbers, out, ...(trump === BLIND ? { blind: true } : { trump }) } };
}

/**
 * The API's refusal of a tally, in the terms of its form.
 * @type {(problem: Schemas["Problem"]) => Fault}
 */
export function faultOf({ message, errors }) {
  const seat = errors?.[0]?.pointer?.match(/^\/(?:sums|won)\/(\d+)/)?.[1];
  return { message: message ?? words.cannotBe, field: seat && numberField(seat) };
}
