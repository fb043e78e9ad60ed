// Holds the page's own texts. All that is said about a game comes from the API.

import { language } from "../shared/language.js";
import { listed, words as shared } from "../shared/words.js";

const en = {
  newTable: "New table",
  name: "Your name",
  who: {
    friend: "A friend",
    random: "Random bot",
    easy: "Easy bot",
    steady: "Steady bot",
    strong: "Strong bot",
  },
  friendsNeedKey: "On this server, your friends need an API key too. Without one they cannot join.",
  hints: "Hints",
  aboutHints: "Everyone at the table may ask for their best moves.",
  /** @type {(on: boolean) => string} */
  hintsAre: (on) => (on ? "Hints are on for everyone." : "Hints are off."),
  variants: "Options and clock",
  clock: "Time per turn",
  duration: (/** @type {number} */ seconds) => (seconds ? spelledOut(seconds) : "No limit"),
  pace: "Bots move",
  paces: { calm: "Calmly", brisk: "Briskly", instant: "At once" },
  howToPlay: "How to play",
  deal: "Deal",

  yourTables: "Your tables",
  table: "Table",
  open: "Open",
  finished: "Finished",
  /** @type {Record<Rematch["standing"], string>} */
  rematchIs: {
    open: "Someone has asked for a rematch.",
    joined: "You have joined the rematch.",
    left: "You have left the rematch.",
    missed: "The rematch began without you.",
    replaced: "Your seat in the rematch was offered to someone else.",
    off: "The rematch was called off.",
  },
  haveAsked: (/** @type {string[]} */ names) =>
    `${listed(names)} ${names.length > 1 ? "have" : "has"} asked for a rematch.`,
  haveLeftRematch: (/** @type {string[]} */ names) =>
    `${listed(names)} ${names.length > 1 ? "have" : "has"} left the rematch, so ${names.length > 1 ? "bots" : "a bot"} would play instead.`,

  invited: (/** @type {string} */ game) => `You are invited to play ${game}`,
  alreadySeated: "You already sit here. This link is for a friend, so send it on.",
  toYourSeat: "Go to your seat",
  takenBy: (/** @type {string} */ name) =>
    `${name} has taken this seat. If that is you, choose “Continue on another device” in the browser that you joined with. If not, ask the host for your own link.`,
  beganWithoutYou: "The match began without you, and a bot has your seat.",
  seatGivenUp: "This seat was given up, and a bot has it now. Ask the host for a new link.",
  alreadyOver: "This match is over.",
  calledOff: "This table was called off.",
  join: "Take your seat",
  waiting: "Waiting for players",
  sendLinks: "Send each friend their own link. The match begins when everyone is here.",
  beginsWhenFull: "The match begins when everyone is here.",
  here: "✓ here",
  notHere: "not here yet",
  leftToBot: "has left: a bot plays",
  newLink: "Make a new link",
  inviteAnew: "Invite someone else",
  rematch: "Rematch",
  beginsWhenAllAsk:
    "It begins when everyone has asked for it. The host can start without the others, and so can you a minute after two have asked.",
  hasAsked: "✓ wants to play again",
  hasNotAsked: "has not asked yet",
  youHaveLeft: "You have left this table.",
  cancelTable: "Cancel the table",
  reallyCancel: "This calls the table off for everyone. Go ahead?",
  copyLink: "Copy link",
  startWithBots: "Start now, with bots on the empty seats",

  you: "you",
  bot: "bot",
  away: "away",
  left: "has left",
  resigned: "gave up",
  cards: (/** @type {number} */ n) => (n === 1 ? "1 card" : `${n} cards`),
  hand: "Your hand",
  barred: "cannot be used now",
  yourTurn: "Your turn",
  waitingFor: (/** @type {string} */ name) => `${name} is to move …`,
  notYourTurn: "It is not your turn.",
  botHasYourSeat: "A bot has your seat.",
  chooseField: "Choose a field",
  undo: "Take back",
  youAreAway: "You ran out of time, so a bot plays for you.",
  youMissedTurn: "You ran out of time, so a bot moved for you.",
  botPlayedOn: "You ran out of time, so a bot played for you until the end.",
  hurry: "Your time is nearly up.",
  outOfTime: "Out of time",
  clockRuns: "It is your turn, and your time is running.",
  otherDevice: "Continue on another device",
  aboutPrivateLink:
    "Open this link on your other device. Keep it to yourself: whoever has it sees your cards and plays for you.",
  copyPrivateLink: "Copy private link",
  comeBack: "I am back",
  leave: "Leave the table",
  reallyLeave: "A bot takes your seat for good. Leave?",
  giveUp: "Give up",
  reallyGiveUp: "You lose this match, but you can join a rematch. Give up?",
  youGaveUp: "You have given up, and so lost this match.",
  notGivenUp: "You have not given up yet.",
  notLeft: "You have not left yet.",
  wasUnreachable: "The server could not be reached when you tried.",
  gaveUp: (/** @type {string} */ name) => `${name} has given up.`,
  thenAlso: (/** @type {unknown[]} */ cards) => `Then ${listed(cards)}.`,
  log: "What happened",

  playerColumn: "Player",
  scores: "Score sheet",
  round: "Round",
  roundOf: (/** @type {number} */ n, /** @type {number} */ all) => `round ${n} of ${all}`,
  roundOfAtMost: (/** @type {number} */ n, /** @type {number} */ most) =>
    `round ${n} of at most ${most}`,
  roundOfOpenMatch: (/** @type {number} */ n) => `round ${n}`,
  roundOver: (/** @type {number} */ n) => `Round ${n} is over`,
  abandoned: "The match was abandoned.",
  joinRematch: "Join the rematch",

  hint: "Hint",
  thinking: "Weighing your choices …",
  chances: "Your chance of winning the match",
  costs: "How many points worse than the best choice",
  costsOfWholeTurn: "How many points worse, for the whole turn",
  takeBackFirst: "To play this, take back first.",
  /** @type {Record<string, string | undefined>} */
  grades: {
    best: "best",
    good: "good",
    inaccuracy: "inaccuracy",
    mistake: "mistake",
    blunder: "blunder",
  },

  review: "Review",
  close: "Close",
  judging: "Going through your decisions …",
  course: (/** @type {Record<string, string>} */ { first, last, least, most }) =>
    `It was ${first} after your first decision and ${last} after your last, at least ${least} and at most ${most}.`,
  allDecisions: "All decisions",
  decision: "Decision",
  chance: "Chance",
  byBot: "played by a bot",
  noDecision: "You had no choice to make in this match, so there is nothing to judge.",
  onlyBotDecided: "A bot made every decision for you, so there is nothing of yours to judge.",
  wellPlayed: "Well played.",
  meanCost: (/** @type {string} */ points) =>
    `On average, a decision cost you ${points} ${points === "1" ? "point" : "points"}.`,
  noMistake: (/** @type {number} */ all) =>
    `There was no clear mistake in ${all === 1 ? "your one decision" : `your ${all} decisions`}.`,
  mistakes: (/** @type {number} */ n, /** @type {number} */ all) =>
    all === 1
      ? "Your one decision could have been better."
      : `${n} of your ${all} decisions could have been better.`,
  botDecided: (/** @type {number} */ n) => `A bot made ${n} more for you.`,
  worst: (/** @type {number} */ n, /** @type {number} */ all) => `Worst decisions: ${n} of ${all}`,
  previous: "Previous decision",
  next: "Next decision",
  youChose: "You chose",
  better: "Better",

  calls: "API calls",
  aboutCalls: "Every request of this page, the latest first. Their tokens open your seat.",
  copyCurl: "Copy as curl",

  noSeat:
    "This browser has no seat at that table. If you play there in another browser, choose “Continue on another device” in that one. If not, ask the host for an invite link.",
  reconnecting: "No connection. Trying again …",
};

