// Holds all that the page knows about a review, and says how each page and each tap changes it.

import { isMistake } from "./marks.js";

const MOST_MISTAKES = 5;
const FEWEST_DECISIONS_TO_PRAISE = 5;

/**
 * @typedef {object} Review
 * @property {number} length of the match, in moves
 * @property {Decision[]} decisions so far
 * @property {number | null} [after] where the next page begins; null when all have come
 * @property {{reason: string, isPassing: boolean}} [failure] of the next page
 * @property {Opened} [opened]
 *
 * @typedef {object} Opened The decision that is shown. Without a view or a failure, it is loading.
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

/** Return how much of the review has loaded, from 0 to 1. @param {Review} review */
export const progressOf = ({ after = 0, length }) => (after === null ? 1 : after / (length || 1));

/** @param {Review} review */
export const ownDecisions = ({ decisions }) => decisions.filter(({ by_bot }) => !by_bot);

/** @param {Review} review */
export function meanCost(review) {
  const own = ownDecisions(review);
  return own.reduce((sum, { played }) => sum + played.cost, 0) / own.length;
}

/** @param {Review} review */
export const deservesPraise = (review) =>
  mistakesOf(review).length === 0 && ownDecisions(review).length >= FEWEST_DECISIONS_TO_PRAISE;

/** Return the player's own mistakes, the costliest first. @param {Review} review */
export const mistakesOf = (review) =>
  ownDecisions(review)
    .filter(({ played }) => isMistake(played))
    .sort((a, b) => b.played.cost - a.played.cost);

/**
 * Return the worst few mistakes. The open one stays among them, even if a later page has worse.
 * @param {Review} review
 */
export const worstOf = (review) =>
  mistakesOf(review).filter((it, n) => n < MOST_MISTAKES || it === review.opened?.decision);
