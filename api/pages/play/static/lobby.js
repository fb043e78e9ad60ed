// Waiting for the others, before a match or a rematch.

import { post, serverTime } from "../shared/api.js";
import { button, el, fill, link, refill, show } from "../shared/dom.js";
import { explain } from "../shared/failures.js";
import { repeatWhileSeen } from "../shared/timers.js";
import { howToPlay } from "./guide.js";
import { openInvite, seatRow } from "./roster.js";
import { keep, latest } from "./tickets.js";
import { words } from "./words.js";

const REDRAW_MS = 1000;

export class Lobby {
  #ticket;
  #heading = el("h1");
  #advice = el("p");
  #terms = el("p");
  #seats = el("ul", { class: "roster" });
  #failure = el("p", { role: "alert", class: "failure" });
  #ways = el("div", { class: "ways" });
  #root;
  #roster = "";
  /** @type {Session | undefined} */
  #session;

  /** @param {Ticket} ticket @param {Game} game @param {State["options"]} options @param {AbortSignal} signal */
  constructor(ticket, game, options, signal) {
    this.#ticket = ticket;
    this.game = game;
    const parts = [this.#heading, this.#advice, this.#seats, this.#terms, howToPlay(game, options)];
    this.#root = el("section", { class: "sheet" }, ...parts, this.#failure, this.#ways);
    // The time to start comes without news, and so does a link that another tab has made.
    repeatWhileSeen(() => this.#root.isConnected && this.#redraw(), REDRAW_MS, signal);
  }

  /** @param {Session} session */
  draw(session) {
    this.#session = session;
    fill(this.#failure);
    this.#redraw();
    show(this.#root);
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
    // Not by `refill`: a button that says "Copied" is no change.
    const roster = rows.map((row) => row.outerHTML).join("");
    if (roster !== this.#roster) fill(this.#seats, ...rows);
    this.#roster = roster;
    refill(this.#terms, words.hintsAre(session.hints));
    refill(this.#ways, ...this.#waysOn(session));
  }

  /** @param {Session} session */
  #adviceFor({ seat, rematch_of }) {
    if (seat == null) return words.youHaveLeft;
    if (rematch_of) return words.beginsWhenAllAsk;
    return this.#ticket.admin ? words.sendLinks : words.beginsWhenFull;
  }

  /** @param {Session} session */
  #waysOn({ seat, seats, startable_at }) {
    const { id, token, admin } = this.#ticket;
    const start = () => post("/sessions/{id}/start", { id, token: admin ?? token });
    const starter = button(words.startWithBots, () => this.#attempt(start), { class: "primary" });
    if (admin) {
      const cancel = () => post("/sessions/{id}/abandon", { id, token: admin });
      return [starter, button(words.cancelTable, () => this.#goAfter(words.reallyCancel, cancel))];
    }
    if (seat == null) return [link(words.newTable, "#", true)];
    const mayStart = seats[seat].ready && Date.parse(startable_at ?? "") <= serverTime();
    const leave = () => post("/sessions/{id}/leave", { id, token });
    return [
      mayStart && starter,
      button(words.leave, () => this.#goAfter(words.reallyLeave, leave)),
    ];
  }

  /** The host can offer a seat that was left to someone else. @param {Seat} seat */
  #inviteAnew({ seat, left }) {
    const { id, admin: token } = this.#ticket;
    const note = (/** @type {string | null | undefined} */ invite) => {
      const ticket = latest(this.#ticket);
      keep({ ...ticket, invites: Object.assign([], ticket.invites, { [seat]: invite }) });
    };
    const reissue = async () => {
      // The stream may tell of the free seat before its link is known, and the old one is void.
      note(null);
      note((await post("/sessions/{id}/seats/{seat}/reissue", { id, seat, token })).invite);
      this.#redraw();
    };
    return left && token && button(words.inviteAnew, () => this.#attempt(reissue));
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
