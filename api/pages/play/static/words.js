// The page's own words. All that is said about a game comes from the API.

const en = {
  newTable: "New table",
  game: "Game",
  name: "Your name",
  players: "Players",
  player: (/** @type {number} */ n) => `Player ${n}`,
  who: { friend: "A friend", random: "Easy bot", steady: "Steady bot", strong: "Strong bot" },
  variants: "Variants and clock",
  without: (/** @type {string} */ variant) => `Switched off: ${variant}.`,
  clock: "Time per turn",
  clocks: { 0: "No limit", 15: "15 seconds", 60: "1 minute", 300: "5 minutes" },
  pace: "Bots move",
  paces: { calm: "Calmly", brisk: "Briskly", instant: "At once" },
  howToPlay: "How to play",
  deal: "Deal",

  invited: "You are invited to a game of cards",
  join: "Take your seat",
  waiting: "Waiting for players",
  sendLinks: "Send each friend their own link. The match begins when everyone is here.",
  beginsWhenFull: "The match begins when everyone is here.",
  here: "✓ here",
  notHere: "not here yet",
  copyLink: "Copy link",
  copied: "Copied",
  startWithBots: "Start now, with bots on the empty seats",

  you: "you",
  bot: "bot",
  away: "away",
  left: "has left",
  cards: (/** @type {number} */ n) => (n === 1 ? "1 card" : `${n} cards`),
  hand: "Your hand",
  barred: "cannot be used now",
  yourTurn: "Your turn",
  waitingFor: (/** @type {string} */ name) => `${name} is to move …`,
  chooseField: "Choose a field",
  undo: "Take back",
  youAreAway: "You ran out of time, so a bot plays for you.",
  comeBack: "I am back",
  leave: "Leave the table",
  reallyLeave: "A bot takes your seat for good. Leave?",
  log: "What happened",

  scores: "Score sheet",
  round: "Round",
  total: "Total",
  roundOver: (/** @type {number} */ n) => `Round ${n} is over`,
  onward: "Continue",
  abandoned: "The match was abandoned.",
  playAgain: "Play again",
  joinRematch: "Join the rematch",

  calls: "API calls",
  aboutCalls: "Every request of this page, the latest first. Their tokens open your seat.",
  copyCurl: "Copy as curl",
  key: "API key",
  needsKey: "This server wants an API key. Its operator can give you one.",
  wrongKey: "The server does not know this API key.",
  cancel: "Cancel",

  noSeat: "This browser has no seat at that table. Ask its host for an invite link.",
  reconnecting: "No connection. Trying again …",
  unreachable: "The server cannot be reached. Please try again.",
  problems: {
    api_key_required: "This server wants an API key.",
    invite_used: "Someone has taken this seat already.",
    not_found: "This table is gone.",
    rate_limited: "Too many requests. Please try again in a minute.",
    session_abandoned: "The match was abandoned.",
    unauthorized: "This link is incomplete, or no longer valid.",
    version_conflict: "Too late: the match has moved on.",
  },
};

/** @type {typeof en} */
const de = {
  newTable: "Neuer Tisch",
  game: "Spiel",
  name: "Dein Name",
  players: "Spielerzahl",
  player: (n) => `Spieler ${n}`,
  who: { friend: "Ein Gast", random: "Leichter Bot", steady: "Solider Bot", strong: "Starker Bot" },
  variants: "Varianten und Uhr",
  without: (variant) => `Ausgeschaltet: ${variant}.`,
  clock: "Zeit pro Zug",
  clocks: { 0: "Unbegrenzt", 15: "15 Sekunden", 60: "1 Minute", 300: "5 Minuten" },
  pace: "Bots ziehen",
  paces: { calm: "In Ruhe", brisk: "Zügig", instant: "Sofort" },
  howToPlay: "So wird gespielt",
  deal: "Karten geben",

  invited: "Du bist zum Kartenspielen eingeladen",
  join: "Platz nehmen",
  waiting: "Warten auf Mitspieler",
  sendLinks: "Schick jedem Gast seinen eigenen Link. Die Partie beginnt, sobald alle da sind.",
  beginsWhenFull: "Die Partie beginnt, sobald alle da sind.",
  here: "✓ ist da",
  notHere: "fehlt noch",
  copyLink: "Link kopieren",
  copied: "Kopiert",
  startWithBots: "Jetzt starten, mit Bots auf den freien Plätzen",

  you: "du",
  bot: "Bot",
  away: "abwesend",
  left: "gegangen",
  cards: (n) => (n === 1 ? "1 Karte" : `${n} Karten`),
  hand: "Deine Karten",
  barred: "geht gerade nicht",
  yourTurn: "Du bist dran",
  waitingFor: (name) => `${name} ist am Zug …`,
  chooseField: "Wähle ein Feld",
  undo: "Zurücknehmen",
  youAreAway: "Deine Zeit ist abgelaufen, darum spielt ein Bot für dich.",
  comeBack: "Ich bin wieder da",
  leave: "Tisch verlassen",
  reallyLeave: "Ein Bot übernimmt deinen Platz für immer. Wirklich gehen?",
  log: "Verlauf",

  scores: "Punkte",
  round: "Runde",
  total: "Gesamt",
  roundOver: (n) => `Runde ${n} ist vorbei`,
  onward: "Weiter",
  abandoned: "Die Partie wurde abgebrochen.",
  playAgain: "Noch einmal",
  joinRematch: "Zur Revanche",

  calls: "API-Aufrufe",
  aboutCalls: "Alle Anfragen dieser Seite, die neueste zuerst. Ihre Tokens öffnen deinen Platz.",
  copyCurl: "Als curl kopieren",
  key: "API-Schlüssel",
  needsKey: "Dieser Server verlangt einen API-Schlüssel. Du bekommst ihn vom Betreiber.",
  wrongKey: "Diesen API-Schlüssel kennt der Server nicht.",
  cancel: "Abbrechen",

  noSeat: "Dieser Browser hat an dem Tisch keinen Platz. Lass dir einen Einladungslink schicken.",
  reconnecting: "Keine Verbindung. Neuer Versuch …",
  unreachable: "Der Server ist nicht erreichbar. Bitte versuch es noch einmal.",
  problems: {
    api_key_required: "Dieser Server verlangt einen API-Schlüssel.",
    invite_used: "Dieser Platz ist schon besetzt.",
    not_found: "Diesen Tisch gibt es nicht mehr.",
    rate_limited: "Zu viele Anfragen. Bitte versuch es in einer Minute noch einmal.",
    session_abandoned: "Die Partie wurde abgebrochen.",
    unauthorized: "Dieser Link ist unvollständig oder gilt nicht mehr.",
    version_conflict: "Zu spät: Die Partie ist schon weiter.",
  },
};

const LANGUAGE = "schiri:language";
const wishes = [localStorage.getItem(LANGUAGE) ?? "", ...navigator.languages];

export const language = wishes.map((tag) => tag.match(/^(en|de)\b/)?.[0]).find(Boolean) ?? "en";
export const words = language === "de" ? de : en;

/** @param {string} other */
export function switchLanguage(other) {
  localStorage.setItem(LANGUAGE, other);
  location.reload();
}

/** What to tell a player about a request that failed. @param {unknown} error */
export function explain(error) {
  // Only a refusal of the API has a code as text.
  if (!(error instanceof Error && "code" in error && typeof error.code === "string")) {
    return words.unreachable;
  }
  return new Map(Object.entries(words.problems)).get(error.code) ?? error.message;
}
