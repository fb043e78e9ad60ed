// Tells a screen reader what happens at the table: all of it, in order, and each thing once.

import { el, fill } from "../shared/dom.js";
import { listed } from "../shared/words.js";
import { eventsOf, newsOf, textsOf } from "./history.js";
import { handOf } from "./model.js";
import { viewOf } from "./turn.js";
import { words } from "./words.js";

const MOST_KEPT = 5;

export class Voice {
  #region = /** @type {HTMLElement} */ (document.getElementById("spoken"));
  /** The version, and how many events of a chain, it has told. @type {[number, number] | undefined} */
  #told;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => fill(this.#region));
  }

  /** @param {import("./model.js").Table} table */
  follow(table) {
    const { session, turn, updates } = table;
    const inChain = turn.chain.length ? viewOf(turn).events : [];
    if (this.#told) {
      const [version, count] = this.#told;
      const missed = eventsOf(updates.filter((update) => update.version > version));
      const events = [...missed, ...inChain.slice(count)];
      this.say(...textsOf(events.filter((it) => it.type !== "dealt" || it.seat === session.seat)));
    } else {
      this.say(...textsOf(newsOf(updates, session.seat)), ...position(table));
    }
    this.#told = [turn.version, inChain.length];
  }

  /** @param {string[]} sentences */
  say(...sentences) {
    if (!sentences.length) return;
    this.#region.append(el("p", {}, sentences.join(" ")));
    if (this.#region.children.length > MOST_KEPT) this.#region.firstChild?.remove();
  }
}

/** What someone who sits down sees at a glance. @param {import("./model.js").Table} table */
function position(table) {
  const { picture } = viewOf(table.turn);
  const cards = handOf(table).map((card) => picture.card(card).ariaLabel);
  return cards.length ? [picture.summary, `${words.hand}: ${listed(cards)}.`] : [picture.summary];
}
