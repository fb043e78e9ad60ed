// Steps through a review's worst decisions, each on the table as its player saw it.

import { button, el, refill } from "../shared/dom.js";
import { choiceRow, tagged } from "./costs.js";
import { marksOf } from "./marks.js";
import { Mat } from "./mat.js";
import { worstOf } from "./review_model.js";
import { seatTile } from "./seat_tile.js";
import { newTurn, standingOf } from "./turn.js";
import { words } from "./words.js";

/** @typedef {import("./review_model.js").Opened} Opened */

export class MistakeViewer {
  #heading = el("h2", { "aria-live": "polite" });
  #previous = button("‹", () => this.#step(-1), { "aria-label": words.previous });
  #next = button("›", () => this.#step(1), { "aria-label": words.next });
  #seats = el("ol", { class: "seats" });
  #mat = new Mat(() => {});
  #failure = el("div");
  #hand = el("div", { class: "hand", role: "group", "aria-label": words.hand });
  #choices = el("div", { class: "hint" });
  element = el(
    "section",
    { class: "mistake" },
    el("header", { class: "pager" }, this.#previous, this.#heading, this.#next),
    this.#seats,
    el("div", { class: "middle" }, this.#mat.element, this.#failure),
    this.#hand,
    this.#choices,
  );
  /** @type {(by: number) => Decision | undefined} */
  #neighbour = () => undefined;

  /** @param {Session} session @param {import("./review.js").Review} actions */
  constructor(session, actions) {
    this.session = session;
    this.actions = actions;
  }

  /** @param {import("./review_model.js").Review} review */
  draw(review) {
    const { opened } = review;
    this.element.hidden = !opened;
    if (!opened) return;
    const { decision, view, failure } = opened;
    const worst = worstOf(review);
    const place = worst.indexOf(decision);
    this.#neighbour = (by) => worst[place + by];
    this.#previous.setAttribute("aria-disabled", String(!this.#neighbour(-1)));
    this.#next.setAttribute("aria-disabled", String(!this.#neighbour(1)));
    const when = [`${words.round} ${decision.round}`, view?.picture.caption].filter(Boolean);
    refill(this.#heading, words.worst(place + 1, worst.length), el("small", {}, when.join(" · ")));

    refill(this.#choices, this.#choice(opened, "played"), this.#choice(opened, "best"));

    // The previous picture keeps its space until this one has loaded, so that nothing jumps.
    this.element.ariaBusy = String(!view && !failure);
    this.element.classList.toggle("unseen", !view);
    refill(this.#failure, failure && this.#apology(failure));
    if (view) this.#drawTable(opened, view);
  }

  /** @param {number} by */
  #step(by) {
    const decision = this.#neighbour(by);
    if (decision) this.actions.open(decision);
  }

  /** @param {string} failure */
  #apology(failure) {
    const retry = button(words.retry, () => this.#step(0));
    return el(
      "div",
      { class: "sheet" },
      el("p", { role: "alert", class: "failure" }, failure),
      retry,
    );
  }

  /** @param {Opened} opened @param {Opened["chosen"]} which */
  #choice({ decision, chosen }, which) {
    const choice = decision[which];
    const mark = { choice, isChosen: which === chosen };
    return el(
      "div",
      {},
      el("p", { class: "caption" }, which === "best" ? words.better : words.youChose),
      choiceRow(mark, which, () => this.actions.choose(which)),
      el("p", { class: "why" }, choice.text),
    );
  }

  /** @param {Opened} opened @param {View} view */
  #drawTable({ decision, chosen }, view) {
    const { session } = this;
    const turn = newTurn(decision.index, view);
    const marks = marksOf(turn, [decision.best, decision.played], decision[chosen]);
    const tiles = session.seats.map((seat) => {
      const isMine = seat.seat === session.seat;
      // The session tells who had left by the end, not by this turn.
      const then = {
        ...seat,
        left: false,
        resigned: false,
        away: false,
        bot: seat.left ? null : seat.bot,
      };
      return seatTile(then, view, { isMine, isToMove: isMine });
    });
    const cards = view.verdicts.map((verdict) => {
      const { card } = verdict;
      const look = { id: `card-${card}`, class: standingOf(verdict) };
      return el("span", { ...look, ...tagged(marks.card(card)) }, view.picture.card(card));
    });
    refill(this.#seats, ...tiles);
    this.#mat.draw({ session, turn }, marks);
    refill(this.#hand, ...cards);
  }
}
