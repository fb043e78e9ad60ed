// What the server has said about the pad. It is stored too, so a reload need not ask again.

import { post } from "../shared/api.js";
import { Refusal } from "../shared/failures.js";
import { gameOf } from "../shared/games.js";
import { language } from "../shared/language.js";
import { browserStorage } from "../shared/storage.js";
import { faultOf } from "./entries.js";

const KEY = "schiri:pad:answers";

/** By question, so that only the rounds from a change on are asked again. @type {Record<string, any>} */
const answers = {};

/** @param {Question} question */
const keyOf = (question) => JSON.stringify([language, question]);

/** @param {Question} question */
export const answerTo = (question) => answers[keyOf(question)];

/** Takes over what this or another tab has stored. */
export const loadAnswers = () => Object.assign(answers, browserStorage.readJson(KEY));

/** Stores the answers to these, and no others. @param {Question[]} questions */
export function storeAnswers(questions) {
  const kept = questions.map(keyOf).map((key) => [key, answers[key]]);
  browserStorage.note(KEY, JSON.stringify(Object.fromEntries(kept)));
}

/** They can be had again, which the rounds cannot. */
export const makeRoom = () => browserStorage.remove(KEY);

/** @param {Question} question */
export async function ask(question) {
  answers[keyOf(question)] = await (question.path === "/states" ? deal(question) : tally(question));
}

/**
 * A deal tells the totals at the start, and who begins. Its cards go unused.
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
