// Makes a sheet of a pad, round by round. Each of the server's answers holds the next question's
// totals.

import { answerTo, ask, storeAnswers } from "./answers.js";
import { dealersOf, pinnedRounds } from "./dealers.js";
import { readEntry } from "./entries.js";
import { words } from "./words.js";

/** Until the server has named the seats, with its first answer. @param {string[]} typed */
export function provisionalNames(typed) {
  const names = typed.map((name, seat) => name.trim() || words.player(seat + 1));
  const isShared = (/** @type {string} */ name) =>
    names.filter((other) => !other.localeCompare(name, "en", { sensitivity: "accent" })).length > 1;
  return names.map((name, seat) => (isShared(name) ? `${name} (${seat + 1})` : name));
}

/**
 * While a change waits for the server, the totals from before it stand.
 * @type {(pad: Pad, used?: Question[]) => Sheet}
 */
export function sheetOf(pad, used = []) {
  const sheet = answeredSheet(pad, used);
  if (!sheet.question || !pad.lastScored) return sheet;
  const { totals, results } = answeredSheet({ ...pad, rounds: pad.lastScored }, used);
  const [now, then] = [pinnedRounds(pad), pinnedRounds({ ...pad, rounds: pad.lastScored })];
  const isUnchanged = (/** @type {number} */ n) =>
    JSON.stringify(now[n]) === JSON.stringify(then[n]);
  return { ...sheet, totals, outdated: results.map((it, n) => (isUnchanged(n) ? it : undefined)) };
}

/** `next`, with the rounds that were last scored if it has to wait. @type {(base: Pad | undefined, next: Pad) => Pad} */
export function withLastScored(base, next) {
  if (!base || !sheetOf(next).question) return { ...next, lastScored: undefined };
  return { ...next, lastScored: (sheetOf(base).question && base.lastScored) || base.rounds };
}

/** As far as the answers at hand reach. @type {(pad: Pad, used: Question[]) => Sheet} */
function answeredSheet(pad, used) {
  const { game, names, options } = pad.lineup;
  /** @type {Sheet} */
  const sheet = { names: provisionalNames(names), options, results: [], isOver: false };
  /** @param {Question} question */
  function lookUp(question) {
    const answer = answerTo(question);
    if (answer) used.push(question);
    else sheet.question = question;
    return answer;
  }

  const players = names.length;
  Object.assign(sheet, lookUp({ path: "/states", body: { game, players, options, dealer: 0 } }));
  if (sheet.question) return sheet;
  const dealers = dealersOf(pad);
  for (const [index, entry] of pad.rounds.entries()) {
    const read = readEntry(pad.lineup, entry);
    if ("fault" in read) return { ...sheet, ...read };
    const last = sheet.results.at(-1);
    const body = {
      ...{ game, options, names: names.map((name) => name || null) },
      ...{ dealer: dealers[index], round: last?.next_round ?? undefined, scores: last?.scores },
      ...read.tally,
    };
    /** @type {RoundScore | Fault | undefined} */
    const result = lookUp({ path: "/scores/round", body });
    if (!result) return sheet;
    if ("message" in result) return { ...sheet, fault: result };
    sheet.results.push(result);
    sheet.names = result.names ?? sheet.names;
    sheet.totals = result.scores;
    if (result.over) return { ...sheet, isOver: true };
  }
  return sheet;
}

/** Asks for all that the pad's sheet lacks. @param {Pad} pad */
export async function score(pad) {
  const { question } = sheetOf(pad);
  if (!question) return;
  await ask(question);
  await score(pad);
}

/** So that the pad's sheet is there at once after a reload. @param {Pad} pad */
export function storeSheet(pad) {
  /** @type {Question[]} */
  const used = [];
  sheetOf(pad, used);
  storeAnswers(used);
}
