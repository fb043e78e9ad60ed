// Runs one seat at one table. For each piece of news and each tap it asks the API what it needs,
// hands the answers to the model, and has the screen redrawn.

import { get, post } from "../shared/api.js";
import { explain, isRefusal, Unreachable } from "../shared/failures.js";
import { noteAsRead, saveDraft, savedDraft, wasRead } from "./drafts.js";
import { canAskForHint, hintOf, isMyTurn, newTable, reduce } from "./model.js";
import { look, moveFromStock, preview } from "./referee.js";
import { askForRematch } from "./rematch.js";
import { Screen } from "./screen.js";
import { reviewAddressOf } from "./tickets.js";
import { readCard, readField, staysOpen } from "./turn.js";
import { words } from "./words.js";

const STREAM_LAG_MS = 3000;

/** @typedef {import("./model.js").Table} Model */

export class Table {
  #ticket;
  #feed;
  #signal;
  #screen;
  #model;
  #taps = Promise.resolve();

  /**
   * @param {import("./feed.js").Feed} feed
   * @param {Game} game
   * @param {import("./model.js").Connected} connected
   * @param {AbortSignal} signal
   */
  constructor(feed, game, connected, signal) {
    this.#ticket = feed.ticket;
    this.#feed = feed;
    this.#signal = signal;
    this.#model = newTable(connected);
    this.#screen = new Screen(game, feed.ticket, this, signal);
    const { summary } = this.#model;
    if (summary && wasRead(this.#ticket, summary.scored)) this.closeSummary();
    this.#draw();
    if (!isMyTurn(this.#model)) return;
    for (const move of savedDraft(this.#ticket, connected.session.version)) this.make(move);
  }

  /** @param {News} news */
  async hear(news) {
    if (news.type === "connected") {
      this.#dispatch({ ...news, view: await look(news.session, news.session) });
    } else if (news.type === "moved") {
      this.#dispatch({ ...news, view: await look(this.#model.session, news.message) });
    } else {
      this.#dispatch(news);
    }
  }

  /** @param {RematchNews} news */
  hearOfRematch(news) {
    this.#dispatch(news);
  }

  /** @param {string} card */
  tapCard(card) {
    const tooEarly = { refusal: words.notYourTurn };
    this.#tap((model) => this.#follow(model, readCard(model.turn, card) ?? tooEarly));
  }

  /** @param {string} field */
  tapField(field) {
    this.#tap(async (model) => {
      const move = field === "stock" && !model.turn.picked.length && (await moveFromStock(model));
      await this.#follow(model, move ? { move } : readField(model.turn, field));
    });
  }

  /** @param {Move} move */
  make(move) {
    this.#tap((model) => this.#make(model, move));
  }

  takeBack() {
    this.#tap(async (model) => {
      const { chain, version } = model.turn;
      if (chain.length) return this.#step(model, { type: "shortened" });
      await this.#send(model, post("/sessions/{id}/undo", { ...this.#seat, body: { version } }));
    });
  }

  toggleHint() {
    if (hintOf(this.#model)) this.#hintStep(this.#model, { type: "closed" });
    else if (canAskForHint(this.#model)) this.askForHint();
  }

  /** Fetch a hint. This is not queued with the taps, so that the player can move while it loads. */
  async askForHint() {
    const model = this.#model;
    this.#hintStep(model, { type: "asked" });
    const asking = { ...this.#seat, query: { describe: true }, signal: this.#signal };
    /** @type {import("./hint.js").HintStep} */
    const outcome = await get("/sessions/{id}/hint", asking).then(
      (answer) => ({ type: "answered", ...answer }),
      (error) =>
        isRefusal(error, "not_your_turn")
          ? { type: "closed" }
          : { type: "failed", failure: explain(error) },
    );
    this.#hintStep(model, outcome);
  }

  /** @param {number} chosen */
  chooseHint(chosen) {
    this.#hintStep(this.#model, { type: "chosen", chosen });
  }

  closeSummary() {
    const { summary } = this.#model;
    if (summary) noteAsRead(this.#ticket, summary.scored);
    this.#dispatch({ type: "summaryClosed" });
  }

  comeBack() {
    this.#queue(() => post("/sessions/{id}/return", this.#seat));
  }

  giveUp() {
    const asking = { ...this.#seat, body: { stay: true } };
    this.#exit(words.reallyGiveUp, words.notGivenUp, () => post("/sessions/{id}/resign", asking));
  }

  leave() {
    this.#exit(words.reallyLeave, words.notLeft, async () => {
      await post("/sessions/{id}/leave", this.#seat);
      location.hash = "";
    });
  }

  playAgain() {
    this.#queue(() => askForRematch(this.#ticket));
  }

  review() {
    location.hash = reviewAddressOf(this.#ticket);
  }

  get #seat() {
    return { id: this.#ticket.id, token: this.#ticket.token };
  }

  /** @param {import("./model.js").Action} action */
  #dispatch(action) {
    this.#model = reduce(this.#model, action);
    this.#draw();
  }

  #draw() {
    if (!this.#signal.aborted) this.#screen.draw(this.#model);
  }

  /** @param {Model} tapped @param {import("./model.js").Step} step */
  #step({ turn: { version } }, step) {
    this.#dispatch({ type: "stepped", version, step });
    saveDraft(this.#ticket, this.#model.turn);
  }

  /** @param {Model} asked @param {import("./hint.js").HintStep} step */
  #hintStep({ turn: { version } }, step) {
    this.#dispatch({ type: "hinted", version, step });
  }

  /**
   * Run an action after those before it, and show why if it fails.
   * @param {(model: Model) => Promise<unknown>} action
   */
  #queue(action) {
    this.#dispatch({ type: "tapBegun" });
    const run = async () => {
      const model = this.#model;
      await action(model).catch((error) =>
        this.#step(model, { type: "refused", refusal: explain(error) }),
      );
      this.#dispatch({ type: "tapEnded" });
    };
    this.#taps = this.#taps.then(run).catch(reportError);
  }

  /**
   * Ask for confirmation, and then give up or leave. A failure shows beside the button, and stays
   * there when the connection is back.
   * @type {(question: string, notDone: string, action: () => Promise<unknown>) => void}
   */
  #exit(question, notDone, action) {
    if (!confirm(question)) return;
    this.#queue(async () => {
      const exitFailure = await action().then(
        () => "",
        (error) =>
          `${notDone} ${error instanceof Unreachable ? words.wasUnreachable : explain(error)}`,
      );
      this.#dispatch({ type: "exitTried", exitFailure });
    });
  }

  /**
   * Queue a tap, and drop it if the turn that was on the screen has been sent or is over by then.
   * @param {(model: Model) => Promise<unknown>} action
   */
  #tap(action) {
    const { version } = this.#model.turn;
    this.#queue(async (model) => {
      if (model.turn.version === version && !model.turn.isSent) await action(model);
    });
  }

