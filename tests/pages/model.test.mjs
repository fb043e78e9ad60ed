import assert from "node:assert/strict";
import { test } from "node:test";
import { adviceOf } from "../../api/pages/play/static/hint.js";
import { hasMissedTurn, inRuns, lastCards, newsOf } from "../../api/pages/play/static/history.js";
import { marksOf } from "../../api/pages/play/static/marks.js";
import * as model from "../../api/pages/play/static/model.js";
import { readCard, readField, staysOpen, viewOf } from "../../api/pages/play/static/turn.js";

const SESSION = { status: "running", version: 0, seat: 0, undo: true, hints: true };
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

test("a round that ended during a break is summed up, unless the seat has played on", () => {
  const history = [{ version: 1, events: [played(1, "9"), SCORED] }];
  const summaryAt = (version) => after({ ...connected({ version }), history: [...history] }).summary;
  assert.equal(summaryAt(1).scored, SCORED);
  assert.equal(summaryAt(40).picture, undefined);
  history.push({ version: 40, events: [played(0, "7")] });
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

const END = { type: "end_turn" };
const lay = (card) => ({ type: "lay", card });
const choice = (...moves) => ({ moves });
const hinted = (step) => ({ type: "hinted", version: 0, step });
const asked = hinted({ type: "asked" });
const answered = (choices, version = 0) => hinted({ type: "answered", version, choices });

test("a hint holds up no tap, and lasts for as long as its turn", () => {
  assert.ok(!model.isBusy(after(asked)));
  const given = [asked, answered([choice(LAY, END)])];
  assert.equal(model.hintOf(after(...given, extended, step(0, { type: "shortened" }))).choices.length, 1);
  for (const end of [moved(1), changed({ status: "abandoned" }), hinted({ type: "closed" })]) {
    assert.equal(model.hintOf(after(...given, end)), undefined);
  }
});

test("a hint that comes too late, or for a later version, is dropped", () => {
  const failed = hinted({ type: "failed", failure: "Busy." });
  const askedAgain = { ...asked, version: 1 };
  for (const late of [answered([choice(LAY)]), failed]) {
    assert.deepEqual(model.hintOf(after(asked, moved(1), askedAgain, late)), {});
    assert.equal(model.hintOf(after(asked, hinted({ type: "closed" }), late)), undefined);
  }
  assert.equal(model.hintOf(after(asked, answered([choice(LAY)], 1))), undefined);
});

test("in the middle of a turn, the best way on is shown among the best choices", () => {
  const choices = ["1", "2", "3", "4", "7"].map((card) => choice(lay(card), END));
  const [first, second, third, , onward] = choices;
  const advice = (...more) => adviceOf(after(asked, answered(choices), ...more).turn);
  assert.deepEqual(advice(), { shown: [first, second, third], chosen: first, mayGoOn: true });
  assert.deepEqual(advice(extended), { shown: [first, second, onward], chosen: onward, mayGoOn: true });
  assert.equal(advice(extended, hinted({ type: "chosen", chosen: 1 })).chosen, second);
});

test("the mistake that the best is compared with is shown", () => {
  const good = ["1", "2", "3"].map((card) => choice(lay(card), END));
  const costly = { ...choice(LAY, END), grade: "blunder", cost: 60 };
  const risky = { ...choice(lay("8"), END), grade: "blunder", cost: 70 };
  const { turn } = after(asked, answered([...good, costly, risky]), extended);
  assert.deepEqual(adviceOf(turn), { shown: [...good.slice(0, 2), costly], chosen: costly, mayGoOn: false });
});

test("a card has the mark of the chosen choice, or else of the best that uses it", () => {
  const choices = [choice(LAY, lay("8"), END), choice(LAY, END), choice({ type: "draw" })];
  const marks = marksOf(after().turn, choices, choices[1]);
  assert.deepEqual(marks.card("7"), { choice: choices[1], isChosen: true });
  assert.deepEqual(marks.card("8"), { choice: choices[0], isChosen: false });
  assert.equal(marks.card("joker"), undefined);
  assert.equal(marks.button({ type: "draw" }).choice, choices[2]);
  assert.equal(marks.button(END), undefined);
});

test("a chain is marked from where it stands, in whatever order it was begun", () => {
  const choices = [choice(lay("8"), LAY, END), choice(lay("joker"), END), choice(LAY, END)];
  const marks = marksOf(after(extended).turn, choices, choices[0]);
  assert.deepEqual([marks.card("8").choice, marks.button(END).choice], [choices[0], choices[2]]);
  assert.deepEqual([marks.field("7"), marks.card("joker")], [undefined, undefined]);
});

test("a move that names a field marks it and its card, and one of several cards marks all", () => {
  const onField = { type: "lay_joker", field: "1" };
  const { turn } = model.newTable(connected({}, view([LAY, lay("8"), onField])));
  const marked = (marks) => ["7", "8", "joker"].filter(marks.card);
  const placing = marksOf(turn, [choice(onField)]);
  assert.deepEqual([marked(placing), ["1", "7"].filter(placing.field)], [["joker"], ["1"]]);
  const swapping = marksOf(turn, [choice({ type: "exchange", cards: ["7", "8"] })]);
  assert.deepEqual(marked(swapping), ["7", "8"]);
  assert.ok(swapping.button({ cards: ["8", "7"], type: "exchange" }));
});

test("a missed turn is remembered until the seat itself moves", () => {
  const late = { type: "timed_out", seat: 0 };
  const missed = [moved(1, late, played(0, "7")), moved(2, played(1, "9"))];
  assert.ok(hasMissedTurn(after(...missed).updates, 0));
  assert.ok(!hasMissedTurn(after(...missed).updates, 1));
  assert.ok(!hasMissedTurn(after(...missed, moved(3, played(0, "8"))).updates, 0));
});

test("the news begins with the seat's last move, and a long lay is one run", () => {
  const laid = (seat, card) => ({ type: "laid", seat, card, field: card });
  const joker = { ...laid(1, "joker"), field: "9" };
  const { updates } = after(
    moved(1, laid(1, "1")),
    moved(2, laid(0, "2"), { type: "turn_ended", seat: 0 }),
    moved(3, laid(1, "3"), laid(1, "4"), joker, laid(1, "5")),
    moved(4, laid(2, "6")),
  );
  const runs = inRuns(newsOf(updates, 0)).map((run) => run.map(({ card }) => card).join());
  assert.deepEqual(runs, ["2", "3,4", "joker", "5", "6"]);
});
