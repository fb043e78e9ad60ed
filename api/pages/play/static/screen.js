// Draws the table: the seats, the picture, the hand and what can be done now.

import { serverTime } from "./api.js";
import { button, el, fill, refill, show } from "./dom.js";
import { hasEnded } from "./feed.js";
import { Mat } from "./mat.js";
import { matchResult, roundResult, scoreSheet } from "./scores.js";
import { words } from "./words.js";

/**
 * @typedef {object} Scene
 * @property {Session} session
 * @property {import("./turn.js").Turn} turn
 * @property {GameEvent[]} log
 * @property {GameEvent[]} [scoring]
 * @property {HTMLElement} guide
 * @property {boolean} isOnline
 *
 * @typedef {object} Actions
 * @property {(card: string) => void} tapCard
 * @property {(field: string) => void} tapField
 * @property {(move: Move) => void} make
 * @property {() => void} undo
 * @property {() => void} closeScoring
 * @property {() => void} comeBack
 * @property {() => void} playAgain
 * @property {() => void} leave
 */

const HURRY_SECONDS = 10;

export class Screen {
  #title = el("h1");
  #seats = el("ol", { class: "seats" });
  #mat = new Mat((field) => this.actions.tapField(field));
  #overlay = el("div", { "aria-live": "polite" });
  #middle = el("div", { class: "middle" }, this.#mat.element, this.#overlay);
  #news = el("p", { class: "news", "aria-live": "polite" });
  #prompt = el("span", { role: "status" });
  #clock = el("span", { role: "timer" });
  #hand = el("div", { class: "hand", role: "group", "aria-label": words.hand, tabindex: -1 });
  #choices = el("div", { class: "choices" });
  #sheet = el("section", { class: "score-sheet", "aria-label": words.scores });
  #log = el("ol", { class: "log", tabindex: 0, "aria-label": words.log });
  #guide = el("div");
  #exit = el("div");
  #felt = el(
    "section",
    { class: "felt" },
    this.#seats,
    this.#middle,
    el(
      "div",
      { class: "talk" },
      this.#news,
      el("p", { class: "prompt" }, this.#prompt, this.#clock),
    ),
    this.#hand,
    this.#choices,
  );
  #side = el(
    "aside",
    { class: "sheet" },
    this.#title,
    this.#sheet,
    el("h2", {}, words.log),
    this.#log,
    this.#guide,
    this.#exit,
  );
  #root = el("div", { class: "table" }, this.#felt, this.#side);
  /** @type {Scene | undefined} */
  #scene;
  #openTaps = 0;

  /** @param {AbortSignal} signal @param {Actions} actions */
  constructor(signal, actions) {
    this.actions = actions;
    const ticking = setInterval(() => this.#drawClock(), 250);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  /** @param {1 | -1} change */
  countTap(change) {
    this.#openTaps += change;
    this.#drawBusy();
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { session, turn, log, guide } = scene;
    const { state, picture, offers } = turn.view;
    const focused = this.#root.contains(document.activeElement) && document.activeElement;
    this.#scene = scene;
    this.#drawBusy();
    this.#felt.classList.toggle("my-turn", offers.length > 0);
    document.title = offers.length ? `${words.yourTurn} · Schiri` : `${picture.title} · Schiri`;

    refill(this.#title, picture.title);
    refill(this.#seats, ...session.seats.map((seat) => this.#seat(scene, seat)));
    this.#mat.draw(turn);
    refill(this.#overlay, this.#result(scene));
    refill(this.#hand, ...turn.hand.map((card) => this.#card(scene, card)));
    refill(this.#choices, ...this.#buttons(scene));
    refill(this.#sheet, scoreSheet(session, state));
    fill(
      this.#log,
      ...texts(log)
        .map((text) => el("li", {}, text))
        .reverse(),
    );
    const canLeave = session.seat != null && !hasEnded(session);
    refill(this.#exit, canLeave && button(words.leave, this.actions.leave, { id: "leave" }));
    if (guide.parentNode !== this.#guide) fill(this.#guide, guide);
    const latest = turn.chain.length && !turn.isWhole ? turn.view.events : log;
    refill(this.#news, texts(latest).slice(-3).join(" "));
    refill(this.#prompt, prompt(scene));
    this.#prompt.classList.toggle("refusal", Boolean(turn.refusal) || !scene.isOnline);
    this.#drawClock();
    show(this.#root);
    if (focused && (!focused.isConnected || focused === this.#hand)) this.#refocus(focused.id);
  }

  /** Redrawing replaces the control that had the focus, and a keyboard must not lose its place. */
  #refocus(/** @type {string} */ id) {
    const next = this.#middle.querySelector(".result button, [role=button]");
    const same = document.getElementById(id);
    const target = (this.#middle.contains(same) ? same : (next ?? same)) ?? this.#hand;
    /** @type {HTMLElement} */ (target).focus({ preventScroll: true });
  }

  /** @param {Scene} scene @param {Session["seats"][number]} seat */
  #seat({ session, turn: { view } }, seat) {
    const { hands, scores = [], turn: mover } = view.state;
    const tag = seat.seat === session.seat ? words.you : seat.bot && words.bot;
    const remarks = [
      seat.left && words.left,
      seat.away && words.away,
      view.picture.remarks(seat.seat),
    ];
    const name = el("bdi", { dir: "ltr" }, seat.display_name);
    const count = hands[seat.seat].length;
    return el(
      "li",
      { "aria-current": seat.seat === mover && !hasEnded(session) },
      el("strong", {}, name, tag && el("small", {}, ` ${tag}`)),
      el("b", { title: words.total }, String(scores[seat.seat])),
      el("small", {}, remarks.filter(Boolean).join(" · ")),
      el("span", { class: "held", role: "img", "aria-label": words.cards(count) }, String(count)),
    );
  }

  /** @param {Scene} scene */
  #result({ session, log, scoring }) {
    const { playAgain, closeScoring } = this.actions;
    if (hasEnded(session)) return matchResult(session, log, playAgain);
    return scoring && roundResult(session, scoring, closeScoring);
  }

  /** @param {Scene} scene @param {string} card */
  #card({ turn }, card) {
    const { image, label } = turn.view.picture.card(card);
    const { usable } = turn.view;
    const isBarred = usable.length > 0 && !usable.includes(card);
    // A barred card is no disabled button: a tap on it tells why.
    return button(image, () => this.actions.tapCard(card), {
      id: `card-${card}`,
      class: isBarred ? "barred" : usable.includes(card) && "usable",
      "aria-label": isBarred ? `${label}, ${words.barred}` : label,
      "aria-pressed": turn.picked.includes(card),
    });
  }

  /** @param {Scene} scene */
  #buttons({ session, turn }) {
    const { comeBack, make, undo } = this.actions;
    if (hasEnded(session)) return [];
    if (isAway(session)) return [button(words.comeBack, comeBack, { class: "primary" })];
    const choices = turn.choices.map(({ move, label }) =>
      button(label, () => make(move), { class: "primary" }),
    );
    const canUndo = turn.chain.length > 0 && !turn.isWhole;
    return [canUndo && button(words.undo, undo, { id: "undo" }), ...choices];
  }

  #drawBusy() {
    this.#felt.ariaBusy = String(this.#openTaps > 0 || Boolean(this.#scene?.turn.isWhole));
  }

  #drawClock() {
    const deadline = this.#scene?.session.deadline;
    const left = Math.max(0, Math.ceil((Date.parse(deadline ?? "") - serverTime()) / 1000));
    refill(
      this.#clock,
      deadline ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "",
    );
    this.#clock.classList.toggle("hurry", left <= HURRY_SECONDS);
  }
}

/** The prompt shows that a turn has passed. @param {GameEvent[]} events */
const texts = (events) =>
  events.filter(({ type }) => type !== "turn_ended").map(({ text }) => text);

/** @param {Session} session */
const isAway = ({ seat, seats }) => seat != null && seats[seat].away;

/** @param {Scene} scene */
function prompt({ session, turn, isOnline }) {
  const { state, offers, picture } = turn.view;
  if (!isOnline) return words.reconnecting;
  if (turn.refusal) return turn.refusal;
  if (hasEnded(session) || state.turn == null) return "";
  if (isAway(session)) return words.youAreAway;
  if (!offers.length) return words.waitingFor(session.seats[state.turn].display_name);
  return turn.needsField ? words.chooseField : `${words.yourTurn} · ${picture.caption}`;
}
