// The pad's own words. How points came about, and why a round cannot be, is told by the API.

import { language, words as tableWords } from "../play/words.js";

/** @param {string[]} names */
const listed = (names) => new Intl.ListFormat(language).format(names);

const en = {
  pad: "Score pad",
  purpose: "You play with real cards, and this pad keeps the score.",
  newMatch: "New match",
  clockwise: "Enter the names clockwise, as you sit.",
  firstDealer: "Who deals first?",
  variants: "Rounds and variants",
  outOfRange: (/** @type {number} */ min, /** @type {number} */ max) =>
    `Enter a whole number from ${min} to ${max}, or leave this empty.`,
  start: "Start the match",
  reallyReplace: "This deletes the rounds of your current match. Start a new one?",
  changeLineup: "Names and variants",
  back: "Back to the match",

  round: (/** @type {number} */ n, /** @type {number | null | undefined} */ all = null) =>
    all ? `Round ${n} of ${all}` : `Round ${n}`,
  deals: "deals",
  begins: "begins",
  calls: "calls trump",
  points: "Points",
  joker: "The joker counts 100.",
  tricks: "Tricks",
  out: "Out",
  droppedOut: (/** @type {string} */ name) => `${name} dropped out`,
  trump: "Trump at the end of the round",
  /** @type {Record<NonNullable<Tally["trump"]>, string>} */
  colours: { blue: "Blue", yellow: "Yellow", green: "Green", red: "Red" },
  blind: "Blind",
  enter: "Enter the round",
  empty: "A number is missing here. For none, enter 0.",
  noNumber: "Enter one whole number, in digits only.",
  noTrump: "Choose the trump colour, or “Blind”.",
  cannotBe: "That cannot be right. Please check the entry.",

  soFar: "Rounds so far",
  roundColumn: "Rd.",
  correct: (/** @type {number} */ n) => `Correct round ${n}`,
  save: "Save",
  remove: "Remove the round",
  reallyRemove: (/** @type {number} */ n) =>
    `Remove round ${n}? Later rounds move up, and so get another dealer.`,
  impossible: (/** @type {number} */ n) => `Round ${n} no longer fits`,
  afterAFault: (/** @type {number} */ n) =>
    `What you entered from round ${n} on is kept below, struck through. It counts again as soon as it fits.`,
  afterTheEnd: (/** @type {number} */ n) =>
    `The match ended with round ${n}. What you entered after that is kept below, struck through, and does not count.`,

  won: (/** @type {string[]} */ names) =>
    `${listed(names)} ${names.length > 1 ? "share the win" : "wins"}`,
  lost: (/** @type {string[]} */ names) =>
    `${listed(names)} ${names.length > 1 ? "have" : "has"} lost.`,

  nothingLost: "What you have entered is kept.",
  overtaken: "The pad has changed in the meantime, so that was not saved. Please check it.",
  unsaved: "This browser cannot save the pad. Keep the page open, or the latest entries are lost.",
  unreadable: "The saved pad cannot be read. Please start a new match.",
};

/** @type {typeof en} */
const de = {
  pad: "Punkteblock",
  purpose: "Ihr spielt mit echten Karten, und dieser Block schreibt mit.",
  newMatch: "Neue Partie",
  clockwise: "Trag die Namen im Uhrzeigersinn ein, so wie ihr sitzt.",
  firstDealer: "Wer gibt zuerst?",
  variants: "Runden und Varianten",
  outOfRange: (min, max) =>
    `Gib eine ganze Zahl von ${min} bis ${max} ein, oder lass das Feld leer.`,
  start: "Partie beginnen",
  reallyReplace: "Das löscht die Runden eurer laufenden Partie. Trotzdem neu beginnen?",
  changeLineup: "Namen und Varianten",
  back: "Zurück zur Partie",

  round: (n, all) => (all ? `Runde ${n} von ${all}` : `Runde ${n}`),
  deals: "gibt",
  begins: "beginnt",
  calls: "sagt Trumpf an",
  points: "Punkte",
  joker: "Der Joker zählt 100.",
  tricks: "Stiche",
  out: "Raus",
  droppedOut: (name) => `${name} ist ausgestiegen`,
  trump: "Trumpf am Ende der Runde",
  colours: { blue: "Blau", yellow: "Gelb", green: "Grün", red: "Rot" },
  blind: "Blind",
  enter: "Runde eintragen",
  empty: "Hier fehlt eine Zahl. Für nichts gib 0 ein.",
  noNumber: "Gib eine einzelne ganze Zahl ein, nur mit Ziffern.",
  noTrump: "Wähle die Trumpffarbe oder „Blind“.",
  cannotBe: "Das kann nicht stimmen. Bitte prüf die Eingabe.",

  soFar: "Bisherige Runden",
  roundColumn: "Rd.",
  correct: (n) => `Runde ${n} korrigieren`,
  save: "Speichern",
  remove: "Runde löschen",
  reallyRemove: (n) =>
    `Runde ${n} löschen? Spätere Runden rücken auf und bekommen so einen anderen Geber.`,
  impossible: (n) => `Runde ${n} passt nicht mehr`,
  afterAFault: (n) =>
    `Was ab Runde ${n} eingetragen ist, steht unten durchgestrichen. Es zählt wieder, sobald es passt.`,
  afterTheEnd: (n) =>
    `Die Partie war mit Runde ${n} zu Ende. Was danach eingetragen ist, steht unten durchgestrichen und zählt nicht.`,

  won: (names) => `${listed(names)} ${names.length > 1 ? "teilen sich den Sieg" : "gewinnt"}`,
  lost: (names) => `${listed(names)} ${names.length > 1 ? "haben" : "hat"} verloren.`,

  nothingLost: "Eure Einträge bleiben erhalten.",
  overtaken:
    "Der Block hat sich inzwischen geändert, darum wurde das nicht gespeichert. Bitte prüf ihn.",
  unsaved:
    "Dieser Browser kann den Block nicht speichern. Lass die Seite offen, sonst gehen die letzten Einträge verloren.",
  unreadable: "Der gespeicherte Block lässt sich nicht lesen. Bitte beginne eine neue Partie.",
};

const { game, players, player, total, cancel, retry, playAgain } = tableWords;

export const words = {
  ...{ game, players, player, total, cancel, retry, playAgain },
  ...(language === "de" ? de : en),
};
