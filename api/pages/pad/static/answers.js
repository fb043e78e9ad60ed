// Asks the server about the pad, and stores its answers so that a reload need not ask again.

import { post } from "../shared/api.js";
import { Refusal } from "../shared/failures.js";
import { gameOf } from "../shared/games.js";
import { language } from "../shared/language.js";
import { browserStorage } from "../shared/storage.js";
import { faultOf } from "./entries.js";

const KEY = "schiri:pad:answers";

/**
 * The answers, keyed by question. After a correction, only the questions that changed are asked.
 * @type {Record<string, any>}
 */
const answers = {};

/** @param {Question} question */
const keyOf = (question) => JSON.stringify([language, question]);

/** @param {Question} question */
export const answerTo = (question) => answers[keyOf(question)];

/** Load the answers that this or another tab has stored. */
export const loadAnswers = () => Object.assign(answers, browserStorage.readJson(KEY));

/** Store the answers to these questions, and drop all others. @param {Question[]} questions */
export function storeAnswers(questions) {
  const kept = questions.map(keyOf).map((key) => [key, answers[key]]);
  browserStorage.note(KEY, JSON.stringify(Object.fromEntries(kept)));
}

/** Free storage by deleting the answers. Unlike the rounds, they can be fetched again. */
export const makeRoom = () => browserStorage.remove(KEY);

/** @param {Question} question */
export async function ask(question) {
  answers[keyOf(question)] = await (question.path === "/states" ? deal(question) : tally(question));
}

/**
 * Deal a match to learn its full options, its starting totals and who begins. The cards go unused.
 * @type {(question: Question & {path: "/states"}) => Promise<Partial<Sheet>>}
 */
async function deal({ path, body }) {
  const { state } = await post(path, { body });
  const { deciding_totals: decidingTotals } = await gameOf(state);
  const { options, scores: totals, turn } = state;
  return { options, totals, decidingTotals, starterAfter: turn ?? undefined };
}

/** @type {(question: Question & {path: "/scores/round"}) => Promise<RoundScore | Fault>} */
async function tally({ path, body }) {
  try {
    return await post(path, { query: { describe: true }, body });
  } catch (error) {
    if (error instanceof Refusal && error.problem.status === 422) return faultOf(error.problem);
    throw error;
  }
}
