// The words that both pages use.

import { language } from "./language.js";

/** @type {(items: unknown[], type?: Intl.ListFormatType) => string} */
export const listed = (items, type) =>
  new Intl.ListFormat(language, { type }).format(items.map(String));

const isJokerField = (name = "") => /^joker-\d+$/.test(name);

const en = {
  game: "Game",
  players: "Players",
  player: (/** @type {number} */ n) => `Player ${n}`,
  cannotUse: (/** @type {string} */ field) => `The entry for “${field}” cannot be used.`,
  row: (/** @type {number} */ n) => `Row ${n}`,
  optionRange: (/** @type {Schemas["FieldError"]["params"]} */ { min, max }) =>
    `With the other options, it must be from ${min} to ${max}.`,
  /** By the field error's code. @type {Record<string, (params: Schemas["FieldError"]["params"], cell: string) => string>} */
  layoutFaults: {
    required: () => "Enter the rows of your board, or choose another board.",
    needs_field: () => "Choose your own layout as the board, or leave this empty.",
    uneven_rows: ({ count, max }) => `The first row has ${max} fields, but this one has ${count}.`,
    duplicate: (_, cell) => `“${cell}” is there twice.`,
    unknown_value: ({ value }, cell) =>
      isJokerField(value)
        ? "A board has at most four joker fields."
        : `There is no field “${cell}”.`,
    missing_numbers: ({ numbers }) => `These numbers are missing: ${numbers?.join(", ")}.`,
    unreachable: ({ value }) => `No path of numbered fields leads from 1 to ${value}.`,
    entry_count: ({ max }) => `A board has at most ${max} rows, of at most ${max} fields each.`,
    wrong_type: () => "This cannot be read as rows of fields.",
  },
  until: (/** @type {number[]} */ totals) =>
    `until ${listed(totals, "disjunction")} ${totals.at(-1) === 1 ? "point" : "points"}`,
  copied: "Copied",
  total: "Total",
  onward: "Continue",
  playAgain: "Play again",
  key: "API key",
  needsKey: "This server wants an API key. Its operator can give you one.",
  wrongKey: "The server does not know this API key.",
  cancel: "Cancel",
  unreachable: "The server cannot be reached. Please try again.",
  broken: "This page has run into a bug.",
  retry: "Try again",
  outOfRange: (/** @type {number} */ min, /** @type {number} */ max) =>
    `Enter a whole number from ${min} to ${max}, or leave this empty.`,
  aboutRows:
    "Write one row per line, with spaces between the fields, J for a joker field, S for the draw pile and - for a gap.",
  storageBlocked:
    "This browser does not let the page store anything. Allow cookies and site data for it, and load it again.",
  storageFull: "This browser’s storage is full. Free some space, and try again.",
  /** By code. @type {Record<string, string | undefined>} */
  problems: {
    api_key_required: "This server wants an API key.",
    forbidden: "That is no longer possible at this table.",
    internal_error: "The server has run into a bug.",
    match_over: "The match is already over.",
    not_found: "This table is gone.",
    nothing_to_undo: "There is no move to take back.",
    overloaded: "The server is busy. Please try again in a moment.",
    rate_limited: "Too many requests. Please try again in a minute.",
    rematch_gone: "The rematch was called off.",
    rematch_off: "This table has no rematch.",
    session_abandoned: "The match was abandoned.",
    store_unavailable: "The server cannot get at this table just now. Please try again.",
    too_many_undos: "No more moves can be taken back in this round.",
    unauthorized: "This link is incomplete, or no longer valid.",
    version_conflict: "Too late: the match has moved on.",
  },
};

