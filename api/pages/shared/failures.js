// The two ways in which a request can fail. Any other error is a bug, and must not pass for one.

import { NoStorage } from "./storage.js";
import { words } from "./words.js";

/** The API has said no. */
export class Refusal extends Error {
  /** @param {Schemas["Problem"]} problem */
  constructor(problem) {
    super(problem.violation?.message ?? problem.detail);
    this.problem = problem;
  }
}

/** No answer came, or one that is not the API's, such as a proxy's. */
export class Unreachable extends Error {}

/** The line has neither answered nor broken. */
export class Silence extends Unreachable {}

/** @type {(error: unknown, ...codes: string[]) => boolean} */
export const isRefusal = (error, ...codes) =>
  error instanceof Refusal && codes.includes(error.problem.code);

/** Whether asking again may help. @param {unknown} error */
export const isPassing = (error) =>
  error instanceof Unreachable || (error instanceof Refusal && error.problem.status >= 429);

/** What to tell a player. A bug is also reported, as if nothing had caught it. @param {unknown} error */
export function explain(error) {
  if (error instanceof Unreachable) return words.unreachable;
  if (error instanceof NoStorage) return error.isFull ? words.storageFull : words.storageBlocked;
  if (error instanceof Refusal) return words.problems[error.problem.code] ?? error.message;
  reportError(error);
  return words.broken;
}
