// Reads taps as moves. It knows what a move looks like, but no rule. The API says which moves are
// legal, why a card cannot be played, and what a move would do.

/**
 * @typedef {object} Turn What a seat does with one version.
 * @property {number} version
 * @property {Move[]} chain the moves so far, which are sent together when the turn is complete
 * @property {View[]} views the version's own, and one after each move of the chain
 * @property {string[]} picked cards that wait for a field, a choice or more cards
 * @property {boolean} isSent
 * @property {string} refusal why the last tap did nothing
 * @property {import("./hint.js").Hint} [hint]
 *
 * @typedef {{move: Move} | {picked: string[]} | {refusal: string}} Meaning What a tap means.
 */

/** @type {(a: string[], b: string[]) => boolean} */
const sameCards = (a, b) => a.length === b.length && a.every((card) => b.includes(card));

/** @type {(version: number, view: View) => Turn} */
export const newTurn = (version, view) => ({
  version,
  chain: [],
  views: [view],
  picked: [],
  isSent: false,
  refusal: "",
});

/** @param {Turn} turn */
export const viewOf = ({ views }) => views[views.length - 1];

/** @param {Turn} turn */
const movesOf = (turn) => viewOf(turn).offers.map(({ move }) => move);

/**
 * Return how a card looks: "usable", "barred", or false in a phase in which no card is played.
 * @param {View["verdicts"][number]} verdict
 */
export const standingOf = ({ playable, violation }) =>
  playable ? "usable" : violation?.code !== "wrong_phase" && "barred";

/** Tell whether a move has only a type, and so names no card and no place. @param {Move} move */
export const isBare = (move) => Object.keys(move).length === 1;

/**
 * Tell whether to hold the chain back, which is so while the player may either go on or stop. If
 * every next move takes a card, the chain is sent, so that the others see it first.
 * @param {Schemas["Preview"]} preview
 */
export const staysOpen = ({ legal_moves }) => legal_moves.some(isBare);

/**
 * Tell whether the picked card waits for a tap on a field, as the joker does.
 * @param {Turn} turn
 */
export const needsField = (turn) =>
  turn.picked.length > 0 && movesOf(turn).some(({ field }) => field);

/** Return the offers that a tap on the table would make, by field. @param {Turn} turn */
export function targets(turn) {
  const key = needsField(turn) ? "field" : "card";
  return new Map(viewOf(turn).offers.map((offer) => [offer.move[key], offer]));
}

/** Return the offers that need a button. @param {Turn} turn */
export const choices = (turn) =>
  viewOf(turn).offers.filter(({ move }) => {
    if (move.cards) return sameCards(move.cards, turn.picked);
    return move.card ? turn.picked.includes(move.card) : !move.field;
  });

/** @type {(turn: Turn, card: string) => Meaning | undefined} */
export function readCard(turn, card) {
  const { picked } = turn;
  if (picked.includes(card)) return { picked: picked.filter((other) => other !== card) };
  const verdict = viewOf(turn).verdicts.find((verdict) => verdict.card === card);
  if (!verdict) return undefined;
  if (verdict.violation) return { refusal: verdict.violation.message };

  const moves = movesOf(turn);
  const withSeveral = moves.find((move) => move.cards);
  if (withSeveral) {
    const cards = [...picked, card];
    const isOffered = moves.some((move) => sameCards(move.cards ?? [], cards));
    // Cards that are not offered are tried all the same, so that the API says why not.
    return isOffered ? { picked: cards } : { move: { ...withSeveral, cards } };
  }
  const withIt = moves.filter((move) => move.card === card);
  return withIt.length === 1 ? { move: withIt[0] } : { picked: [card] };
}

/** @type {(turn: Turn, field: string) => Meaning | undefined} */
export function readField(turn, field) {
  const onField = needsField(turn) && movesOf(turn).find((move) => move.field);
  return onField ? { move: { ...onField, field } } : readCard(turn, field);
}
