// Defines the two ways in which a request can fail. Any other error is a bug, and is reported as
// one.

import { NoStorage } from "./storage.js";
import { words } from "./words.js";

/** The API has refused the request. */
export class Refusal extends Error {
  /** @param {Schemas["Problem"]} problem */
  constructor(problem) {
    super(problem.violation?.message ?? problem.detail);
    this.problem = problem;
  }
}

/** The server cannot be reached: no answer came, or only someone else's, such as a proxy's. */
export class Unreachable extends Error {}

/** The request has timed out, with neither an answer nor an error. */
export class Silence extends Unreachable {}

/** @type {(error: unknown, ...codes: string[]) => boolean} */
export const isRefusal = (error, ...codes) =>
  error instanceof Refusal && codes.includes(error.problem.code);

/** Tell whether the failure is temporary, so that asking again may help. @param {unknown} error */
export const isPassing = (error) =>
  error instanceof Unreachable || (error instanceof Refusal && error.problem.status >= 429);

/**
 * Return the text that tells a player about an error. A bug is also reported as uncaught.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Unreachable) return words.unreachable;
  if (error instanceof NoStorage) return error.isFull ? words.storageFull : words.storageBlocked;
  if (error instanceof Refusal) return words.problems[error.problem.code] ?? error.message;
  reportError(error);
  return words.broken;
}
