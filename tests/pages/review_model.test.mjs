import assert from "node:assert/strict";
import { test } from "node:test";
import * as model from "../../api/pages/play/static/review_model.js";

const decision = (cost, grade = "mistake", by_bot = false) => ({ played: { cost, grade }, by_bot });
const paged = (next_after, ...decisions) => ({ type: "paged", decisions, next_after });
const opened = (decision) => ({ type: "opened", decision });
const after = (...actions) => actions.reduce(model.reduce, model.newReview(40));
const costs = (review) => model.worstOf(review).map(({ played }) => played.cost);

test("a failed page loses nothing, and the next goes on from the same place", () => {
  const failed = [paged(10, decision(0.1)), { type: "failed", failure: { reason: "Busy." } }];
  assert.deepEqual([after(...failed).after, model.isComplete(after(...failed))], [10, false]);
  const review = after(...failed, paged(null, decision(0.2)));
  assert.deepEqual([costs(review), review.failure], [[0.2, 0.1], undefined]);
});

test("progress is the share of the moves that are judged", () => {
  const reviews = [after(), after(paged(0)), after(paged(10)), after(paged(null))];
  assert.deepEqual(reviews.map(model.progressOf), [0, 0, 0.25, 1]);
  assert.deepEqual(reviews.map(model.isComplete), [false, false, false, true]);
});

test("the worst are the player's own, and have cost more than chance explains", () => {
  const sound = [decision(0, "best"), decision(0.3, "good"), decision(0, "a new grade")];
  const bots = decision(0.9, "blunder", true);
  const review = after(paged(null, ...sound, bots, decision(0.1), decision(0.2, "a new grade")));
  assert.deepEqual(costs(review), [0.2, 0.1]);
});

test("five are shown, and the one on the table stays among them", () => {
  const [small, ...larger] = [1, 2, 3, 4, 5, 6].map((cost) => decision(cost));
  assert.deepEqual(costs(after(paged(null, small, ...larger))), [6, 5, 4, 3, 2]);
  const review = after(paged(10, small), opened(small), paged(null, ...larger));
  assert.deepEqual(costs(review), [6, 5, 4, 3, 2, 1]);
});

test("the picture of a decision that the player has stepped past is dropped", () => {
  const [first, second] = [decision(0.2), decision(0.1)];
  const viewAfter = (decision) =>
    after(opened(first), opened(second), { type: "seen", decision, view: "table" }).opened.view;
  assert.deepEqual([viewAfter(first), viewAfter(second)], [undefined, "table"]);
});

test("the mean cost is that of the player's own decisions", () => {
  const bots = decision(90, "blunder", true);
  assert.equal(model.meanCost(after(paged(null, decision(0, "best"), decision(9), bots))), 4.5);
});

test("praise takes five decisions and no mistake", () => {
  const best = (count) => Array(count).fill(decision(0, "best"));
  const praised = (...decisions) => model.deservesPraise(after(paged(null, ...decisions)));
  const verdicts = [best(4), best(5), [...best(5), decision(3)]].map((each) => praised(...each));
  assert.deepEqual(verdicts, [false, true, false]);
});
