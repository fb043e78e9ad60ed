// Draws the table: the seats, the picture, the hand and what can be done now.

import { serverTime } from "../shared/api.js";
import { button, el, focus, refill, show } from "../shared/dom.js";
import { tagged } from "./costs.js";
import { howToPlay } from "./guide.js";
import { handover } from "./handover.js";
import { adviceOf } from "./hint.js";
import { HintPanel } from "./hint_panel.js";
import { eventsOf, hasMissedTurn, textsOf } from "./history.js";
import { marksOf } from "./marks.js";
import { Mat } from "./mat.js";
import {
  canTakeBack,
  handOf,
  hasEnded,
  hasGivenUp,
  hintOf,
  isAway,
  isBusy,
  isFinished,
  isMyTurn,
} from "./model.js";
import { NewsLines } from "./news.js";
import { matchResult, roundResult } from "./results.js";
import { scoreSheet } from "./scores.js";
import { seatTile } from "./seat_tile.js";
import { choices, needsField, standingOf, viewOf } from "./turn.js";
import { Voice } from "./voice.js";
import { words } from "./words.js";

/** @typedef {import("./model.js").Table} Table */
/** @typedef {import("./marks.js").Marks} Marks */

const HURRY_SECONDS = 10;

export class Screen {
  #title = el("h1");
  #seats = el("ol", { class: "seats" });
  #mat = new Mat((field) => this.actions.tapField(field));
  #overlay = el("div");
  #middle = el("div", { class: "middle" }, this.#mat.element, this.#overlay);
  #news = new NewsLines();
  #missed = el("p", { class: "urgent", "aria-live": "polite" });
  #prompt = el("span", { role: "status" });
  #clock = el("span", { role: "timer" });
  #talk = el("div", { class: "talk" });
  #hint;
  #handover;
  #voice;
  #hand = el("div", { class: "hand", role: "group", "aria-label": words.hand, tabindex: -1 });
  #choices = el("div", { class: "choices" });
  #sheet = el("section", { class: "score-sheet", "aria-label": words.scores });
  #log = el("ol", { class: "log", tabindex: 0, "aria-label": words.log });
  #terms = el("p", { class: "terms" });
  #guide = el("div");
  #exit = el("div", { class: "ways" });
  #felt = el(
    "section",
    { class: "felt" },
    this.#title,
    this.#seats,
    this.#middle,
    this.#talk,
    this.#hand,
    this.#choices,
  );
  #side = el(
    "aside",
    { class: "sheet" },
    el("h2", {}, words.scores),
    this.#sheet,
    el("h2", {}, words.log),
    this.#log,
    this.#terms,
    this.#guide,
    this.#exit,
  );
  #root = el("div", { class: "table" }, this.#felt, this.#side);
  /** @type {Session["deadline"]} */
  #deadline;
  #wasOut = false;
  /** The heading of the result that is shown. @type {string | null | undefined} */
  #announced;

  /**
   * @param {Game} game
   * @param {Ticket} ticket
   * @param {import("./table.js").Table} actions
   * @param {AbortSignal} signal
   */
  constructor(game, ticket, actions, signal) {
    this.game = game;
    this.actions = actions;
    this.#voice = new Voice(signal);
    this.#hint = new HintPanel(actions);
    const line = el("p", { class: "prompt" }, this.#prompt, this.#clock, this.#hint.button);
    this.#talk.append(this.#news.element, this.#missed, this.#hint.element, line);
    this.#guide.append(howToPlay(game));
    this.#handover = handover(ticket);
    this.#exit.before(this.#handover);
    const ticking = setInterval(() => this.#drawClock(), 250);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  /** @param {Table} table */
  draw(table) {
    const { session, turn } = table;
    const { state } = viewOf(turn);
    const focused = this.#root.contains(document.activeElement) && document.activeElement;
    const title = `${this.game.title}, ${roundOf(this.game, state)}`;
    const log = textsOf(eventsOf(table.updates));
    const { shown, chosen } = adviceOf({ ...turn, hint: hintOf(table) });
    const marks = marksOf(turn, shown, chosen);
    this.#deadline = session.deadline;
    this.#felt.ariaBusy = String(isBusy(table));
    this.#felt.classList.toggle("my-turn", isMyTurn(table));
    document.title = `${callToPlayer(table) ?? title} · Schiri`;

    refill(this.#title, title);
    refill(this.#seats, ...session.seats.map((seat) => tileOf(table, seat)));
    this.#mat.draw(table, marks);
    this.#hint.draw(table);
    refill(this.#overlay, this.#result(table));
    refill(this.#hand, ...handOf(table).map((card) => this.#card(table, card, marks)));
    refill(this.#choices, ...this.#buttons(table, marks));
    this.#sheet.style.setProperty("--seats", String(session.seats.length));
    refill(this.#sheet, scoreSheet(session, state));
    refill(this.#log, ...log.map((text) => el("li", {}, text)).reverse());
    refill(this.#terms, words.hintsAre(session.hints));
    refill(this.#exit, ...this.#waysOut(table));
    this.#news.draw(table);
    refill(
      this.#missed,
      hasMissedTurn(table.updates, session.seat) && !isAway(session) && words.youMissedTurn,
    );
    this.#handover.hidden = session.seat == null;
    refill(this.#prompt, prompt(table));
    this.#prompt.classList.toggle("refusal", Boolean(turn.refusal) || !table.isOnline);
    this.#drawClock();
    show(this.#root);
    // The outcome shows at the top, far above the button for giving up.
    const isOut = isFinished(table) || hasGivenUp(session);
    if (isOut && !this.#wasOut) scrollTo(0, 0);
    this.#wasOut = isOut;
    if (focused && (!focused.isConnected || focused === this.#hand)) this.#refocus(focused.id);
    this.#presentResult();
    this.#voice.follow(table);
  }

  /** Scroll to a new result and focus its heading, wherever the last move has left the page. */
  #presentResult() {
    const heading = this.#overlay.querySelector("h2");
    if (heading && heading.textContent !== this.#announced) {
      scrollTo(0, 0);
      // With large text, the page's bar and title would fill the screen.
      this.#overlay.querySelector(".own")?.scrollIntoView({ block: "nearest" });
      heading.scrollIntoView({ block: "nearest" });
      focus(heading);
    }
    this.#announced = heading?.textContent;
  }

  /** Put the focus back after a redraw has replaced its control, so a keyboard keeps its place. */
  #refocus(/** @type {string} */ id) {
    const next = this.#middle.querySelector(".result button, [role=button]");
    const same = document.getElementById(id);
    const target = (this.#middle.contains(same) ? same : (next ?? same)) ?? this.#hand;
    focus(target);
    if (target !== same) target.scrollIntoView({ block: "nearest" });
  }

  /** @param {Table} table */
  #result(table) {
    if (isFinished(table)) return matchResult(table, this.actions);
    // The last round gets no result of its own, since the match's result follows at once.
    const goesOn = viewOf(table.turn).state.turn != null;
    return (
      goesOn &&
      table.summary &&
      roundResult(table, table.summary, () => this.actions.closeSummary())
    );
  }

  /** @param {Table} table @param {string} card @param {Marks} marks */
  #card(table, card, marks) {
    const { picture, verdicts } = viewOf(table.turn);
    const image = picture.card(card);
    const label = image.getAttribute("aria-label");
    const verdict = isMyTurn(table) && verdicts.find((verdict) => verdict.card === card);
    const standing = verdict && standingOf(verdict);
    // A card that cannot be played is not disabled, since a tap on it tells why.
    return button(image, () => this.actions.tapCard(card), {
      id: `card-${card}`,
      class: standing,
      "aria-label": standing === "barred" ? `${label}, ${words.barred}` : label,
      "aria-pressed": table.turn.picked.includes(card),
      ...tagged(marks.card(card)),
    });
  }

  /** @param {Table} table @param {Marks} marks */
  #buttons(table, marks) {
    const { actions } = this;
    if (hasEnded(table.session)) return [];
    if (isAway(table.session)) {
      return [button(words.comeBack, () => actions.comeBack(), { class: "primary" })];
    }
    const offers = choices(table.turn);
    const moves = offers.map(({ move, label }) =>
      button(shortened(label, offers), () => actions.make(move), {
        class: "primary",
        "aria-label": label,
        ...tagged(marks.button(move)),
      }),
    );
    // Undo is hidden while a card is picked: a tap puts it back, and its choices need the room.
    const offersUndo = canTakeBack(table) && !table.turn.picked.length;
    const undo = offersUndo && button(words.undo, () => actions.takeBack(), { id: "undo" });
    return [undo, ...moves];
  }

  /** @param {Table} table */
  #waysOut({ session, exitFailure }) {
    if (session.seat == null || hasEnded(session)) return [];
    const leave = button(words.leave, () => this.actions.leave());
    const failure = exitFailure && el("p", { role: "alert", class: "failure" }, exitFailure);
    const giveUp = !hasGivenUp(session) && button(words.giveUp, () => this.actions.giveUp());
    return [failure, giveUp, leave];
  }

  #drawClock() {
    const deadline = this.#deadline;
    const left = Math.max(0, Math.ceil((Date.parse(deadline ?? "") - serverTime()) / 1000));
    refill(
      this.#clock,
      deadline ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "",
    );
    const [wasHurry, isHurry] = [this.#clock.matches(".hurry"), left <= HURRY_SECONDS];
    this.#clock.classList.toggle("hurry", isHurry);
    if (isHurry && !wasHurry && this.#felt.matches(".my-turn")) this.#voice.say(words.hurry);
  }
}

/** @param {Table} table @param {Seat} seat */
function tileOf({ session, turn }, seat) {
  const view = viewOf(turn);
  const isToMove = seat.seat === view.state.turn && !hasEnded(session);
  // The picture does not know that a match was abandoned.
  const isCutShort = session.status === "abandoned";
  return seatTile(seat, view, { isMine: seat.seat === session.seat, isToMove, isCutShort });
}

/**
 * Return what the tab's title should tell a player who looks elsewhere, if anything.
 * @param {Table} table
 */
function callToPlayer(table) {
  const { session, updates } = table;
  if (isMyTurn(table)) return words.yourTurn;
  const isLate = isAway(session) || hasMissedTurn(updates, session.seat);
  return isLate && !hasEnded(session) ? words.outOfTime : undefined;
}

/**
 * Shorten a button's label by a beginning that is another button's whole label.
 * @type {(label: string, offers: Offer[]) => string}
 */
function shortened(label, offers) {
  const said = offers.find((other) => label.startsWith(`${other.label}: `));
  return said ? `… ${label.slice(said.label.length + 2)}` : label;
}

/** @type {(game: Game, state: State) => string} */
function roundOf(game, { round = 1, options = {} }) {
  const { rounds, max_rounds, points_limit } = options;
  if (rounds && !points_limit) return words.roundOf(round, rounds);
  const most = rounds ?? max_rounds;
  const isLimited =
    most && most !== (game.options.rounds?.range?.max ?? game.options.max_rounds.default);
  const which = isLimited ? words.roundOfAtMost(round, most) : words.roundOfOpenMatch(round);
  return `${which} (${words.until(game.deciding_totals ?? [])})`;
}

/** @param {Table} table */
function prompt(table) {
  const { session, turn, isOnline } = table;
  const { state, picture } = viewOf(turn);
  if (!isOnline) return words.reconnecting;
  if (turn.refusal) return turn.refusal;
  if (hasEnded(session) || state.turn == null) return "";
  if (hasGivenUp(session)) return words.youGaveUp;
  if (isAway(session)) return words.youAreAway;
  if (isMyTurn(table)) {
    return needsField(turn) ? words.chooseField : `${words.yourTurn} · ${picture.caption}`;
  }
  const waiting = words.waitingFor(session.seats[state.turn].display_name);
  return session.seat == null ? `${words.botHasYourSeat} ${waiting}` : waiting;
}
