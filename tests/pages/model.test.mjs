import assert from "node:assert/strict";
import { test } from "node:test";
import { lastCards } from "../../api/pages/play/static/history.js";
import * as model from "../../api/pages/play/static/model.js";
import { readCard, readField, staysOpen, viewOf } from "../../api/pages/play/static/turn.js";

const SESSION = { status: "running", version: 0, seat: 0, undo: true };
const LAY = { type: "lay", card: "7" };
const SCORED = { type: "round_scored", round: 1 };

const view = (moves = [], more = {}) => ({
  state: { turn: 0 },
  offers: moves.map((move) => ({ move })),
  verdicts: ["7", "8", "joker"].map((card) => ({ card, playable: true })),
  ...more,
});
const connected = (session = {}, shown = view([LAY])) => ({
  type: "connected",
  session: { ...SESSION, ...session },
  history: [],
  view: shown,
});
const moved = (version, ...events) => ({
  type: "moved",
  message: { version, events },
  view: view([LAY]),
});
const changed = (session) => ({ type: "changed", session: { ...SESSION, ...session } });
const step = (version, step) => ({ type: "stepped", version, step });
const extended = step(0, { type: "extended", move: LAY, view: view() });
const played = (seat, card) => ({ type: "played", seat, card });

/** So that a reducer which changes what it is given throws. */
function frozen(value) {
  if (value instanceof Object) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const after = (...actions) =>
  actions.reduce(
    (table, action) => model.reduce(frozen(table), action),
    model.newTable(connected()),
  );

test("a summary holds back neither the turn nor the clock", () => {
  const table = after(moved(1, played(1, "9"), SCORED), moved(2), changed({ deadline: "soon" }));
  assert.equal(table.summary.scored, SCORED);
  assert.deepEqual(table.summary.since, [played(1, "9")]);
  assert.deepEqual([table.turn.version, table.session.deadline], [2, "soon"]);
  assert.ok(model.isMyTurn(table));
});

test("a summary goes when it is closed, played on from, or taken back", () => {
  const undone = moved(2, { type: "undone", seat: 0 });
  for (const action of [{ type: "summaryClosed" }, step(1, { type: "sent" }), undone]) {
    assert.equal(after(moved(1, SCORED), action).summary, undefined);
  }
});

test("a step for an earlier version is dropped", () => {
  assert.deepEqual(after(moved(1), extended).turn.chain, []);
});

test("taking back from a chain shows the view before", () => {
  const { turn } = after(extended, step(0, { type: "shortened" }));
  assert.deepEqual([turn.chain, viewOf(turn)], [[], view([LAY])]);
});

test("a chain that could not be sent can be sent again", () => {
  const sent = [extended, step(0, { type: "sent" })];
  assert.ok(model.isBusy(after(...sent)));
  const table = after(...sent, step(0, { type: "refused", refusal: "No line." }));
  assert.deepEqual([model.isBusy(table), table.turn.chain], [false, [LAY]]);
});

test("half a turn outlasts a break, unless the match or the seat has moved on", () => {
  const chainAfter = (session) =>
    after(extended, { type: "disconnected" }, connected(session)).turn.chain;
  assert.deepEqual([{}, { version: 1 }, { seat: null }].map(chainAfter), [[LAY], [], []]);
});

test("a round that ended during a break is summed up, if no move is missing", () => {
  const history = [{ version: 1, events: [played(1, "9"), SCORED] }];
  const summaryAt = (version) => after({ ...connected({ version }), history }).summary;
  assert.equal(summaryAt(1).scored, SCORED);
  assert.equal(summaryAt(40), undefined);
});

test("the end is shown only once its last move has come", () => {
  const over = changed({ status: "over", version: 1 });
  assert.deepEqual([model.isFinished(after(over)), model.isMyTurn(after(over))], [false, false]);
  assert.ok(model.isFinished(after(over, moved(1))));
});

test("only an own move that stands can be taken back", () => {
  const [mine, theirs] = [moved(1, played(0, "7")), moved(2, played(1, "8"))];
  assert.ok(model.canTakeBack(after(mine, theirs)));
  assert.ok(!model.canTakeBack(after(mine, theirs, moved(3, { type: "undone", seat: 0 }))));
  assert.ok(!model.canTakeBack(after(moved(1, { type: "timed_out", seat: 0 }))));
  assert.ok(!model.canTakeBack(after(mine, changed({ undo: false }))));
});

test("the last cards are one per seat, without those that were taken back", () => {
  const { summary } = after(
    moved(1, played(0, "a"), played(1, "b"), played(1, "c")),
    moved(2, played(0, "d")),
    moved(3, { type: "undone", seat: 0 }),
    moved(4, played(0, "e"), SCORED),
  );
  assert.deepEqual(lastCards(summary.events), [played(1, "c"), played(0, "e")]);
});

test("a tap makes a card's only move, and otherwise picks the card", () => {
  const onField = { type: "lay_joker", field: "1" };
  const { turn } = model.newTable(connected({}, view([LAY, onField])));
  assert.deepEqual(readCard(turn, "7"), { move: LAY });
  assert.deepEqual(readField(turn, "7"), { move: LAY });
  assert.deepEqual(readCard(turn, "joker"), { picked: ["joker"] });
  const holding = { ...turn, picked: ["joker"] };
  assert.deepEqual(readField(holding, "7"), { move: { ...onField, field: "7" } });
  assert.deepEqual(readCard(holding, "joker"), { picked: [] });
});

test("a chain stays open only while its seat may stop", () => {
  const offers = [[], [LAY], [LAY, { type: "any" }]];
  assert.deepEqual(
    offers.map((legal_moves) => staysOpen({ legal_moves })),
    [false, false, true],
  );
});
