// Holds the pad's own texts. The API explains the points, and why a round is impossible.

import { language } from "../shared/language.js";
import { listed, words as shared } from "../shared/words.js";

const en = {
  pad: "Score pad",
  purpose: "You play with real cards, and this pad keeps the score.",
  newMatch: "New match",
  clockwise: "Enter the names clockwise, as you sit.",
  firstDealer: "Who deals first?",
  variants: "Rounds and options",
  start: "Start the match",
  reallyReplace: "This deletes the rounds of your current match. Start a new one?",
  changeLineup: "Names and options",
  back: "Back to the match",

  round: (/** @type {number} */ n, /** @type {number | null | undefined} */ all = null) =>
    all ? `Round ${n} of ${all}` : `Round ${n}`,
  deals: "deals",
  begins: "begins",
  calls: "calls trump",
  points: "Points",
  whoDeals: "Who deals this round?",
  cards: "Cards",
  cardsOf: (/** @type {string} */ name) => `The cards of ${name}`,
  done: "Done",
  noCards: "No cards",
  aboutTaken: "A card that is struck through is in another hand.",
  aboutHands: "Enter a sum, or the cards, such as 12+30+joker. The joker counts 100.",
  noHand: "Enter one sum in digits, or the cards with + or a space between them.",
  noCard: (/** @type {number} */ n) => `There is no card ${n}.`,
  twice: (/** @type {string} */ card) => `“${card}” is entered twice, but each card is there once.`,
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
  tooManyPoints: "That is more than all the cards together count.",
  tooManyTricks: "That is more tricks than a round has.",
  cannotBe: "That cannot be right. Please check the entry.",

  soFar: "Rounds so far",
  roundColumn: "Rd.",
  calledTrump: "Called trump",
  aboutCallers: "A frame marks who called trump.",
  /** @type {(n: number, dealer: string, due: string) => string} */
  outOfTurn: (n, dealer, due) =>
    `The deal does not go round: ${dealer} is down as the dealer of round ${n}, but ${due} was next. That can change the points.`,
  mendDeal: "Let the deal go round",
  keepDeal: "It was dealt like that",
  allEntered: "All rounds are entered",
  correct: (/** @type {number} */ n) => `Correct round ${n}`,
  save: "Save",
  remove: "Remove the round",
  reallyRemove: (/** @type {number} */ n) => `Remove round ${n}?`,
  insert: "Put in a forgotten round before this one",
  inserting: (/** @type {number} */ n) => `Put in round ${n}`,
  waiting: (/** @type {number} */ n) =>
    `What you entered from round ${n} on is kept below, and is scored as soon as the server answers. The totals do not include it yet.`,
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
  unsaved:
    "This browser’s storage is full, so it cannot save the pad. Keep the page open, or the latest entries are lost.",
  blocked:
    "This browser does not let the page store anything. Keep the page open, or the pad is lost.",
  unreadable: "The saved pad cannot be read. Please start a new match.",
};

/** @type {typeof en} */
const de = {
  pad: "Punkteblock",
  purpose: "Ihr spielt mit echten Karten, und dieser Block schreibt mit.",
  newMatch: "Neue Partie",
  clockwise: "Trag die Namen im Uhrzeigersinn ein, so wie ihr sitzt.",
  firstDealer: "Wer gibt zuerst?",
  variants: "Runden und Optionen",
  start: "Partie beginnen",
  reallyReplace: "Das löscht die Runden eurer laufenden Partie. Trotzdem neu beginnen?",
  changeLineup: "Namen und Optionen",
  back: "Zurück zur Partie",

  round: (n, all) => (all ? `Runde ${n} von ${all}` : `Runde ${n}`),
  deals: "gibt",
  begins: "beginnt",
  calls: "sagt Trumpf an",
  points: "Punkte",
  whoDeals: "Wer gibt in dieser Runde?",
  cards: "Karten",
  cardsOf: (name) => `Die Karten von ${name}`,
  done: "Fertig",
  noCards: "Keine Karten",
  aboutTaken: "Durchgestrichene Karten hat schon jemand anderes.",
  aboutHands: "Gib die Summe ein oder die Karten, etwa 12+30+Joker. Der Joker zählt 100.",
  noHand: "Gib eine Summe in Ziffern ein, oder die Karten mit + oder Leerzeichen dazwischen.",
  noCard: (n) => `Es gibt keine Karte ${n}.`,
  twice: (card) => `„${card}“ ist zweimal eingetragen, aber jede Karte gibt es nur einmal.`,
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
  tooManyPoints: "Das ist mehr, als alle Karten zusammen zählen.",
  tooManyTricks: "So viele Stiche hat keine Runde.",
  cannotBe: "Das kann nicht stimmen. Bitte prüf die Eingabe.",

  soFar: "Bisherige Runden",
  roundColumn: "Rd.",
  calledTrump: "Hat Trumpf angesagt",
  aboutCallers: "Der Rahmen zeigt, wer Trumpf angesagt hat.",
  outOfTurn: (n, dealer, due) =>
    `Es wird nicht reihum gegeben: Für Runde ${n} ist ${dealer} als Geber eingetragen, aber ${due} war an der Reihe. Das kann die Punkte ändern.`,
  mendDeal: "Geber reihum eintragen",
  keepDeal: "So wurde gegeben",
  allEntered: "Alle Runden sind eingetragen",
  correct: (n) => `Runde ${n} korrigieren`,
  save: "Speichern",
  remove: "Runde löschen",
  reallyRemove: (n) => `Runde ${n} löschen?`,
  insert: "Davor eine vergessene Runde einfügen",
  inserting: (n) => `Runde ${n} einfügen`,
  waiting: (n) =>
    `Was ab Runde ${n} eingetragen ist, steht unten und wird gewertet, sobald der Server antwortet. In den Summen fehlt es noch.`,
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
    "Der Speicher dieses Browsers ist voll, darum kann er den Block nicht speichern. Lass die Seite offen, sonst gehen die letzten Einträge verloren.",
  blocked:
    "Dieser Browser lässt die Seite nichts speichern. Lass sie offen, sonst geht der Block verloren.",
  unreadable: "Der gespeicherte Block lässt sich nicht lesen. Bitte beginne eine neue Partie.",
};

export const words = { ...shared, ...(language === "de" ? de : en) };
