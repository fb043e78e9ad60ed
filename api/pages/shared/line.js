// Puts a time limit on each wait of one request, since a connection can die without any error.

import { Silence, Unreachable } from "./failures.js";

/** How long an answer may take. */
export const PATIENCE_MS = 8000;

export class Line {
  #cutter = new AbortController();

  /** @param {AbortSignal} [signal] lets the caller abort the request too */
  constructor(signal) {
    /** The signal to pass to `fetch`. */
    this.signal = AbortSignal.any([this.#cutter.signal, ...(signal ? [signal] : [])]);
  }

  /**
   * Wait for a network operation, and throw `Silence` after `ms` or `Unreachable` if it fails.
   * Every such wait must go through here, since a browser's own `TypeError` would look like a bug.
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
