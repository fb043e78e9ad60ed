// Turns a pad into a sheet by asking the server about each round in order. Each answer holds the
// totals for the next question.

import { answerTo, ask, storeAnswers } from "./answers.js";
import { dealersOf, pinnedRounds } from "./dealers.js";
import { readEntry } from "./entries.js";
import { words } from "./words.js";

/**
 * Return names that tell the seats apart, by numbering equal ones as the server does. The server
 * names the seats only when it scores a round, which offline can be much later.
 * @param {string[]} typed
 */
export function provisionalNames(typed) {
  const names = typed.map((name, seat) => name.trim() || words.player(seat + 1));
  const isShared = (/** @type {string} */ name) =>
    names.filter((other) => !other.localeCompare(name, "en", { sensitivity: "accent" })).length > 1;
  return names.map((name, seat) => (isShared(name) ? `${name} (${seat + 1})` : name));
}

/**
 * Return the pad's sheet, and add the questions behind it to `used`. While a change waits for the
 * server, the sheet keeps the totals from before that change.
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

/**
 * Return `next`. If it has to wait for the server, it remembers the rounds that were last scored.
 * @type {(base: Pad | undefined, next: Pad) => Pad}
 */
export function withLastScored(base, next) {
  if (!base || !sheetOf(next).question) return { ...next, lastScored: undefined };
  return { ...next, lastScored: (sheetOf(base).question && base.lastScored) || base.rounds };
}

/**
 * Build the sheet as far as the known answers reach.
 * @type {(pad: Pad, used: Question[]) => Sheet}
 */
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

/** Ask the server for every answer that the pad's sheet lacks. @param {Pad} pad */
export async function score(pad) {
  const { question } = sheetOf(pad);
  if (!question) return;
  await ask(question);
  await score(pad);
}

/**
 * Store the answers behind the pad's sheet, so that it shows at once after a reload.
 * @param {Pad} pad
 */
export function storeSheet(pad) {
  /** @type {Question[]} */
  const used = [];
  sheetOf(pad, used);
  storeAnswers(used);
}
