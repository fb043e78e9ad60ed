// Follows a session. After any break it fetches the session anew, so nothing depends on the stream
// having been whole.

import { get, Refusal, stream } from "./api.js";

const RETRY_MS = 1000;
const VERSIONS_OF_HISTORY = 30;

/**
 * @typedef {object} Listener Each is awaited, so it can hold the news back for a moment.
 * @property {(session: Session, history: GameEvent[]) => Promise<void>} connected
 * @property {(message: Schemas["StreamMessage"]) => Promise<void>} moved
 * @property {(session: Session) => Promise<void>} changed
 * @property {() => void} disconnected
 */

/** @param {Session} session */
export const hasEnded = ({ status }) => status === "over" || status === "abandoned";

/** @param {unknown} error */
const isFinal = (error) => error instanceof Refusal && error.status < 429 && error.status !== 409;

export class Feed {
  #connection = new AbortController();
  #ended = false;

  /** @param {Ticket} ticket @param {Listener} listener */
  constructor(ticket, listener) {
    this.ticket = ticket;
    this.listener = listener;
  }

  reconnect() {
    this.#connection.abort();
  }

  /** Returns when nothing more can happen at this table. @param {AbortSignal} signal */
  async follow(signal) {
    addEventListener("online", () => this.reconnect(), { signal });
    while (!signal.aborted) {
      this.#connection = new AbortController();
      try {
        await this.#listen(AbortSignal.any([signal, this.#connection.signal]));
        if (this.#ended) return;
      } catch (error) {
        if (isFinal(error)) throw error;
        if (signal.aborted || this.#connection.signal.aborted) continue;
        console.warn(error);
        this.listener.disconnected();
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  /** @param {AbortSignal} signal */
  async #listen(signal) {
    const path = `sessions/${this.ticket.id}`;
    const options = { token: this.ticket.token, signal };
    /** @type {Session} */
    const session = await get(`${path}?describe=true`, options);
    const after = Math.max(0, session.version - VERSIONS_OF_HISTORY);
    /** @type {Schemas["UpdatePage"]} */
    const { updates } = await get(`${path}/events?describe=true&after=${after}`, options);
    const past = updates.filter((update) => update.version <= session.version);
    await this.listener.connected(
      session,
      past.flatMap((update) => update.events),
    );

    const query = `describe=true&session=true&after=${session.version}`;
    let version = session.version;
    for await (const { name, data } of stream(`${path}/stream?${query}`, options)) {
      signal.throwIfAborted();
      if (!name) {
        version = data.version;
        await this.listener.moved(data);
      } else if (name === "session") {
        this.#ended = hasEnded(data) && data.version === version;
        await this.listener.changed(data);
      }
    }
  }
}
