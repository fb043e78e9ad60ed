// Turns taps into moves. It knows what a move looks like, but no rule: the legal moves say what is
// offered, `explain` says why a card is not, and a preview shows what a move would do.

import { post } from "./api.js";
import { drawPicture } from "./picture.js";

/**
 * @typedef {object} View The position after the moves made so far.
 * @property {State} state
 * @property {{move: Move, label: string}[]} offers
 * @property {GameEvent[]} events that led to it
 * @property {string[]} usable cards
 * @property {import("./picture.js").Picture} picture
 */

/** @type {(a: string[], b: string[]) => boolean} */
const sameCards = (a, b) => a.length === b.length && a.every((card) => b.includes(card));

/** What a seat does with one version. A chain stays on this page until it is whole. */
export class Turn {
  /** @type {Move[]} */
  chain = [];
  isWhole = false;
  /** Cards that wait for a field, a choice or more cards. @type {string[]} */
  picked = [];
  /** Why the last tap did nothing. */
  refusal = "";
  /** One more than the chain has moves. @type {View[]} */
  #views = [];

  /** @param {Position} position @param {Session} session */
  constructor(position, { seat, seats }) {
    this.position = position;
    // As they were sent: the API makes the same display names of them again.
    this.asker = { seat, names: seats.map(({ name }) => name ?? null) };
  }

  /** @param {Position} position @param {Session} session @param {GameEvent[]} events */
  static async of(position, session, events) {
    const turn = new Turn(position, session);
    turn.#views.push(await turn.#viewOf(position, events));
    return turn;
  }

  get view() {
    return this.#views[this.#views.length - 1];
  }

  get hand() {
    return this.asker.seat == null ? [] : this.view.state.hands[this.asker.seat];
  }

  /** A picked card that no move names, which is the joker, goes where a move names a field. */
  get needsField() {
    return this.picked.length > 0 && this.view.offers.some(({ move }) => move.field);
  }

  /** The moves that a tap on the table would make, by field. */
  get targets() {
    const key = this.needsField ? "field" : "card";
    return new Map(this.view.offers.map((offer) => [offer.move[key], offer]));
  }

  /** The moves that need a button. */
  get choices() {
    return this.view.offers.filter(({ move }) => {
      if (move.cards) return sameCards(move.cards, this.picked);
      return move.card ? this.picked.includes(move.card) : !move.field;
    });
  }

  /** @param {string} card */
  async tapCard(card) {
    const moves = this.view.offers.map(({ move }) => move);
    const withIt = moves.filter((move) => move.card === card);
    const withSeveral = moves.find((move) => move.cards);
    if (this.picked.includes(card)) {
      this.picked = this.picked.filter((other) => other !== card);
    } else if (!this.view.usable.includes(card)) {
      const verdicts = await this.#explain(this.view.state);
      this.refusal = verdicts.find((verdict) => verdict.card === card)?.violation?.message ?? "";
    } else if (withSeveral) {
      const cards = [...this.picked, card];
      const isOffered = moves.some((move) => sameCards(move.cards ?? [], cards));
      if (isOffered) this.picked = cards;
      else await this.make({ ...withSeveral, cards }); // for the reason
    } else if (withIt.length === 1) {
      await this.make(withIt[0]);
    } else {
      this.picked = [card];
    }
  }

  /** @param {string} field */
  async tapField(field) {
    const onField = this.view.offers.find(({ move }) => move.field);
    if (onField && this.needsField) await this.make({ ...onField.move, field });
    else if (this.hand.includes(field)) await this.tapCard(field);
    else if (field === "stock") await this.make({ type: "draw" });
  }

  /** @param {Move} move */
  async make(move) {
    const moves = [...this.chain, move];
    const body = { state: this.position.state, moves, ...this.asker };
    /** @type {Schemas["Preview"]} */
    const preview = await post("moves/preview?describe=true", { body });
    if (preview.violation) {
      this.refusal = preview.violation.message;
      return;
    }
    const { state, events, legal_moves } = preview;
    if (state && legal_moves.some(({ type }) => type === "end_turn")) {
      this.#views.push(await this.#viewOf({ ...preview, state }, events));
    } else {
      this.isWhole = true;
    }
    this.chain = moves;
    this.picked = [];
  }

  undo() {
    if (!this.isWhole) this.#views.pop();
    this.chain.pop();
    this.isWhole = false;
    this.picked = [];
  }

  /** @param {State} state @returns {Promise<Schemas["CardVerdict"][]>} */
  async #explain(state) {
    return (await post("moves/legal", { body: { state, explain: true, ...this.asker } })).cards;
  }

  /** @param {Omit<Position, "version">} position @param {GameEvent[]} events @returns {Promise<View>} */
  async #viewOf({ state, legal_moves, labels = [] }, events) {
    const [picture, verdicts] = await Promise.all([
      drawPicture(state, this.asker.names),
      legal_moves.length ? this.#explain(state) : [],
    ]);
    const offers = legal_moves.map((move, n) => ({ move, label: labels[n] }));
    const usable = verdicts.filter(({ playable }) => playable).map(({ card }) => card);
    return { state, offers, events, usable, picture };
  }
}
