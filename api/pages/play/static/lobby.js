// Draws the lobby, where players wait for the others before a match or a rematch.

import { post, serverTime } from "../shared/api.js";
import { button, el, fill, link, refill, show } from "../shared/dom.js";
import { explain } from "../shared/failures.js";
import { repeatWhileSeen } from "../shared/timers.js";
import { howToPlay } from "./guide.js";
import { handover } from "./handover.js";
import { openInvite, seatRow } from "./roster.js";
import { dropVoidInvites, latest, noteInvite } from "./tickets.js";
import { words } from "./words.js";

const CHECK_INVITES_MS = 15_000;

export class Lobby {
  #ticket;
  #signal;
  #heading = el("h1");
  #advice = el("p");
  #terms = el("p");
  #seats = el("ul", { class: "roster" });
  #failure = el("p", { role: "alert", class: "failure" });
  #ways = el("div", { class: "ways" });
  #handover;
  #root;
  #startTimer = 0;
  /** @type {Session | undefined} */
  #session;

  /** @param {Ticket} ticket @param {Game} game @param {AbortSignal} signal */
  constructor(ticket, game, signal) {
    this.#ticket = ticket;
    this.#signal = signal;
    this.game = game;
    this.#handover = handover(ticket);
    const parts = [this.#heading, this.#advice, this.#seats, this.#terms, howToPlay(game)];
    this.#root = el(
      "section",
      { class: "sheet" },
      ...parts,
      this.#failure,
      this.#ways,
      this.#handover,
    );
    // Another tab may have made a new link.
    addEventListener("storage", () => this.#redraw(), { signal });
    repeatWhileSeen(() => this.#root.isConnected && this.#checkInvites(), CHECK_INVITES_MS, signal);
    signal.addEventListener("abort", () => clearTimeout(this.#startTimer));
  }

  /** @param {Session} session */
  draw(session) {
    this.#session = session;
    fill(this.#failure);
    this.#redraw();
    show(this.#root);
    this.#checkInvites();
  }

  /** Drop the invite links that another device has replaced. The stream does not report that. */
  async #checkInvites() {
    if (this.#session) await dropVoidInvites(this.#ticket, this.#session, this.#signal);
    this.#redraw();
  }

  #redraw() {
    const session = this.#session;
    if (!session) return;
    this.#ticket = latest(this.#ticket);
    const isRematch = Boolean(session.rematch_of);
    const rows = session.seats.map((seat) =>
      seatRow(seat, isRematch, ...openInvite(this.#ticket, seat), this.#inviteAnew(seat)),
    );
    refill(this.#heading, `${this.game.title}: ${isRematch ? words.rematch : words.waiting}`);
    refill(this.#advice, this.#adviceFor(session));
    refill(this.#seats, ...rows);
    refill(this.#terms, words.hintsAre(session.hints));
    this.#handover.hidden = session.seat == null;
    // The stream does not report when the match may be started, so a timer redraws the lobby.
    const wait = Date.parse(session.startable_at ?? "") - serverTime();
    clearTimeout(this.#startTimer);
    if (wait > 0) this.#startTimer = setTimeout(() => this.#redraw(), wait);
    refill(this.#ways, ...this.#waysOn(session, wait <= 0));
  }

  /** @param {Session} session */
  #adviceFor({ seat, rematch_of }) {
    if (seat == null) return words.youHaveLeft;
    if (rematch_of) return words.beginsWhenAllAsk;
    return this.#ticket.admin ? words.sendLinks : words.beginsWhenFull;
  }

  /** @param {Session} session @param {boolean} isStartable */
  #waysOn({ seat, seats }, isStartable) {
    const { id, token, admin } = this.#ticket;
    const start = () => post("/sessions/{id}/start", { id, token: admin ?? token });
    const starter = button(words.startWithBots, () => this.#attempt(start), { class: "primary" });
    if (admin) {
      const cancel = () => post("/sessions/{id}/abandon", { id, token: admin });
      return [starter, button(words.cancelTable, () => this.#goAfter(words.reallyCancel, cancel))];
    }
    if (seat == null) return [link(words.newTable, "#", true)];
    const leave = () => post("/sessions/{id}/leave", { id, token });
    return [
      isStartable && seats[seat].ready && starter,
      button(words.leave, () => this.#goAfter(words.reallyLeave, leave)),
    ];
  }

  /**
   * Make the host's button for a new invite, if the seat was left or this browser lacks its link.
   * @param {Seat} seat
   */
  #inviteAnew({ seat, left, joined }) {
    const { id, admin: token, invites } = this.#ticket;
    const reissue = async () => {
      // Forget the old link first, since the stream may report the free seat before this answer.
      noteInvite(this.#ticket, seat, null);
      const { invite } = await post("/sessions/{id}/seats/{seat}/reissue", { id, seat, token });
      noteInvite(this.#ticket, seat, invite);
      this.#redraw();
    };
    const label = left ? words.inviteAnew : !joined && !invites?.[seat] && words.newLink;
    return token && label && button(label, () => this.#attempt(reissue));
  }

  /** @param {string} question @param {() => Promise<unknown>} action */
  #goAfter(question, action) {
    if (confirm(question)) this.#attempt(() => action().then(() => location.assign("#")));
  }

  /** @param {() => Promise<unknown>} action */
  async #attempt(action) {
    fill(this.#failure, await action().then(() => "", explain));
  }
}
