// Runs a seat's review of a match that has ended. It fetches the pages and the pictures, hands them
// to the model, and has the screen redrawn.

import { get } from "../shared/api.js";
import { notice, show } from "../shared/dom.js";
import { explain, isPassing } from "../shared/failures.js";
import { canReview } from "./model.js";
import { lookBack } from "./referee.js";
import { isComplete, newReview, reduce, worstOf } from "./review_model.js";
import { ReviewScreen } from "./review_screen.js";
import { addressOf } from "./tickets.js";
import { words } from "./words.js";

const RETRY_MS = 5000;

/** @param {Ticket} ticket @param {AbortSignal} signal */
export async function showReview(ticket, signal) {
  const seat = { id: ticket.id, token: ticket.token, signal };
  show(notice("status", words.judging));
  const session = await get("/sessions/{id}", seat);
  if (!canReview(session)) return location.replace(addressOf(ticket));
  const { moves = [] } = await get("/sessions/{id}/record", seat);
  // The session no longer names the seat of one who has left.
  await new Review(ticket, { ...session, seat: ticket.seat }, moves.length, signal).load();
}

export class Review {
  #seat;
  #session;
  #screen;
  #model;
  /** Cut the pause after a failed page short. */
  retry = () => {};

  /** @param {Ticket} ticket @param {Session} session @param {number} length @param {AbortSignal} signal */
  constructor(ticket, session, length, signal) {
    this.#seat = { id: ticket.id, token: ticket.token, signal };
    this.#session = session;
    this.#model = newReview(length);
    this.#screen = new ReviewScreen(session, addressOf(ticket), this);
    this.#draw();
  }

  async load() {
    while (!isComplete(this.#model) && !this.#seat.signal.aborted) {
      await this.#loadPage();
      const { failure, opened } = this.#model;
      // The worst mistake opens only when loading stops, since each page may bring a worse one.
      const [worst] = failure || isComplete(this.#model) ? worstOf(this.#model) : [];
      if (worst && !opened) this.open(worst);
      if (failure && !failure.isPassing) return;
      if (failure) await this.#pause();
    }
  }

  /** @param {Decision} decision */
  async open(decision) {
    if (this.#seat.signal.aborted) return;
    this.#dispatch({ type: "opened", decision });
    const seen = await lookBack(this.#session, decision.state).then(
      (view) => ({ view }),
      (error) => ({ failure: explain(error) }),
    );
    this.#dispatch({ type: "seen", decision, ...seen });
  }

  /** @param {import("./review_model.js").Opened["chosen"]} chosen */
  choose(chosen) {
    this.#dispatch({ type: "chosen", chosen });
  }

  async #loadPage() {
    const { after } = this.#model;
    const query = { describe: true, ...(after != null && { after }) };
    /** @type {import("./review_model.js").Action} */
    const action = await get("/sessions/{id}/review", { ...this.#seat, query }).then(
      (page) => ({ type: "paged", ...page }),
      (error) => ({
        type: "failed",
        failure: { reason: explain(error), isPassing: isPassing(error) },
      }),
    );
    this.#dispatch(action);
  }

  #pause() {
    return new Promise((resolve) => {
      setTimeout(resolve, RETRY_MS);
      this.retry = () => {
        this.#dispatch({ type: "failed", failure: undefined });
        resolve(undefined);
      };
    });
  }

  /** @param {import("./review_model.js").Action} action */
  #dispatch(action) {
    this.#model = reduce(this.#model, action);
    this.#draw();
  }

  #draw() {
    if (!this.#seat.signal.aborted) this.#screen.draw(this.#model);
  }
}