/** @type {typeof en} */
const de = {
  newTable: "Neuer Tisch",
  name: "Dein Name",
  who: {
    friend: "Ein Gast",
    random: "Zufalls-Bot",
    easy: "Leichter Bot",
    steady: "Solider Bot",
    strong: "Starker Bot",
  },
  friendsNeedKey:
    "Auf diesem Server brauchen auch deine Freunde einen API-Schlüssel. Ohne ihn können sie nicht mitspielen.",
  hints: "Tipps",
  aboutHints: "Alle am Tisch dürfen sich ihre besten Züge zeigen lassen.",
  hintsAre: (on) => (on ? "Tipps sind für alle eingeschaltet." : "Tipps sind ausgeschaltet."),
  variants: "Optionen und Uhr",
  clock: "Zeit pro Zug",
  duration: (seconds) => (seconds ? spelledOut(seconds) : "Unbegrenzt"),
  pace: "Bots ziehen",
  paces: { calm: "In Ruhe", brisk: "Zügig", instant: "Sofort" },
  howToPlay: "So wird gespielt",
  deal: "Karten geben",

  yourTables: "Deine Tische",
  table: "Tisch",
  open: "Öffnen",
  finished: "Beendet",
  rematchIs: {
    open: "Jemand möchte eine Revanche.",
    joined: "Du bist bei der Revanche dabei.",
    left: "Du hast die Revanche verlassen.",
    missed: "Die Revanche hat ohne dich begonnen.",
    replaced: "Dein Platz in der Revanche wurde jemand anderem angeboten.",
    off: "Die Revanche wurde abgesagt.",
  },
  haveAsked: (names) =>
    `${listed(names)} ${names.length > 1 ? "möchten" : "möchte"} eine Revanche.`,
  haveLeftRematch: (names) =>
    `${listed(names)} ${names.length > 1 ? "haben" : "hat"} die Revanche verlassen. Dafür ${names.length > 1 ? "würden Bots" : "würde ein Bot"} spielen.`,

  invited: (game) => `Du bist zu einer Partie ${game} eingeladen`,
  alreadySeated: "Du sitzt schon an diesem Tisch. Der Link ist für einen Gast: Schick ihn weiter.",
  toYourSeat: "Zu deinem Platz",
  takenBy: (name) =>
    `Auf diesem Platz sitzt schon ${name}. Bist du das, wähle „Auf anderem Gerät weiterspielen“ in dem Browser, mit dem du Platz genommen hast. Sonst lass dir einen eigenen Link schicken.`,
  beganWithoutYou: "Die Partie hat ohne dich begonnen, und ein Bot hat deinen Platz.",
  seatGivenUp: "Dieser Platz wurde an einen Bot abgegeben. Lass dir einen neuen Link schicken.",
  alreadyOver: "Diese Partie ist vorbei.",
  calledOff: "Dieser Tisch wurde abgesagt.",
  join: "Platz nehmen",
  waiting: "Warten auf Mitspieler",
  sendLinks: "Schick jedem Gast seinen eigenen Link. Die Partie beginnt, sobald alle da sind.",
  beginsWhenFull: "Die Partie beginnt, sobald alle da sind.",
  here: "✓ ist da",
  notHere: "fehlt noch",
  leftToBot: "gegangen: Ein Bot spielt",
  newLink: "Neuen Link erstellen",
  inviteAnew: "Jemand anderen einladen",
  rematch: "Revanche",
  beginsWhenAllAsk:
    "Sie beginnt, sobald alle zugesagt haben. Der Gastgeber kann ohne die anderen starten, und du auch, eine Minute nach der zweiten Zusage.",
  hasAsked: "✓ ist wieder dabei",
  hasNotAsked: "hat noch nicht zugesagt",
  youHaveLeft: "Du hast diesen Tisch verlassen.",
  cancelTable: "Tisch absagen",
  reallyCancel: "Damit sagst du den Tisch für alle ab. Wirklich?",
  copyLink: "Link kopieren",
  startWithBots: "Jetzt starten, mit Bots auf den freien Plätzen",

  you: "du",
  bot: "Bot",
  away: "abwesend",
  left: "gegangen",
  resigned: "aufgegeben",
  cards: (n) => (n === 1 ? "1 Karte" : `${n} Karten`),
  hand: "Deine Karten",
  barred: "geht gerade nicht",
  yourTurn: "Du bist dran",
  waitingFor: (name) => `${name} ist am Zug …`,
  notYourTurn: "Du bist nicht dran.",
  botHasYourSeat: "Ein Bot hat deinen Platz.",
  chooseField: "Wähle ein Feld",
  undo: "Zurücknehmen",
  youAreAway: "Deine Zeit ist abgelaufen, darum spielt ein Bot für dich.",
  youMissedTurn: "Deine Zeit war um, darum hat ein Bot für dich gezogen.",
  botPlayedOn: "Deine Zeit war um, also hat ein Bot bis zum Ende für dich gespielt.",
  hurry: "Deine Zeit ist gleich um.",
  outOfTime: "Zeit abgelaufen",
  clockRuns: "Du bist dran, und deine Zeit läuft.",
  otherDevice: "Auf anderem Gerät weiterspielen",
  aboutPrivateLink:
    "Öffne diesen Link auf deinem anderen Gerät. Behalte ihn für dich: Wer ihn hat, sieht deine Karten und spielt für dich.",
  copyPrivateLink: "Privaten Link kopieren",
  comeBack: "Ich bin wieder da",
  leave: "Tisch verlassen",
  reallyLeave: "Ein Bot übernimmt deinen Platz für immer. Wirklich gehen?",
  giveUp: "Aufgeben",
  reallyGiveUp: "Du verlierst die Partie, darfst aber bei einer Revanche mitspielen. Aufgeben?",
  youGaveUp: "Du hast aufgegeben und diese Partie damit verloren.",
  notGivenUp: "Du hast noch nicht aufgegeben.",
  notLeft: "Du hast den Tisch noch nicht verlassen.",
  wasUnreachable: "Der Server war bei deinem Versuch nicht erreichbar.",
  gaveUp: (name) => `${name} hat aufgegeben.`,
  thenAlso: (cards) => `Dann ${listed(cards)}.`,
  log: "Verlauf",

  playerColumn: "Spieler",
  scores: "Punkte",
  round: "Runde",
  roundOf: (n, all) => `Runde ${n} von ${all}`,
  roundOfAtMost: (n, most) => `Runde ${n} von höchstens ${most}`,
  roundOfOpenMatch: (n) => `Runde ${n}`,
  roundOver: (n) => `Runde ${n} ist vorbei`,
  abandoned: "Die Partie wurde abgebrochen.",
  joinRematch: "Zur Revanche",

  hint: "Tipp",
  thinking: "Deine Züge werden abgewogen …",
  chances: "Deine Chance, die Partie zu gewinnen",
  costs: "Wie viele Punkte schlechter als der beste Zug",
  costsOfWholeTurn: "Punkte schlechter, für den ganzen Zug",
  takeBackFirst: "Dafür erst zurücknehmen.",
  grades: {
    best: "am besten",
    good: "gut",
    inaccuracy: "ungenau",
    mistake: "Fehler",
    blunder: "Patzer",
  },

  review: "Analyse",
  close: "Schließen",
  judging: "Deine Entscheidungen werden geprüft …",
  course: ({ first, last, least, most }) =>
    `Sie lag nach deiner ersten Entscheidung bei ${first} und nach der letzten bei ${last}, mindestens bei ${least} und höchstens bei ${most}.`,
  allDecisions: "Alle Entscheidungen",
  decision: "Entscheidung",
  chance: "Chance",
  byBot: "vom Bot gespielt",
  noDecision: "Du hattest in dieser Partie nichts zu entscheiden, also gibt es nichts zu bewerten.",
  onlyBotDecided:
    "Ein Bot hat alles für dich entschieden, also gibt es von dir nichts zu bewerten.",
  wellPlayed: "Gut gespielt.",
  meanCost: (points) =>
    `Im Schnitt hat dich eine Entscheidung ${points} ${points === "1" ? "Punkt" : "Punkte"} gekostet.`,
  noMistake: (all) =>
    `Es gab keinen klaren Fehler in ${all === 1 ? "deiner einzigen Entscheidung" : `deinen ${all} Entscheidungen`}.`,
  mistakes: (n, all) =>
    all === 1
      ? "Bei deiner einzigen Entscheidung ging es besser."
      : `Bei ${n} von deinen ${all} Entscheidungen ging es besser.`,
  botDecided: (n) => `${n === 1 ? "Eine" : n} weitere hat ein Bot für dich getroffen.`,
  worst: (n, all) => `Größte Fehler: ${n} von ${all}`,
  previous: "Vorige Entscheidung",
  next: "Nächste Entscheidung",
  youChose: "Deine Wahl",
  better: "Besser",

  calls: "API-Aufrufe",
  aboutCalls: "Alle Anfragen dieser Seite, die neueste zuerst. Ihre Tokens öffnen deinen Platz.",
  copyCurl: "Als curl kopieren",

  noSeat:
    "Dieser Browser hat an dem Tisch keinen Platz. Spielst du dort in einem anderen Browser, wähle in ihm „Auf anderem Gerät weiterspielen“. Sonst lass dir einen Einladungslink schicken.",
  reconnecting: "Keine Verbindung. Neuer Versuch …",
};

export const words = { ...shared, ...(language === "de" ? de : en) };

/** @type {(seconds: number) => string} */
function spelledOut(seconds) {
  const [amount, unit] = seconds % 60 ? [seconds, "second"] : [seconds / 60, "minute"];
  return amount.toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}
