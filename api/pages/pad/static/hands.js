// Reads a hand of Rucki Zucki: its sum, or its cards, which the pad then adds up.

import { wholeNumber } from "../shared/forms.js";
import { CARD_POINTS } from "./games.js";
import { words } from "./words.js";

/**
 * Split a text into cards. Each becomes its points, or stays as typed if it is no number or joker.
 * @param {string} text
 */
const cardsIn = (text) =>
  text
    .split(/[\s+,;]+/)
    .filter(Boolean)
    .map((card) => (/^j(oker)?$/i.test(card) ? CARD_POINTS.joker : (wholeNumber(card) ?? card)));

/** @param {number} points */
export const cardName = (points) => (points === CARD_POINTS.joker ? "Joker" : String(points));

/**
 * Write cards as text. A single number gets a plus, or it would be read as a sum.
 * @param {number[]} cards
 */
export function writeHand(cards) {
  const text = cards.map(cardName).join("+");
  return wholeNumber(text) === undefined ? text : `+${text}`;
}

/** Return the cards that a text names. A sum names none. @param {string} text */
export const cardsNamed = (text) =>
  wholeNumber(text) === undefined ? cardsIn(text).filter((card) => typeof card === "number") : [];

/** @type {(text: string) => {points: number, cards: number[]} | {message: string}} */
export function readHand(text) {
  const sum = wholeNumber(text);
  if (sum !== undefined) return { points: sum, cards: [] };
  const typed = cardsIn(text);
  const cards = typed.filter((card) => typeof card === "number");
  // "1,5" may be two cards, or a slip for 15.
  const isUnclear = /^\s*\d+,\d+\s*$/.test(text);
  if (isUnclear || !cards.length || cards.length < typed.length) return { message: words.noHand };
  const stranger = cards.find((card) => !Object.values(CARD_POINTS).includes(card));
  if (stranger !== undefined) return { message: words.noCard(stranger) };
  return { points: cards.reduce((sum, card) => sum + card), cards };
}