/** @type {typeof en} */
const de = {
  game: "Spiel",
  players: "Spielerzahl",
  player: (n) => `Spieler ${n}`,
  cannotUse: (field) => `Die Angabe bei „${field}“ lässt sich so nicht verwenden.`,
  row: (n) => `Reihe ${n}`,
  optionRange: ({ min, max }) =>
    `Mit den übrigen Optionen muss sie zwischen ${min} und ${max} liegen.`,
  layoutFaults: {
    required: () => "Gib die Reihen deines Spielplans ein, oder wähle einen anderen Spielplan.",
    needs_field: () => "Wähle als Spielplan die eigene Anordnung, oder lass das Feld leer.",
    uneven_rows: ({ count, max }) => `Die erste Reihe hat ${max} Felder, diese aber ${count}.`,
    duplicate: (_, cell) => `„${cell}“ kommt zweimal vor.`,
    unknown_value: ({ value }, cell) =>
      isJokerField(value)
        ? "Ein Spielplan hat höchstens vier Jokerfelder."
        : `Es gibt kein Feld „${cell}“.`,
    missing_numbers: ({ numbers }) => `Diese Zahlen fehlen: ${numbers?.join(", ")}.`,
    unreachable: ({ value }) => `Von 1 nach ${value} führt kein Weg über Zahlenfelder.`,
    entry_count: ({ max }) => `Ein Spielplan hat höchstens ${max} Reihen mit je ${max} Feldern.`,
    wrong_type: () => "Das lässt sich nicht als Reihen von Feldern lesen.",
  },
  until: (totals) =>
    `bis ${listed(totals, "disjunction")} ${totals.at(-1) === 1 ? "Punkt" : "Punkte"}`,
  copied: "Kopiert",
  total: "Gesamt",
  onward: "Weiter",
  playAgain: "Noch einmal",
  key: "API-Schlüssel",
  needsKey: "Dieser Server verlangt einen API-Schlüssel. Du bekommst ihn vom Betreiber.",
  wrongKey: "Diesen API-Schlüssel kennt der Server nicht.",
  cancel: "Abbrechen",
  unreachable: "Der Server ist nicht erreichbar. Bitte versuch es noch einmal.",
  broken: "Diese Seite hat einen Fehler.",
  retry: "Noch einmal versuchen",
  outOfRange: (min, max) =>
    `Gib eine ganze Zahl von ${min} bis ${max} ein, oder lass das Feld leer.`,
  aboutRows:
    "Schreib jede Reihe in eine Zeile, mit Leerzeichen zwischen den Feldern, J für ein Jokerfeld, S für den Stapel und - für eine Lücke.",
  storageBlocked:
    "Dieser Browser lässt die Seite nichts speichern. Erlaube Cookies und Websitedaten für sie, und lade sie neu.",
  storageFull: "Der Speicher dieses Browsers ist voll. Schaff Platz, und versuch es noch einmal.",
  problems: {
    api_key_required: "Dieser Server verlangt einen API-Schlüssel.",
    forbidden: "Das geht an diesem Tisch nicht mehr.",
    internal_error: "Der Server hat einen Fehler.",
    match_over: "Die Partie ist schon vorbei.",
    not_found: "Diesen Tisch gibt es nicht mehr.",
    nothing_to_undo: "Es gibt keinen Zug zum Zurücknehmen.",
    overloaded: "Der Server ist ausgelastet. Bitte versuch es gleich noch einmal.",
    rate_limited: "Zu viele Anfragen. Bitte versuch es in einer Minute noch einmal.",
    rematch_gone: "Die Revanche wurde abgesagt.",
    rematch_off: "An diesem Tisch gibt es keine Revanche.",
    session_abandoned: "Die Partie wurde abgebrochen.",
    store_unavailable:
      "Der Server kommt gerade nicht an diesen Tisch. Bitte versuch es noch einmal.",
    too_many_undos: "In dieser Runde lässt sich kein Zug mehr zurücknehmen.",
    unauthorized: "Dieser Link ist unvollständig oder gilt nicht mehr.",
    version_conflict: "Zu spät: Die Partie ist schon weiter.",
  },
};

export const words = language === "de" ? de : en;
