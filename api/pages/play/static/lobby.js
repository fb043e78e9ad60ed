// Waiting for the others, before a match or a rematch.

import { post } from "./api.js";
import { button, el, fill, link, refill, show } from "./dom.js";
import { explain } from "./failures.js";
import { howToPlay } from "./guide.js";
import { openInvite, seatRow } from "./roster.js";
import { keep } from "./tickets.js";
import { words } from "./words.js";

export class Lobby {
  #ticket;
  #heading = el("h1");
  #advice = el("p");
  #terms = el("p");
  #seats = el("ul", { class: "roster" });
  #failure = el("p", { role: "alert", class: "failure" });
  #ways = el("div", { class: "ways" });
  #root;
  /** @type {Session | undefined} */
  #session;

  /** @param {Ticket} ticket @param {Game} game @param {State["options"]} options */
  constructor(ticket, game, options) {
    this.#ticket = ticket;
    this.game = game;
    const parts = [this.#heading, this.#advice, this.#seats, this.#terms, howToPlay(game, options)];
    this.#root = el("section", { class: "sheet" }, ...parts, this.#failure, this.#ways);
  }

  /** @param {Session} session */
  draw(session) {
    this.#session = session;
    const isRematch = Boolean(session.rematch_of);
    const rows = session.seats.map((seat) =>
      seatRow(seat, isRematch, ...openInvite(this.#ticket, seat), this.#inviteAnew(seat)),
    );
    refill(this.#heading, `${this.game.title}: ${isRematch ? words.rematch : words.waiting}`);
    refill(this.#advice, this.#adviceFor(session));
    refill(this.#seats, ...rows);
    refill(this.#terms, words.hintsAre(session.hints));
    refill(this.#ways, ...this.#waysOn(session));
    show(this.#root);
  }

  /** @param {Session} session */
  #adviceFor({ seat, rematch_of }) {
    if (seat == null) return words.youHaveLeft;
    if (rematch_of) return words.beginsWhenAllAsk;
    return this.#ticket.admin ? words.sendLinks : words.beginsWhenFull;
  }

  /** @param {Session} session */
  #waysOn({ seat }) {
    const { id, token, admin } = this.#ticket;
    if (admin) {
      const start = () => post("/sessions/{id}/start", { id, token: admin });
      const cancel = () => post("/sessions/{id}/abandon", { id, token: admin });
      return [
        button(words.startWithBots, () => this.#attempt(start), { class: "primary" }),
        button(words.cancelTable, () => this.#goAfter(words.reallyCancel, cancel)),
      ];
    }
    if (seat == null) return [link(words.newTable, "#", true)];
    const leave = () => post("/sessions/{id}/leave", { id, token });
    return [button(words.leave, () => this.#goAfter(words.reallyLeave, leave))];
  }

  /** The host can offer a seat that was left to someone else. @param {Seat} seat */
  #inviteAnew({ seat, left }) {
    const { id, admin: token } = this.#ticket;
    const note = (/** @type {string | null | undefined} */ invite) => {
      this.#ticket.invites = Object.assign([], this.#ticket.invites, { [seat]: invite });
      keep(this.#ticket);
    };
    const reissue = async () => {
      // The stream may tell of the free seat before its link is known, and the old one is void.
      note(null);
      note((await post("/sessions/{id}/seats/{seat}/reissue", { id, seat, token })).invite);
      if (this.#session && this.#root.isConnected) this.draw(this.#session);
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
