// The line to the server, for one request. It can die without a sign, so no wait is without end.

import { Silence, Unreachable } from "./failures.js";

/** How long an answer may take. */
export const PATIENCE_MS = 8000;

export class Line {
  #cutter = new AbortController();

  /** @param {AbortSignal} [signal] of the caller, who may hang up too */
  constructor(signal) {
    /** To be passed to `fetch`. */
    this.signal = AbortSignal.any([this.#cutter.signal, ...(signal ? [signal] : [])]);
  }

  /**
   * A browser reports a broken line as a `TypeError`, like a bug. So only this may wait for the line.
   * @template T
   * @param {Promise<T>} pending
   */
  async wait(pending, ms = PATIENCE_MS) {
    const timer = setTimeout(() => this.#cutter.abort(), ms);
    try {
      return await pending;
    } catch (cause) {
      const Failure = this.#cutter.signal.aborted ? Silence : Unreachable;
      throw new Failure(String(cause), { cause });
    } finally {
      clearTimeout(timer);
    }
  }
}
