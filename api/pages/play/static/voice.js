// Tells a screen reader what happens at the table: all of it, in order, and each thing once.

import { el, fill } from "../shared/dom.js";
import { listed } from "../shared/words.js";
import { eventsOf, newsOf, textsOf } from "./history.js";
import { handOf } from "./model.js";
import { aboutRematch } from "./rematch.js";
import { viewOf } from "./turn.js";
import { words } from "./words.js";

const MOST_KEPT = 5;

export class Voice {
  #region = /** @type {HTMLElement} */ (document.getElementById("spoken"));
  /** @type {{version: number, chain: string[], rematch?: string} | undefined} */
  #told;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => fill(this.#region));
  }

  /** @param {import("./model.js").Table} table */
  follow(table) {
    const { session, turn, updates } = table;
    const chain = textsOf(turn.chain.length ? viewOf(turn).events : []);
    const rematch = table.rematch && aboutRematch(table.rematch);
    const told = this.#told;
    this.#told = { version: turn.version, chain, rematch };
    if (!told) return this.say(...textsOf(newsOf(updates, session.seat)), ...position(table));

    const events = eventsOf(updates.filter(({ version }) => version > told.version));
    const news = textsOf(events.filter((it) => it.type !== "dealt" || it.seat === session.seat));
    // A chain is spoken as it grows, so skip it when it comes again at the start of its version.
    this.say(...[...news, ...chain].filter((text, n) => text !== told.chain[n]));
    if (rematch && rematch !== told.rematch) this.say(rematch);
  }

  /** @param {string[]} sentences */
  say(...sentences) {
    if (!sentences.length) return;
    this.#region.append(el("p", {}, sentences.join(" ")));
    if (this.#region.children.length > MOST_KEPT) this.#region.firstChild?.remove();
  }
}

/**
 * Return sentences for what a sighted player sees at a glance: the table and the hand.
 * @param {import("./model.js").Table} table
 */
function position(table) {
  const { picture } = viewOf(table.turn);
  const cards = handOf(table).map((card) => picture.card(card).ariaLabel);
  return cards.length ? [picture.summary, `${words.hand}: ${listed(cards)}.`] : [picture.summary];
}
