// All that the page knows about a review, and how each page of it and each tap changes that.

import { isMistake } from "./marks.js";

const MOST_MISTAKES = 5;

/**
 * @typedef {object} Review
 * @property {number} length of the match, in moves
 * @property {Decision[]} decisions so far
 * @property {number | null} [after] where the next page begins; null when all have come
 * @property {{reason: string, isPassing: boolean}} [failure] of the next page
 * @property {Opened} [opened]
 *
 * @typedef {object} Opened The decision on the table. With neither view nor failure, it is on its way.
 * @property {Decision} decision
 * @property {"played" | "best"} chosen
 * @property {View} [view]
 * @property {string} [failure]
 *
 * @typedef {{type: "paged", decisions: Decision[], next_after?: number | null}
 *   | {type: "failed", failure: Review["failure"]}
 *   | {type: "opened", decision: Decision}
 *   | {type: "seen", decision: Decision, view?: View, failure?: string}
 *   | {type: "chosen", chosen: Opened["chosen"]}} Action
 */

/** @type {(length: number) => Review} */
export const newReview = (length) => ({ length, decisions: [] });

/** @type {(review: Review, action: Action) => Review} */
export function reduce(review, action) {
  const { opened } = review;
  switch (action.type) {
    case "paged": {
      const decisions = [...review.decisions, ...action.decisions];
      return { ...review, decisions, after: action.next_after ?? null, failure: undefined };
    }
    case "failed":
      return { ...review, failure: action.failure };
    case "opened":
      return { ...review, opened: { decision: action.decision, chosen: "best" } };
    case "seen": {
      const { decision, view, failure } = action;
      // The player may have stepped on while its picture was drawn.
      if (opened?.decision !== decision) return review;
      return { ...review, opened: { ...opened, view, failure } };
    }
    case "chosen":
      return { ...review, opened: opened && { ...opened, chosen: action.chosen } };
  }
}

/** @param {Review} review */
export const isComplete = ({ after }) => after === null;

/** From 0 to 1. @param {Review} review */
export const progressOf = ({ after = 0, length }) => (after === null ? 1 : after / (length || 1));

/** @param {Review} review */
export const ownDecisions = ({ decisions }) => decisions.filter(({ by_bot }) => !by_bot);

/** In points. Small losses are no mistakes, but they add up. @param {Review} review */
export const costOfAll = (review) =>
  ownDecisions(review).reduce((sum, { played }) => sum + Math.max(0, played.points_loss ?? 0), 0);

/** With no mistake, and mostly the best choice. @param {Review} review */
export function deservesPraise(review) {
  const own = ownDecisions(review);
  const best = own.filter(({ played }) => played.grade === "best");
  return mistakesOf(review).length === 0 && 2 * best.length > own.length;
}

/** By grade, since in a match that is decided a blunder costs only points. @param {Choice} choice */
const costOf = ({ grade }) => (grade === "blunder" ? 2 : grade === "inaccuracy" ? 0 : 1);

/** The costliest first. @param {Review} review */
export const mistakesOf = (review) =>
  ownDecisions(review)
    .filter(({ played }) => isMistake(played))
    .sort(({ played: a }, { played: b }) => costOf(b) - costOf(a) || b.loss - a.loss);

/** A later page does not take away the one that is on the table. @param {Review} review */
export const worstOf = (review) =>
  mistakesOf(review).filter((it, n) => n < MOST_MISTAKES || it === review.opened?.decision);
