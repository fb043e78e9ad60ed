// Has the server score a pad, round by round. Each answer holds the next question's totals.

import { post } from "../play/api.js";
import { Refusal } from "../play/failures.js";
import { faultOf, readEntry } from "./entries.js";
import { words } from "./words.js";

const PATIENCE_MS = 15_000;

/**
 * By question, so that only the rounds from a change on are asked again.
 * @type {Map<string, any>}
 */
const answers = new Map();

/** @type {typeof post} */
async function ask(path, options) {
  const question = JSON.stringify([path, options]);
  const timed = {
    ...options,
    // Each attempt gets its own time, since typing an API key may come in between.
    get signal() {
      return AbortSignal.timeout(PATIENCE_MS);
    },
  };
  if (!answers.has(question)) answers.set(question, await post(path, timed));
  return answers.get(question);
}

/** Until the server has named the seats, with its first answer. @param {string[]} typed */
export function provisionalNames(typed) {
  const names = typed.map((name, seat) => name.trim() || words.player(seat + 1));
  const isShared = (/** @type {string} */ name) =>
    names.filter((other) => !other.localeCompare(name, "en", { sensitivity: "accent" })).length > 1;
  return names.map((name, seat) => (isShared(name) ? `${name} (${seat + 1})` : name));
}

/**
 * A deal tells the totals at the start, and who begins. Its cards go unused.
 * @type {(lineup: Lineup) => Promise<Sheet>}
 */
async function blankSheet({ game, names, options }) {
  const deals = await Promise.all(
    names.map((_, dealer) =>
      ask("/states", { body: { game, players: names.length, options, dealer } }),
    ),
  );
  return {
    names: provisionalNames(names),
    options: deals[0].state.options ?? {},
    starters: deals.map(({ state }) => state.turn ?? 0),
    results: [],
    totals: deals[0].state.scores ?? [],
    isOver: false,
  };
}

/** @type {(lineup: Lineup, entry: Entry, last?: RoundScore) => Promise<RoundScore | Fault>} */
async function scoreRound(lineup, entry, last) {
  const read = readEntry(lineup, entry);
  if ("fault" in read) return read.fault;
  const body = {
    ...lineup,
    names: lineup.names.map((name) => name || null),
    dealer: last?.next_dealer ?? lineup.dealer,
    round: last?.next_round ?? undefined,
    scores: last?.scores,
    ...read.tally,
  };
  try {
    return await ask("/scores/round", { query: { describe: true }, body });
  } catch (error) {
    if (error instanceof Refusal && error.problem.status === 422) return faultOf(error.problem);
    throw error;
  }
}

/** @type {(pad: Pad) => Promise<Sheet>} */
export async function score({ lineup, rounds }) {
  const sheet = await blankSheet(lineup);
  for (const entry of rounds) {
    const result = await scoreRound(lineup, entry, sheet.results.at(-1));
    if ("message" in result) return { ...sheet, fault: result };
    sheet.results.push(result);
    sheet.names = result.names ?? sheet.names;
    sheet.totals = result.scores;
    if (result.over) return { ...sheet, isOver: true };
  }
  return sheet;
}
