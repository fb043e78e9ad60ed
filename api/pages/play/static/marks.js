// Works out which cards, fields and buttons the coach's choices are about.

import { viewOf } from "./turn.js";

/** @typedef {{choice: Choice, isChosen: boolean}} Mark */
/** @typedef {ReturnType<typeof marksOf>} Marks */

/**
 * Return a key for a move that does not depend on the order of its fields or its cards.
 * @param {Move} move
 */
const keyOf = (move) =>
  JSON.stringify({ ...move, cards: move.cards?.toSorted() }, Object.keys(move).sort());

/**
 * Return a choice's moves that are still to make, or undefined if the chain has a move outside it.
 * @type {(choice: Choice, chain: Move[]) => Move[] | undefined}
 */
export function remainder({ moves }, chain) {
  const [made, wanted] = [chain.map(keyOf), moves.map(keyOf)];
  if (!made.every((key) => wanted.includes(key))) return undefined;
  return moves.filter((move) => !made.includes(keyOf(move)));
}

/**
 * Return a move's cards. One that names only a field uses the playable card that no move names.
 * @type {(move: Move, view: View) => string[]}
 */
function cardsOf({ card, cards, field }, { offers, verdicts }) {
  if (!field) return cards ?? (card ? [card] : []);
  const named = offers.map(({ move }) => move.card);
  return verdicts.filter((it) => it.playable && !named.includes(it.card)).map((it) => it.card);
}

/**
 * Return functions that find the mark of a card, a field or a button. Where choices overlap, the
 * chosen one gets the mark, or else the first.
 * @param {import("./turn.js").Turn} turn
 * @param {Choice[]} choices
 * @param {Choice} [chosen]
 */
export function marksOf(turn, choices, chosen) {
  /** @type {(isAbout: (moves: Move[]) => boolean) => Mark | undefined} */
  function find(isAbout) {
    const found = choices.filter((choice) => isAbout(remainder(choice, turn.chain) ?? []));
    const choice = found.find((choice) => choice === chosen) ?? found[0];
    return choice && { choice, isChosen: choice === chosen };
  }
  return {
    /** @param {string} card */
    card: (card) => find((moves) => moves.some((it) => cardsOf(it, viewOf(turn)).includes(card))),
    /** @param {string} field */
    field: (field) => find((moves) => moves.some((move) => (move.field ?? move.card) === field)),
    /** Find a button's mark. It has one only if its move is a choice's next. @param {Move} move */
    button: (move) => find(([next]) => Boolean(next) && keyOf(next) === keyOf(move)),
  };
}

/**
 * Tell whether a choice is a mistake. An unknown grade counts as one if the choice has a cost.
 * @param {Choice} choice
 */
export const isMistake = ({ grade, cost }) => cost > 0 && grade !== "good";
