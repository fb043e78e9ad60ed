// What the server has said about the pad. It is stored too, so a reload need not ask again.

import { post } from "../shared/api.js";
import { Refusal } from "../shared/failures.js";
import { language } from "../shared/language.js";
import { browserStorage } from "../shared/storage.js";
import { faultOf } from "./entries.js";

const KEY = "schiri:pad:answers";
const PATIENCE_MS = 15_000;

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

/** @type {<T extends object>(options: T) => T} */
const timed = (options) => ({
  ...options,
  // Each attempt gets its own time, since typing an API key may come in between.
  get signal() {
    return AbortSignal.timeout(PATIENCE_MS);
  },
});

/**
 * A deal tells the totals at the start, and who begins. Its cards go unused.
 * @type {(question: Question & {path: "/states"}) => Promise<Partial<Sheet>>}
 */
async function deal({ path, body }) {
  const { state } = await post(path, timed({ body }));
  return { options: state.options, totals: state.scores, starterAfter: state.turn ?? undefined };
}

/** @type {(question: Question & {path: "/scores/round"}) => Promise<RoundScore | Fault>} */
async function tally({ path, body }) {
  try {
    return await post(path, timed({ query: { describe: true }, body }));
  } catch (error) {
    if (error instanceof Refusal && error.problem.status === 422) return faultOf(error.problem);
    throw error;
  }
}
