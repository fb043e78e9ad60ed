// Follows a session. After any break it fetches the session anew, so no missed message matters.

import { get, stream } from "../shared/api.js";
import { isPassing, isRefusal } from "../shared/failures.js";
import { hasEnded, MOST_UPDATES } from "./model.js";

const RETRY_MS = 1000;
// A hidden tab polls this often, so its title announces a turn while most of a short clock is left.
const HIDDEN_POLL_MS = 3000;

export class Feed {
  #connection = new AbortController();
  /**
   * The session as a hidden tab last saw it, so that a poll without news costs only one request.
   */
  #told = "";

  /**
   * @param {Ticket} ticket
   * @param {(news: News) => Promise<void>} hear gets one piece of news at a time
   */
  constructor(ticket, hear) {
    this.ticket = ticket;
    this.hear = hear;
  }

  reconnect() {
    this.#connection.abort();
  }

  /**
   * Pass on the session's news and reconnect after breaks, until nothing more can happen.
   * @param {AbortSignal} signal
   */
  async follow(signal) {
    // A phone that wakes up may hold a dead connection, and a hidden tab has no stream at all.
    for (const type of ["online", "offline"]) {
      addEventListener(type, () => this.reconnect(), { signal });
    }
    document.addEventListener("visibilitychange", () => this.reconnect(), { signal });
    while (!signal.aborted) {
      this.#connection = new AbortController();
      const line = AbortSignal.any([signal, this.#connection.signal]);
      try {
        if (await this.#listen(line)) return;
      } catch (error) {
        // A store that was restored from a backup can be behind the version that was asked for.
        if (!isPassing(error) && !isRefusal(error, "version_conflict")) throw error;
        this.#told = "";
        if (!line.aborted) await this.hear({ type: "disconnected" });
      }
      if (!line.aborted) await pause(document.hidden ? HIDDEN_POLL_MS : RETRY_MS, line);
    }
  }

  /**
   * Fetch the session and follow its stream. Return true if no more news can come.
   * @param {AbortSignal} signal
   */
  async #listen(signal) {
    const seat = { id: this.ticket.id, token: this.ticket.token, signal, once: true };
    const session = await get("/sessions/{id}", { ...seat, query: { describe: true } });
    const fetched = JSON.stringify(session);
    if (document.hidden && fetched === this.#told) return false;
    const after = Math.max(0, session.version - MOST_UPDATES);
    const { updates } = await get("/sessions/{id}/events", {
      ...seat,
      query: { describe: true, after },
    });
    const history = updates.filter((update) => update.version <= session.version);
    await this.hear({ type: "connected", session, history });
    this.#told = document.hidden ? fetched : "";
    // A hidden tab does not stream: over HTTP/1.1, six streams would use up a browser's
    // connections.
    if (document.hidden) return hasEnded(session);

    let [version, isComplete] = [session.version, false];
    const query = { describe: true, session: true, after: version };
    for await (const news of stream({ ...seat, query })) {
      if (showsOtherCards(session, news)) this.reconnect();
      if (signal.aborted) return false;
      if (news.type === "moved") version = news.message.version;
      else isComplete = hasEnded(news.session) && news.session.version === version;
      await this.hear(news);
    }
    return isComplete;
  }
}

/**
 * Tell whether the token now sees other cards, so that the session must be fetched anew. The deal
 * and leaving a seat both cause that, and neither makes a new version.
 * @type {(session: Session, news: News) => boolean}
 */
function showsOtherCards({ status, seat }, news) {
  if (news.type !== "changed") return status === "waiting";
  return news.session.seat !== seat || (status === "waiting" && news.session.status !== status);
}

/** @type {(ms: number, signal: AbortSignal) => Promise<unknown>} */
const pause = (ms, signal) =>
  new Promise((resolve) => {
    setTimeout(resolve, ms);
    signal.addEventListener("abort", resolve);
  });
