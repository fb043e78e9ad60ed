// Draws a review: the chart, the summary, and the decision that is open.

import { button, el, link, refill, show } from "../shared/dom.js";
import { chart, chartAsTable } from "./chart.js";
import { inTenths } from "./costs.js";
import { MistakeViewer } from "./mistake_viewer.js";
import { hasGivenUp } from "./model.js";
import {
  deservesPraise,
  isComplete,
  meanCost,
  mistakesOf,
  ownDecisions,
  progressOf,
} from "./review_model.js";
import { words } from "./words.js";

/** @typedef {import("./review_model.js").Review} Review */

export class ReviewScreen {
  #chart = el("div");
  #progress = el("progress", { "aria-label": words.judging });
  #verdict = el("p", { role: "status" });
  #failure = el("p", { role: "alert", class: "failure" });
  #retry = button(words.retry, () => this.actions.retry());
  #rows = el("div");
  #list = el("details", {}, el("summary", {}, words.allDecisions), this.#rows);
  #viewer;
  #root;
  #hasGivenUp;

  /** @param {Session} session @param {string} table its address @param {import("./review.js").Review} actions */
  constructor(session, table, actions) {
    this.actions = actions;
    this.#hasGivenUp = hasGivenUp(session);
    this.#viewer = new MistakeViewer(session, actions);
    const heading = el("header", {}, el("h1", {}, words.review), link(words.close, table));
    const status = [this.#progress, this.#verdict, this.#failure, this.#retry];
    const sheet = el("section", { class: "sheet" }, heading, this.#chart, ...status, this.#list);
    this.#root = el("div", { class: "review" }, sheet, this.#viewer.element);
    document.title = `${words.review} · Schiri`;
  }

  /** @param {Review} review */
  draw(review) {
    const { decisions, failure } = review;
    const isEmpty = isComplete(review) && decisions.length === 0;
    refill(this.#chart, !isEmpty && chart(review, (decision) => this.#goTo(decision)));
    this.#progress.value = progressOf(review);
    this.#progress.hidden = isComplete(review);
    const verdict = isComplete(review) && verdictOf(review, this.#hasGivenUp);
    refill(this.#verdict, verdict || (!failure && words.judging));
    refill(this.#failure, failure?.reason);
    this.#retry.hidden = !failure?.isPassing;
    refill(this.#rows, chartAsTable(review));
    this.#list.hidden = decisions.length === 0;
    this.#viewer.draw(review);
    show(this.#root);
  }

  /**
   * Open a decision and scroll to its table, which on a phone is out of sight below the chart.
   * @param {Decision} decision
   */
  #goTo(decision) {
    this.actions.open(decision);
    this.#viewer.element.scrollIntoView({ block: "nearest" });
  }
}

/** @param {Review} review @param {boolean} gaveUp */
function verdictOf(review, gaveUp) {
  const [all, own, mistakes] = [review.decisions, ownDecisions(review), mistakesOf(review)];
  if (!all.length) return words.noDecision;
  if (!own.length) return words.onlyBotDecided;
  const sentences = [
    deservesPraise(review) && !gaveUp && words.wellPlayed,
    mistakes.length ? words.mistakes(mistakes.length, own.length) : words.noMistake(own.length),
    mistakes.length && words.meanCost(inTenths(meanCost(review))),
    own.length < all.length && words.botDecided(all.length - own.length),
  ];
  return sentences.filter(Boolean).join(" ");
}