  /** @param {Model} model @param {import("./turn.js").Meaning | undefined} meaning */
  async #follow(model, meaning) {
    if (!meaning) return;
    if ("move" in meaning) await this.#make(model, meaning.move);
    else if ("picked" in meaning) this.#step(model, { type: "picked", ...meaning });
    else this.#step(model, { type: "refused", ...meaning });
  }

  /** @param {Model} model @param {Move} move */
  async #make(model, move) {
    const after = await preview(model, move);
    if (after.violation) {
      this.#step(model, { type: "refused", refusal: after.violation.message });
    } else if (after.state && staysOpen(after)) {
      const view = await look(model.session, { ...after, state: after.state });
      this.#step(model, { type: "extended", move, view });
    } else {
      const body = { version: model.turn.version, moves: [...model.turn.chain, move] };
      await this.#send(model, post("/sessions/{id}/moves", { ...this.#seat, body }));
    }
  }

  /**
   * Wait for a request that makes a new version. That version arrives by the stream, like those of
   * other players, so reconnect if it is late.
   * @param {Model} model
   * @param {Promise<unknown>} request
   */
  async #send(model, request) {
    this.#step(model, { type: "sent" });
    const isOverdue = () => this.#model.turn.version === model.turn.version;
    await request.finally(() => {
      setTimeout(() => isOverdue() && this.#feed.reconnect(), STREAM_LAG_MS);
    });
  }
}
